#include "autodiff/step_gradient.h"

#include "autodiff/differentiator.h"
#include "autodiff/gradient.h"
#include "autodiff/graph_editing.h"
#include "base/budget.h"
#include "base/error.h"
#include "graph/core_ops.h"
#include "trace/runtime.h"

namespace tracelab::autodiff {
namespace {

class VisitContext final : public GradientContext {
 public:
  explicit VisitContext(const Visit& visit) : visit_{visit}, dense_(visit.upstreams.size()) {}

  [[nodiscard]] Context& context() const override { return visit_.differentiator.runtime(); }
  [[nodiscard]] const OpDef& op() const override { return *visit_.step.op; }
  [[nodiscard]] const Attrs& attrs() const override { return visit_.step.attrs; }
  [[nodiscard]] std::span<const Operand> inputs() const override { return visit_.step.inputs; }
  [[nodiscard]] std::span<const Operand> outputs() const override { return visit_.step.outputs; }
  [[nodiscard]] bool needs(int input) const override { return visit_.needed[input]; }
  [[nodiscard]] const Gradient& raw_upstream(int index) const override {
    return visit_.upstreams[index];
  }
  [[nodiscard]] Operand upstream(int index) override {
    if (!dense_[index]) dense_[index] = dense_or_zeros(raw_upstream(index), output(index));
    return dense_[index];
  }

 private:
  const Visit& visit_;
  Operands dense_;
};

}  // namespace

std::vector<std::size_t> Visit::seeded_outputs() const {
  const auto* original_count = std::get_if<std::int64_t>(step.attrs.find(kOriginalOutputsAttr));
  std::vector<std::size_t> seeded;
  for (std::size_t i = 0; i < upstreams.size(); ++i) {
    const TensorSpec spec = step.outputs[i].spec();
    const bool is_original = original_count == nullptr || std::cmp_less(i, *original_count);
    if (can_seed(spec) && (is_original || upstreams[i])) seeded.push_back(i);
  }
  return seeded;
}

Operands Visit::seeds(const std::vector<std::size_t>& outputs) const {
  Operands seeds;
  for (const std::size_t i : outputs) {
    seeds.push_back(
        dense_or_zeros(i < upstreams.size() ? upstreams[i] : Gradient{}, step.outputs[i]));
  }
  return seeds;
}

Gradients gradient_of(const Visit& visit) {
  const OpDef& op = *visit.step.op;
  if (visit.step.runs_graphs()) {
    const DepthGuard guard;
    if (ops::is_call(op)) return call_gradient(visit);
    return ops::is_while(op) ? loop_gradient(visit) : branch_gradient(visit);
  }
  VisitContext context{visit};
  if (const AttrValue* given = visit.step.attrs.find(CustomGradient::kAttr)) {
    const auto* custom = std::get_if<OpaqueRef>(given);
    if (custom == nullptr) unsupported("the tf.custom_gradient of a loaded model");
    return dynamic_cast<CustomGradient&>(**custom)(context);
  }
  if (op.gradient == nullptr) unsupported("the gradient of the op ", op.name);
  return op.gradient(context);
}

}  // namespace tracelab::autodiff
