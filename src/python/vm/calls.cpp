#include "python/vm/calls.h"

#include <algorithm>

#include "python/vm/attributes.h"
#include "python/vm/generator.h"
#include "python/vm/machine.h"
#include "python/vm/observer.h"
#include "python/vm/reflection.h"
#include "python/vm/slots.h"

namespace tracelab::python {
namespace {

Observer* observer_of_call(const Machine& machine) {
  return machine.observer != nullptr && machine.is_user_running() ? machine.observer : nullptr;
}

Value begin_function(Interpreter& py, Function& function, Args args) {
  Machine& machine = py.machine();
  Code& code = *function.code;
  if (!code.is_compiled) compile(py, code);
  if (Observer* observer = observer_of_call(machine); observer && is_library(function)) {
    const Value* module = function.globals->find("__name__");
    if (module != nullptr && module->as<Str>() != nullptr) {
      observer->called_library(module->cast<Str>().text(), function.name->text(), args);
    }
  }
  machine.check_depth(&code);
  std::unique_ptr<Frame> frame = machine.new_frame(code.slot_count + code.stack_size);
  if (code.signature.is_matched_by(args)) {
    for (const Value& argument : args.values) frame->push(argument);
  } else {
    bind_parameters(py, function, args, frame->slots);
  }
  frame->top = frame->slots.data() + code.first_free_slot;
  for (const Ref<Cell>& cell : function.closure) frame->push(cell);
  frame->top = frame->slots.data() + code.slot_count;
  frame->code = &code;
  frame->next = code.instructions.data();
  frame->function = function;
  if (code.is_generator) return py.make<Generator>(std::move(frame));
  return machine.begin_frame(std::move(frame));
}

void check_receiver(Interpreter& py, NativeFunction& function, Args args) {
  const NativeSignature& signature = *function.signature;
  const bool takes_class =
      !function.is_method && signature.positional > 0 && signature.names[0]->text() == "cls";
  if (!function.is_method && !takes_class) return;
  if (args.positional().empty()) {
    fail(ErrorKind::Type, "unbound method ", function.qualified_name, "() needs an argument");
  }
  const Type* type = takes_class ? args[0].as<Type>() : &py.type_of(args[0]);
  if (type == nullptr || !type->is_subtype_of(*function.owner)) {
    fail(ErrorKind::Type, function.qualified_name, "() doesn't apply to a '",
         type == nullptr ? py.type_name(args[0]) : type->name, "' object");
  }
}

Value invoke_native(Interpreter& py, NativeFunction& function, Args args) {
  const NativeDef& definition = *function.definition;
  if (!function.signature) {
    function.signature = std::make_unique<NativeSignature>(py, definition.signature);
    qualified_name(function);
  }
  const NativeSignature& signature = *function.signature;
  if (function.owner != nullptr) check_receiver(py, function, args);
  if (Observer* observer = observer_of_call(py.machine())) {
    std::string_view home = function.owner == nullptr ? "" : function.owner->name;
    if (function.module != nullptr) home = function.module->text();
    observer->called_library(home, declared_name(definition), args);
  }
  if (signature.is_open && args.positional().size() < signature.positional) {
    fail(ErrorKind::Type, function.qualified_name, "() needs more positional arguments");
  }
  if (signature.is_open || (signature.is_matched_by(args) && !signature.has_unsupported)) {
    return definition.call(py, {args.values, args.keywords, definition.data});
  }
  ArgumentBuffer bound{signature.names.size()};
  signature.bind_all(py, function.qualified_name, args, bound.values());
  return definition.call(py, {bound.values(), nullptr, definition.data});
}

Value begin_native(Interpreter& py, NativeFunction& function, Args args) {
  Value result = invoke_native(py, function, args);
  if (!result.empty()) return result;
  if (args.size() == 2 && args[1].as<Str>() != nullptr) {
    fail_no_attribute(py, args[0], args[1].cast<Str>());
  }
  fail(ErrorKind::Runtime, function.qualified_name, "() gave no result");
}

// Calls `use` with `self` before the arguments.
template <class Use>
Value with_self(const Value& self, Args args, Use use) {
  if (args.size() == 0) return use(Args{{&self, 1}});
  ArgumentBuffer all{args.size() + 1};
  all.values()[0] = self;
  std::ranges::copy(args.values, all.values().begin() + 1);
  return use(Args{all.values(), args.keywords});
}

Value begin_initialize(Interpreter& py, Type& type, Value instance, Args args) {
  Type& actual = py.type_of(instance);
  if (!actual.is_subtype_of(type)) return instance;
  const auto conclude = [&py, instance](const Value& result) {
    if (result.is_none()) return instance;
    fail(ErrorKind::Type, "__init__() should return None, not '", py.type_name(result), "'");
  };
  Sequel sequel{py};
  const Value result = begin_call_member(py, *actual.special(Special::Init).method, instance, args);
  return result.is_deferred() ? sequel.then(conclude) : conclude(result);
}

}  // namespace

Value begin_call(Interpreter& py, const Value& callable, Args args) {
  if (auto* function = callable.as<Function>()) return begin_function(py, *function, args);
  if (auto* native = callable.as<NativeFunction>()) return begin_native(py, *native, args);
  // What follows only passes the call on, along a chain that a program can make endless.
  const DepthGuard guard;
  if (const auto* method = callable.as<BoundMethod>()) {
    return begin_call_with_self(py, method->function, method->self, args);
  }
  if (auto* type = callable.as<Type>(); type && type->type().is_native && type != &type->type()) {
    return begin_construct(py, *type, args);
  }
  const Value* call = py.type_of(callable).special(Special::Call).method;
  if (call == nullptr)
    fail(ErrorKind::Type, "'", py.type_name(callable), "' object is not callable");
  return begin_call_member(py, *call, callable, args);
}

Value begin_call_with_self(Interpreter& py, const Value& callable, const Value& self, Args args) {
  return with_self(self, args, [&](Args all) { return begin_call(py, callable, all); });
}

bool binds_instance(const Value& member) {
  if (const auto* native = member.as<NativeFunction>()) return native->is_method;
  return member.as<Function>() != nullptr || member.as<SlotMethod>() != nullptr;
}

// `member` is copied, as it points into a class that the call may change.
Value begin_call_member(Interpreter& py, const Value& member, const Value& self, Args args) {
  const Value held = member;  // NOLINT(performance-unnecessary-copy-initialization)
  if (binds_instance(held)) return begin_call_with_self(py, held, self, args);
  const Value bound = Reentry{py}.finish(begin_bind(py, held, self, py.type_of(self)));
  return begin_call(py, bound, args);
}

Value begin_call_hook(Interpreter& py, const Value& member, const Value& self, Args args) {
  const Value held = member;  // NOLINT(performance-unnecessary-copy-initialization)
  auto* native = held.as<NativeFunction>();
  if (native == nullptr || !native->is_method) return begin_call_member(py, held, self, args);
  return with_self(self, args, [&](Args all) { return invoke_native(py, *native, all); });
}

Value begin_call_special(Interpreter& py, Special special, const Value& self,
                         std::span<const Value> arguments) {
  const Type::Resolved& resolved = py.type_of(self).special(special);
  if (resolved.slots != nullptr) return begin_slot(py, *resolved.slots, special, self, arguments);
  return begin_call_member(py, *resolved.method, self, {arguments});
}

Value begin_call_unpacked(Interpreter& py, const Value& callable, std::vector<Value> arguments,
                          const Dict& keywords) {
  if (keywords.size() == 0) return begin_call(py, callable, {arguments});
  const Ref<Tuple> names = py.make_tuple();
  for (std::size_t at = 0; const Dict::Entry* entry = keywords.next(at);) {
    if (entry->key.as<Str>() == nullptr) fail(ErrorKind::Type, "keywords must be strings");
    names->items.push_back(entry->key);
    arguments.push_back(entry->value);
  }
  return begin_call(py, callable, {arguments, names.get()});
}

Value begin_construct(Interpreter& py, Type& type, Args args) {
  const Value allocate =
      Reentry{py}.finish(begin_bind(py, Value{*type.special(Special::New).method}, Value{}, type));
  Sequel sequel{py};
  Value instance = begin_call_with_self(py, allocate, type, args);
  if (!instance.is_deferred()) return begin_initialize(py, type, std::move(instance), args);
  const Ref<Tuple> keywords = args.keywords ? py.make_tuple(args.keywords->items) : Ref<Tuple>{};
  return sequel.then([&py, held = Ref{type}, keywords,
                      values = std::vector(args.values.begin(), args.values.end())](Value made) {
    return begin_initialize(py, *held, std::move(made), {values, keywords.get()});
  });
}

void bind_parameters(Interpreter& py, const Function& function, Args args, std::span<Value> bound) {
  const Signature& signature = function.code->signature;
  const std::string& name = function.qualified_name->text();
  std::span<const Value> defaults;
  if (function.defaults) defaults = function.defaults->items;
  defaults = defaults.last(std::min(defaults.size(), signature.positional));

  signature.bind(py, name, defaults.size(), args, bound);
  Value* slot = bound.data() + signature.positional - defaults.size();
  for (const Value& standard : defaults) {
    if (slot->empty()) *slot = standard;
    ++slot;
  }
  for (std::size_t at = signature.keyword_only_begin(); at < signature.keyword_only_end(); ++at) {
    if (!bound[at].empty() || !function.keyword_defaults) continue;
    if (const Value* standard = function.keyword_defaults->find(*signature.names[at])) {
      bound[at] = *standard;
    }
  }
  signature.require_all(name, bound);
}

Ref<Function> make_function(Interpreter& py, std::shared_ptr<Code> code, Dict& globals) {
  Ref<Function> function = py.make<Function>();
  function->name = *code->name;
  function->qualified_name = code->qualified_name;
  function->globals = globals;
  function->code = std::move(code);
  return function;
}

const std::string& qualified_name(NativeFunction& function) {
  if (function.qualified_name.empty()) {
    const std::string_view owner = function.owner == nullptr ? "" : function.owner->name;
    function.qualified_name = concat(owner.substr(owner.rfind('.') + 1), owner.empty() ? "" : ".",
                                     declared_name(*function.definition));
  }
  return function.qualified_name;
}

Value Interpreter::call(const Value& callable, Args args) {
  return Reentry{*this}.finish(begin_call(*this, callable, args));
}

Value Interpreter::call(const Value& callable, std::initializer_list<Value> arguments) {
  return call(callable, Args{arguments});
}

Value Interpreter::call_method(const Value& self, std::string_view name,
                               std::initializer_list<Value> arguments) {
  return call(get_attribute(self, name), arguments);
}

Value Interpreter::call_special(const Value& self, std::string_view name,
                                std::initializer_list<Value> arguments) {
  const Value* member = type_of(self).lookup(intern(name));
  if (member == nullptr) return {};
  return Reentry{*this}.finish(begin_call_member(*this, *member, self, {arguments}));
}

bool Interpreter::is_callable(const Value& value) {
  return type_of(value).special(Special::Call).method != nullptr;
}

Value Interpreter::tail_call(const Value& callable, Args args) {
  const DepthGuard guard;
  return begin_call(*this, callable, args);
}

Value Interpreter::tail_call(const Value& callable, std::initializer_list<Value> arguments) {
  return tail_call(callable, Args{arguments});
}

Value Interpreter::start(std::unique_ptr<Task> task) {
  return machine_->begin_task(std::move(task));
}

}  // namespace tracelab::python
