#include "trace/optimizer_audit.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "graph/core_ops.h"
#include "tensor/printing.h"
#include "trace/rehearsal.h"

namespace tracelab {
namespace {

constexpr int kAuditedCalls = 8;
constexpr std::size_t kMaxAuditedNodes = 5000;
// A few milliseconds, for all of a graph's calls together.
constexpr std::int64_t kAuditFuel = 100'000;
// Regrouping moves the last digits all the time, and nobody needs to be told.
constexpr double kNoticeableShare = 0.01;

GraphRef with_every_op_running(const GraphRef& graph) {
  std::vector<GraphRef> functions = library_of(*graph);
  functions.push_back(graph);
  std::map<GraphRef, GraphRef> copies;
  for (const GraphRef& function : functions) {
    Graph copy = *function;
    replace_functions(copy, [&](const GraphRef& callee) { return copies[callee]; });
    for (NodeId id = 0; id < std::ssize(copy.nodes); ++id) {
      if (!copy.nodes[id].is(ops::kPlaceholder)) copy.control_outputs.push_back(id);
    }
    copies[function] = std::make_shared<const Graph>(std::move(copy));
  }
  return copies[graph];
}

// What is left where large numbers cancel is all rounding, so a tensor's largest sets the scale.
double scale_of(const Tensor& tensor) {
  double largest = 0;
  for (std::int64_t index = 0; index < tensor.size(); ++index) {
    const double number = std::abs(tensor.number_at(index));
    if (std::isfinite(number)) largest = std::max(largest, number);
  }
  return largest;
}

bool are_close(double a, double b, double scale) {
  constexpr double kNegligible = 1e-5;
  if (!std::isfinite(a) || !std::isfinite(b)) return a == b || (std::isnan(a) && std::isnan(b));
  return std::abs(a - b) <= std::max(kNoticeableShare * scale, kNegligible);
}

std::string element_text(const Tensor& tensor, std::int64_t index) {
  Tensor element{tensor.dtype(), {}};
  element.copy_from(0, tensor, index, 1);
  return scalar_str(element);
}

// "1.0 where eager execution gives 0.0", or nothing if no difference is worth telling.
std::string first_difference(const Tensors& actual, const Tensors& expected) {
  const auto contrast = [](const std::string& got, const std::string& wanted) {
    return concat(got, " where eager execution gives ", wanted);
  };
  for (std::size_t position = 0; position < actual.size(); ++position) {
    const Tensor& got = actual[position];
    const Tensor& wanted = expected[position];
    if (!is_plain(got.dtype())) continue;
    if (got.shape() != wanted.shape()) {
      return contrast(concat("the shape ", to_string(got.shape())), to_string(wanted.shape()));
    }
    const double scale = is_float(got.dtype()) ? scale_of(wanted) : 0;
    for (std::int64_t index = 0; index < got.size(); ++index) {
      if (are_close(got.number_at(index), wanted.number_at(index), scale)) continue;
      return contrast(element_text(got, index), element_text(wanted, index));
    }
  }
  return {};
}

report::Finding dropped_error(const Error& error) {
  return {
      .code = "optimizer-dropped-error",
      .message = concat(
          "Eager execution would raise ", class_name(error.kind),
          " here, but in the optimized graph, as in TensorFlow's, nothing fails: ", error.message),
      .fix = "Use the op's result, or check its inputs with tf.debugging, whose ops always run.",
      .span = error.span};
}

}  // namespace

OptimizerAudit::OptimizerAudit(const GraphRef& traced, const OptimizerOptions& options,
                               const Optimized& optimized) {
  const auto has = [&](Fidelity fidelity) {
    return std::ranges::contains(optimized.rewrites, fidelity, &Rewrite::fidelity);
  };
  if (std::max(traced->nodes.size(), optimized.rewrites.size()) > kMaxAuditedNodes) return;
  compares_values_ = has(Fidelity::MayChangeResult);
  if (!(compares_values_ || has(Fidelity::MayDropError)) || !can_rehearse(*traced)) return;
  traced_ = traced;
  exhaustive_ = with_every_op_running(traced);
  optimized_ = optimized.graph;
  options_ = options;
  calls_left_ = kAuditedCalls;
  fuel_ = kAuditFuel;
}

void OptimizerAudit::check_call(const Tensors& inputs, report::Sink& sink) {
  const auto expected = rehearse(exhaustive_, inputs, fuel_);
  bool goes_on = expected && --calls_left_ > 0;
  if (expected && (expected->error || compares_values_)) {
    const auto actual = rehearse(optimized_, inputs, fuel_);
    const bool is_telling = actual && !actual->error;
    if (is_telling && expected->error) {
      sink.add_finding(dropped_error(*expected->error));
      goes_on = false;
    } else if (is_telling && !first_difference(actual->values, expected->values).empty()) {
      sink.add_finding(blame(inputs, expected->values));
      goes_on = false;
    }
  }
  if (!goes_on) *this = {};
}

// Bisects the rewrites for one before which the graph is right, and after which it is not.
report::Finding OptimizerAudit::blame(const Tensors& inputs, const Tensors& expected) const {
  const auto difference_in = [&](const GraphRef& graph) {
    std::int64_t fuel = 2 * kAuditFuel;
    const auto run = rehearse(graph, inputs, fuel);
    return run && !run->error ? first_difference(run->values, expected) : std::string{};
  };
  const std::vector<Rewrite> rewrites = optimize(traced_, options_).rewrites;
  std::size_t right = 0;
  std::size_t wrong = rewrites.size();
  while (wrong - right > 1) {
    const std::size_t middle = (right + wrong) / 2;
    (difference_in(optimize(traced_, options_, middle).graph).empty() ? right : wrong) = middle;
  }
  const Rewrite& culprit = rewrites[right];
  return {
      .code = "optimizer-changed-result",
      .message = concat("The optimized graph, like TensorFlow's, gives ", difference_in(optimized_),
                        ". The rule ", culprit.rule, " made the difference: ", culprit.explanation),
      .fix = concat("Write the expression so that it does not depend on rounding, overflow, NaN or "
                    "ties, or call tf.config.optimizer.set_experimental_options({'",
                    culprit.pass, "': False})."),
      .span = culprit.span};
}

}  // namespace tracelab
