#include "trace/function.h"

#include <utility>

#include "base/error.h"
#include "base/scope_exit.h"
#include "trace/runtime.h"

namespace tracelab {

Function::Function(Runtime& runtime, Options options, Body body)
    : runtime_{runtime},
      options_{std::move(options)},
      body_{std::move(body)},
      cache_{runtime,
             {.name = options_.name,
              .parameters = options_.parameters,
              .reduce_retracing = options_.reduce_retracing,
              .has_input_signature = options_.input_signature.has_value()}} {}

FunctionType Function::type_of(std::span<const TensorSpec> specs) const {
  if (specs.size() != options_.parameters.size()) {
    fail(ErrorKind::Type, options_.name, "() takes ", options_.parameters.size(),
         " arguments, but got ", specs.size());
  }
  FunctionType type;
  for (std::size_t i = 0; i < specs.size(); ++i) {
    auto given = std::make_shared<TensorType>(specs[i]);
    if (options_.input_signature) {
      auto declared = std::make_shared<TensorType>(options_.input_signature->at(i));
      if (!given->is_subtype_of(*declared)) {
        fail(ErrorKind::Type, "The argument '", options_.parameters[i], "' is ", given->brief(),
             ", but the input_signature asks for ", declared->brief());
      }
      given = std::move(declared);
    }
    type.parameters.push_back({.name = options_.parameters[i], .type = std::move(given)});
  }
  return type;
}

const TraceCache::Entry& Function::trace(const FunctionType& call) {
  FunctionType type = cache_.type_to_trace(call);
  const ScopeExit unwind{[this, depth = runtime_.depth()] { runtime_.unwind_to(depth); }};
  GraphBuilder& builder = runtime_.begin_graph(inference_name(runtime_, options_.name));
  Operands arguments;
  for (const auto& parameter : type.parameters) {
    const TensorSpec& spec = dynamic_cast<const TensorType&>(*parameter.type).spec;
    arguments.push_back(builder.add_placeholder(spec, parameter.name));
    builder.add_argument(arguments.back());
  }
  std::vector<std::string> result_types;
  for (const Operand& result : body_(arguments)) {
    result_types.push_back(to_string(builder.add_result(result).spec()));
  }
  auto function = std::make_shared<ConcreteFunction>(runtime_, *runtime_.end_graph());
  return cache_.insert(call, std::move(type), std::move(function),
                       concat("List[", join(result_types, ", "), "]"));
}

ConcreteFunction& Function::concrete_function(std::span<const TensorSpec> specs) {
  const FunctionType type = type_of(specs);
  const TraceCache::Entry* entry = cache_.lookup(type);
  return *(entry != nullptr ? *entry : trace(type)).function;
}

Operands Function::operator()(std::span<const Operand> arguments) {
  if (runtime_.options().run_functions_eagerly) return body_(arguments);
  std::vector<TensorSpec> specs;
  for (const Operand& argument : arguments) specs.push_back(argument.spec());
  const FunctionType call = type_of(specs);
  const TraceCache::Entry* hit = cache_.lookup(call);
  const TraceCache::Entry& entry = hit != nullptr ? *hit : trace(call);
  cache_.count_call(entry, call, hit != nullptr ? report::Outcome::Hit : report::Outcome::Traced);
  return (*entry.function)(arguments);
}

}  // namespace tracelab
