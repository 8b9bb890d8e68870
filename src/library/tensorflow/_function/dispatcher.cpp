#include "library/tensorflow/_function/dispatcher.h"

#include <algorithm>
#include <array>
#include <utility>

#include "library/library.h"
#include "library/tensorflow/_findings/findings.h"
#include "library/tensorflow/_function/arguments.h"
#include "library/tensorflow/_function/compiled_trace.h"
#include "python/vm/reflection.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

using python::ast::Passing;

void read_positional(const python::Signature& signature, std::span<const Value> bound,
                     ArgumentReader& reader, BoundCall& call) {
  const auto add = [&](std::string name, bool is_positional_only, const Value& argument) {
    const auto kind =
        is_positional_only ? ParameterKind::PositionalOnly : ParameterKind::PositionalOrKeyword;
    call.type.parameters.push_back({std::move(name), kind, reader.read(argument)});
    call.arguments.push_back(argument);
  };
  for (std::size_t i = 0; i < signature.positional; ++i) {
    add(signature.names[i]->text(), signature.has_rest || i < signature.positional_only, bound[i]);
  }
  if (!signature.has_rest) return;
  const auto& rest = bound[signature.positional].cast<python::Tuple>().items;
  for (std::size_t i = 0; i < rest.size(); ++i) {
    add(concat(signature.names[signature.positional]->text(), "_", i), true, rest[i]);
  }
}

// The declared ones in their order, then those of `**kwargs` sorted.
void read_keyword_only(const python::Signature& signature, std::span<const Value> bound,
                       ArgumentReader& reader, BoundCall& call) {
  std::vector<Value> names;
  std::vector<Value> values;
  for (std::size_t i = signature.keyword_only_begin(); i < signature.keyword_only_end(); ++i) {
    names.emplace_back(*signature.names[i]);
    values.push_back(bound[i]);
  }
  const auto text_of = [](const Value& name) { return name.cast<python::Str>().text(); };
  if (signature.has_options) {
    const auto declared = std::ssize(names);
    for (std::size_t at = 0; const auto* entry = bound.back().cast<python::Dict>().next(at);) {
      const auto place = std::ranges::upper_bound(names.begin() + declared, names.end(),
                                                  text_of(entry->key), {}, text_of);
      values.insert(values.begin() + (place - names.begin()), entry->value);
      names.insert(place, entry->key);
    }
  }
  if (names.empty()) return;
  auto types = reader.read_keyed(names, values);
  for (std::size_t i = 0; i < names.size(); ++i) {
    call.type.parameters.push_back(
        {text_of(names[i]), ParameterKind::KeywordOnly, std::move(types[i])});
    call.arguments.push_back(values[i]);
  }
}

Dispatcher& configured(Args args) {
  auto& self = args.self<Dispatcher>();
  if (self.cache == nullptr) fail(ErrorKind::Type, "Make a tf.function by calling tf.function");
  return self;
}

bool is_of_instance(Interpreter& py, const Value& function) {
  return !py.get_attribute(function, "_instance").is_none();
}

// Empty unless every argument is an eager tensor, passed by position.
Operands tensors_among(Args args) {
  Operands tensors;
  if (args.keywords != nullptr) return tensors;
  tensors.reserve(args.size());
  for (const Value& argument : args.values) {
    const Operand* tensor = as_operand(argument);
    if (tensor == nullptr || tensor->is_symbolic() || is_handle(tensor->dtype())) return {};
    tensors.push_back(*tensor);
  }
  return tensors;
}

bool repeats(const Dispatcher::TensorHit& hit, const Operands& tensors) {
  if (tensors.size() != hit.type.parameters.size()) return false;
  for (std::size_t i = 0; i < tensors.size(); ++i) {
    const TensorSpec& known = static_cast<const TensorType&>(*hit.type.parameters[i].type).spec;
    if (known.dtype != tensors[i].dtype() || known.shape != tensors[i].shape()) return false;
  }
  return true;
}

Value call_function(Interpreter& py, Args args) {
  Dispatcher& self = configured(args);
  if (runtime_of(py).options().run_functions_eagerly) {
    return py.tail_call(py.get_attribute(args[0], "python_function"), args.drop(1));
  }
  const Operands tensors = tensors_among(args.drop(1));
  if (self.last_hit && repeats(*self.last_hit, tensors)) {
    auto& trace = self.traces[self.last_hit->trace].cast<CompiledTrace>();
    return trace.run(py, self.last_hit->type, tensors, report::Outcome::Hit);
  }
  const BoundCall call = self.bind(py, args.drop(1));
  if (const TraceCache::Entry* entry = self.cache->lookup(call.type)) {
    if (!tensors.empty() && tensors.size() == call.arguments.size()) {
      self.last_hit = {call.type, entry->index};
    }
    return self.traces[entry->index].cast<CompiledTrace>().run(py, call, report::Outcome::Hit);
  }
  return py.tail_call(py.get_attribute(args[0], "_call_after_miss"), args.drop(1));
}

Value* function_of_instance(Interpreter& py, const Dispatcher& method, const Value& instance) {
  if (!instance.is_object() || !method.instance_functions) return nullptr;
  const auto key = Value::integer(static_cast<std::int64_t>(instance.object()->serial()));
  return method.instance_functions->find(py, key);
}

Value bind_to_instance(Interpreter& py, Args args) {
  if (!args[1].is_object()) return args[0];
  if (const Value* known = function_of_instance(py, configured(args), args[1])) return *known;
  const auto key = Value::integer(static_cast<std::int64_t>(args[1].object()->serial()));
  return py.tail_call(py.get_attribute(args[0], "_for_instance"),
                      {args[1], args.self<Dispatcher>().instance_functions, key});
}

// Returns the parameter as the report lists it.
std::string add_declared_parameter(Interpreter& py, Dispatcher& self, const Value& parameter) {
  const std::string name = py.str(py.get_attribute(parameter, "name"));
  const auto passing = static_cast<Passing>(to_index(py, py.get_attribute(parameter, "passing")));
  python::Signature& signature = self.signature;
  signature.names.push_back(&py.intern(name));
  const std::vector<Value> defaults = py.collect(py.get_attribute(parameter, "defaults"));
  self.defaults.push_back(defaults.empty() ? Value{} : defaults[0]);
  if (passing == Passing::PositionalOnly) ++signature.positional_only;
  if (passing <= Passing::Positional) ++signature.positional;
  signature.has_rest |= passing == Passing::VarPositional;
  signature.has_options |= passing == Passing::VarKeyword;
  if (passing == Passing::VarKeyword) return "**" + name;
  return passing == Passing::VarPositional ? "*" + name : name;
}

Value configure_dispatcher(Interpreter& py, Args args) {
  auto& self = args.self<Dispatcher>();
  if (self.cache != nullptr) unsupported("initializing a tf.function twice");
  report::Function description{.name = py.str(args[1]),
                               .span = py.user_span(),
                               .reduce_retracing = py.truth(args[4]),
                               .has_input_signature = py.truth(args[5])};
  for (const Value& parameter : py.collect(args[2])) {
    description.parameters.push_back(add_declared_parameter(py, self, parameter));
  }
  const auto* definition = args[3].as<python::Function>();
  if (definition != nullptr && !is_library(*definition)) {
    description.span = syntax_tree(*definition)->span;
  }
  self.cache = std::make_shared<TraceCache>(runtime_of(py), std::move(description),
                                            is_of_instance(py, args[0]));
  self.instance_functions = py.make_dict();
  return Value::none();
}

Value look_up_trace(Interpreter& /*py*/, Args args) {
  const auto& self = args.self<Dispatcher>();
  const TraceCache::Entry* entry = self.cache->lookup(args[1].cast<PendingCall>().call.type);
  return entry != nullptr ? self.traces[entry->index] : Value::none();
}

Value parameters_to_trace(Interpreter& py, Args args) {
  auto& pending = args[1].cast<PendingCall>();
  pending.traced_type = args.self<Dispatcher>().cache->type_to_trace(pending.call.type);
  auto parameters = py.make_list();
  for (const auto& [name, kind, type] : pending.traced_type.parameters) {
    const Value& argument = pending.call.arguments[parameters->items.size()];
    constexpr std::array kPassings{Passing::PositionalOnly, Passing::Positional,
                                   Passing::KeywordOnly};
    const auto passing = static_cast<int>(kPassings[static_cast<std::size_t>(kind)]);
    parameters->items.push_back(py.make_tuple(
        {py.make_str(name), Value::integer(passing), to_python_type(py, *type, argument)}));
  }
  return parameters;
}

Value insert_trace(Interpreter& py, Args args) {
  auto& self = args.self<Dispatcher>();
  const auto& pending = args[1].cast<PendingCall>();
  auto& trace = args[2].cast<CompiledTrace>();
  trace.entry = &self.cache->insert(pending.call.type, pending.traced_type, trace.function,
                                    py.str(args[3]), trace.shape_read);
  trace.cache = self.cache;
  self.last_hit.reset();
  report::Trace& reported = runtime_of(py).sink().edit_trace(trace.entry->id);
  reported.statements = std::move(trace.statements);
  reported.lines = std::move(trace.lines);
  if (self.traces.empty() && !is_of_instance(py, args[0])) {
    findings::count_new_function(py, *self.cache);
  }
  self.traces.push_back(args[2]);
  return Value::none();
}

constexpr auto kDispatcherMembers = std::to_array<NativeDef>({
    {"__new__(cls, ...)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_as<Dispatcher>(args.self<python::Type>());
     }},
    {"__call__(self, ...)", call_function},
    {"__get__(self, instance, owner=None)", bind_to_instance},
    {"_configure(self, name, parameters, definition, reduce_retracing, has_signature)",
     configure_dispatcher},
    {"_bind(self, ...)",
     [](Interpreter& py, Args args) -> Value {
       return py.make<PendingCall>(configured(args).bind(py, args.drop(1)));
     }},
    {"_lookup(self, call)", look_up_trace},
    {"_parameters_to_trace(self, call)", parameters_to_trace},
    {"_insert(self, call, trace, output_type)", insert_trace},
    {"_retire_traces(self)",
     [](Interpreter&, Args args) {
       configured(args).cache->retire_first_trace();
       configured(args).last_hit.reset();
       return Value::none();
     }},
    {"_traces(self)",
     [](Interpreter& py, Args args) -> Value { return py.make_list(configured(args).traces); }},
});

}  // namespace

constinit const TypeSpec Dispatcher::kType{.name = "tensorflow._function.native.Dispatcher",
                                           .flags = python::TypeFlags::Subclassable,
                                           .members = kDispatcherMembers};
constinit const TypeSpec PendingCall::kType{.name = "tensorflow._function.native.PendingCall"};

BoundCall Dispatcher::bind(Interpreter& py, Args args) const {
  std::vector<Value> storage;
  std::span<const Value> bound = args.values;
  if (!signature.is_matched_by(args)) {
    const std::string& name = cache->description().name;
    const auto optional =
        std::ranges::count(std::span{defaults}.first(signature.positional), false, &Value::empty);
    storage.resize(signature.names.size());
    signature.bind(py, name, static_cast<std::size_t>(optional), args, storage);
    for (std::size_t i = 0; i < storage.size(); ++i) {
      if (storage[i].empty()) storage[i] = defaults[i];
    }
    signature.require_all(name, storage);
    bound = storage;
  }
  BoundCall call;
  call.type.parameters.reserve(bound.size());
  call.arguments.reserve(bound.size());
  ArgumentReader reader{py};
  read_positional(signature, bound, reader, call);
  read_keyword_only(signature, bound, reader, call);
  call.inputs = reader.take_inputs();
  call.has_specs = reader.saw_spec();
  return call;
}

void Dispatcher::visit_references(python::Visitor& visit) {
  visit.each(defaults);
  visit.each(traces);
  visit(instance_functions);
}

std::optional<FunctionSummary> summarize_function(Interpreter& py, const Value& value,
                                                  const Value& instance) {
  const auto* function = value.as<Dispatcher>();
  if (function == nullptr || function->cache == nullptr) return {};
  const report::Function& description = function->cache->description();
  FunctionSummary summary{.name = description.name,
                          .parameters = description.parameters,
                          .reduce_retracing = description.reduce_retracing};
  if (instance.empty()) {
    summary.id = function->cache->id_if_reported();
    return summary;
  }
  if (const Value* own = function_of_instance(py, *function, instance)) {
    return summarize_function(py, *own);
  }
  if (function->signature.positional > 0) summary.parameters.erase(summary.parameters.begin());
  return summary;
}

}  // namespace tracelab::library
