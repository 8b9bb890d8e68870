#include "ops/creation.h"

#include <array>
#include <cmath>
#include <utility>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "kernels/strided.h"
#include "ops/list_value.h"
#include "ops/reductions.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"
#include "ops/variables.h"

namespace tracelab::ops {
namespace {

void fill_kernel(KernelContext& op) {
  const Tensor& value = op.input(1);
  if (value.size() != 1 || value.rank() > 1)
    expect_rank(value.shape(), 0, "The value to fill with");
  op.set_output(0, kernels::filled(shape_argument(op.input(0)), value));
}

// Rounds as arithmetic in a float dtype would.
double round_to(DType dtype, double value) {
  if (dtype == DType::Float16) return Half::from(value).to_float();
  return dtype == DType::Float32 ? static_cast<float>(value) : value;
}

std::int64_t range_length(const Tensor& start, const Tensor& limit, const Tensor& delta) {
  for (const Tensor* bound : {&start, &limit, &delta}) {
    if (bound->size() != 1) expect_rank(bound->shape(), 0, "Each argument of a range");
  }
  const DType dtype = start.dtype();
  const double step = delta.number_at(0);
  const double distance = limit.number_at(0) - start.number_at(0);
  if (step == 0) reject("The delta of a range must not be zero.");
  if (step > 0 ? distance < 0 : distance > 0) {
    reject("This range never reaches its limit: with a ", step > 0 ? "positive" : "negative",
           " delta, the start must not be ", step > 0 ? "above" : "below", " the limit.");
  }
  double length = std::ceil(round_to(dtype, round_to(dtype, distance) / step));
  if (!is_float(dtype)) {
    // In integers, as a double cannot tell large neighbours apart.
    const auto gap = static_cast<std::uint64_t>(limit.integer_at(0)) -
                     static_cast<std::uint64_t>(start.integer_at(0));
    length = std::ceil(static_cast<double>(step > 0 ? gap : -gap) / std::abs(step));
  }
  if (!std::isfinite(length) || length >= 0x1p63) reject("This range has too many elements.");
  return static_cast<std::int64_t>(length);
}

void range_shape(ShapeContext& op) {
  for (const int i : {0, 1, 2}) expect_rank(op.shape(i), 0, "Each argument of a range");
  const Tensor start = op.constant(0);
  const Tensor limit = op.constant(1);
  const Tensor delta = op.constant(2);
  op.set_shape(0, {start && limit && delta ? range_length(start, limit, delta) : kUnknownDim});
}

void range_kernel(KernelContext& op) {
  const Tensor& start = op.input(0);
  const Tensor& delta = op.input(2);
  const DType dtype = start.dtype();
  Tensor& out = op.allocate(0, dtype, {range_length(start, op.input(1), delta)});
  if (is_float(dtype)) {
    const double first = start.number_at(0);
    const double step = delta.number_at(0);
    for (std::int64_t i = 0; i < out.size(); ++i) {
      out.set_number(i, first + round_to(dtype, round_to(dtype, static_cast<double>(i)) * step));
    }
    return;
  }
  auto value = static_cast<std::uint64_t>(start.integer_at(0));
  const auto step = static_cast<std::uint64_t>(delta.integer_at(0));
  for (std::int64_t i = 0; i < out.size(); ++i, value += step) {
    out.set_integer(i, static_cast<std::int64_t>(value));
  }
}

int one_hot_axis(const Attrs& attrs, int indices_rank) {
  const auto axis = attrs.get<std::int64_t>("axis");
  if (axis < -1) reject("The axis of a one-hot encoding must be -1 or more, not ", axis, ".");
  return axis_within(axis, indices_rank + 1);
}

void one_hot_shape(ShapeContext& op) {
  for (const int i : {1, 2, 3}) expect_rank(op.shape(i), 0, "The depth and the on and off values");
  const Tensor depth = op.constant(1);
  if (depth && depth.integer_at(0) < 0) reject("The depth of a one-hot encoding is negative.");
  if (!op.shape(0).has_rank()) return;
  Shape dims = op.shape(0).dims();
  dims.insert(one_hot_axis(op.attrs(), op.shape(0).rank()),
              depth ? depth.integer_at(0) : kUnknownDim);
  op.set_shape(0, dims);
}

void one_hot_kernel(KernelContext& op) {
  const Tensor& indices = op.input(0);
  Tensor out = kernels::filled(op.shape_by_rule(), op.input(3));
  const int axis = one_hot_axis(op.attrs(), indices.rank());
  const std::int64_t depth = out.dim(axis);
  const std::int64_t inner = element_count(dims_from(indices.shape(), axis));
  for (std::int64_t i = 0; i < indices.size(); ++i) {
    const std::int64_t hot = indices.integer_at(i);
    if (hot < 0 || hot >= depth) continue;
    out.copy_from((i / inner * depth + hot) * inner + i % inner, op.input(2), 0, 1);
  }
  op.set_output(0, std::move(out));
}

Operand number_beside(const Operand& peer, DType dtype, double value) {
  return peer.context().constant(Tensor::full(dtype, {}, value));
}

}  // namespace

const OpDef kFill{
    .name = "Fill",
    .inputs = "dims: index_type, value: T",
    .outputs = "output: T",
    .attrs = "T: type, index_type: int32|int64 = int32",
    .shape =
        [](ShapeContext& op) {
          expect_rank(op.shape(1), 0, "The value to fill with");
          shape_from_first_input(op);
        },
    .kernel = fill_kernel,
    .gradient = [](GradientContext& op) -> Gradients { return {{}, reduce(kSum, op.upstream())}; },
};

const OpDef kZerosLike{
    .name = "ZerosLike",
    .inputs = "x: T",
    .outputs = "y: T",
    .attrs = "T: type",
    .shape = [](ShapeContext& op) { op.output(0) = op.input(0); },
    .kernel = [](KernelContext& op) { op.set_output(0, zeroed(op.input(0))); },
    .gradient = no_gradient,
};

const OpDef kOnesLike{
    .name = "OnesLike",
    .inputs = "x: T",
    .outputs = "y: T",
    .attrs = "T: numeric|bool",
    .shape = same_as_first_input,
    .kernel =
        [](KernelContext& op) {
          const Tensor& x = op.input(0);
          op.set_output(0, kernels::filled(x.shape(), Tensor::full(x.dtype(), {}, 1)));
        },
    .gradient = no_gradient,
};

const OpDef kRange{
    .name = "Range",
    .inputs = "start: Tidx, limit: Tidx, delta: Tidx",
    .outputs = "output: Tidx",
    .attrs = "Tidx: floating|int32|int64 = int32",
    .shape = range_shape,
    .kernel = range_kernel,
    .gradient = no_gradient,
};

const OpDef kOneHot{
    .name = "OneHot",
    .inputs = "indices: TI, depth: int32, on_value: T, off_value: T",
    .outputs = "output: T",
    .attrs = "axis: int = -1, T: type, TI: uint8|int8|int32|int64 = int64",
    .shape = one_hot_shape,
    .kernel = one_hot_kernel,
    .gradient = no_gradient,
};

std::span<const OpDef* const> creation_ops() {
  static constexpr std::array kOps{&kFill, &kZerosLike, &kOnesLike, &kRange, &kOneHot};
  return kOps;
}

Operand index_scalar(const Operand& peer, std::int64_t value, DType dtype) {
  Tensor scalar{dtype, {}};
  scalar.set_integer(0, value);
  return peer.context().constant(std::move(scalar));
}

Operand index_vector(const Operand& peer, const Shape& values, DType dtype) {
  return peer.context().constant(Tensor::of_integers(dtype, values));
}

Operand fill(const Operand& shape, const Operand& value) { return apply(kFill, {shape, value}); }

Operand zeros(const Operand& shape, DType dtype) {
  return apply(kFill, {shape, shape.context().constant(Tensor::zeros(dtype, {}))}, {}, "zeros");
}

// Where the shape is known, these two do not depend on `x`, so a gradient need not keep it.
Operand zeros_like(const Operand& x) {
  const TensorSpec spec = x.spec();
  if (const TensorSpec* value = spec.content(); value != nullptr && spec.dtype == DType::Resource) {
    return zeros(variable_shape(x), value->dtype);
  }
  if (is_handle(spec.dtype) || !spec.shape.is_fully_defined()) return apply(kZerosLike, {x});
  return zeros(shape_of(x), spec.dtype);
}

Operand ones_like(const Operand& x) {
  return apply(kFill, {shape_of(x), number_beside(x, x.dtype(), 1)}, {}, "ones");
}

Operand range(const Operand& start, const Operand& limit, const Operand& delta) {
  return apply(kRange, {start, limit, delta}, {}, "range");
}

Operand range(const Operand& start, const Operand& limit) {
  return range(start, limit, number_beside(start, start.dtype(), 1));
}

}  // namespace tracelab::ops
