#include "optimize/value.h"

#include <algorithm>

#include "graph/core_ops.h"
#include "ops/creation.h"
#include "ops/shapes.h"

namespace tracelab::optimizer {

const Node& Value::node() const { return draft_->graph.nodes[output_.node]; }

const Draft::Facts& Value::facts() const { return draft_->facts[output_.node]; }

bool Value::is(const OpDef& op) const { return node().is(op); }

bool Value::is_any(std::initializer_list<const OpDef*> ops) const {
  return std::ranges::contains(ops, node().op);
}

bool Value::is_used_once() const { return facts().uses == 1; }

Value Value::input(int index) const { return {*draft_, node().inputs[index]}; }

Values Value::inputs() const {
  Values values;
  for (const Output input : node().inputs) values.emplace_back(*draft_, input);
  return values;
}

Values Value::siblings() const {
  Values values;
  for (int index = 0; index < std::ssize(node().outputs); ++index) values.push_back(sibling(index));
  return values;
}

DType Value::dtype() const { return draft_->graph.spec(output_).dtype; }

const PartialShape& Value::shape() const { return draft_->graph.spec(output_).shape; }

bool Value::has_shape_of(Value other) const {
  return draft_->have_same_shape(output_, other.output_);
}

bool Value::broadcasts_into(Value other) const {
  return draft_->broadcasts_into(output_, other.output_);
}

Tensor Value::constant() const {
  return is_constant() ? node().attrs.get<Tensor>("value") : Tensor{};
}

bool Value::is_constant() const { return is(ops::kConst); }

bool Value::is_filled_with(double number) const {
  if (!is_plain(dtype())) return false;
  if (is(ops::kZerosLike)) return number == 0;
  if (is(ops::kOnesLike)) return number == 1;
  const Tensor tensor = is(ops::kFill) ? input(1).constant() : constant();
  if (!tensor) return false;
  for (std::int64_t index = 0; index < tensor.size(); ++index) {
    if (tensor.number_at(index) != number) return false;
  }
  return tensor.size() > 0;
}

void sort_values(Values& values, bool (*is_before)(Value, Value)) {
  for (auto next = values.begin(); next != values.end(); ++next) {
    std::rotate(std::upper_bound(values.begin(), next, *next, is_before), next, next + 1);
  }
}

}  // namespace tracelab::optimizer
