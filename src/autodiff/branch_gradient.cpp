// The gradient of an If or a Case is another, over the branches' backward functions.

#include <algorithm>
#include <utility>

#include "autodiff/differentiator.h"
#include "autodiff/gradient.h"
#include "autodiff/graph_editing.h"
#include "autodiff/step_gradient.h"
#include "base/scope_exit.h"
#include "graph/core_ops.h"
#include "ops/tensor_lists.h"
#include "trace/control_flow.h"
#include "trace/runtime.h"

namespace tracelab::autodiff {
namespace {

// The branches take the node's inputs after the selector.
constexpr std::size_t kFirstBranchInput = 1;

struct Branch {
  std::shared_ptr<Graph> forward;
  BackwardFunction backward;
};

std::vector<Branch> differentiate_branches(const Visit& visit) {
  const Attrs& attrs = visit.step.attrs;
  const std::vector<GraphRef> graphs =
      ops::is_case(*visit.step.op)
          ? attrs.get<std::vector<GraphRef>>("branches")
          : std::vector{attrs.get<GraphRef>("then_branch"), attrs.get<GraphRef>("else_branch")};
  std::vector<Branch> branches;
  for (const GraphRef& graph : graphs) {
    auto forward = extensible_copy(graph, visit.differentiator.name_after("forward", *graph));
    branches.push_back({forward, {visit.differentiator, forward, visit.seeded_outputs()}});
  }
  return branches;
}

// What a branch returns in the place of a value that only another branch has. Nothing reads it.
Output append_stand_in(Graph& graph, const TensorSpec& spec) {
  const auto constant = [&graph](Tensor value) {
    const DType dtype = value.dtype();
    return append_node(graph, ops::kConst, {}, {{"value", std::move(value)}, {"dtype", dtype}});
  };
  if (spec.dtype != DType::Variant || spec.content() == nullptr) {
    return constant(Tensor::zeros(spec.dtype, {}));
  }
  const Output unknown = constant(Tensor::scalar<std::int32_t>(-1));
  const Output list = append_node(graph, ops::kEmptyTensorList, {unknown, unknown},
                                  {{"element_dtype", spec.content()->dtype}});
  graph.nodes.back().outputs[0] = spec;
  return list;
}

void keep_branch_values(Step& step, const std::vector<Branch>& branches) {
  Attrs attrs = step.attrs;
  auto dtypes = attrs.get<std::vector<DType>>("Tout");
  for (const Branch& owner : branches) {
    for (const Output read : owner.backward.reads()) {
      if (input_index(*owner.forward, read) || output_index(*owner.forward, read)) continue;
      const TensorSpec spec = owner.forward->spec(read);
      dtypes.push_back(spec.dtype);
      for (const Branch& branch : branches) {
        const Output kept = &branch == &owner ? read : append_stand_in(*branch.forward, spec);
        branch.forward->outputs.push_back(kept);
      }
    }
  }
  auto shapes = attrs.get<std::vector<PartialShape>>("output_shapes");
  shapes.resize(dtypes.size());
  attrs.set("output_shapes", std::move(shapes));
  attrs.set("Tout", std::move(dtypes));
  if (ops::is_case(*step.op)) {
    std::vector<GraphRef> graphs;
    graphs.reserve(branches.size());
    for (const Branch& branch : branches) graphs.push_back(branch.forward);
    attrs.set("branches", std::move(graphs));
  } else {
    attrs.set("then_branch", GraphRef{branches[0].forward});
    attrs.set("else_branch", GraphRef{branches[1].forward});
  }
  step.extend(*step.op, std::move(attrs));
}

Operands values_read_by(const Branch& branch, const Step& step) {
  Operands values;
  for (const Output read : branch.backward.reads()) {
    const auto input = input_index(*branch.forward, read);
    values.push_back(input ? step.inputs[kFirstBranchInput + *input]
                           : step.outputs[*output_index(*branch.forward, read)]);
  }
  return values;
}

}  // namespace

Gradients branch_gradient(const Visit& visit) {
  Step& step = visit.step;
  const std::vector<Branch> branches = differentiate_branches(visit);
  std::vector<std::size_t> wanted;
  for (std::size_t i = 0; kFirstBranchInput + i < step.inputs.size(); ++i) {
    const auto reaches = [i](const Branch& branch) { return branch.backward.has_gradient(i); };
    if (visit.needed[kFirstBranchInput + i] && std::ranges::any_of(branches, reaches)) {
      wanted.push_back(i);
    }
  }
  if (wanted.empty()) return {};
  const Operands seeds = visit.seeds(branches[0].backward.seeded_outputs());
  keep_branch_values(step, branches);

  const bool is_case = ops::is_case(*step.op);
  BranchBuilder builder{visit.differentiator.runtime(),
                        is_case ? BranchBuilder::Kind::Case : BranchBuilder::Kind::If,
                        step.inputs[0], is_case ? "case" : "cond"};
  const ScopeExit leave{[&builder] { builder.abandon(); }};
  for (const Branch& branch : branches) {
    builder.begin_branch();
    const Gradients gradients = branch.backward(seeds, values_read_by(branch, step));
    Operands results;
    for (const std::size_t i : wanted) {
      results.push_back(dense_or_zeros(gradients[i], step.inputs[kFirstBranchInput + i]));
    }
    builder.end_branch(results);
  }
  const Operands results = builder.finish();
  Gradients gradients(step.inputs.size());
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    gradients[kFirstBranchInput + wanted[i]] = results[i];
  }
  return gradients;
}

}  // namespace tracelab::autodiff
