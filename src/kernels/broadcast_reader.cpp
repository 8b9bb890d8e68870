#include "kernels/broadcast_reader.h"

#include <algorithm>
#include <cstring>

#include "base/error.h"

namespace tracelab::kernels {
namespace {

std::int64_t dim_from_end(const Shape& shape, std::size_t distance) {
  return distance < shape.size() ? shape[shape.size() - 1 - distance] : 1;
}

template <class Word>
void repeat_word(const void* element, void* out, std::int64_t count) {
  Word word;
  std::memcpy(&word, element, sizeof word);
  for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
    std::memcpy(static_cast<Word*>(out) + i, &word, sizeof word);
  }
}

}  // namespace

void repeat_element(const void* element, std::size_t size, void* out, std::int64_t count) {
  switch (size) {
    case 1: repeat_word<std::uint8_t>(element, out, count); break;
    case 2: repeat_word<std::uint16_t>(element, out, count); break;
    case 4: repeat_word<std::uint32_t>(element, out, count); break;
    default: repeat_word<std::uint64_t>(element, out, count);
  }
}

Shape broadcast_dims(const Shape& a, const Shape& b) {
  Shape result = a.size() >= b.size() ? a : b;
  for (std::size_t distance = 0; distance < result.size(); ++distance) {
    const std::int64_t x = dim_from_end(a, distance);
    const std::int64_t y = dim_from_end(b, distance);
    const bool x_yields = x == 1 || (x == kUnknownDim && y != 1);
    if (!x_yields && x != y && y != 1 && y != kUnknownDim) {
      throw Error{
          ErrorKind::InvalidArgument,
          concat("the shapes ", to_string(PartialShape{a}), " and ", to_string(PartialShape{b}),
                 " do not broadcast: ", x, " meets ", y),
          "Counted from the last axis, each pair of sizes must be equal, or one must be 1."};
    }
    result[result.size() - 1 - distance] = x_yields ? y : x;
  }
  return result;
}

BroadcastMap::BroadcastMap(const Shape& source, const Shape& target) {
  std::int64_t source_stride = 1;
  for (std::size_t distance = 0; distance < target.size(); ++distance) {
    const std::int64_t dim = dim_from_end(target, distance);
    if (dim == 1) continue;
    const bool repeats = dim_from_end(source, distance) == 1;
    if (!dims_.empty() && repeats == (strides_.back() == 0)) {
      dims_.back() *= dim;
    } else {
      dims_.push_back(dim);
      strides_.push_back(repeats ? 0 : source_stride);
    }
    if (!repeats) source_stride *= dim;
  }
}

BroadcastMap::Run BroadcastMap::run_at(std::int64_t target_index) const {
  if (dims_.empty()) return {.source = 0, .length = 1, .repeats = false};
  Run run{.source = 0, .length = dims_[0] - (target_index % dims_[0]), .repeats = strides_[0] == 0};
  for (std::size_t axis = 0; target_index != 0; ++axis) {
    run.source += (target_index % dims_[axis]) * strides_[axis];
    target_index /= dims_[axis];
  }
  return run;
}

BroadcastReader::BroadcastReader(const Tensor& source, const Shape& target)
    : data_{source.data()},
      element_size_{size_of(source.dtype())},
      map_{source.shape(), target},
      is_scalar_{source.size() == 1} {}

const void* BroadcastReader::read(std::int64_t begin, std::int64_t count) {
  if (is_scalar_ && buffered_ >= count) return buffer_.data();
  for (buffered_ = 0; buffered_ < count;) {
    const BroadcastMap::Run run = map_.run_at(begin + buffered_);
    const std::byte* from = data_ + (run.source * element_size_);
    const std::int64_t length = std::min(run.length, count - buffered_);
    if (!run.repeats && length == count) return from;
    std::byte* to = buffer_.data() + (buffered_ * element_size_);
    if (run.repeats) {
      repeat_element(from, element_size_, to, length);
    } else {
      std::memcpy(to, from, length * element_size_);
    }
    buffered_ += length;
  }
  return buffer_.data();
}

}  // namespace tracelab::kernels
