#include "library/tensorflow/_autograph/conversion.h"

#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "base/budget.h"
#include "library/tensorflow/_autograph/converter.h"
#include "library/tensorflow/values.h"
#include "python/object/exception.h"
#include "python/vm/reflection.h"

namespace tracelab::library {
namespace {

constexpr std::string_view kArtifactMark = "autograph_info__";

struct ConversionSwitch {
  // Shared with the tasks that restore it, which may outlive the program's state.
  std::shared_ptr<bool> enabled = std::make_shared<bool>(true);
};

class SwitchedCall : public python::Task {
 public:
  SwitchedCall(Interpreter& py, bool enabled, Value function)
      : enabled_{py.state<ConversionSwitch>().enabled},
        was_enabled_{std::exchange(*enabled_, enabled)},
        function_{std::move(function)} {}
  ~SwitchedCall() override { *enabled_ = was_enabled_; }

  python::Step resume(Interpreter& /*py*/, Value result) override {
    return result.empty() ? python::Step::call(function_) : python::Step::finish(std::move(result));
  }

 private:
  std::shared_ptr<bool> enabled_;
  bool was_enabled_;
  Value function_;
};

bool is_to_be_converted(Interpreter& py, const python::Function& function) {
  python::Dict* attributes = function.attributes();
  return !is_library(function) && !is_generator(py, function) &&
         (attributes == nullptr || attributes->find(kArtifactMark) == nullptr);
}

bool is_partial(Interpreter& py, const Value& callable) {
  return py.type_name(callable) == "partial" &&
         py.is_instance(callable, py.import_from("functools", "partial"));
}

// Empty if calling it runs no code that is to be converted.
Value converted_callable(Interpreter& py, const Value& callable, std::int64_t flags) {
  const DepthGuard guard;
  const auto bound = [&](const Value& function, const Value& self) -> Value {
    Value converted = converted_callable(py, function, flags);
    return converted.empty() ? converted : py.make<python::BoundMethod>(converted, self);
  };
  if (const auto* function = callable.as<python::Function>()) {
    if (!is_to_be_converted(py, *function)) return {};
    return py.state<Converter>().try_convert(py, *function, flags);
  }
  if (const auto* method = callable.as<python::BoundMethod>()) {
    return bound(method->function, method->self);
  }
  if (is_partial(py, callable)) {
    Value result = py.call(py.import_from("tensorflow._autograph.api", "converted_partial"),
                           {callable, Value::integer(flags)});
    return result.is_none() ? Value{} : result;
  }
  const Value* call = py.type_of(callable).lookup(py.intern("__call__"));
  return call != nullptr && call->as<python::Function>() != nullptr ? bound(*call, callable)
                                                                    : Value{};
}

// The built-ins that act otherwise on tensors or datasets.
class Overloads {
 public:
  // Empty for any other callable.
  Value find(Interpreter& py, const Value& callable) {
    for (std::size_t i = 0; i < kNames.size(); ++i) {
      if (builtins_[i].empty()) builtins_[i] = py.builtin(kNames[i]);
      if (!builtins_[i].is(callable)) continue;
      return py.import_from("tensorflow._autograph.overloads", concat(kNames[i], "_"));
    }
    return {};
  }

 private:
  static constexpr std::array kNames{"abs", "all", "any",   "enumerate", "filter", "float", "int",
                                     "len", "map", "print", "range",     "sorted", "zip"};

  std::array<Value, kNames.size()> builtins_;
};

Value callee_for(Interpreter& py, const Value& callable, const Value& scope) {
  if (!*py.state<ConversionSwitch>().enabled) return callable;
  Value callee = py.state<Overloads>().find(py, callable);
  if (!callee.empty()) return callee;
  const std::int64_t flags = py.get_attribute(scope, "callee_options").as_int();
  if ((flags & ConversionFlags::kRecursive) != 0) callee = converted_callable(py, callable, flags);
  return callee.empty() ? callable : callee;
}

// A tail call, so that super() and locals() see the frame of the converted function.
Value call_from_converted_code(Interpreter& py, Args args) {
  std::vector<Value> arguments = py.collect(args[1]);
  Ref<python::Tuple> keywords;
  if (const auto* named = args[2].as<python::Dict>(); named != nullptr && named->size() > 0) {
    keywords = py.make_tuple();
    for (std::size_t at = 0; const auto* entry = named->next(at);) {
      keywords->items.push_back(entry->key);
      arguments.push_back(entry->value);
    }
  }
  return py.tail_call(callee_for(py, args[0], args[3]), Args{arguments, keywords.get()});
}

Value convert_or_none(Interpreter& py, Args args) {
  Value converted = converted_callable(py, args[0], args[1].as_int());
  return converted.empty() ? Value::none() : converted;
}

Value convert_strictly(Interpreter& py, Args args) {
  const auto& function = args[0].cast<python::Function>();
  if (is_library(function)) unsupported("converting a library function with AutoGraph");
  try {
    const auto [converted, tree] = py.state<Converter>().convert(py, function, args[1].as_int());
    return py.make_tuple({converted, py.make_str(tree.code())});
  } catch (const autograph::Unconvertible& problem) {
    throw Error{ErrorKind::NotImplemented, problem.message, problem.fix, problem.span};
  }
}

Value mark_as_artifact(Interpreter& py, Args args) {
  py.set_attribute(args[0], kArtifactMark, Value::none());
  return args[0];
}

Value inherit_trail(Interpreter& /*py*/, Args args) {
  auto& error = args[0].cast<python::Exception>();
  const auto& original = args[1].cast<python::Exception>();
  error.fix = original.fix;
  error.origin = original.origin;
  error.traceback = original.traceback;
  return args[0];
}

constexpr auto kAutoGraphFunctions = std::to_array<NativeDef>({
    {"converted_call(function, args, kwargs, scope)", call_from_converted_code},
    {"converted(function, options)", convert_or_none},
    {"convert_strictly(function, options)", convert_strictly},
    {"autograph_artifact(function)", mark_as_artifact},
    {"inherit_trail(error, original)", inherit_trail},
    {"call_with_conversion(enabled, function)",
     [](Interpreter& py, Args args) {
       return py.start(std::make_unique<SwitchedCall>(py, py.truth(args[0]), args[1]));
     }},
    {"is_conversion_enabled()",
     [](Interpreter& py, Args) { return Value::boolean(*py.state<ConversionSwitch>().enabled); }},
});

void define_conversion_flags(Interpreter& py, python::Module& module) {
  module.define(py, "RECURSIVE", Value::integer(ConversionFlags::kRecursive));
  module.define(py, "USER_REQUESTED", Value::integer(ConversionFlags::kUserRequested));
  module.define(py, "ASSERT_STATEMENTS", Value::integer(ConversionFlags::kAssertStatements));
  module.define(py, "BUILTIN_FUNCTIONS", Value::integer(ConversionFlags::kBuiltinFunctions));
  module.define(py, "EQUALITY_OPERATORS", Value::integer(ConversionFlags::kEqualityOperators));
}

}  // namespace

constinit const python::ModuleSpec kConversionModule{.name = "tensorflow._autograph.conversion",
                                                     .functions = kAutoGraphFunctions,
                                                     .prepare = define_conversion_flags};

}  // namespace tracelab::library
