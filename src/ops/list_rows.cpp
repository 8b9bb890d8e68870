// The tensor list ops that read or write many elements at once, as the rows of one tensor.
#include <cstdint>
#include <numeric>

#include "graph/gradient_context.h"
#include "graph/static_value.h"
#include "kernels/strided.h"
#include "ops/creation.h"
#include "ops/joining.h"
#include "ops/list_rules.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"
#include "ops/slicing.h"
#include "ops/tensor_lists.h"

namespace tracelab::ops {
namespace {

PartialShape row_shape(const PartialShape& rows) {
  expect_rank_at_least(rows, 1, "The tensor whose rows go into a list");
  return rows.has_rank() ? dims_from(rows.dims(), 1) : PartialShape::unknown();
}

Operand row_shape_of(const Operand& rows) { return slice_from(shape_of(rows), 1); }

Shape first_indices(std::int64_t count) {
  Shape indices;
  indices.resize(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

void write_rows(TensorList& list, const Tensor& rows, const Shape& indices) {
  const kernels::View whole{rows.shape()};
  for (std::int64_t i = 0; i < std::ssize(indices); ++i) {
    if (indices[i] >= list.size()) list.resize(indices[i] + 1);
    list.set(indices[i], kernels::read(rows, whole.at(0, i)));
  }
}

// The last input is the shape of an element.
void stack_items(KernelContext& op, const Shape& indices) {
  const TensorList& list = list_to_read(op);
  Tensor zeros;
  Tensors rows;
  for (const std::int64_t index : indices) {
    const Tensor& item = list.at(index);
    if (!item && !zeros) zeros = unwritten_element(op, op.input_count() - 1);
    rows.push_back(item ? item : zeros);
    if (rows.back().shape() != rows.front().shape()) {
      merge_shapes(rows.front().shape(), rows.back().shape(), "The elements to stack");
    }
  }
  if (rows.empty()) {
    Shape shape = unwritten_element(op, op.input_count() - 1).shape();
    shape.insert(0, 0);
    op.allocate(0, list.element.dtype, shape);
  } else {
    op.set_output(0, kernels::stack(rows, 0));
  }
}

void from_tensor_shape(ShapeContext& op) {
  // TensorFlow leaves a scalar for the kernel to refuse.
  if (op.shape(0).rank() != 0) {
    merge_shapes(row_shape(op.shape(0)), op.constant_shape(1),
                 "The rows and the elements of a list");
  }
  set_list_output(op, op.constant_shape(1));
}

void from_tensor_kernel(KernelContext& op) {
  row_shape(op.input(0).shape());
  write_rows(new_list_output(op, 1), op.input(0), first_indices(op.input(0).dim(0)));
}

Gradients from_tensor_gradient(GradientContext& op) {
  const Operand& rows = op.input(0);
  return {apply(kTensorListStack, {op.upstream(), row_shape_of(rows)},
                {{"element_dtype", rows.dtype()}, {"num_elements", rows.shape().dim(0)}})};
}

void list_stack_shape(ShapeContext& op) {
  const PartialShape element = element_shape_of(op, op.constant_shape(1));
  op.set_shape(0, concatenate_shapes({op.attr<std::int64_t>("num_elements")}, element));
}

void list_stack_kernel(KernelContext& op) {
  const std::int64_t size = list_to_read(op).size();
  const auto expected = op.attr<std::int64_t>("num_elements");
  if (expected >= 0 && expected != size)
    reject("This list has ", size, " elements, not ", expected, ".");
  stack_items(op, first_indices(size));
}

Gradients list_stack_gradient(GradientContext& op) {
  const Operand upstream = op.upstream();
  return {apply(kTensorListFromTensor, {upstream, row_shape_of(upstream)})};
}

void list_gather_shape(ShapeContext& op) {
  expect_rank(op.shape(1), 1, "The indices");
  op.set_shape(
      0, concatenate_shapes({op.shape(1).dim(0)}, element_shape_of(op, op.constant_shape(2))));
}

Gradients list_gather_gradient(GradientContext& op) {
  const Operand blank = blank_list_like(op.input(0), op.output().dtype());
  return {apply(kTensorListScatterIntoExistingList, {blank, op.upstream(), op.input(1)})};
}

void list_scatter_kernel(KernelContext& op) {
  const Tensor& rows = op.input(1);
  row_shape(rows.shape());
  merge_shapes(op.input(2).shape(), {rows.dim(0)}, "The indices and one for each row");
  write_rows(edited_list_output(op), rows, op.input(2).integers());
}

Gradients list_scatter_gradient(GradientContext& op) {
  const Operand upstream = op.upstream();
  const Operand& rows = op.input(1);
  const Operand of_rows = apply(kTensorListGather, {upstream, op.input(2), row_shape_of(rows)},
                                {{"element_dtype", rows.dtype()}});
  const Operand cleared =
      apply(kTensorListScatterIntoExistingList, {upstream, zeros_like(rows), op.input(2)});
  return {apply(kTensorListResize, {cleared, apply(kTensorListLength, {op.input(0)})}), of_rows};
}

// The shape of elements that may differ in length.
PartialShape of_any_length(const PartialShape& shape) {
  return concatenate_shapes({kUnknownDim}, row_shape(shape));
}

void list_concat_shape(ShapeContext& op) {
  op.set_shape(0, of_any_length(element_shape_of(op, op.constant_shape(1))));
  op.set_shape(1, {kUnknownDim});
}

// An element that was never written is as long as the list's elements are, or as input 2 says.
void list_concat_kernel(KernelContext& op) {
  const TensorList& list = list_to_read(op);
  PartialShape row = row_shape(
      merge_shapes(list.element.shape, value_as_shape(op.input(1)), "The elements of a list"));
  for (const Tensor& item : list.items) {
    if (item) row = merge_shapes(row, row_shape(item.shape()), "The rows to concatenate");
  }
  const auto zeros_of_length = [&](std::int64_t length) {
    const PartialShape shape = concatenate_shapes({length}, row);
    if (!shape.is_fully_defined())
      reject("The shape of an element that was never written is unknown.");
    return Tensor::zeros(list.element.dtype, shape.dims());
  };
  Tensors parts{zeros_of_length(0)};
  Shape lengths;
  for (std::int64_t i = 0; i < list.size(); ++i) {
    const std::int64_t length =
        i < op.input(2).size() ? op.input(2).integer_at(i) : list.element.shape.dim(0);
    parts.push_back(list.items[i] ? list.items[i] : zeros_of_length(length));
    lengths.push_back(parts.back().dim(0));
  }
  op.set_output(0, kernels::concatenate(parts, 0));
  op.set_output(1, Tensor::of_integers(DType::Int64, lengths));
}

Gradients list_concat_gradient(GradientContext& op) {
  return {apply(kTensorListSplit, {op.upstream(), op.input(1), op.output(1)})};
}

void list_split_kernel(KernelContext& op) {
  const Tensor& whole = op.input(0);
  row_shape(whole.shape());
  const Shape lengths = shape_argument(op.input(2));
  if (std::accumulate(lengths.begin(), lengths.end(), std::int64_t{0}, add_dims) != whole.dim(0)) {
    reject("The lengths ", to_string(lengths), " do not add up to ", whole.dim(0), ".");
  }
  TensorList& list = new_list_output(op, 1);
  list.resize(std::ssize(lengths));
  std::int64_t begin = 0;
  for (std::int64_t i = 0; i < list.size(); begin += lengths[i++]) {
    list.set(i, kernels::read(whole, kernels::View{whole.shape()}.narrowed(0, begin, lengths[i])));
  }
}

Gradients list_split_gradient(GradientContext& op) {
  const Operand& whole = op.input(0);
  const Operand shape = concatenate({index_vector(whole, {-1}), row_shape_of(whole)});
  return {apply(kTensorListConcatV2, {op.upstream(), shape, op.input(2)},
                {{"element_dtype", whole.dtype()}})};
}

}  // namespace

const OpDef kTensorListFromTensor{
    .name = "TensorListFromTensor",
    .inputs = "tensor: element_dtype, element_shape: shape_type",
    .outputs = "output_handle: variant",
    .attrs = kShapedListAttrs,
    .shape = from_tensor_shape,
    .kernel = from_tensor_kernel,
    .gradient = from_tensor_gradient,
};

const OpDef kTensorListStack{
    .name = "TensorListStack",
    .inputs = "input_handle: variant, element_shape: int32",
    .outputs = "tensor: element_dtype",
    .attrs = "element_dtype: type, num_elements: int = -1",
    .shape = list_stack_shape,
    .kernel = list_stack_kernel,
    .gradient = list_stack_gradient,
};

const OpDef kTensorListGather{
    .name = "TensorListGather",
    .inputs = "input_handle: variant, indices: int32, element_shape: int32",
    .outputs = "values: element_dtype",
    .attrs = "element_dtype: type",
    .shape = list_gather_shape,
    .kernel = [](KernelContext& op) { stack_items(op, op.input(1).integers()); },
    .gradient = list_gather_gradient,
};

const OpDef kTensorListScatterIntoExistingList{
    .name = "TensorListScatterIntoExistingList",
    .inputs = "input_handle: variant, tensor: element_dtype, indices: int32",
    .outputs = "output_handle: variant",
    .attrs = "element_dtype: type",
    .shape = [](ShapeContext& op) { set_list_output(op, element_shape_of(op, {})); },
    .kernel = list_scatter_kernel,
    .gradient = list_scatter_gradient,
};

const OpDef kTensorListConcatV2{
    .name = "TensorListConcatV2",
    .inputs = "input_handle: variant, element_shape: shape_type, leading_dims: int64",
    .outputs = "tensor: element_dtype, lengths: int64",
    .attrs = kShapedListAttrs,
    .shape = list_concat_shape,
    .kernel = list_concat_kernel,
    .gradient = list_concat_gradient,
};

const OpDef kTensorListSplit{
    .name = "TensorListSplit",
    .inputs = "tensor: element_dtype, element_shape: shape_type, lengths: int64",
    .outputs = "output_handle: variant",
    .attrs = kShapedListAttrs,
    .shape = [](ShapeContext& op) { set_list_output(op, op.constant_shape(1)); },
    .kernel = list_split_kernel,
    .gradient = list_split_gradient,
};

}  // namespace tracelab::ops
