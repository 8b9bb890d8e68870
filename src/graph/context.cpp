#include "graph/context.h"

#include <utility>

#include "graph/static_value.h"

namespace tracelab {

Operand::Operand() = default;
Operand::Operand(Context& context, Tensor value, std::uint64_t serial)
    : context_{&context}, value_{std::move(value)}, serial_{serial} {}
Operand::Operand(Context& context, GraphRef graph, Output output)
    : context_{&context}, graph_{std::move(graph)}, output_{output} {}
Operand::Operand(const Operand&) = default;
Operand::Operand(Operand&&) noexcept = default;
Operand& Operand::operator=(const Operand&) = default;
Operand& Operand::operator=(Operand&&) noexcept = default;
Operand::~Operand() = default;

DType Operand::dtype() const {
  return is_symbolic() ? graph_->spec(output_).dtype : value_.dtype();
}

PartialShape Operand::shape() const {
  return is_symbolic() ? graph_->spec(output_).shape : PartialShape(value_.shape());
}

TensorSpec Operand::spec() const { return is_symbolic() ? graph_->spec(output_) : value_.spec(); }

Tensor Operand::static_value() const {
  return is_symbolic() ? tracelab::static_value(*graph_, output_) : value_;
}

Operand::Id Operand::id() const {
  if (!is_symbolic()) return {nullptr, serial_};
  return {graph_.get(), (static_cast<std::uint64_t>(output_.node) << 32U) + output_.index};
}

NameScope::NameScope(Context& context, std::string_view name)
    : context_{context}, outer_{context.enter_name_scope(name)}, name_{context.name_scope()} {}

NameScope::~NameScope() { context_.leave_name_scope(std::move(outer_)); }

Operand apply(const OpDef& op, std::initializer_list<Operand> inputs, Attrs attrs,
              std::string_view name) {
  Operands outputs = inputs.begin()->context().apply(op, inputs, std::move(attrs), name);
  return outputs.empty() ? Operand{} : std::move(outputs.front());
}

}  // namespace tracelab
