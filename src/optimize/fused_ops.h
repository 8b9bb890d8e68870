#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "graph/attr.h"
#include "graph/op_def.h"

// Ops that only the optimizer makes. Each runs the very loops of the ops that it stands for, so it
// gives the same bits, without their intermediate tensors.
namespace tracelab::ops {

// Runs its `code` over its broadcast inputs, a chunk at a time.
extern const OpDef kFusedElementwise;
// A MatMul, a bias, and the activation in `loops` if there is one.
extern const OpDef kFusedMatMul;
// Applies each kernels::Unary in `loops` in turn.
extern const OpDef kUnaryOpsComposition;

// The types of the ops that a node of one of these stands for. Null for any other node.
const std::vector<std::string>* fused_op_types(const Attrs& attrs);

// One instruction of `code`, which is a flat list of these. Values are numbered from the inputs on,
// each instruction gives the next, and the last is the result.
struct FusedInstruction {
  static constexpr std::int64_t kNoOperand = -1;
  static constexpr std::size_t kLength = 3;

  // A kernels::Binary or, without a `y`, a kernels::Unary.
  std::int64_t loop = 0;
  std::int64_t x = 0;
  std::int64_t y = kNoOperand;
};

}  // namespace tracelab::ops
