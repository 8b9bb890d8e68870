#pragma once

#include <cstdint>
#include <string_view>

#include "base/error.h"
#include "graph/shape_context.h"

// The small steps that shape rules and kernels' checks are made of. Each misfit is InvalidArgument.
namespace tracelab::ops {

template <class... Pieces>
[[noreturn]] void reject(const Pieces&... message) {
  fail(ErrorKind::InvalidArgument, message...);
}

// An axis counted from the front; a negative one counts from the end.
int axis_within(std::int64_t axis, int rank);

// These pass when the rank is unknown. `what` is the subject of the message.
void expect_rank(const PartialShape& shape, int rank, std::string_view what);
void expect_rank_at_least(const PartialShape& shape, int rank, std::string_view what);
// What either shape knows. `what` names the two in the message.
PartialShape merge_shapes(const PartialShape& a, const PartialShape& b, std::string_view what);

// The dimensions from `begin` to `end`, or to the last.
Shape dims_between(const Shape& dims, int begin, int end);
Shape dims_from(const Shape& dims, int begin);
PartialShape concatenate_shapes(const PartialShape& a, const PartialShape& b);
// Unknown if either is.
std::int64_t add_dims(std::int64_t a, std::int64_t b);
std::int64_t multiply_dims(std::int64_t a, std::int64_t b);

// The one integer of a tensor.
std::int64_t only_integer(const Tensor& tensor, std::string_view what);
// The shape that a kernel is given as an input.
Shape shape_argument(const Tensor& dims);
// What a shape rule knows of it.
PartialShape shape_argument(const ShapeContext& op, int index);

// The shape rule of an op whose first input is the shape of its result.
void shape_from_first_input(ShapeContext& op);

}  // namespace tracelab::ops
