#pragma once

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "graph/context.h"

namespace tracelab {

// None, a dense tensor, or some rows of one: TensorFlow's IndexedSlices.
struct Gradient {
  Gradient() = default;
  Gradient(Operand dense) : values{std::move(dense)} {}
  Gradient(Operand rows, Operand row_indices, Operand shape)
      : values{std::move(rows)}, indices{std::move(row_indices)}, dense_shape{std::move(shape)} {}

  explicit operator bool() const { return static_cast<bool>(values); }
  [[nodiscard]] bool is_sparse() const { return static_cast<bool>(indices); }

  Operand values;
  Operand indices;
  Operand dense_shape;
};

// What an op's gradient function sees. It is written in ops, so it serves eager tapes, graphs and
// higher derivatives alike.
class GradientContext {
 public:
  virtual ~GradientContext() = default;

  [[nodiscard]] virtual Context& context() const = 0;
  [[nodiscard]] virtual const OpDef& op() const = 0;
  [[nodiscard]] virtual const Attrs& attrs() const = 0;
  [[nodiscard]] virtual std::span<const Operand> inputs() const = 0;
  [[nodiscard]] virtual std::span<const Operand> outputs() const = 0;
  // Whether anyone will look at this input's gradient.
  [[nodiscard]] virtual bool needs(int input) const = 0;
  // The gradient of an output, as it arrived: perhaps none, perhaps sparse.
  [[nodiscard]] virtual const Gradient& raw_upstream(int output) const = 0;
  // The same as a dense tensor, with zeros for none.
  [[nodiscard]] virtual Operand upstream(int output = 0) = 0;

  [[nodiscard]] const Operand& input(int index) const { return inputs()[index]; }
  [[nodiscard]] const Operand& output(int index = 0) const { return outputs()[index]; }
  template <class T>
  [[nodiscard]] const T& attr(std::string_view name) const {
    return attrs().get<T>(name);
  }
};

// For an op through which, in TensorFlow too, no gradient flows.
Gradients no_gradient(GradientContext& op);

}  // namespace tracelab
