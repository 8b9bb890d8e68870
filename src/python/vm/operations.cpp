#include "python/vm/operations.h"

#include <iterator>

#include "python/vm/arithmetic.h"
#include "python/vm/attributes.h"
#include "python/vm/calls.h"
#include "python/vm/classes.h"
#include "python/vm/exceptions.h"
#include "python/vm/machine.h"
#include "python/vm/matching.h"
#include "python/vm/modules.h"
#include "python/vm/protocols.h"
#include "python/vm/variables.h"

namespace tracelab::python {
namespace {

std::vector<Value> moved(std::span<Value> values) {
  return {std::make_move_iterator(values.begin()), std::make_move_iterator(values.end())};
}

Value build_dict(Interpreter& py, std::span<Value> pairs) {
  Ref<Dict> dict = py.make_dict();
  for (std::size_t at = 0; at < pairs.size(); at += 2) dict->set(py, pairs[at], pairs[at + 1]);
  return dict;
}

Value build_string(Interpreter& py, std::span<Value> pieces) {
  if (pieces.size() == 1) return pieces[0];
  std::int64_t size = 0;
  for (const Value& piece : pieces) size += std::ssize(piece.cast<Str>().text());
  check_allocation(size);
  std::string text;
  for (const Value& piece : pieces) text += piece.cast<Str>().text();
  return py.make_str(std::move(text));
}

void append_to_list(List& list, Value item) {
  if (list.items.size() == list.items.capacity()) {
    check_allocation(std::ssize(list.items) + 1, sizeof(Value));
  }
  list.items.push_back(std::move(item));
}

std::vector<Value> collect_starred(Interpreter& py, const Value& starred) {
  if (!py.is_iterable(starred)) {
    fail(ErrorKind::Type, "Value after * must be an iterable, not ", py.type_name(starred));
  }
  return py.collect(starred);
}

void extend_with_starred(Interpreter& py, List& list, const Value& starred) {
  std::vector<Value> items = collect_starred(py, starred);
  if (list.items.empty()) return list.items.swap(items);
  for (Value& item : items) append_to_list(list, std::move(item));
}

Value call_with_starred(Interpreter& py, const Value& callable, const Value& starred,
                        const Value& keywords) {
  if (!keywords.is_none()) {
    return begin_call_unpacked(py, callable, collect_starred(py, starred), keywords.cast<Dict>());
  }
  // A plain tuple cannot change under the call, so it needs no copy.
  if (const auto* tuple = starred.as<Tuple>(); tuple != nullptr && tuple->type().is_native) {
    py.spend(std::ssize(tuple->items));
    return begin_call(py, callable, {tuple->items});
  }
  return begin_call(py, callable, {collect_starred(py, starred)});
}

void merge_mapping(Interpreter& py, Dict& target, const Value& mapping, bool are_keywords) {
  const auto add = [&](const Value& key, const Value& value) {
    if (are_keywords && target.find(py, key) != nullptr) {
      fail(ErrorKind::Type, "got multiple values for keyword argument ", py.repr(key));
    }
    target.set(py, key, value);
  };
  if (auto* dict = mapping.as<Dict>(); dict && dict->type().special(Special::Iter).slots) {
    for (std::size_t at = 0; const Dict::Entry* entry = dict->next(at);) {
      add(Value{entry->key}, Value{entry->value});
    }
    return;
  }
  const Value keys = py.find_attribute(mapping, "keys");
  if (keys.empty()) {
    fail(ErrorKind::Type, "argument after ** must be a mapping, not ", py.type_name(mapping));
  }
  for (const Value& key : py.collect(py.call(keys))) add(key, py.get_item(mapping, key));
}

Value format_field(Interpreter& py, Value value, std::int32_t conversion, const Str& spec) {
  if (conversion == 's') value = py.make_str(py.str(value));
  if (conversion == 'r') value = py.make_str(py.repr(value));
  if (conversion == 'a') value = py.call(py.builtin("ascii"), {value});
  return py.make_str(py.format(value, spec.text()));
}

Value make_closure(Interpreter& py, Frame& frame, const Instruction& at, std::span<Value> inputs) {
  Ref<Function> function = make_function(py, frame.code->children[at.extra], frame.globals());
  for (const std::int32_t slot : function->code->captured_slots) {
    function->closure.emplace_back(frame.slots[slot].cast<Cell>());
  }
  if (inputs.empty()) return function;
  if (auto* defaults = inputs[0].as<Tuple>()) function->defaults = *defaults;
  if (auto* defaults = inputs[1].as<Dict>()) function->keyword_defaults = *defaults;
  if (auto* annotations = inputs[2].as<Dict>()) function->annotations = *annotations;
  return function;
}

Value begin_enter(Interpreter& py, const Value& manager, Value& exit) {
  Type& type = py.type_of(manager);
  if (!type.special(Special::Enter).method || !type.special(Special::Exit).method) {
    fail(ErrorKind::Type, "'", type.name, "' object does not support the context manager protocol");
  }
  exit =
      Reentry{py}.finish(begin_bind(py, Value{*type.special(Special::Exit).method}, manager, type));
  return begin_call_special(py, Special::Enter, manager);
}

Value begin_exit(Interpreter& py, Frame& frame, const Instruction& at) {
  const Value exit = std::move(frame.slots[at.operand]);
  if (at.extra == kNoOperand)
    return py.tail_call(exit, {Value::none(), Value::none(), Value::none()});
  auto& exception = frame.slots[at.extra].cast<Exception>();
  return py.tail_call(exit, {exception.type(), exception, traceback_of(py, exception)});
}

// The instructions that add to the container among their inputs, and leave it on the stack.
Value grow(Interpreter& py, const Instruction& at, std::span<Value> in) {
  switch (at.op) {
    case Op::ListAppend: append_to_list(in[0].cast<List>(), std::move(in[1])); break;
    case Op::ListExtend: extend_with_starred(py, in[0].cast<List>(), in[1]); break;
    case Op::DictInsert: in[0].cast<Dict>().set(py, in[1], std::move(in[2])); break;
    default: merge_mapping(py, in[0].cast<Dict>(), in[1], at.operand == 1);
  }
  return std::move(in[0]);
}

// CPython copies a display of literals from a set that it built twice, which changes the order.
Value build_set(Interpreter& py, Value items, bool is_literal) {
  Type& set = py.type(kSetType);
  if (is_literal) items = py.call(set, {py.iterate(py.call(set, {items}))});
  return py.tail_call(set, {items});
}

}  // namespace

Value begin_operation(Interpreter& py, Frame& frame, const Instruction& at, std::span<Value> in) {
  const std::int32_t n = at.operand;
  const auto name = [&]() -> Str& { return *frame.code->names[n]; };
  switch (at.op) {
    case Op::StoreAttribute: return store_attribute(py, frame, in[1], name(), in[0]);
    case Op::DeleteAttribute: return begin_store_attribute(py, in[0], name(), {});
    case Op::StoreItem: return store_item(py, frame, in[1], in[2], in[0]);
    case Op::DeleteItem: return begin_set_item(py, in[0], in[1], {});
    case Op::Unary: return begin_unary(py, static_cast<Unary>(n), in[0]);
    case Op::Not: return Value::boolean(!py.truth(in[0]));
    case Op::In: return Value::boolean(py.contains(in[1], in[0]) == (n == 0));
    case Op::GetIter: return begin_iterate(py, in[0]);
    case Op::CallUnpacked: return call_with_starred(py, in[0], in[1], in[2]);

    case Op::BuildTuple: return py.make_tuple(moved(in));
    case Op::BuildList: return py.make_list(moved(in));
    case Op::BuildDict: return build_dict(py, in);
    case Op::BuildSlice: return py.make<Slice>(in[0], in[1], in[2]);
    case Op::BuildString: return build_string(py, in);
    case Op::ListToTuple: return py.make_tuple(std::move(in[0].cast<List>().items));
    case Op::ListToSet: return build_set(py, in[0], n != 0);
    case Op::ListAppend:
    case Op::ListExtend:
    case Op::DictInsert:
    case Op::DictUpdate: return grow(py, at, in);
    case Op::Format: return format_field(py, in[0], n, in[1].cast<Str>());

    case Op::MakeFunction: return make_closure(py, frame, at, in);
    case Op::LoadClassBuilder: return py.builtin("__build_class__");
    case Op::Annotate: annotate(py, frame, name(), in[0]); return Value::none();
    case Op::Import: return py.import_module(absolute_module_name(frame.globals(), name().text()));
    case Op::ImportFrom: return import_member(py, in[0], name());
    case Op::ImportAll: import_all(py, in[0], frame.globals()); return Value::none();

    case Op::FailAssertion:
      py.raise(make_exception(py, exception_class(py, "AssertionError"), moved(in)));
    case Op::MatchException:
      return Value::boolean(exception_matches(frame.slots[at.extra].cast<Exception>(), in[0]));
    case Op::EnterWith: return begin_enter(py, in[0], frame.slots[n]);
    case Op::ExitWith: return begin_exit(py, frame, at);

    case Op::MatchSequence: return match_sequence(py, in[0], at);
    case Op::MatchMapping: return match_mapping(py, in[0], in[1].cast<Tuple>(), n == 1);
    case Op::MatchClass: return match_class(py, in[0], in[1], n, in[2].cast<Tuple>());
    default: unsupported(name().text());
  }
}

std::vector<Value> unpack(Interpreter& py, const Value& packed, const Instruction& at) {
  if (!py.is_iterable(packed)) {
    fail(ErrorKind::Type, "cannot unpack non-iterable ", py.type_name(packed), " object");
  }
  const std::int32_t targets = at.operand;
  if (at.extra != kNoOperand) {
    std::vector<Value> items = py.collect(packed);
    if (std::ssize(items) < targets - 1) {
      fail(ErrorKind::Value, "not enough values to unpack (expected at least ", targets - 1,
           ", got ", items.size(), ")");
    }
    const auto first = items.begin() + at.extra;
    const auto last = items.end() - (targets - 1 - at.extra);
    const Value starred = py.make_list({first, last});
    items.insert(items.erase(first, last), starred);
    return items;
  }
  std::vector<Value> items;
  const Value iterator = py.iterate(packed);
  for (Value item = py.next(iterator); !item.empty(); item = py.next(iterator)) {
    if (std::ssize(items) == targets) {
      fail(ErrorKind::Value, "too many values to unpack (expected ", targets, ")");
    }
    items.push_back(std::move(item));
  }
  if (std::ssize(items) < targets) {
    fail(ErrorKind::Value, "not enough values to unpack (expected ", targets, ", got ",
         items.size(), ")");
  }
  return items;
}

}  // namespace tracelab::python
