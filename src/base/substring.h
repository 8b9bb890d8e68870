#pragma once

#include <cstddef>
#include <string_view>

namespace tracelab {

// As string_view's `find` and `rfind`, for a program's texts: the work is counted, since a long
// part that nearly matches everywhere takes the product of the two lengths.
std::size_t find_substring(std::string_view text, std::string_view part, std::size_t from = 0);
std::size_t find_last_substring(std::string_view text, std::string_view part);

}  // namespace tracelab
