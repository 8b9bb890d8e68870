#include "ops/shapes.h"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <vector>

#include "graph/core_ops.h"
#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "ops/creation.h"
#include "ops/shape_rules.h"
#include "ops/slicing.h"

namespace tracelab::ops {
namespace {

// Checks that sizes fit the dtype in which they are reported.
Tensor sizes_as(DType dtype, const Shape& sizes) {
  for (const std::int64_t size : sizes) {
    if (dtype == DType::Int32 && size > std::numeric_limits<std::int32_t>::max()) {
      reject("The size ", size, " does not fit int32; ask for out_type=tf.int64.");
    }
  }
  return Tensor::of_integers(dtype, sizes);
}

[[noreturn]] void reject_reshape(const PartialShape& from, const Shape& to) {
  throw Error{
      ErrorKind::InvalidArgument,
      concat("A tensor of shape ", to_string(from), " cannot be reshaped to ", to_string(to), "."),
      "Keep the number of elements the same; one dimension may be -1 to have it worked out."};
}

// Works out a lone unknown dimension from the number of elements. With a zero among the wanted
// dimensions, zeros on both sides are left out of the count.
Shape complete_dims(const Shape& from, Shape to) {
  const bool ignores_zeros = std::ranges::count(to, 0) > 0 && std::ranges::count(from, 0) > 0;
  const auto product = [&](const Shape& dims) {
    std::int64_t count = 1;
    for (const std::int64_t dim : dims) {
      if (dim > 0 || (dim == 0 && !ignores_zeros)) count = multiply_dims(count, dim);
    }
    return count;
  };
  const std::int64_t have = product(from);
  const std::int64_t known = product(to);
  if (auto* open = std::ranges::find(to, kUnknownDim); open != to.end()) {
    if (known == 0 || have % known != 0) reject_reshape(from, to);
    *open = have / known;
  } else if (!ignores_zeros && have != known) {
    reject_reshape(from, to);
  }
  return to;
}

void reshape_shape(ShapeContext& op) {
  expect_rank(op.shape(1), 1, "A shape");
  const PartialShape wanted = op.constant_shape(1);
  const bool is_solvable = op.shape(0).is_fully_defined() && wanted.has_rank() &&
                           std::ranges::count(wanted.dims(), kUnknownDim) <= 1;
  op.set_shape(0, is_solvable ? complete_dims(op.shape(0).dims(), wanted.dims()) : wanted);
}

void reshape_kernel(KernelContext& op) {
  const Tensor x = op.take_input(0);
  if (op.input(1).rank() > 1) expect_rank(op.input(1).shape(), 1, "A shape");
  const Shape wanted = op.input(1).integers();
  if (std::ranges::count(wanted, kUnknownDim) > 1 ||
      std::ranges::any_of(wanted, [](std::int64_t dim) { return dim < kUnknownDim; })) {
    reject_reshape(x.shape(), wanted);
  }
  op.set_output(0, x.reshaped(complete_dims(x.shape(), wanted)));
}

void reshape_by_rule(KernelContext& op) {
  op.set_output(0, op.input(0).reshaped(op.shape_by_rule()));
}

Gradients reshape_gradient(GradientContext& op) {
  return {reshape_like(op.upstream(), op.input(0))};
}

void squeeze_shape(ShapeContext& op) {
  const PartialShape& input = op.shape(0);
  if (!input.has_rank()) return;
  Shape axes{op.attr<std::vector<std::int64_t>>("squeeze_dims")};
  for (std::int64_t& axis : axes) axis = axis_within(axis, input.rank());
  if (axes.empty() && !input.is_fully_defined()) return;

  Shape kept;
  for (int axis = 0; axis < input.rank(); ++axis) {
    const std::int64_t dim = input.dim(axis);
    if (axes.empty() ? dim != 1 : std::ranges::count(axes, axis) == 0) {
      kept.push_back(dim);
    } else if (dim != 1 && dim != kUnknownDim) {
      reject("Axis ", axis, " of the shape ", to_string(input),
             " cannot be squeezed: it is not 1.");
    }
  }
  op.set_shape(0, kept);
}

void expand_dims_shape(ShapeContext& op) {
  const Tensor axis = op.constant(1);
  if (!axis || !op.shape(0).has_rank()) return;
  Shape dims = op.shape(0).dims();
  dims.insert(axis_within(only_integer(axis, "The axis"), op.shape(0).rank() + 1), 1);
  op.set_shape(0, dims);
}

// Wider elements gain a last axis of their parts, and narrower ones lose that axis.
void bitcast_shape(ShapeContext& op) {
  if (!op.shape(0).has_rank()) return;
  const auto from = static_cast<std::int64_t>(size_of(op.input(0).dtype));
  const auto to = static_cast<std::int64_t>(size_of(op.attr<DType>("type")));
  Shape dims = op.shape(0).dims();
  if (from > to) dims.push_back(from / to);
  if (from < to) {
    expect_rank_at_least(dims, 1, "A tensor to read as wider elements");
    merge_shapes({dims.back()}, {to / from}, "The last axis and the parts of a wider element");
    dims.pop_back();
  }
  op.set_shape(0, dims);
}

void bitcast_kernel(KernelContext& op) {
  std::copy_n(op.input(0).data(), op.input(0).byte_size(), op.allocate_by_rule().data());
}

PartialShape ensured_shape(const PartialShape& actual, const Attrs& attrs) {
  return merge_shapes(actual, attrs.get<PartialShape>("shape"), "A tensor and tf.ensure_shape");
}

void same_specs_as_inputs(ShapeContext& op) {
  for (int i = 0; i < op.output_count(); ++i) op.output(i) = op.input(i);
}

void pass_inputs_on(KernelContext& op) {
  for (int i = 0; i < op.output_count(); ++i) op.set_output(i, op.take_input(i));
}

Gradients pass_gradients_back(GradientContext& op) {
  Gradients gradients;
  for (int i = 0; i < std::ssize(op.outputs()); ++i) gradients.push_back(op.raw_upstream(i));
  return gradients;
}

void shape_kernel(KernelContext& op) {
  for (int i = 0; i < op.input_count(); ++i) {
    op.set_output(i, sizes_as(op.attr<DType>("out_type"), op.input(i).shape()));
  }
}

}  // namespace

const OpDef kShape{
    .name = "Shape",
    .inputs = "input: T",
    .outputs = "output: out_type",
    .attrs = "T: type, out_type: int32|int64 = int32",
    .shape = [](ShapeContext& op) { op.set_shape(0, {op.shape(0).rank()}); },
    .kernel = shape_kernel,
    .gradient = no_gradient,
};

const OpDef kShapeN{
    .name = "ShapeN",
    .inputs = "input: N * T",
    .outputs = "output: N * out_type",
    .attrs = "N: int, T: type, out_type: int32|int64 = int32",
    .shape =
        [](ShapeContext& op) {
          for (int i = 0; i < op.input_count(); ++i) op.set_shape(i, {op.shape(i).rank()});
        },
    .kernel = shape_kernel,
    .gradient = no_gradient,
};

const OpDef kRank{
    .name = "Rank",
    .inputs = "input: T",
    .outputs = "output: int32",
    .attrs = "T: type",
    .shape = scalar_outputs,
    .kernel = [](KernelContext& op) { op.set_output(0, Tensor::scalar(op.input(0).rank())); },
    .gradient = no_gradient,
};

const OpDef kSize{
    .name = "Size",
    .inputs = "input: T",
    .outputs = "output: out_type",
    .attrs = "T: type, out_type: int32|int64 = int32",
    .shape = scalar_outputs,
    .kernel =
        [](KernelContext& op) {
          op.allocate(0, op.attr<DType>("out_type"), {}).set_integer(0, op.input(0).size());
        },
    .gradient = no_gradient,
};

const OpDef kReshape{
    .name = "Reshape",
    .inputs = "tensor: T, shape: Tshape",
    .outputs = "output: T",
    .attrs = "T: type, Tshape: int32|int64 = int32",
    .shape = reshape_shape,
    .kernel = reshape_kernel,
    .gradient = reshape_gradient,
};

const OpDef kSqueeze{
    .name = "Squeeze",
    .inputs = "input: T",
    .outputs = "output: T",
    .attrs = "T: type, squeeze_dims: list(int) = []",
    .shape = squeeze_shape,
    .kernel = reshape_by_rule,
    .gradient = reshape_gradient,
};

const OpDef kExpandDims{
    .name = "ExpandDims",
    .inputs = "input: T, dim: Tdim",
    .outputs = "output: T",
    .attrs = "T: type, Tdim: int32|int64 = int32",
    .shape = expand_dims_shape,
    .kernel = reshape_by_rule,
    .gradient = reshape_gradient,
};

const OpDef kBitcast{
    .name = "Bitcast",
    .inputs = "input: T",
    .outputs = "output: type",
    .attrs = "T: numeric, type: numeric",
    .shape = bitcast_shape,
    .kernel = bitcast_kernel,
};

const OpDef kEnsureShape{
    .name = "EnsureShape",
    .inputs = "input: T",
    .outputs = "output: T",
    .attrs = "shape: shape, T: type",
    .shape = [](ShapeContext& op) { op.set_shape(0, ensured_shape(op.shape(0), op.attrs())); },
    .kernel =
        [](KernelContext& op) {
          ensured_shape(op.input(0).shape(), op.attrs());
          pass_inputs_on(op);
        },
    .gradient = pass_gradients_back,
};

const OpDef kStopGradient{
    .name = "StopGradient",
    .inputs = "input: T",
    .outputs = "output: T",
    .attrs = "T: type",
    .shape = same_specs_as_inputs,
    .kernel = pass_inputs_on,
    .gradient = no_gradient,
};

const OpDef kIdentityN{
    .name = "IdentityN",
    .inputs = "input: T",
    .outputs = "output: T",
    .attrs = "T: list(type)",
    .shape = same_specs_as_inputs,
    .kernel = pass_inputs_on,
    .gradient = pass_gradients_back,
};

std::span<const OpDef* const> shape_ops() {
  static constexpr std::array kOps{&kShape,       &kShapeN,       &kRank,       &kSize,
                                   &kReshape,     &kSqueeze,      &kExpandDims, &kBitcast,
                                   &kEnsureShape, &kStopGradient, &kIdentityN};
  return kOps;
}

Operand shape_of(const Operand& x, DType dtype) {
  const PartialShape shape = x.shape();
  if (shape.is_fully_defined()) return x.context().constant(sizes_as(dtype, shape.dims()), "Shape");
  return apply(kShape, {x}, {{"out_type", dtype}});
}

Operand rank_of(const Operand& x) {
  const int rank = x.shape().rank();
  return rank >= 0 ? x.context().constant(Tensor::scalar(rank), "Rank") : apply(kRank, {x});
}

Operand element_count_of(const Operand& x, DType dtype) {
  const std::optional<std::int64_t> count = x.shape().element_count();
  if (count) return x.context().constant(sizes_as(dtype, {*count}).reshaped({}), "Size");
  return apply(kSize, {x}, {{"out_type", dtype}});
}

Operand dim_of(const Operand& x, int axis) {
  const std::int64_t dim = x.shape().dim(axis);
  return dim != kUnknownDim ? index_scalar(x, dim) : slice_at(shape_of(x), axis);
}

Operand reshape(const Operand& x, const Operand& shape) { return apply(kReshape, {x, shape}); }
Operand reshape(const Operand& x, const Shape& shape) { return reshape(x, index_vector(x, shape)); }
Operand reshape_like(const Operand& x, const Operand& model) { return reshape(x, shape_of(model)); }

Operand squeeze(const Operand& x, const Shape& axes) {
  return apply(kSqueeze, {x}, {{"squeeze_dims", std::vector(axes.begin(), axes.end())}});
}

Operand expand_dims(const Operand& x, std::int64_t axis) {
  return expand_dims(x, index_scalar(x, axis));
}
Operand expand_dims(const Operand& x, const Operand& axis) { return apply(kExpandDims, {x, axis}); }
Operand identity(const Operand& x, std::string_view name) {
  return apply(kIdentity, {x}, {}, name);
}

}  // namespace tracelab::ops
