#include <algorithm>
#include <string>
#include <utility>

#include "ops/gathering.h"
#include "ops/shape_rules.h"
#include "serving/ops/compose.h"
#include "serving/ops/registry.h"

// Ops of older graphs, for which programs now get others.
namespace tracelab::serving {
namespace {

void default_value_kernel(KernelContext& op) {
  ops::merge_shapes(op.attr<PartialShape>("shape"), op.input(0).shape(),
                    "A placeholder and its default");
  op.set_output(0, op.take_input(0));
}

// A scalar is true unless it is zero or empty, and any other tensor unless it has no elements.
void to_bool_kernel(KernelContext& op) {
  const Tensor& x = op.input(0);
  bool truth = x.size() > 0;
  if (x.rank() == 0) {
    truth = x.dtype() == DType::String ? !x.data<std::string>()->empty() : x.number_at(0) != 0;
  }
  op.set_output(0, Tensor::scalar(truth));
}

void axis_first_concat_kernel(KernelContext& op) {
  Tensors inputs{op.inputs().begin() + 1, op.inputs().end()};
  inputs.push_back(op.input(0));
  op.set_output(0, compute(op, "ConcatV2", std::move(inputs)));
}

void fixed_top_k_kernel(KernelContext& op) {
  const Tensor k = Tensor::scalar(op.attr<std::int64_t>("k"));
  const Tensors top =
      compute_all(op, "TopKV2", {op.input(0), k}, {{"sorted", op.attr<bool>("sorted")}});
  op.set_output(0, top[0]);
  op.set_output(1, top[1]);
}

void clip_kernel(KernelContext& op) {
  for (const Tensor& bound : op.inputs().subspan(1)) {
    if (bound.rank() != 0)
      ops::merge_shapes(bound.shape(), op.input(0).shape(), "A tensor and its bound");
  }
  op.set_output(
      0, compute(op, "Maximum", {compute(op, "Minimum", {op.input(0), op.input(2)}), op.input(1)}));
}

// Row indices[i][j] of the result is data[i][j]; a later one wins.
void stitch_kernel(KernelContext& op) {
  const int count = op.input_count() / 2;
  std::int64_t rows = 0;
  PartialShape row;
  for (int part = 0; part < count; ++part) {
    const Shape& indices = op.input(part).shape();
    const Shape& data = op.input(count + part).shape();
    const int rank = op.input(part).rank();
    ops::expect_rank_at_least(data, rank, "The data to stitch");
    ops::merge_shapes(ops::dims_between(data, 0, rank), indices, "Indices and their data");
    row = ops::merge_shapes(row, ops::dims_from(data, rank), "The rows to stitch");
    for (const std::int64_t index : op.input(part).integers()) {
      if (index < 0) ops::reject("The index ", index, " is negative.");
      rows = std::max(rows, index + 1);
    }
  }
  Tensor stitched = Tensor::zeros(op.attr<DType>("T"), ops::concatenate_shapes({rows}, row).dims());
  const std::int64_t width = element_count(row.dims());
  for (int part = 0; part < count; ++part) {
    for (std::int64_t at = 0; at < op.input(part).size(); ++at) {
      stitched.copy_from(op.input(part).integer_at(at) * width, op.input(count + part), at * width,
                         width);
    }
  }
  op.set_output(0, std::move(stitched));
}

constinit const OpDef kOldFormOps[]{
    // These six have no kernel: control_flow.h turns them into If and While.
    {.name = "Switch",
     .inputs = "data: T, pred: bool",
     .outputs = "output_false: T, output_true: T",
     .attrs = "T: type"},
    {.name = "Merge",
     .inputs = "inputs: N * T",
     .outputs = "output: T, value_index: int32",
     .attrs = "T: type, N: int"},
    {.name = "Enter", .inputs = "data: T", .outputs = "output: T", .attrs = "T: type"},
    {.name = "Exit", .inputs = "data: T", .outputs = "output: T", .attrs = "T: type"},
    {.name = "NextIteration", .inputs = "data: T", .outputs = "output: T", .attrs = "T: type"},
    {.name = "LoopCond", .inputs = "input: bool", .outputs = "output: bool"},

    {.name = "PlaceholderWithDefault",
     .inputs = "input: dtype",
     .outputs = "output: dtype",
     .attrs = "dtype: type, shape: shape",
     .shape = [](ShapeContext& op) { op.set_shape(0, op.attr<PartialShape>("shape")); },
     .kernel = default_value_kernel},
    {.name = "ToBool",
     .inputs = "input: T",
     .outputs = "output: bool",
     .attrs = "T: numeric|bool|string",
     .shape = scalar_outputs,
     .kernel = to_bool_kernel},
    {.name = "Gather",
     .inputs = "params: Tparams, indices: Tindices",
     .outputs = "output: Tparams",
     .attrs = "Tparams: type, Tindices: int32|int64",
     .shape =
         [](ShapeContext& op) {
           op.set_shape(0, ops::gathered_shape(op.shape(0), op.shape(1), 0, 0));
         },
     .kernel =
         [](KernelContext& op) {
           op.set_output(0, ops::gathered(op.input(0), op.input(1), 0, 0));
         }},
    {.name = "Concat",
     .inputs = "concat_dim: int32, values: N * T",
     .outputs = "output: T",
     .attrs = "N: int, T: type",
     .kernel = axis_first_concat_kernel},
    {.name = "TopK",
     .inputs = "input: T",
     .outputs = "values: T, indices: int32",
     .attrs = "k: int, sorted: bool = true, T: numeric",
     .kernel = fixed_top_k_kernel},
    {.name = "ClipByValue",
     .inputs = "t: T, clip_value_min: T, clip_value_max: T",
     .outputs = "output: T",
     .attrs = "T: numeric",
     .shape = same_as_first_input,
     .kernel = clip_kernel},
    {.name = "DynamicStitch",
     .inputs = "indices: N * int32, data: N * T",
     .outputs = "merged: T",
     .attrs = "N: int, T: numeric|bool|string",
     .kernel = stitch_kernel},
};

}  // namespace

std::span<const OpDef> old_form_ops() { return kOldFormOps; }

}  // namespace tracelab::serving
