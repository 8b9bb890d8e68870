#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "base/thread_pool.h"
#include "graph/variable.h"
#include "trace/control_flow.h"
#include "trace/function.h"
#include "trace/runtime.h"

namespace tracelab {

using Arguments = std::span<const Operand>;
using Names = std::vector<std::string>;
using Floats = std::vector<float>;

// A runtime with two threads, and short ways to make its values and graphs.
struct Program {
  Operand vector(const Floats& values) {
    return runtime.eager(Tensor::of<float>({std::ssize(values)}, values));
  }
  Operand scalar(float value) { return runtime.eager(Tensor::scalar(value)); }
  Operand variable(float value) {
    auto state = std::make_shared<VariableState>("v", Tensor::scalar(value).spec(), true);
    state->value = Tensor::scalar(value);
    return runtime.eager(Tensor::handle(DType::Resource, state));
  }
  Function function(Function::Body body, bool reduce_retracing = false) {
    return {runtime, {"f", {"x"}, reduce_retracing, {}}, std::move(body)};
  }

  // The graph of a function of one float32 tensor.
  GraphRef trace(const PartialShape& shape, Function::Body body) {
    const TensorSpec spec{.shape = shape};
    return function(std::move(body)).concrete_function({&spec, 1}).graph();
  }

  Operands loop(const Operands& initial, const std::function<Operand(Arguments)>& condition,
                const Function::Body& body) {
    WhileBuilder builder{runtime, initial, {}};
    builder.end_condition(condition(builder.begin_condition()));
    builder.end_body(body(builder.begin_body()));
    return builder.finish();
  }

  ThreadPool pool{2};
  report::Sink sink;
  Runtime runtime{pool, sink};
};

inline Floats floats(const Tensor& tensor) {
  return {tensor.elements<float>().begin(), tensor.elements<float>().end()};
}

inline Names op_types(const Graph& graph) {
  Names types;
  for (const Node& node : graph.nodes) types.emplace_back(node.op->name);
  return types;
}

}  // namespace tracelab
