#pragma once

#include <optional>
#include <string_view>

#include "graph/gradient_context.h"
#include "graph/op_def.h"
#include "graph/shape_context.h"
#include "kernels/rows.h"

// Defines ops that are one of the kernels' row loops and nothing more.
namespace tracelab::ops {

// The loop that is all of an op's kernel, if there is one.
std::optional<kernels::Unary> unary_of(const OpDef& op);
std::optional<kernels::Binary> binary_of(const OpDef& op);

void run_unary(KernelContext& op, kernels::Unary function);
void run_binary(KernelContext& op, kernels::Binary function);

template <kernels::Unary Function>
void unary_kernel(KernelContext& op) {
  run_unary(op, Function);
}
template <kernels::Binary Function>
void binary_kernel(KernelContext& op) {
  run_binary(op, Function);
}

// The shape rules of ops whose two inputs broadcast, and of those whose two must be alike.
void broadcast_inputs(ShapeContext& op);
void matching_inputs(ShapeContext& op);

using GradientFunction = Gradients (*)(GradientContext&);

struct RowSignature {
  std::string_view inputs;
  std::string_view outputs;
  std::string_view attrs;
  Trait traits = Trait::None;
  void (*shape)(ShapeContext&) = broadcast_inputs;
};

template <kernels::Unary Function>
constexpr OpDef unary_op(std::string_view name, const RowSignature& signature,
                         GradientFunction gradient) {
  return {.name = name,
          .inputs = signature.inputs,
          .outputs = signature.outputs,
          .attrs = signature.attrs,
          .traits = Trait::Elementwise,
          .shape = same_as_first_input,
          .kernel = unary_kernel<Function>,
          .gradient = gradient};
}

template <kernels::Binary Function>
constexpr OpDef binary_op(std::string_view name, const RowSignature& signature,
                          GradientFunction gradient) {
  return {.name = name,
          .inputs = signature.inputs,
          .outputs = signature.outputs,
          .attrs = signature.attrs,
          .traits = Trait::Elementwise | signature.traits,
          .shape = signature.shape,
          .kernel = binary_kernel<Function>,
          .gradient = gradient};
}

// Everything that the gradient of an op of one argument may need: y = f(x), and dy.
struct UnaryPoint {
  const Operand& x;
  const Operand& y;
  const Operand& dy;
};
// The same for z = f(x, y).
struct BinaryPoint {
  const Operand& x;
  const Operand& y;
  const Operand& z;
  const Operand& dz;
};
using UnaryRule = Operand (*)(const UnaryPoint&);
using BinaryRule = Operand (*)(const BinaryPoint&);

Gradients apply_rule(GradientContext& op, UnaryRule dx);
// Applies only the rules that are needed, and undoes broadcasting.
Gradients apply_rules(GradientContext& op, BinaryRule dx, BinaryRule dy);

template <UnaryRule Dx>
Gradients by_rule(GradientContext& op) {
  return apply_rule(op, Dx);
}
template <BinaryRule Dx, BinaryRule Dy>
Gradients by_rules(GradientContext& op) {
  return apply_rules(op, Dx, Dy);
}

}  // namespace tracelab::ops
