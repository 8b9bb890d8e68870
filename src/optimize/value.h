#pragma once

#include <initializer_list>
#include <vector>

#include "optimize/draft.h"

namespace tracelab::optimizer {

// A tensor of a draft, for matching patterns. What it returns by reference lasts only until a node
// is added.
class Value {
 public:
  // No tensor.
  Value() = default;
  Value(const Draft& draft, Output output) : draft_{&draft}, output_{output} {}

  explicit operator bool() const { return draft_ != nullptr; }
  friend bool operator==(const Value&, const Value&) = default;

  [[nodiscard]] Output output() const { return output_; }
  [[nodiscard]] const Node& node() const;
  [[nodiscard]] const Draft::Facts& facts() const;
  [[nodiscard]] const OpDef& op() const { return *node().op; }
  [[nodiscard]] bool is(const OpDef& op) const;
  [[nodiscard]] bool is_any(std::initializer_list<const OpDef*> ops) const;
  // Whether its node would go away with the one that uses it.
  [[nodiscard]] bool is_used_once() const;

  [[nodiscard]] Value input(int index) const;
  [[nodiscard]] std::vector<Value> inputs() const;
  [[nodiscard]] Value sibling(int index) const { return {*draft_, {output_.node, index}}; }
  // All the outputs of its node.
  [[nodiscard]] std::vector<Value> siblings() const;

  [[nodiscard]] DType dtype() const;
  [[nodiscard]] const PartialShape& shape() const;
  [[nodiscard]] bool has_shape_of(Value other) const;
  // Whether broadcasting it with `other` is sure to give the shape of `other`.
  [[nodiscard]] bool broadcasts_into(Value other) const;

  // A Const's tensor, or none.
  [[nodiscard]] Tensor constant() const;
  [[nodiscard]] bool is_constant() const;
  [[nodiscard]] bool is_filled_with(double number) const;

 private:
  const Draft* draft_ = nullptr;
  Output output_;
};

using Values = std::vector<Value>;

// An insertion sort, since there are few, and each std::stable_sort adds kilobytes.
void sort_values(Values& values, bool (*is_before)(Value, Value));

}  // namespace tracelab::optimizer
