#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "tensor/tensor.h"

namespace tracelab::kernels {

// The shape that two shapes broadcast to; InvalidArgument when there is none. An unknown dimension
// is taken to fit.
Shape broadcast_dims(const Shape& a, const Shape& b);

// Where each element of a broadcast result comes from.
class BroadcastMap {
 public:
  BroadcastMap(const Shape& source, const Shape& target);

  // A stretch of the target that either repeats one source element or follows the source.
  struct Run {
    std::int64_t source;
    std::int64_t length;
    bool repeats;
  };
  [[nodiscard]] Run run_at(std::int64_t target_index) const;

 private:
  // Innermost first, with neighbours that behave alike merged. A repeated axis has stride 0.
  Shape dims_;
  Shape strides_;
};

// Reads a tensor of plain elements as if it had been broadcast, a contiguous chunk at a time. So
// the loops over chunks know nothing of shapes, and need one version for each op and dtype.
class BroadcastReader {
 public:
  static constexpr std::int64_t kChunk = 512;

  BroadcastReader(const Tensor& source, const Shape& target);

  // Up to kChunk elements from `begin` on, valid until the next call.
  const void* read(std::int64_t begin, std::int64_t count);

 private:
  const std::byte* data_;
  std::size_t element_size_;
  BroadcastMap map_;
  bool is_scalar_;
  std::int64_t buffered_ = 0;
  alignas(16) std::array<std::byte, kChunk * sizeof(std::int64_t)> buffer_;
};

// Writes `count` copies of an element of 1, 2, 4 or 8 bytes.
void repeat_element(const void* element, std::size_t size, void* out, std::int64_t count);

}  // namespace tracelab::kernels
