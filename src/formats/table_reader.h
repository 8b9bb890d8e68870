#pragma once

#include <string_view>

#include "base/function_ref.h"

namespace tracelab::formats {

using TableVisitor = FunctionRef<void(std::string_view key, std::string_view value)>;

// Visits the entries of a LevelDB table, which is what a bundle's index is, in order of key.
void read_table(std::string_view file, std::string_view source, TableVisitor visit);

}  // namespace tracelab::formats
