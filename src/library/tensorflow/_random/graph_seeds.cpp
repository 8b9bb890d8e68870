#include "library/tensorflow/_random/graph_seeds.h"

#include <array>
#include <optional>

#include "library/tensorflow/values.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

GraphBuilder::Seeds& graph_seeds(Interpreter& py) { return runtime_of(py).builder()->seeds; }

constexpr auto kGraphSeedsFunctions = std::to_array<NativeDef>({
    {"restart_random_ops()",
     [](Interpreter& py, Args) {
       runtime_of(py).reset_kernel_state();
       return Value::none();
     }},
    {"graph_seed()",
     [](Interpreter& py, Args) {
       const auto& seed = graph_seeds(py).of_graph;
       return seed ? Value::integer(*seed) : Value::none();
     }},
    {"set_graph_seed(seed)",
     [](Interpreter& py, Args args) {
       graph_seeds(py).of_graph =
           args[0].is_none() ? std::nullopt : std::optional{to_index(py, args[0])};
       return Value::none();
     }},
    {"next_op_seed()",
     [](Interpreter& py, Args) { return Value::integer(graph_seeds(py).of_next_op++); }},
});

}  // namespace

constinit const python::ModuleSpec kGraphSeedsModule{.name = "tensorflow._random.graph_seeds",
                                                     .functions = kGraphSeedsFunctions};

}  // namespace tracelab::library
