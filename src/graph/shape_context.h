#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "graph/graph.h"

namespace tracelab {

// What a shape rule sees. It reports a misfit with fail(ErrorKind::InvalidArgument, ...), as a
// kernel would; while tracing, that reaches the program as TensorFlow's ValueError.
class ShapeContext {
 public:
  // The specs of the outputs of a node that is in `graph`, or about to be added to it.
  static std::vector<TensorSpec> infer(const Graph& graph, const Node& node);
  // The same for inputs that are all at hand.
  static std::vector<TensorSpec> infer(const OpDef& op, const Attrs& attrs,
                                       std::span<const Tensor> inputs);

  [[nodiscard]] const OpDef& op() const { return op_; }
  [[nodiscard]] const Attrs& attrs() const { return attrs_; }
  template <class T>
  [[nodiscard]] const T& attr(std::string_view name) const {
    return attrs_.get<T>(name);
  }

  [[nodiscard]] int input_count() const { return static_cast<int>(inputs_.size()); }
  [[nodiscard]] const TensorSpec& input(int index) const { return inputs_[index]; }
  [[nodiscard]] const PartialShape& shape(int index) const { return inputs_[index].shape; }
  // The input's value if it is known by now, else no tensor.
  [[nodiscard]] Tensor constant(int index) const;
  // An integer vector read as a shape, as far as it is known. Negative entries are unknown.
  [[nodiscard]] PartialShape constant_shape(int index) const;

  // Each starts with its declared dtype and an unknown shape.
  [[nodiscard]] int output_count() const { return static_cast<int>(outputs_.size()); }
  TensorSpec& output(int index) { return outputs_[index]; }
  void set_shape(int index, PartialShape shape);

 private:
  ShapeContext(const OpDef& op, const Attrs& attrs);
  std::vector<TensorSpec> run_rule();

  const OpDef& op_;
  const Attrs& attrs_;
  std::vector<TensorSpec> inputs_;
  std::vector<TensorSpec> outputs_;
  // Values come from the graph or, without one, from `tensors_`.
  const Graph* graph_ = nullptr;
  std::span<const Output> edges_;
  std::span<const Tensor> tensors_;
};

// Shape rules that many ops share.
void same_as_first_input(ShapeContext& op);
void scalar_outputs(ShapeContext& op);

}  // namespace tracelab
