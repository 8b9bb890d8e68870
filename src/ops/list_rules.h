#pragma once

#include <string_view>

#include "graph/context.h"
#include "graph/kernel_context.h"
#include "graph/shape_context.h"
#include "ops/list_value.h"

// What the ops on single elements of a list share with those on many.
namespace tracelab::ops {

inline constexpr std::string_view kShapedListAttrs = "element_dtype: type, shape_type: int32|int64";

// What is known of the elements of the list at input 0, with `also` merged in.
PartialShape element_shape_of(const ShapeContext& op, const PartialShape& also);
// Makes output 0 a list of the op's `element_dtype`.
void set_list_output(ShapeContext& op, PartialShape element);
// Makes output 0 an empty list of the op's `element_dtype`, whose shape is at that input.
TensorList& new_list_output(KernelContext& op, int shape_input);
// Moves the list at input 0 to output 0.
TensorList& edited_list_output(KernelContext& op);
// The list at input 0, which must have the op's `element_dtype`.
const TensorList& list_to_read(const KernelContext& op);
// What an element that was never written reads as. The op's input `shape_input` helps to tell.
Tensor unwritten_element(const KernelContext& op, int shape_input);

// A list as long as `list` in which nothing is written: a gradient of zeros.
Operand blank_list_like(const Operand& list, DType dtype);

}  // namespace tracelab::ops
