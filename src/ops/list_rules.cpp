#include "ops/list_rules.h"

#include <memory>
#include <utility>

#include "graph/static_value.h"
#include "ops/shape_rules.h"
#include "ops/tensor_lists.h"

namespace tracelab::ops {
namespace {

void expect_element_dtype(DType held, const Attrs& attrs) {
  const auto wanted = attrs.get<DType>("element_dtype");
  if (held != wanted) reject("This list holds ", name_of(held), ", not ", name_of(wanted), ".");
}

TensorList& set_list_result(KernelContext& op, Tensor handle) {
  TensorList& list = TensorList::edit(handle);
  op.set_output(0, std::move(handle));
  return list;
}

}  // namespace

PartialShape element_shape_of(const ShapeContext& op, const PartialShape& also) {
  const TensorSpec* element = op.input(0).content();
  if (element == nullptr) return also;
  expect_element_dtype(element->dtype, op.attrs());
  return merge_shapes(element->shape, also, "The elements of a list");
}

void set_list_output(ShapeContext& op, PartialShape element) {
  op.output(0) = TensorSpec::handle(
      DType::Variant, {{.dtype = op.attr<DType>("element_dtype"), .shape = std::move(element)}});
}

TensorList& new_list_output(KernelContext& op, int shape_input) {
  auto list = std::make_shared<TensorList>(op.attr<DType>("element_dtype"),
                                           value_as_shape(op.input(shape_input)));
  return set_list_result(op, Tensor::handle(DType::Variant, std::move(list)));
}

TensorList& edited_list_output(KernelContext& op) { return set_list_result(op, op.take_input(0)); }

const TensorList& list_to_read(const KernelContext& op) {
  const TensorList& list = TensorList::of(op.input(0));
  expect_element_dtype(list.element.dtype, op.attrs());
  return list;
}

Tensor unwritten_element(const KernelContext& op, int shape_input) {
  const TensorList& list = list_to_read(op);
  PartialShape shape = merge_shapes(list.element.shape, value_as_shape(op.input(shape_input)),
                                    "The elements of a list");
  if (!shape.is_fully_defined()) {
    for (const Tensor& item : list.items) {
      if (item) shape = merge_shapes(shape, item.shape(), "The elements of a list");
    }
  }
  if (!shape.is_fully_defined()) {
    throw Error{
        ErrorKind::InvalidArgument,
        concat(
            "Nothing was written to this list, and the shape of its elements is only known to be ",
            to_string(shape), "."),
        "Write to the TensorArray first, or give it an element_shape."};
  }
  return Tensor::zeros(list.element.dtype, shape.dims());
}

Operand blank_list_like(const Operand& list, DType dtype) {
  const Operand shape = apply(kTensorListElementShape, {list}, {{"shape_type", DType::Int32}});
  return apply(kTensorListReserve, {shape, apply(kTensorListLength, {list})},
               {{"element_dtype", dtype}});
}

}  // namespace tracelab::ops
