#include "ops/reductions.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "kernels/cast.h"
#include "kernels/elementwise.h"
#include "kernels/reduce.h"
#include "ops/broadcast_to.h"
#include "ops/creation.h"
#include "ops/elementwise.h"
#include "ops/joining.h"
#include "ops/rearranging.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"

namespace tracelab::ops {
namespace {

using kernels::Binary;

// Counted from the front, in ascending order, each once.
Shape distinct_axes(const Tensor& given, int rank) {
  Shape axes;
  for (const std::int64_t each : given.integers()) {
    const int axis = axis_within(each, rank);
    const auto* place = std::ranges::lower_bound(axes, axis);
    if (place == axes.end() || *place != axis) axes.insert(place - axes.begin(), axis);
  }
  return axes;
}

Shape reduced_dims(Shape dims, const Shape& axes, bool keep_dims) {
  for (std::size_t i = axes.size(); i-- > 0;) {
    dims[axes[i]] = 1;
    if (!keep_dims) dims.erase(axes[i]);
  }
  return dims;
}

void reduction_shape(ShapeContext& op) {
  if (op.shape(1).rank() > 1) expect_rank(op.shape(1), 1, "The axes");
  const PartialShape& input = op.shape(0);
  if (!input.has_rank()) return;
  const bool keep_dims = op.attr<bool>("keep_dims");
  if (const Tensor axes = op.constant(1)) {
    op.set_shape(0, reduced_dims(input.dims(), distinct_axes(axes, input.rank()), keep_dims));
  } else if (keep_dims) {
    op.set_shape(0, PartialShape::of_rank(input.rank()));
  }
}

Shape axes_to_reduce(const KernelContext& op) {
  Shape axes = distinct_axes(op.input(1), op.input(0).rank());
  if (std::ssize(axes) != op.input(1).size()) {
    reject("The axes ", to_string(op.input(1).integers()), " name one dimension twice.");
  }
  return axes;
}

void set_reduced(KernelContext& op, const Tensor& kept, const Shape& axes) {
  op.set_output(0, kept.reshaped(reduced_dims(kept.shape(), axes, op.attr<bool>("keep_dims"))));
}

void run_reduction(KernelContext& op, Binary function) {
  const Shape axes = axes_to_reduce(op);
  set_reduced(op, kernels::reduce(function, op.input(0), axes, op.pool()), axes);
}

template <Binary Function>
void reduction_kernel(KernelContext& op) {
  run_reduction(op, Function);
}

void mean_kernel(KernelContext& op) {
  const Shape axes = axes_to_reduce(op);
  set_reduced(op, kernels::mean(op.input(0), axes, op.pool()), axes);
}

void euclidean_norm_kernel(KernelContext& op) {
  const Shape axes = axes_to_reduce(op);
  const DType dtype = op.input(0).dtype();
  const Tensor squares = kernels::unary(kernels::Unary::Square, op.take_input(0), op.pool());
  const Tensor sums =
      kernels::cast(kernels::reduce(Binary::Add, squares, axes, op.pool()), DType::Float64);
  set_reduced(op, kernels::cast(kernels::unary(kernels::Unary::Sqrt, sums), dtype), axes);
}

// A reduction as its gradient sees it. It uses what is known while tracing, and computes the rest.
class Reduction {
 public:
  explicit Reduction(const GradientContext& op)
      : x_{op.input(0)},
        axes_{op.input(1)},
        shape_{x_.shape()},
        keeps_dims_{op.attr<bool>("keep_dims")} {
    const Tensor given = axes_.static_value();
    knows_axes_ = given && shape_.has_rank();
    if (knows_axes_) known_axes_ = distinct_axes(given, shape_.rank());
  }

  // Something shaped like the result, made fit to broadcast against the input.
  [[nodiscard]] Operand aligned(Operand result) const {
    if (keeps_dims_ || result.shape().rank() == 0) return result;
    if (!knows_axes_) return reshape(result, kept_shape());
    if (shape_.is_fully_defined()) return reshape(result, known_kept_shape());
    for (const std::int64_t axis : known_axes_) result = expand_dims(result, axis);
    return result;
  }

  // The same, repeated to the input's shape.
  [[nodiscard]] Operand spread(const Operand& result) const {
    if (!x_.is_symbolic() || !knows_axes_ || !shape_.is_fully_defined()) {
      return broadcast_to(aligned(result), shape_of(x_));
    }
    Shape multiples;
    multiples.resize(shape_.rank(), 1);
    for (const std::int64_t axis : known_axes_) multiples[axis] = shape_.dims()[axis];
    const Operand kept = reshape(result, known_kept_shape());
    return tile(kept, index_vector(x_, multiples));
  }

  // How many elements each result stands for.
  [[nodiscard]] Operand group_size(DType dtype) const {
    std::int64_t size = knows_axes_ ? 1 : kUnknownDim;
    for (const std::int64_t axis : known_axes_) size = multiply_dims(size, shape_.dims()[axis]);
    if (size != kUnknownDim) return index_scalar(x_, size, dtype);
    return cast(reduce(kProd, select(is_reduced(), shape_of(x_), index_scalar(x_, 1))), dtype);
  }

  // A bool for each axis of the input.
  [[nodiscard]] Operand is_reduced() const {
    const Operand rank = rank_of(x_);
    const Operand axes = apply(kFloorMod, {cast(axes_, DType::Int32), rank});
    const Operand every_axis = expand_dims(range(index_scalar(x_, 0), rank), 1);
    return reduce(kAny, apply(kEqual, {every_axis, axes}), Shape{1});
  }

  [[nodiscard]] Operand kept_shape() const {
    return select(is_reduced(), index_scalar(x_, 1), shape_of(x_));
  }

 private:
  [[nodiscard]] Shape known_kept_shape() const {
    return reduced_dims(shape_.dims(), known_axes_, /*keep_dims=*/true);
  }

  Operand x_;
  Operand axes_;
  PartialShape shape_;
  bool keeps_dims_;
  bool knows_axes_ = false;
  Shape known_axes_;
};

Gradients sum_gradient(GradientContext& op) { return {Reduction{op}.spread(op.upstream())}; }

Gradients mean_gradient(GradientContext& op) {
  const Reduction reduction{op};
  const Operand spread = reduction.spread(op.upstream());
  return {spread / reduction.group_size(spread.dtype())};
}

Gradients euclidean_norm_gradient(GradientContext& op) {
  const Reduction reduction{op};
  return {op.input(0) / reduction.aligned(op.output() / op.upstream())};
}

// Elements that tie share the gradient equally.
Gradients extreme_gradient(GradientContext& op) {
  const Reduction reduction{op};
  const Operand& x = op.input(0);
  const Operand winners = cast(apply(kEqual, {reduction.aligned(op.output()), x}), x.dtype());
  const Operand shares = winners / reduce(kSum, winners, op.input(1), /*keep_dims=*/true);
  return {shares * reduction.aligned(op.upstream())};
}

// The product of the others is that of those before times that of those after: dividing the whole
// product instead would fail at zeros. The reduced axes are first gathered into one, in front.
Gradients prod_gradient(GradientContext& op) {
  const Reduction reduction{op};
  const Operand& x = op.input(0);
  const std::array ranking{cast(reduction.is_reduced(), DType::Int32), rank_of(x)};
  const Operand order = op.context().apply(kTopKV2, ranking)[1];
  const Operand gathered = transpose(x, order);
  const Operand groups = reshape(
      gathered, stack({reduction.group_size(DType::Int32), reduce(kProd, reduction.kept_shape())}));
  const Operand axis = index_scalar(x, 0);
  const Operand before = apply(kCumprod, {groups, axis}, {{"exclusive", true}});
  const Operand after = apply(kCumprod, {groups, axis}, {{"exclusive", true}, {"reverse", true}});
  const Operand others =
      transpose(reshape_like(before * after, gathered), apply(kInvertPermutation, {order}));
  return {reshape_like(reduction.aligned(op.upstream()) * others, x)};
}

constexpr OpDef reduction_op(std::string_view name, void (*kernel)(KernelContext&),
                             Gradients (*gradient)(GradientContext&)) {
  return {.name = name,
          .inputs = "input: T, reduction_indices: Tidx",
          .outputs = "output: T",
          .attrs = "keep_dims: bool = false, T: numeric, Tidx: int32|int64 = int32",
          .shape = reduction_shape,
          .kernel = kernel,
          .gradient = gradient};
}

constexpr OpDef logical_reduction_op(std::string_view name, void (*kernel)(KernelContext&)) {
  return {.name = name,
          .inputs = "input: bool, reduction_indices: Tidx",
          .outputs = "output: bool",
          .attrs = "keep_dims: bool = false, Tidx: int32|int64 = int32",
          .shape = reduction_shape,
          .kernel = kernel,
          .gradient = no_gradient};
}

void run_scan(KernelContext& op, Binary function) {
  expect_rank(op.input(1).shape(), 0, "The axis");
  const int axis = axis_within(op.input(1).integer_at(0), op.input(0).rank());
  op.set_output(0, kernels::scan(function, op.input(0), axis,
                                 {.exclusive = op.attr<bool>("exclusive"),
                                  .reverse = op.attr<bool>("reverse")}));
}

// For each element, the sum of `terms` over the results that it is part of.
Operand sum_backwards(const GradientContext& op, const Operand& terms) {
  return apply(kCumsum, {terms, op.input(1)},
               {{"exclusive", op.attr<bool>("exclusive")}, {"reverse", !op.attr<bool>("reverse")}});
}

Gradients cumsum_gradient(GradientContext& op) { return {sum_backwards(op, op.upstream())}; }

// Like TensorFlow's, it is 0 for an element that is 0.
Gradients cumprod_gradient(GradientContext& op) {
  return {apply(kDivNoNan, {sum_backwards(op, op.output() * op.upstream()), op.input(0)})};
}

template <Binary Function>
constexpr OpDef scan_op(std::string_view name, Gradients (*gradient)(GradientContext&)) {
  return {
      .name = name,
      .inputs = "x: T, axis: Tidx",
      .outputs = "out: T",
      .attrs =
          "exclusive: bool = false, reverse: bool = false, T: numeric, Tidx: int32|int64 = int32",
      .shape = same_as_first_input,
      .kernel = [](KernelContext& op) { run_scan(op, Function); },
      .gradient = gradient};
}

}  // namespace

constinit const OpDef kSum = reduction_op("Sum", reduction_kernel<Binary::Add>, sum_gradient);
constinit const OpDef kMean = reduction_op("Mean", mean_kernel, mean_gradient);
constinit const OpDef kProd =
    reduction_op("Prod", reduction_kernel<Binary::Multiply>, prod_gradient);
constinit const OpDef kMax =
    reduction_op("Max", reduction_kernel<Binary::Maximum>, extreme_gradient);
constinit const OpDef kMin =
    reduction_op("Min", reduction_kernel<Binary::Minimum>, extreme_gradient);
constinit const OpDef kEuclideanNorm =
    reduction_op("EuclideanNorm", euclidean_norm_kernel, euclidean_norm_gradient);
constinit const OpDef kAll = logical_reduction_op("All", reduction_kernel<Binary::And>);
constinit const OpDef kAny = logical_reduction_op("Any", reduction_kernel<Binary::Or>);
constinit const OpDef kCumsum = scan_op<Binary::Add>("Cumsum", cumsum_gradient);
constinit const OpDef kCumprod = scan_op<Binary::Multiply>("Cumprod", cumprod_gradient);

std::span<const OpDef* const> reduction_ops() {
  static constexpr std::array kOps{&kSum, &kMean, &kProd,   &kMax,     &kMin,
                                   &kAll, &kAny,  &kCumsum, &kCumprod, &kEuclideanNorm};
  return kOps;
}

Operand reduce(const OpDef& op, const Operand& x) {
  const PartialShape shape = x.shape();
  if (!shape.has_rank()) return reduce(op, x, range(index_scalar(x, 0), rank_of(x)));
  Shape axes = shape.dims();
  std::iota(axes.begin(), axes.end(), 0);
  return reduce(op, x, index_vector(x, axes));
}

Operand reduce(const OpDef& op, const Operand& x, const Operand& axes, bool keep_dims) {
  return apply(op, {x, axes}, {{"keep_dims", keep_dims}});
}

Operand reduce(const OpDef& op, const Operand& x, const Shape& axes, bool keep_dims) {
  const NameScope scope{x.context(), op.name};
  const Operand indices =
      x.context().constant(Tensor::of_integers(DType::Int32, axes), "reduction_indices");
  return apply(op, {x, indices}, {{"keep_dims", keep_dims}}, scope.name());
}

}  // namespace tracelab::ops
