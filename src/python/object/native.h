#pragma once

// How C++ defines Python functions, types and modules: as constant tables, which cost nothing
// until a program first uses them.
//
//   Value counter_add(Interpreter& py, Args args) {
//     args.self<Counter>().total += to_index(py, args[1]);
//     return Value::none();
//   }
//   constexpr NativeDef kCounterMembers[] = {
//       {"add(self, amount=1)", counter_add},
//       {"@property total(self)",
//        [](Interpreter&, Args args) { return Value::integer(args.self<Counter>().total); }},
//   };
//   constinit const TypeSpec Counter::kType{.name = "tools.Counter", .members = kCounterMembers};

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "python/object/operators.h"
#include "python/object/value.h"

namespace tracelab::python {

class Module;
class Tuple;

// The arguments of a call, borrowed. A native function gets one value for each parameter of its
// signature, in order, with defaults filled in: `*rest` as a Tuple and `**options` as a Dict.
struct Args {
  // Positional arguments, then the values of keyword arguments.
  std::span<const Value> values;
  // The names (Str) of the last values, or null. Null once a signature has bound the arguments.
  const Tuple* keywords = nullptr;
  // The `data` of the NativeDef being called.
  std::int32_t data = 0;

  const Value& operator[](std::size_t index) const { return values[index]; }
  [[nodiscard]] std::size_t size() const { return values.size(); }
  [[nodiscard]] std::size_t keyword_count() const;
  [[nodiscard]] std::span<const Value> positional() const {
    return values.first(size() - keyword_count());
  }
  [[nodiscard]] std::string_view keyword_name(std::size_t index) const;
  [[nodiscard]] const Value& keyword_value(std::size_t index) const {
    return values[size() - keyword_count() + index];
  }
  // Without the first `count` positional arguments.
  [[nodiscard]] Args drop(std::size_t count) const { return {values.subspan(count), keywords}; }
  template <class T>
  [[nodiscard]] T& self() const {
    return values[0].cast<T>();
  }
};

// Returns the result (Value::none() for none), or what Interpreter::tail_call or start returned.
using NativeCall = Value (*)(Interpreter& py, Args args);

// A function, method or property. The signature is Python's, and is parsed on the first call:
//
//   "sum(iterable, /, start=0)"   defaults: None, True, False, numbers, 'text', ()
//   "pop(self, key, default=?)"   `?` is optional, and empty when left out
//   "sort(self, *, !stable=None)" `!` is real but unsupported: any other value is refused by name
//   "max(...)", "__call__(self, ...)"   not bound: Args holds the call as written, keywords too
//   "@property shape(self)", "@setter shape(self, value)" (after its property)
//   "@classmethod fromkeys(cls, keys)", "@staticmethod zero()"
//
// In a type, `self` is checked to be an instance. Special methods that have no slot go here:
// "__new__(cls, ...)" (return py.make_as<T>(args.self<Type>(), ...)), "__init__", "__call__",
// "__enter__", "__format__", "__index__", "__getattr__" (return empty for "no such attribute").
struct NativeDef {
  const char* signature = nullptr;
  NativeCall call = nullptr;
  // Lets one function serve a family of definitions.
  std::int32_t data = 0;
};

enum class TypeFlags : std::uint8_t {
  None = 0,
  // Python classes may derive from it.
  Subclassable = 1U << 0U,
  // Instances take any attribute.
  HasDict = 1U << 1U,
  // `__hash__` is None.
  Unhashable = 1U << 2U,
  // `Type[item]` gives a generic alias, for annotations.
  Generic = 1U << 3U,
};

constexpr TypeFlags operator|(TypeFlags left, TypeFlags right) {
  return static_cast<TypeFlags>(static_cast<unsigned>(left) | static_cast<unsigned>(right));
}

constexpr bool has_flag(TypeFlags flags, TypeFlags flag) {
  return (static_cast<unsigned>(flags) & static_cast<unsigned>(flag)) != 0;
}

// A native type. Each slot appears to programs as the special method of the same meaning; one that
// is left null is inherited. Slots that return a Value may tail-call, except for `next`.
struct TypeSpec {
  // With its module unless that is `builtins`: "list", "numpy.ndarray".
  const char* name = nullptr;
  // Null for `object`. Instances must be of the C++ class of every spec along this chain.
  const TypeSpec* base = nullptr;
  TypeFlags flags = TypeFlags::None;
  std::span<const NativeDef> members;
  // Attributes that the real class has and this one lacks, separated by spaces.
  const char* lacks = "";
  // Runs once, when the type is first used: for class constants, through Type::define.
  void (*prepare)(Interpreter& py, Type& type) = nullptr;

  Value (*repr)(Interpreter& py, const Value& self) = nullptr;
  Value (*str)(Interpreter& py, const Value& self) = nullptr;
  std::int64_t (*hash)(Interpreter& py, const Value& self) = nullptr;
  bool (*truth)(Interpreter& py, const Value& self) = nullptr;
  std::int64_t (*length)(Interpreter& py, const Value& self) = nullptr;
  Value (*get_item)(Interpreter& py, const Value& self, const Value& key) = nullptr;
  void (*set_item)(Interpreter& py, const Value& self, const Value& key,
                   const Value& item) = nullptr;
  void (*delete_item)(Interpreter& py, const Value& self, const Value& key) = nullptr;
  bool (*contains)(Interpreter& py, const Value& self, const Value& item) = nullptr;
  // Need not be given when `next` is: an iterator is its own.
  Value (*iter)(Interpreter& py, const Value& self) = nullptr;
  // Empty at the end.
  Value (*next)(Interpreter& py, const Value& self) = nullptr;

  // These four return NotImplemented for what they do not handle. In `binary`, either operand may
  // be the instance.
  Value (*unary)(Interpreter& py, Unary op, const Value& self) = nullptr;
  Value (*binary)(Interpreter& py, Binary op, const Value& left, const Value& right) = nullptr;
  Value (*in_place)(Interpreter& py, Binary op, const Value& self, const Value& other) = nullptr;
  Value (*compare)(Interpreter& py, Comparison op, const Value& self, const Value& other) = nullptr;
  // Which special methods `unary`, `binary` and `in_place` stand for, such as "add mul rmul iadd".
  // Null for all of them.
  const char* operators = nullptr;
};

// A native module. If the library also embeds Python of the same name, that runs afterwards, in the
// same namespace.
struct ModuleSpec {
  // In full: "math", "tensorflow._ops".
  const char* name = nullptr;
  std::span<const NativeDef> functions;
  // Each under the last part of its name.
  std::span<const TypeSpec* const> types;
  // Names that the real module has and this one lacks, separated by spaces.
  const char* lacks = "";
  // Runs once, on import: for constants and further tables, through Module::define.
  void (*prepare)(Interpreter& py, Module& module) = nullptr;
};

}  // namespace tracelab::python
