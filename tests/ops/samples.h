#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "base/thread_pool.h"
#include "trace/runtime.h"

namespace tracelab::test {

// Inputs and attributes that an op accepts.
struct Sample {
  const OpDef* op = nullptr;
  Attrs attrs;
  Tensors inputs;

  [[nodiscard]] std::string description() const;
};

// Whether it has a kernel and an output, and none of its attributes holds a function.
bool can_sample(const OpDef& op);
// Found by trying the ingredients on the op's signature. An op too particular for that, as backward
// ops are, has the samples that it is given in the gradients of other ops.
const std::vector<Sample>& samples_of(const OpDef& op);

// `tensor` with `change` applied to each tensor that it is or holds. Handles are never shared.
Tensor transformed(const Tensor& tensor, const std::function<Tensor(const Tensor&)>& change);

// How much a graph knows of an input, from most to least.
enum class Knowledge : std::uint8_t { Value, Shape, AllButFirstDim, Rank, DType };

// Runs samples, eagerly or in a graph that is not optimized.
class Bench {
 public:
  Bench();

  // Variables and lists are copies, which the op may change.
  Operands eager_inputs(const Sample& sample);
  Tensors run(const Sample& sample);

  // Until finish_graph(), ops go to a new graph.
  void begin_graph();
  Operand graph_input(const Tensor& value, Knowledge knowledge);
  // Runs the graph on the values of its inputs.
  Tensors finish_graph(const Operands& results);

  Runtime& runtime() { return runtime_; }

 private:
  ThreadPool pool_{1};
  report::Sink sink_;
  Runtime runtime_{pool_, sink_};
  Tensors arguments_;
};

}  // namespace tracelab::test
