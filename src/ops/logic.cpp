#include <array>

#include "graph/kernel_context.h"
#include "kernels/elementwise.h"
#include "ops/broadcasting.h"
#include "ops/creation.h"
#include "ops/elementwise.h"
#include "ops/row_ops.h"
#include "ops/shape_rules.h"

namespace tracelab::ops {
namespace {

using kernels::Binary;

// Where unlike shapes are simply unequal, the result is a scalar; so it may be one until all
// dimensions are known.
void equality_shape(ShapeContext& op) {
  const PartialShape& x = op.shape(0);
  const PartialShape& y = op.shape(1);
  if (op.attr<bool>("incompatible_shape_error") || can_broadcast(x.dims(), y.dims())) {
    broadcast_inputs(op);
  } else if (x.is_fully_defined() && y.is_fully_defined()) {
    op.set_shape(0, PartialShape::scalar());
  }
}

constexpr RowSignature kEquality{"x: T, y: T", "z: bool",
                                 "T: type, incompatible_shape_error: bool = true",
                                 Trait::Commutative, equality_shape};
constexpr RowSignature kOrdering{"x: T, y: T", "z: bool", "T: numeric"};
constexpr RowSignature kOnBools{"x: bool, y: bool", "z: bool", "", Trait::Commutative};
constexpr RowSignature kOnBits{"x: T, y: T", "z: T", "T: integer", Trait::Commutative};
constexpr RowSignature kShifting{"x: T, y: T", "z: T", "T: integer"};

// The older Select does not broadcast: its condition is a scalar, picks rows, or picks elements.
void select_shape(ShapeContext& op) {
  const PartialShape& condition = op.shape(0);
  PartialShape shape = merge_shapes(op.shape(1), op.shape(2), "The inputs");
  if (condition.rank() == 1 && shape.rank() > 0) {
    Shape rows = PartialShape::of_rank(shape.rank()).dims();
    rows[0] = condition.dim(0);
    shape = merge_shapes(shape, rows, "The inputs");
  } else if (condition.rank() > 0 && (shape.has_rank() || condition.rank() > 1)) {
    shape = merge_shapes(shape, condition, "The inputs");
  }
  op.set_shape(0, shape);
}

void select_kernel(KernelContext& op) {
  Shape rows = op.input(0).shape();
  rows.resize(op.shape_by_rule().size(), 1);
  op.set_output(0,
                kernels::select(op.input(0).reshaped(rows), op.input(1), op.input(2), op.pool()));
}

Gradients select_gradient(GradientContext& op) {
  const Operand upstream = op.upstream();
  const Operand zeros = zeros_like(op.input(1));
  return {{},
          apply(kSelect, {op.input(0), upstream, zeros}),
          apply(kSelect, {op.input(0), zeros, upstream})};
}

void select_v2_shape(ShapeContext& op) {
  op.set_shape(0, broadcast_shapes(op.shape(0), broadcast_shapes(op.shape(1), op.shape(2))));
}

void select_v2_kernel(KernelContext& op) {
  op.set_output(0, kernels::select(op.input(0), op.input(1), op.input(2), op.pool()));
}

Gradients select_v2_gradient(GradientContext& op) {
  const Operand upstream = op.upstream();
  const Operand zero = scalar_like(upstream, 0, "zeros");
  Gradients gradients(3);
  if (op.needs(1)) gradients[1] = unbroadcast(select(op.input(0), upstream, zero), op.input(1));
  if (op.needs(2)) gradients[2] = unbroadcast(select(op.input(0), zero, upstream), op.input(2));
  return gradients;
}

}  // namespace

constinit const OpDef kEqual = binary_op<Binary::Equal>("Equal", kEquality, no_gradient);
constinit const OpDef kNotEqual = binary_op<Binary::NotEqual>("NotEqual", kEquality, no_gradient);
constinit const OpDef kLess = binary_op<Binary::Less>("Less", kOrdering, no_gradient);
constinit const OpDef kLessEqual =
    binary_op<Binary::LessEqual>("LessEqual", kOrdering, no_gradient);
constinit const OpDef kGreater = binary_op<Binary::Greater>("Greater", kOrdering, no_gradient);
constinit const OpDef kGreaterEqual =
    binary_op<Binary::GreaterEqual>("GreaterEqual", kOrdering, no_gradient);
constinit const OpDef kLogicalAnd = binary_op<Binary::And>("LogicalAnd", kOnBools, no_gradient);
constinit const OpDef kLogicalOr = binary_op<Binary::Or>("LogicalOr", kOnBools, no_gradient);
constinit const OpDef kBitwiseAnd =
    binary_op<Binary::BitwiseAnd>("BitwiseAnd", kOnBits, no_gradient);
constinit const OpDef kBitwiseOr = binary_op<Binary::BitwiseOr>("BitwiseOr", kOnBits, no_gradient);
constinit const OpDef kBitwiseXor =
    binary_op<Binary::BitwiseXor>("BitwiseXor", kOnBits, no_gradient);
constinit const OpDef kLeftShift =
    binary_op<Binary::LeftShift>("LeftShift", kShifting, no_gradient);
constinit const OpDef kRightShift =
    binary_op<Binary::RightShift>("RightShift", kShifting, no_gradient);

constinit const OpDef kSelect{.name = "Select",
                              .inputs = "condition: bool, t: T, e: T",
                              .outputs = "output: T",
                              .attrs = "T: type",
                              .shape = select_shape,
                              .kernel = select_kernel,
                              .gradient = select_gradient};

constinit const OpDef kSelectV2{.name = "SelectV2",
                                .inputs = "condition: bool, t: T, e: T",
                                .outputs = "output: T",
                                .attrs = "T: type",
                                .traits = Trait::Elementwise,
                                .shape = select_v2_shape,
                                .kernel = select_v2_kernel,
                                .gradient = select_v2_gradient};

Operand select(const Operand& condition, const Operand& if_true, const Operand& if_false) {
  return apply(kSelectV2, {condition, if_true, if_false});
}

std::span<const OpDef* const> logic_ops() {
  static constexpr std::array kOps{&kEqual,      &kNotEqual,     &kLess,       &kLessEqual,
                                   &kGreater,    &kGreaterEqual, &kLogicalAnd, &kLogicalOr,
                                   &kBitwiseAnd, &kBitwiseOr,    &kBitwiseXor, &kLeftShift,
                                   &kRightShift, &kSelect,       &kSelectV2};
  return kOps;
}

}  // namespace tracelab::ops
