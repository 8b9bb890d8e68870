#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "trace/trace_cache.h"

namespace tracelab {

// tf.function for C++: traces a callable once for each type of call.
//
//   Function twice{runtime, {.name = "twice", .parameters = {"x"}},
//                  [](std::span<const Operand> in) { return Operands{in[0] + in[0]}; }};
class Function {
 public:
  using Body = std::function<Operands(std::span<const Operand>)>;
  struct Options {
    std::string name;
    std::vector<std::string> parameters;
    bool reduce_retracing = false;
    // One spec for each parameter. A call that does not fit is a TypeError.
    std::optional<std::vector<TensorSpec>> input_signature;
  };

  Function(Runtime& runtime, Options options, Body body);

  Operands operator()(std::span<const Operand> arguments);
  ConcreteFunction& concrete_function(std::span<const TensorSpec> specs);
  [[nodiscard]] const TraceCache& cache() const { return cache_; }

 private:
  [[nodiscard]] FunctionType type_of(std::span<const TensorSpec> specs) const;
  const TraceCache::Entry& trace(const FunctionType& call);

  Runtime& runtime_;
  Options options_;
  Body body_;
  TraceCache cache_;
};

}  // namespace tracelab
