#include "buffer.h"

#include <algorithm>

namespace tracelab::c_api {

std::string_view bytes_in(const TF_Buffer* buffer) {
  if (buffer == nullptr || buffer->data == nullptr) return {};
  return {static_cast<const char*>(buffer->data), buffer->length};
}

void fill_buffer(TF_Buffer& buffer, std::string_view bytes) {
  char* copy = new char[bytes.size()];
  std::ranges::copy(bytes, copy);
  buffer = {copy, bytes.size(), [](void* data, size_t) { delete[] static_cast<char*>(data); }};
}

}  // namespace tracelab::c_api

TF_Buffer* TF_NewBuffer() { return new TF_Buffer{}; }

TF_Buffer* TF_NewBufferFromString(const void* bytes, size_t length) {
  TF_Buffer* buffer = TF_NewBuffer();
  tracelab::c_api::fill_buffer(*buffer, {static_cast<const char*>(bytes), length});
  return buffer;
}

void TF_DeleteBuffer(TF_Buffer* buffer) {
  if (buffer != nullptr && buffer->data_deallocator != nullptr) {
    buffer->data_deallocator(const_cast<void*>(buffer->data), buffer->length);
  }
  delete buffer;
}

TF_Buffer TF_GetBuffer(TF_Buffer* buffer) { return *buffer; }
