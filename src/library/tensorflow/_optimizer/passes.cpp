#include "library/tensorflow/_optimizer/passes.h"

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "library/tensorflow/values.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

Value pass_names(Interpreter& py, Args /*args*/) {
  std::vector<Value> names;
  for (const std::string_view pass : optimizer_passes()) {
    names.emplace_back(py.make_str(std::string{pass}));
  }
  return py.make_list(std::move(names));
}

Value set_pass_enabled(Interpreter& py, Args args) {
  runtime_of(py).options().optimizer.set_enabled(py.str(args[0]), py.truth(args[1]));
  return Value::none();
}

constexpr std::array kPassFunctions{NativeDef{"pass_names()", pass_names},
                                    NativeDef{"set_pass_enabled(name, enabled)", set_pass_enabled}};

}  // namespace

constinit const python::ModuleSpec kOptimizerPassesModule{.name = "tensorflow._optimizer.passes",
                                                          .functions = kPassFunctions};

}  // namespace tracelab::library
