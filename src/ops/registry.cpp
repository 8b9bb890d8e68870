#include "ops/registry.h"

#include <algorithm>
#include <array>
#include <vector>

#include "graph/core_ops.h"
#include "ops/broadcast_to.h"
#include "ops/creation.h"
#include "ops/data/families.h"
#include "ops/diagonals.h"
#include "ops/effects.h"
#include "ops/elementwise.h"
#include "ops/gathering.h"
#include "ops/joining.h"
#include "ops/linear_algebra.h"
#include "ops/neural.h"
#include "ops/padding.h"
#include "ops/random.h"
#include "ops/rearranging.h"
#include "ops/reductions.h"
#include "ops/scattering.h"
#include "ops/shapes.h"
#include "ops/slicing.h"
#include "ops/strings.h"
#include "ops/tensor_lists.h"
#include "ops/variables.h"

namespace tracelab::ops {
namespace {

constexpr std::array kFamilies{
    core_ops,           unary_ops,        binary_ops,         logic_ops,         shape_ops,
    broadcast_ops,      creation_ops,     joining_ops,        rearranging_ops,   padding_ops,
    slicing_ops,        gathering_ops,    scattering_ops,     diagonal_ops,      variable_ops,
    tensor_list_ops,    effect_ops,       string_ops,         random_ops,        reduction_ops,
    ordering_ops,       segment_ops,      matmul_ops,         einsum_ops,        solver_ops,
    activation_ops,     loss_ops,         convolution_ops,    pooling_ops,       data::source_ops,
    data::sequence_ops, data::buffer_ops, data::batching_ops, data::mapping_ops, data::reading_ops,
};

std::vector<const OpDef*> ops_by_name() {
  std::vector<const OpDef*> ops;
  for (const auto family : kFamilies) {
    for (const OpDef* op : family()) {
      ops.insert(std::ranges::lower_bound(ops, op->name, {}, &OpDef::name), op);
    }
  }
  return ops;
}

}  // namespace

std::span<const OpDef* const> all_ops() {
  static const std::vector<const OpDef*> kOps = ops_by_name();
  return kOps;
}

const OpDef* find_op(std::string_view name) {
  const auto ops = all_ops();
  const auto found = std::ranges::lower_bound(ops, name, {}, &OpDef::name);
  return found != ops.end() && (*found)->name == name ? *found : nullptr;
}

}  // namespace tracelab::ops
