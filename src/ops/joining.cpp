#include "ops/joining.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "kernels/strided.h"
#include "ops/creation.h"
#include "ops/elementwise.h"
#include "ops/gathering.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"
#include "ops/slicing.h"

namespace tracelab::ops {
namespace {

Operands all_upstreams(GradientContext& op) {
  Operands upstreams;
  for (int i = 0; i < std::ssize(op.outputs()); ++i) upstreams.push_back(op.upstream(i));
  return upstreams;
}

void set_every_shape(ShapeContext& op, const PartialShape& shape) {
  for (int i = 0; i < op.output_count(); ++i) op.set_shape(i, shape);
}

PartialShape with_dim(const PartialShape& shape, int axis, std::int64_t dim) {
  Shape dims = shape.dims();
  dims[axis] = dim;
  return dims;
}

constexpr std::string_view kStackedTensors = "The tensors to stack";

void pack_shape(ShapeContext& op) {
  if (op.input_count() == 0) reject("There is nothing to stack.");
  PartialShape element;
  for (int i = 0; i < op.input_count(); ++i) {
    element = merge_shapes(element, op.shape(i), kStackedTensors);
  }
  if (!element.has_rank()) return;
  Shape dims = element.dims();
  dims.insert(axis_within(op.attr<std::int64_t>("axis"), element.rank() + 1), op.input_count());
  op.set_shape(0, dims);
}

void pack_kernel(KernelContext& op) {
  if (op.input_count() == 0) reject("There is nothing to stack.");
  const Tensor& first = op.input(0);
  for (const Tensor& part : op.inputs()) {
    if (part.shape() != first.shape()) merge_shapes(first.shape(), part.shape(), kStackedTensors);
  }
  const int axis = axis_within(op.attr<std::int64_t>("axis"), first.rank() + 1);
  op.set_output(0, kernels::stack(op.inputs(), axis));
}

Gradients pack_gradient(GradientContext& op) {
  const Operands parts =
      unstack(op.upstream(), std::ssize(op.inputs()), op.attr<std::int64_t>("axis"));
  return {parts.begin(), parts.end()};
}

int unpacked_axis(const PartialShape& shape, const Attrs& attrs) {
  const int axis = axis_within(attrs.get<std::int64_t>("axis"), shape.rank());
  const auto count = attrs.get<std::int64_t>("num");
  if (shape.dim(axis) != kUnknownDim && shape.dim(axis) != count) {
    reject("Axis ", axis, " of the shape ", to_string(shape), " does not have ", count, " parts.");
  }
  return axis;
}

void unpack_shape(ShapeContext& op) {
  if (!op.shape(0).has_rank()) return;
  Shape dims = op.shape(0).dims();
  dims.erase(unpacked_axis(op.shape(0), op.attrs()));
  set_every_shape(op, dims);
}

void unpack_kernel(KernelContext& op) {
  const Tensor& x = op.input(0);
  const int axis = unpacked_axis(x.shape(), op.attrs());
  const kernels::View whole{x.shape()};
  for (int i = 0; i < op.output_count(); ++i) op.set_output(i, kernels::read(x, whole.at(axis, i)));
}

void concat_shape(ShapeContext& op) {
  const int count = op.input_count() - 1;
  if (count == 0) reject("There is nothing to concatenate.");
  int rank = -1;
  for (int i = 0; i < count; ++i) rank = std::max(rank, op.shape(i).rank());
  if (rank < 0) return;
  if (rank == 0) {
    throw Error{ErrorKind::InvalidArgument, "Scalars have no axis to be concatenated along.",
                "Join them with tf.stack."};
  }
  for (int i = 0; i < count; ++i) expect_rank(op.shape(i), rank, "Each tensor to concatenate");

  PartialShape joined = PartialShape::of_rank(rank);
  if (const Tensor given_axis = op.constant(count)) {
    const int axis = axis_within(only_integer(given_axis, "The axis"), rank);
    std::int64_t total = 0;
    for (int i = 0; i < count; ++i) {
      total = add_dims(total, op.shape(i).dim(axis));
      if (!op.shape(i).has_rank()) continue;
      joined = merge_shapes(joined, with_dim(op.shape(i), axis, kUnknownDim),
                            "Apart from the joined axis, the tensors to concatenate");
    }
    joined = with_dim(joined, axis, total);
  }
  op.set_shape(0, joined);
}

void concat_kernel(KernelContext& op) {
  const auto rank = static_cast<int>(op.shape_by_rule().size());
  const int axis = axis_within(op.inputs().back().integer_at(0), rank);
  op.set_output(0, kernels::concatenate(op.inputs().first(op.input_count() - 1), axis));
}

// Where each of the shapes, from input 1 on, begins when they are joined along an axis.
const OpDef kConcatOffset{
    .name = "ConcatOffset",
    .inputs = "concat_dim: int32, shape: N * shape_type",
    .outputs = "offset: N * shape_type",
    .attrs = "N: int, shape_type: int32|int64 = int32",
    .shape =
        [](ShapeContext& op) {
          expect_rank(op.shape(1), 1, "A shape");
          set_every_shape(op, op.shape(1));
        },
    .kernel =
        [](KernelContext& op) {
          const Tensor& first = op.input(1);
          const int axis =
              axis_within(only_integer(op.input(0), "The axis"), static_cast<int>(first.size()));
          Shape offset;
          offset.resize(first.size(), 0);
          for (int i = 0; i < op.output_count(); ++i) {
            merge_shapes(op.input(i + 1).shape(), {first.size()},
                         "The ranks of the joined tensors");
            op.set_output(i, Tensor::of_integers(first.dtype(), offset));
            offset[axis] += op.input(i + 1).integer_at(axis);
          }
        },
    .gradient = no_gradient,
};

// Each part takes the rows that fall within it, so the gradients stay sparse.
Gradients split_sparse_rows(const Gradient& rows, std::span<const Operand> parts) {
  Gradients gradients;
  Operand start = index_scalar(rows.indices, 0, rows.indices.dtype());
  for (const Operand& part : parts) {
    const Operand end = start + cast(dim_of(part, 0), start.dtype());
    const Operand within = apply(kLogicalAnd, {apply(kGreaterEqual, {rows.indices, start}),
                                               apply(kLess, {rows.indices, end})});
    const Operand chosen = squeeze(apply(kWhere, {within}), {1});
    gradients.emplace_back(gather(rows.values, chosen), gather(rows.indices, chosen) - start,
                           shape_of(part));
    start = end;
  }
  return gradients;
}

Gradients concat_gradient(GradientContext& op) {
  const auto parts = op.inputs().first(op.inputs().size() - 1);
  const Attrs count{{"N", std::int64_t{std::ssize(parts)}}};
  const Operand given_axis = cast(op.inputs().back(), DType::Int32);
  if (const Tensor known = given_axis.static_value();
      known && known.integer_at(0) == 0 && op.raw_upstream(0).is_sparse()) {
    return split_sparse_rows(op.raw_upstream(0), parts);
  }
  Operands layout{apply(kFloorMod, {given_axis, rank_of(parts[0])}, {}, "mod")};
  for (const Operand& part : parts) {
    layout.push_back(shape_of(part));
    if (part.shape().is_fully_defined()) continue;
    layout.resize(1);
    layout.append_range(op.context().apply(kShapeN, parts, count));
    break;
  }
  Gradients gradients;
  for (const Operand& offset : op.context().apply(kConcatOffset, layout, count)) {
    gradients.emplace_back(slice(op.upstream(), offset, layout[gradients.size() + 1]));
  }
  return gradients;
}

// The lengths of `count` equal parts.
Shape equal_lengths(std::int64_t dim, int count) {
  if (count < 1) reject("A tensor cannot be split into ", count, " parts.");
  if (dim != kUnknownDim && dim % count != 0) {
    reject("A dimension of ", dim, " cannot be split into ", count, " equal parts.");
  }
  Shape lengths;
  lengths.resize(count, dim == kUnknownDim ? kUnknownDim : dim / count);
  return lengths;
}

// The given lengths, with a -1 among them replaced by what the others leave.
Shape given_lengths(std::int64_t dim, const Tensor& sizes, int count) {
  Shape lengths = sizes.integers();
  std::int64_t rest = dim;
  bool fits = std::ssize(lengths) == count && std::ranges::count(lengths, kUnknownDim) <= 1;
  for (const std::int64_t length : lengths) {
    fits = fits && length >= kUnknownDim && (dim == kUnknownDim || length <= rest);
    if (fits && dim != kUnknownDim && length > 0) rest -= length;
  }
  auto* open = std::ranges::find(lengths, kUnknownDim);
  if (!fits || (open == lengths.end() && rest > 0)) {
    reject("The sizes ", to_string(lengths), " do not add up to the dimension that is split.");
  }
  if (open != lengths.end()) *open = rest;
  return lengths;
}

// Split and SplitV differ in the order of their inputs, and only SplitV has sizes.
struct SplitInputs {
  explicit SplitInputs(const OpDef& op)
      : has_sizes{&op == &kSplitV}, value{has_sizes ? 0 : 1}, axis{has_sizes ? 2 : 0} {}

  bool has_sizes;
  int value;
  int axis;
};

void split_shape(ShapeContext& op) {
  const SplitInputs at{op.op()};
  const PartialShape& shape = op.shape(at.value);
  if (!shape.has_rank()) return;
  set_every_shape(op, PartialShape::of_rank(shape.rank()));
  const Tensor given_axis = op.constant(at.axis);
  if (!given_axis) return;
  const int axis = axis_within(only_integer(given_axis, "The axis"), shape.rank());
  Shape lengths = equal_lengths(at.has_sizes ? kUnknownDim : shape.dim(axis), op.output_count());
  if (const Tensor sizes = at.has_sizes ? op.constant(1) : Tensor{}) {
    lengths = given_lengths(shape.dim(axis), sizes, op.output_count());
  }
  for (int i = 0; i < op.output_count(); ++i) op.set_shape(i, with_dim(shape, axis, lengths[i]));
}

void split_kernel(KernelContext& op) {
  const SplitInputs at{op.op()};
  const Tensor& x = op.input(at.value);
  const int axis = axis_within(only_integer(op.input(at.axis), "The axis"), x.rank());
  const Shape lengths = at.has_sizes ? given_lengths(x.dim(axis), op.input(1), op.output_count())
                                     : equal_lengths(x.dim(axis), op.output_count());
  const kernels::View whole{x.shape()};
  std::int64_t begin = 0;
  for (int i = 0; i < op.output_count(); begin += lengths[i++]) {
    op.set_output(i, kernels::read(x, whole.narrowed(axis, begin, lengths[i])));
  }
}

Gradients split_gradient(GradientContext& op) {
  const SplitInputs at{op.op()};
  Gradients gradients(at.value + 1);
  gradients[at.value] = concatenate(all_upstreams(op), op.input(at.axis));
  return gradients;
}

}  // namespace

const OpDef kPack{
    .name = "Pack",
    .inputs = "values: N * T",
    .outputs = "output: T",
    .attrs = "N: int, T: type, axis: int = 0",
    .shape = pack_shape,
    .kernel = pack_kernel,
    .gradient = pack_gradient,
};

const OpDef kUnpack{
    .name = "Unpack",
    .inputs = "value: T",
    .outputs = "output: num * T",
    .attrs = "num: int, T: type, axis: int = 0",
    .shape = unpack_shape,
    .kernel = unpack_kernel,
    .gradient = [](GradientContext& op) -> Gradients {
      return {stack(all_upstreams(op), op.attr<std::int64_t>("axis"))};
    },
};

const OpDef kConcatV2{
    .name = "ConcatV2",
    .inputs = "values: N * T, axis: Tidx",
    .outputs = "output: T",
    .attrs = "N: int, T: type, Tidx: int32|int64 = int32",
    .shape = concat_shape,
    .kernel = concat_kernel,
    .gradient = concat_gradient,
};

const OpDef kSplit{
    .name = "Split",
    .inputs = "split_dim: int32, value: T",
    .outputs = "output: num_split * T",
    .attrs = "num_split: int, T: type",
    .shape = split_shape,
    .kernel = split_kernel,
    .gradient = split_gradient,
};

const OpDef kSplitV{
    .name = "SplitV",
    .inputs = "value: T, size_splits: Tlen, split_dim: int32",
    .outputs = "output: num_split * T",
    .attrs = "num_split: int, T: type, Tlen: int8|int32|int64 = int64",
    .shape = split_shape,
    .kernel = split_kernel,
    .gradient = split_gradient,
};

std::span<const OpDef* const> joining_ops() {
  static constexpr std::array kOps{&kPack, &kUnpack, &kConcatV2, &kSplit, &kSplitV, &kConcatOffset};
  return kOps;
}

Operand stack(const Operands& values, std::int64_t axis) {
  return values.front().context().apply(kPack, values, {{"axis", axis}}, "stack").front();
}

Operands unstack(const Operand& x, std::int64_t count, std::int64_t axis) {
  return x.context().apply(kUnpack, {&x, 1}, {{"num", count}, {"axis", axis}}, "unstack");
}

Operand concatenate(const Operands& values, std::int64_t axis) {
  return concatenate(values, index_scalar(values.front(), axis));
}

Operand concatenate(const Operands& values, const Operand& axis) {
  if (values.size() == 1) return values.front();
  Operands inputs = values;
  inputs.push_back(axis);
  return axis.context().apply(kConcatV2, inputs, {}, "concat").front();
}

}  // namespace tracelab::ops
