#pragma once

#include <atomic>
#include <cstdint>
#include <string_view>
#include <vector>

namespace tracelab {

class GradientContext;
class KernelContext;
class OpSchema;
class ShapeContext;
struct Gradient;

enum class Trait : std::uint8_t {
  None = 0,
  // Never folded or merged. Unless Unordered, it runs even if unused, in order with the other
  // stateful ops on the same resource (or, having none, with the others that have none).
  Stateful = 1 << 0,
  // Only reads its resources: it waits for the last write, and is dropped if unused.
  ReadOnly = 1 << 1,
  // Stateful, but waits for nothing and is dropped if unused, like a random op.
  Unordered = 1 << 2,
  // Prints or calls the host, which only the thread that started the run may do.
  CallerThread = 1 << 3,
  Commutative = 1 << 4,
  // Each output element depends only on the (broadcast) input elements at its place.
  Elementwise = 1 << 5,
};

constexpr Trait operator|(Trait a, Trait b) {
  return static_cast<Trait>(static_cast<int>(a) | static_cast<int>(b));
}

// One for each of the op's inputs; those missing at the end are none.
using Gradients = std::vector<Gradient>;

// All that there is to know about an op. It serves eager calls, tracing, folding and execution.
//
//   const OpDef kSum{
//       .name = "Sum",
//       .inputs = "input: T, reduction_indices: Tidx",
//       .outputs = "output: T",
//       .attrs = "keep_dims: bool = false, T: numeric, Tidx: int32|int64 = int32",
//       .shape = reduction_shape, .kernel = sum_kernel, .gradient = sum_gradient};
//
// Names, order and defaults are TensorFlow's. An argument's type is a dtype, a type attribute,
// `N * T` for a list of N, or a list(type) attribute. An attribute's type is int, float, bool,
// string, shape, tensor, func, opaque, list(int), list(float), list(string), list(type),
// list(shape), list(func), or a set of dtypes: `type` for any, else a union of dtype names and the
// groups floating, integer, signed (integers and floats with a sign) and numeric. A default is a
// number, true, false, 'text', a dtype, `unknown` for a shape, or a [list] of numbers.
// Attributes that the inputs determine (T, N) are inferred and checked before any function is
// called.
struct OpDef {
  std::string_view name;
  std::string_view inputs;
  std::string_view outputs;
  std::string_view attrs;
  Trait traits = Trait::None;
  // Without one, every output has an unknown shape.
  void (*shape)(ShapeContext&) = nullptr;
  // Placeholders, calls and control flow have none: they are instructions of a plan.
  void (*kernel)(KernelContext&) = nullptr;
  // Without one, asking for a gradient is "not supported"; see also no_gradient.
  Gradients (*gradient)(GradientContext&) = nullptr;

  [[nodiscard]] bool has(Trait trait) const {
    return (static_cast<int>(traits) & static_cast<int>(trait)) != 0;
  }
  // The three signature strings, parsed on first use.
  [[nodiscard]] const OpSchema& schema() const;

  mutable std::atomic<const OpSchema*> parsed_schema = nullptr;
};

}  // namespace tracelab
