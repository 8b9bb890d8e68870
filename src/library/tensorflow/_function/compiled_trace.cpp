#include "library/tensorflow/_function/compiled_trace.h"

#include <algorithm>
#include <array>

#include "base/budget.h"
#include "library/tensorflow/_findings/trace_watch.h"
#include "library/tensorflow/_function/arguments.h"
#include "library/tensorflow/_function/function.h"
#include "library/tensorflow/variables.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

Value fill_layout(Interpreter& py, const Value& layout, Operands& results) {
  if (layout.is_int()) return wrap(py, std::move(results[layout.as_int()]));
  if (layout.is_none()) return layout;
  const DepthGuard guard;
  if (const auto* sequence = python::as_sequence(layout)) {
    std::vector<Value> items;
    items.reserve(sequence->items.size());
    for (const Value& item : sequence->items) items.push_back(fill_layout(py, item, results));
    if (layout.as<python::List>() != nullptr) return py.make_list(std::move(items));
    return py.make_tuple(std::move(items));
  }
  auto dict = py.make_dict();
  for (std::size_t at = 0; const auto* entry = layout.cast<python::Dict>().next(at);) {
    dict->set(py, entry->key, fill_layout(py, entry->value, results));
  }
  return dict;
}

Value pack_results(Interpreter& py, CompiledTrace& trace, Operands results) {
  if (!trace.layout.empty()) return fill_layout(py, trace.layout, results);
  return py.call_method(trace, "_pack", {wrap_all(py, results)});
}

// Runs the call for as long as the interpreter's fuel lasts, and tells whether it is done.
bool advance_call(Interpreter& py, FunctionCall& call) {
  const std::int64_t given = std::max<std::int64_t>(py.fuel(), 1);
  std::int64_t left = given;
  const bool is_done = call.advance(left);
  py.spend(given - left);
  return is_done;
}

class RunningCall : public python::Task {
 public:
  RunningCall(CompiledTrace& trace, FunctionCall call) : trace_{trace}, call_{std::move(call)} {}

  python::Step resume(Interpreter& py, Value /*result*/) override {
    if (!advance_call(py, call_)) return python::Step::pause();
    return python::Step::finish(pack_results(py, *trace_, call_.take_results()));
  }

 private:
  Ref<CompiledTrace> trace_;
  FunctionCall call_;
};

// The common call needs no conversion: every argument by position, and of a type that fits.
std::optional<BoundCall> bind_exactly(Interpreter& py, const FunctionType& traced, Args args) {
  if (args.keywords != nullptr || args.size() != traced.parameters.size()) return {};
  BoundCall call{.type = traced};
  ArgumentReader reader{py};
  for (std::size_t i = 0; i < args.size(); ++i) {
    auto& [name, kind, type] = call.type.parameters[i];
    if (kind == ParameterKind::KeywordOnly || as_operand(args[i]) == nullptr) return {};
    type = reader.read(args[i]);
    if (!type->is_subtype_of(*traced.parameters[i].type)) return {};
  }
  call.inputs = reader.take_inputs();
  return call;
}

Value call_trace(Interpreter& py, Args args) {
  auto& self = args.self<CompiledTrace>();
  if (self.entry != nullptr) {
    if (const auto call = bind_exactly(py, self.entry->type, args.drop(1))) {
      return self.run(py, *call, report::Outcome::Hit);
    }
  }
  return py.tail_call(py.get_attribute(args[0], "_convert_and_call"), args.drop(1));
}

Value run_on_tensors(Interpreter& py, Args args) {
  auto& self = args.self<CompiledTrace>();
  BoundCall call;
  if (self.entry != nullptr) call.type = self.entry->type;
  for (const Value& input : py.collect(args[1])) {
    const Variable* variable = as_variable(input);
    const Operand* tensor = variable != nullptr ? &variable->handle : as_operand(input);
    call.inputs.push_back(tensor != nullptr ? *tensor : to_operand(py, input));
  }
  return self.run(py, call, report::Outcome::Hit);
}

constexpr auto kCompiledTraceMembers = std::to_array<NativeDef>({
    {"__call__(self, ...)", call_trace},
    {"_run(self, call, was_traced)",
     [](Interpreter& py, Args args) {
       const auto outcome = py.truth(args[2]) ? report::Outcome::Traced : report::Outcome::Hit;
       return args.self<CompiledTrace>().run(py, args[1].cast<PendingCall>().call, outcome);
     }},
    {"_run_flat(self, tensors)", run_on_tensors},
    {"_set_layout(self, layout)",
     [](Interpreter&, Args args) {
       args.self<CompiledTrace>().layout = args[1];
       return Value::none();
     }},
    {"_graph(self)",
     [](Interpreter& py, Args args) {
       return wrap_graph(py, args.self<CompiledTrace>().function->graph());
     }},
    {"@property captured_inputs(self)",
     [](Interpreter& py, Args args) {
       return wrap_all(py, args.self<CompiledTrace>().function->captures());
     }},
});

}  // namespace

constinit const TypeSpec CompiledTrace::kType{.name = "tensorflow._function.native.CompiledTrace",
                                              .flags = python::TypeFlags::Subclassable,
                                              .members = kCompiledTraceMembers};

Value CompiledTrace::run(Interpreter& py, const BoundCall& call, report::Outcome outcome) {
  if (call.has_specs) {
    throw Error{ErrorKind::Value, "A spec describes a tensor, but has no value to run a graph on",
                "Pass a tensor, or give the spec to get_concrete_function."};
  }
  return run(py, call.type, call.inputs, outcome);
}

Value CompiledTrace::run(Interpreter& py, const FunctionType& type, std::span<const Operand> inputs,
                         report::Outcome outcome) {
  if (cache != nullptr) cache->count_call(*entry, type, outcome);
  footprint.check_run(py);
  if (auto* caller = findings::TraceWatch::current(py)) caller->include(footprint);
  FunctionCall running{*function, inputs};
  if (advance_call(py, running)) return pack_results(py, *this, running.take_results());
  return py.start(std::make_unique<RunningCall>(*this, std::move(running)));
}

}  // namespace tracelab::library
