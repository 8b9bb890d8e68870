#include "ops/tensor_lists.h"

#include <array>
#include <cstdint>
#include <utility>

#include "graph/gradient_context.h"
#include "ops/creation.h"
#include "ops/list_rules.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"

namespace tracelab::ops {
namespace {

// As the list ops take it: -1 for each unknown dimension, or alone for an unknown rank.
Tensor shape_as_value(const PartialShape& shape, DType dtype = DType::Int32) {
  return shape.has_rank() ? Tensor::of_integers(dtype, shape.dims()) : Tensor::full(dtype, {}, -1);
}

void new_list_shape(ShapeContext& op) { set_list_output(op, op.constant_shape(0)); }

void empty_list_kernel(KernelContext& op) {
  if (only_integer(op.input(1), "The most elements") >= 0)
    unsupported("a list with a largest size");
  new_list_output(op, 0);
}

void same_list_shape(ShapeContext& op) { op.output(0) = op.input(0); }

// An item that is a handle itself keeps what is known of its contents.
void written_list_shape(ShapeContext& op) {
  const TensorSpec& item = op.input(op.input_count() - 1);
  element_shape_of(op, item.shape);
  const TensorSpec* element = op.input(0).content();
  op.output(0) = TensorSpec::handle(
      DType::Variant,
      {{item.dtype, element != nullptr ? element->shape : PartialShape{}, item.contents}});
}

// As in TensorFlow, an item of another dtype is refused only when the op runs.
void set_item_shape(ShapeContext& op) {
  const TensorSpec* element = op.input(0).content();
  const bool is_foreign = element != nullptr && element->dtype != op.input(2).dtype;
  is_foreign ? same_list_shape(op) : written_list_shape(op);
}

// The last input is the shape of the item, which is the last output.
void read_item_shape(ShapeContext& op) {
  TensorSpec& item = op.output(op.output_count() - 1);
  item.shape = element_shape_of(op, op.constant_shape(op.input_count() - 1));
  if (const TensorSpec* element = op.input(0).content()) item.contents = element->contents;
}

Tensor read_item(const KernelContext& op, std::int64_t index) {
  const Tensor& item = list_to_read(op).at(index);
  return item ? item : unwritten_element(op, op.input_count() - 1);
}

Operand resized_like(const Operand& list, const Operand& model) {
  return apply(kTensorListResize, {list, apply(kTensorListLength, {model})});
}

Gradients get_item_gradient(GradientContext& op) {
  const Operand blank = blank_list_like(op.input(0), op.output().dtype());
  return {apply(kTensorListSetItem, {blank, op.input(1), op.upstream()})};
}

void set_item_kernel(KernelContext& op) {
  const std::int64_t index = only_integer(op.input(1), "The index");
  TensorList& list = edited_list_output(op);
  if (index >= list.size() && op.attr<bool>("resize_if_index_out_of_bounds"))
    list.resize(index + 1);
  list.set(index, op.take_input(2));
}

Gradients set_item_gradient(GradientContext& op) {
  const Operand upstream = op.upstream();
  const Operand& item = op.input(2);
  const Operand of_item = apply(kTensorListGetItem, {upstream, op.input(1), shape_of(item)},
                                {{"element_dtype", item.dtype()}});
  Operand of_list = apply(kTensorListSetItem, {upstream, op.input(1), zeros_like(item)});
  if (op.attr<bool>("resize_if_index_out_of_bounds")) of_list = resized_like(of_list, op.input(0));
  return {of_list, {}, of_item};
}

void push_back_kernel(KernelContext& op) {
  TensorList& list = edited_list_output(op);
  list.resize(list.size() + 1);
  list.set(list.size() - 1, op.take_input(1));
}

Gradients push_back_gradient(GradientContext& op) {
  const auto [list, item] = pop_back(op.upstream(), op.input(1).spec());
  return {list, item};
}

void pop_back_kernel(KernelContext& op) {
  op.set_output(1, read_item(op, list_to_read(op).size() - 1));
  edited_list_output(op).items.pop_back();
}

}  // namespace

const OpDef kEmptyTensorList{
    .name = "EmptyTensorList",
    .inputs = "element_shape: shape_type, max_num_elements: int32",
    .outputs = "handle: variant",
    .attrs = kShapedListAttrs,
    .shape = new_list_shape,
    .kernel = empty_list_kernel,
    .gradient = no_gradient,
};

const OpDef kTensorListReserve{
    .name = "TensorListReserve",
    .inputs = "element_shape: shape_type, num_elements: int32",
    .outputs = "handle: variant",
    .attrs = kShapedListAttrs,
    .shape = new_list_shape,
    .kernel =
        [](KernelContext& op) {
          new_list_output(op, 0).resize(only_integer(op.input(1), "The size"));
        },
    .gradient = no_gradient,
};

const OpDef kTensorListLength{
    .name = "TensorListLength",
    .inputs = "input_handle: variant",
    .outputs = "length: int32",
    .shape = scalar_outputs,
    .kernel =
        [](KernelContext& op) {
          op.allocate(0, DType::Int32, {}).set_integer(0, TensorList::of(op.input(0)).size());
        },
    .gradient = no_gradient,
};

const OpDef kTensorListElementShape{
    .name = "TensorListElementShape",
    .inputs = "input_handle: variant",
    .outputs = "element_shape: shape_type",
    .attrs = "shape_type: int32|int64",
    .kernel =
        [](KernelContext& op) {
          op.set_output(0, shape_as_value(TensorList::of(op.input(0)).element.shape,
                                          op.attr<DType>("shape_type")));
        },
    .gradient = no_gradient,
};

const OpDef kTensorListResize{
    .name = "TensorListResize",
    .inputs = "input_handle: variant, size: int32",
    .outputs = "output_handle: variant",
    .shape = same_list_shape,
    .kernel =
        [](KernelContext& op) {
          edited_list_output(op).resize(only_integer(op.input(1), "The size"));
        },
    .gradient = [](GradientContext& op) -> Gradients {
      return {resized_like(op.upstream(), op.input(0))};
    },
};

const OpDef kTensorListGetItem{
    .name = "TensorListGetItem",
    .inputs = "input_handle: variant, index: int32, element_shape: int32",
    .outputs = "item: element_dtype",
    .attrs = "element_dtype: type",
    .shape = read_item_shape,
    .kernel =
        [](KernelContext& op) {
          op.set_output(0, read_item(op, only_integer(op.input(1), "The index")));
        },
    .gradient = get_item_gradient,
};

const OpDef kTensorListSetItem{
    .name = "TensorListSetItem",
    .inputs = "input_handle: variant, index: int32, item: element_dtype",
    .outputs = "output_handle: variant",
    .attrs = "element_dtype: type, resize_if_index_out_of_bounds: bool = false",
    .shape = set_item_shape,
    .kernel = set_item_kernel,
    .gradient = set_item_gradient,
};

const OpDef kTensorListPushBack{
    .name = "TensorListPushBack",
    .inputs = "input_handle: variant, tensor: element_dtype",
    .outputs = "output_handle: variant",
    .attrs = "element_dtype: type",
    .shape = written_list_shape,
    .kernel = push_back_kernel,
    .gradient = push_back_gradient,
};

const OpDef kTensorListPopBack{
    .name = "TensorListPopBack",
    .inputs = "input_handle: variant, element_shape: int32",
    .outputs = "output_handle: variant, tensor: element_dtype",
    .attrs = "element_dtype: type",
    .shape =
        [](ShapeContext& op) {
          same_list_shape(op);
          read_item_shape(op);
        },
    .kernel = pop_back_kernel,
    .gradient = [](GradientContext& op) -> Gradients {
      return {push_back(op.upstream(0), op.upstream(1))};
    },
};

std::span<const OpDef* const> tensor_list_ops() {
  static constexpr std::array kOps{&kEmptyTensorList,
                                   &kTensorListReserve,
                                   &kTensorListLength,
                                   &kTensorListElementShape,
                                   &kTensorListResize,
                                   &kTensorListGetItem,
                                   &kTensorListSetItem,
                                   &kTensorListPushBack,
                                   &kTensorListPopBack,
                                   &kTensorListFromTensor,
                                   &kTensorListStack,
                                   &kTensorListGather,
                                   &kTensorListScatterIntoExistingList,
                                   &kTensorListConcatV2,
                                   &kTensorListSplit};
  return kOps;
}

Operand empty_list(Context& context, const TensorSpec& element, std::string_view name) {
  const Operand shape = context.constant(shape_as_value(element.shape));
  return apply(kEmptyTensorList, {shape, index_scalar(shape, -1)},
               {{"element_dtype", element.dtype}}, name);
}

Operand push_back(const Operand& list, const Operand& item) {
  return apply(kTensorListPushBack, {list, item});
}

Popped pop_back(const Operand& list, const TensorSpec& element) {
  Context& context = list.context();
  const Operands inputs{list, context.constant(shape_as_value(element.shape))};
  Operands results = context.apply(kTensorListPopBack, inputs, {{"element_dtype", element.dtype}});
  return {std::move(results[0]), std::move(results[1])};
}

}  // namespace tracelab::ops
