#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "python/object/builtin_types.h"
#include "python/object/dict.h"
#include "python/object/module.h"
#include "python/object/type.h"
#include "python/syntax/parser.h"
#include "python/vm/embedding.h"
#include "python/vm/task.h"

namespace tracelab::python {

class Machine;
class Observer;

// One Python program with all its state. No Value may outlive it, except in state().
//
// Native code reports a failure by throwing: an Error (`fail`), a Raised (`raise`) or a Halt
// (`unsupported`). The operations below throw the same three.
class Interpreter {
 public:
  explicit Interpreter(InterpreterOptions options);
  ~Interpreter();
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;

  // ---- Running

  // Makes `source` the next to run in `__main__`, abandoning a paused one. Budgets start anew.
  void submit(std::string_view source, std::uint32_t source_index);
  // Runs for about `fuel` steps. Throws only Halt, after which another source can be submitted.
  Progress advance(std::int64_t fuel);
  // After Progress::Done: the exception that ended the run (syntax errors too), if one did.
  [[nodiscard]] const std::optional<Uncaught>& uncaught() const;
  // After Progress::Done: the value of the last statement if that was an expression, else None.
  Value take_result();
  // The notebook commands of the source, once it has started to run.
  [[nodiscard]] std::span<const SkippedLine> skipped_lines() const;
  // Drops the frames of a paused run.
  void abandon();

  // Counts steps of native work against the fuel and the budgets. Long native loops must call it.
  void spend(std::int64_t steps);
  // How many steps a task may take before it should pause; zero or less means now.
  [[nodiscard]] std::int64_t fuel() const;
  // The innermost line of the user's that is running.
  [[nodiscard]] Span user_span() const;
  // The start of the code at a span, for a message.
  [[nodiscard]] std::string source_excerpt(Span span) const;
  // Sends output to the embedder, within the output budget.
  void write(Stream stream, std::string_view text);
  // Null turns observation off. Returns the previous observer.
  Observer* observe(Observer* observer);
  [[nodiscard]] Observer* observer() const;

  // The program's one T, default-constructed on first use. It may hold Values.
  template <class T>
  T& state() {
    std::shared_ptr<void>& slot = state_slot(&kStateKey<T>);
    if (!slot) slot = std::make_shared<T>();
    return *static_cast<T*>(slot.get());
  }

  // ---- Making values

  template <class T, class... Arguments>
  Ref<T> make(Arguments&&... arguments) {
    return make_as<T>(type(T::kType), std::forward<Arguments>(arguments)...);
  }
  // An instance of `of`, a subclass of T's type: what `__new__` returns.
  template <class T, class... Arguments>
  Ref<T> make_as(Type& of, Arguments&&... arguments) {
    return static_cast<T&>(adopt(new T(std::forward<Arguments>(arguments)...), of));
  }
  Ref<Str> make_str(std::string utf8);
  Ref<Bytes> make_bytes(std::string content);
  Ref<Tuple> make_tuple(std::vector<Value> items = {});
  Ref<List> make_list(std::vector<Value> items = {});
  Ref<Dict> make_dict();
  // `definition` must be static. A BoundMethod around the result makes a native closure.
  Value make_function(const NativeDef& definition);
  // The one Str with this text, kept for the life of the program: for names.
  Str& intern(std::string_view text);

  // ---- Types and modules

  Type& type(const TypeSpec& spec);
  Type& type_of(const Value& value);
  const std::string& type_name(const Value& value) { return type_of(value).name; }
  // Whether the type is this very one, not a subclass.
  bool is_exactly(const Value& value, const TypeSpec& spec) {
    return &type_of(value) == &type(spec);
  }
  // Python's isinstance() and issubclass(): with tuples, unions and metaclass hooks.
  bool is_instance(const Value& value, const Value& classes);
  bool is_subclass(const Value& type, const Value& classes);
  // `value` as a T, or a TypeError: "<what> must be str, not int".
  template <class T>
  T& expect(const Value& value, std::string_view what) {
    return static_cast<T&>(expect_layout(value, T::kType, what));
  }

  // The module with this full name.
  Value import_module(std::string_view name);
  // `from module import name`: how C++ reaches library Python.
  Value import_from(std::string_view module, std::string_view name);
  // A name of `builtins`, such as "StopIteration".
  Value builtin(std::string_view name);
  // `sys.modules`.
  Dict& modules();
  // globals() and locals() of the innermost Python frame.
  Ref<Dict> globals();
  Ref<Dict> locals();

  // ---- Calls

  // These re-enter the VM, which cannot pause until they return. Prefer tail_call or a Task.
  Value call(const Value& callable, Args args);
  Value call(const Value& callable, std::initializer_list<Value> arguments = {});
  Value call_method(const Value& self, std::string_view name,
                    std::initializer_list<Value> arguments = {});
  // Calls a special method as operators do, from the type alone. Empty if the type has none.
  Value call_special(const Value& self, std::string_view name,
                     std::initializer_list<Value> arguments = {});
  bool is_callable(const Value& value);

  // A native function must return the result of these at once: it may stand for a pushed frame.
  [[nodiscard]] Value tail_call(const Value& callable, Args args);
  [[nodiscard]] Value tail_call(const Value& callable, std::initializer_list<Value> arguments = {});
  [[nodiscard]] Value start(std::unique_ptr<Task> task);

  // ---- Attributes

  Value get_attribute(const Value& owner, Str& name);
  Value get_attribute(const Value& owner, std::string_view name);
  // Empty where get_attribute would raise AttributeError.
  Value find_attribute(const Value& owner, Str& name);
  Value find_attribute(const Value& owner, std::string_view name);
  void set_attribute(const Value& owner, Str& name, const Value& value);
  void set_attribute(const Value& owner, std::string_view name, const Value& value);
  void delete_attribute(const Value& owner, Str& name);
  // The object's `__dict__`, made if it has none yet.
  Dict& attributes_of(Object& object);

  // ---- Operators and protocols

  Value binary(Binary op, const Value& left, const Value& right);
  Value compare(Comparison op, const Value& left, const Value& right);
  // As containers compare their items: identical, or `==` is true.
  bool equal(const Value& left, const Value& right);
  bool truth(const Value& value);
  std::int64_t hash(const Value& value);
  std::string repr(const Value& value);
  std::string str(const Value& value);
  std::string format(const Value& value, std::string_view format_spec);
  std::int64_t length(const Value& value);
  bool contains(const Value& container, const Value& item);
  Value get_item(const Value& container, const Value& key);
  void set_item(const Value& container, const Value& key, const Value& item);
  void delete_item(const Value& container, const Value& key);

  bool is_iterable(const Value& value);
  Value iterate(const Value& iterable);
  // Empty at the end. Spends a step.
  Value next(const Value& iterator);
  // Every item of an iterable.
  std::vector<Value> collect(const Value& iterable);

  // ---- Exceptions

  // Raises an exception, or an instance of an exception class.
  [[noreturn]] void raise(const Value& exception);
  // Raises a built-in class that has no ErrorKind, or with an argument that is no message:
  // raise("KeyError", {key}).
  [[noreturn]] void raise(std::string_view class_name, std::initializer_list<Value> arguments);
  // Inside `catch (...)`: the Error or Raised as a Python exception. Rethrows anything else.
  Ref<Exception> caught();
  // Whether `exception` is an instance of the built-in class of this name.
  bool is_a(const Exception& exception, std::string_view class_name);
  // The exception that the innermost `except` is handling, or empty.
  [[nodiscard]] Ref<Exception> handled_exception() const;

  // ---- Lifetimes

  // A weak reference is a serial number: `watch` gives it, and `find_watched` the object, or empty
  // once that has been freed.
  std::uint64_t watch(Object& object);
  Value find_watched(std::uint64_t serial);
  // Frees unreachable cycles and returns how many objects that was. The VM also does so by itself.
  std::size_t collect_cycles();
  [[nodiscard]] std::size_t live_objects() const;
  // Drops all that the program holds, as the destructor does, and returns how many objects are
  // still alive: leaks. Nothing else may be called afterwards.
  std::size_t shut_down();

  // The VM's inside, for python/ alone.
  Machine& machine() { return *machine_; }

 private:
  // Only its address matters. It is not constant, so that no linker merges two of them.
  template <class T>
  static inline char kStateKey = 0;

  std::shared_ptr<void>& state_slot(const void* key);
  Object& adopt(Object* object, Type& of);
  Object& expect_layout(const Value& value, const TypeSpec& spec, std::string_view what);

  std::unique_ptr<Machine> machine_;
};

}  // namespace tracelab::python
