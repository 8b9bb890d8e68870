#pragma once

#include <span>
#include <string_view>

#include "graph/op_def.h"

// The ops that give a graph its structure. All others are in ops/.
namespace tracelab::ops {

extern const OpDef kPlaceholder;
extern const OpDef kConst;
// Marks a Const that was made by repeating one value, as tf.zeros is: a GraphDef holds only that.
inline constexpr std::string_view kRepeatedValueAttr = "_repeated_value";
// On any node: what a GraphDef has in the node's `device` field.
inline constexpr std::string_view kDeviceAttr = "_device";
extern const OpDef kIdentity;
extern const OpDef kNoOp;

// Runs `f` on its inputs.
extern const OpDef kPartitionedCall;
extern const OpDef kStatefulPartitionedCall;
// Input 0 picks `then_branch` or `else_branch`, which takes all the other inputs.
extern const OpDef kStatelessIf;
extern const OpDef kIf;
// Input 0 picks one of `branches`, or the last when out of range.
extern const OpDef kStatelessCase;
extern const OpDef kCase;
// `cond` and `body` take all inputs, and `body` returns as many. These are the loop counter, the
// maximum number of iterations, the loop variables, and the captures, which come back unchanged.
extern const OpDef kStatelessWhile;
extern const OpDef kWhile;

std::span<const OpDef* const> core_ops();

inline bool is_call(const OpDef& op) {
  return &op == &kPartitionedCall || &op == &kStatefulPartitionedCall;
}
inline bool is_if(const OpDef& op) { return &op == &kStatelessIf || &op == &kIf; }
inline bool is_case(const OpDef& op) { return &op == &kStatelessCase || &op == &kCase; }
inline bool is_while(const OpDef& op) { return &op == &kStatelessWhile || &op == &kWhile; }

}  // namespace tracelab::ops
