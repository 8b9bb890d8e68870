#pragma once

#include <string>
#include <string_view>

#include "formats/message.h"
#include "tensor/tensor.h"

// The parts in which a checkpoint holds a partitioned variable, or one too large for a shard.
namespace tracelab::formats {

// Along each axis. A length of -1 is the whole axis.
struct Slice {
  Shape starts;
  Shape lengths;
};

// Of a TensorSliceProto.
Slice read_slice(const Message& slice);
// Of a RestoreV2's text, which has the whole shape first: "5 2 0,3:-".
Slice parse_slice(std::string_view text);
std::string key_of_slice(std::string_view key, const Slice& slice);

// Whether the slice lies within the whole, and has the part's shape.
bool fills(const Slice& slice, const Shape& whole, const Shape& part);
void copy_into_slice(Tensor& whole, const Slice& slice, const Tensor& part);

}  // namespace tracelab::formats
