#include "trace/rehearsal.h"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "base/budget.h"
#include "base/thread_pool.h"
#include "execute/execution.h"
#include "graph/variable.h"

namespace tracelab {
namespace {

// No single op can be interrupted, so each must be small.
constexpr std::int64_t kMaxRehearsedBytes = 256 << 10;

class SilentHost final : public Host {
 public:
  ThreadPool& pool() override { return pool_; }
  void print(std::string_view /*text*/, report::Stream /*stream*/, Span /*span*/) override {}
  Tensors run(const GraphRef& graph, Tensors /*inputs*/) override {
    unsupported("a rehearsal of ", graph->name);
  }

 private:
  ThreadPool pool_{1};
};

bool reaches_outside(const Node& node) {
  if (node.op->kernel == nullptr) return false;
  const bool is_clock = node.op->has(Trait::Stateful) && node.inputs.empty();
  const auto holds_object = [](const Attr& attr) {
    const auto* constant = std::get_if<Tensor>(&attr.value);
    return std::holds_alternative<OpaqueRef>(attr.value) ||
           (constant != nullptr && is_handle(constant->dtype()));
  };
  return is_clock || node.op->has(Trait::Unordered) || !node.functions().empty() ||
         std::ranges::any_of(node.attrs, holds_object);
}

// Gives the inputs variables of their own, one for each that they had.
class VariableCopies {
 public:
  bool replace(Tensor& input) {
    const auto* variable = input.held<VariableState>();
    if (variable == nullptr) return !is_handle(input.dtype()) && is_small(input);
    const auto index = std::ranges::find(originals_, variable) - originals_.begin();
    if (index == std::ssize(originals_)) {
      originals_.push_back(variable);
      copies_.push_back(std::make_shared<VariableState>(*variable));
    }
    input = Tensor::handle(DType::Resource, copies_[index]);
    return variable->value && is_small(variable->value);
  }

  void append_values(Tensors& values) const {
    for (const auto& copy : copies_) values.push_back(copy->value);
  }

 private:
  static bool is_small(const Tensor& tensor) {
    return std::cmp_less_equal(tensor.byte_size(), kMaxRehearsedBytes);
  }

  std::vector<const VariableState*> originals_;
  std::vector<std::shared_ptr<VariableState>> copies_;
};

}  // namespace

bool can_rehearse(const Graph& graph) {
  const auto is_closed = [](const Graph& function) {
    return std::ranges::none_of(function.nodes, reaches_outside);
  };
  return is_closed(graph) && std::ranges::all_of(library_of(graph), [&](const GraphRef& callee) {
           return is_closed(*callee);
         });
}

std::optional<Rehearsal> rehearse(const GraphRef& graph, Tensors inputs, std::int64_t& fuel) {
  VariableCopies variables;
  for (Tensor& input : inputs) {
    if (!variables.replace(input)) return {};
  }
  const Budgets budgets{.allocation_bytes = kMaxRehearsedBytes};
  const BudgetScope scope{budgets};
  SilentHost host;
  Rehearsal rehearsal;
  try {
    Execution execution{std::make_shared<Plan>(graph), std::move(inputs), host};
    if (!execution.advance(fuel)) return {};
    rehearsal.values = execution.take_results();
    variables.append_values(rehearsal.values);
  } catch (const Error& error) {
    rehearsal.error = error;
  } catch (const Halt&) {
    return {};
  }
  return rehearsal;
}

}  // namespace tracelab
