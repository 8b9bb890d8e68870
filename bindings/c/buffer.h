#pragma once

#include <tensorflow/c/c_api.h>

#include <string_view>

namespace tracelab::c_api {

// Empty for null.
std::string_view bytes_in(const TF_Buffer* buffer);
// Gives an empty buffer a copy of the bytes.
void fill_buffer(TF_Buffer& buffer, std::string_view bytes);

}  // namespace tracelab::c_api
