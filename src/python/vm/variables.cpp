#include "python/vm/variables.h"

#include <algorithm>

#include "python/vm/attributes.h"
#include "python/vm/machine.h"
#include "python/vm/observer.h"
#include "python/vm/protocols.h"

namespace tracelab::python {
namespace {

Observer* observer_of(Interpreter& py, const Frame& frame) {
  return frame.is_user() ? py.machine().observer : nullptr;
}

// The cells of the frame's own variables are no outside state.
Observer* observer_of_cell(Interpreter& py, const Frame& frame, std::int32_t slot) {
  return slot >= frame.code->first_free_slot ? observer_of(py, frame) : nullptr;
}

[[noreturn]] void fail_undefined(const Str& name) {
  constexpr std::pair<std::string_view, std::string_view> kUsualImports[] = {{"tf", "tensorflow"},
                                                                             {"np", "numpy"}};
  std::string fix;
  for (const auto& [alias, module] : kUsualImports) {
    if (name.text() == alias) fix = concat("Add `import ", module, " as ", alias, "` at the top.");
  }
  throw Error{ErrorKind::Name, concat("name '", name.text(), "' is not defined"), std::move(fix)};
}

Value find_member(Interpreter& py, const Value& members, Str& name) {
  if (py.is_exactly(members, Dict::kType)) {
    const Value* found = members.cast<Dict>().find(name);
    return found == nullptr ? Value{} : *found;
  }
  try {
    return py.get_item(members, name);
  } catch (...) {
    if (!py.is_a(*py.caught(), "KeyError")) throw;
    return {};
  }
}

}  // namespace

void fail_unbound(Interpreter& py, const Frame& frame, std::int32_t slot) {
  const std::string& name = frame.code->slot_names[slot]->text();
  if (slot >= frame.code->first_free_slot) {
    fail(ErrorKind::Name, "cannot access free variable '", name,
         "' where it is not associated with a value in enclosing scope");
  }
  py.raise("UnboundLocalError", {py.make_str(concat("cannot access local variable '", name,
                                                    "' where it is not associated with a value"))});
}

Value load_cell(Interpreter& py, Frame& frame, std::int32_t slot) {
  const Value& cell = frame.slots[slot];
  const Value& value = cell.cast<Cell>().value;
  if (value.empty()) fail_unbound(py, frame, slot);
  if (Observer* observer = observer_of_cell(py, frame, slot)) {
    observer->loaded(Place::Closure, cell, *frame.code->slot_names[slot]);
  }
  return value;
}

void store_cell(Interpreter& py, Frame& frame, std::int32_t slot, Value value) {
  const Value& cell = frame.slots[slot];
  Value& content = cell.cast<Cell>().value;
  if (value.empty() && content.empty()) fail_unbound(py, frame, slot);
  if (Observer* observer = observer_of_cell(py, frame, slot); observer && !value.empty()) {
    observer->stored(Place::Closure, cell, *frame.code->slot_names[slot]);
  }
  content = std::move(value);
}

Value load_global(Interpreter& py, Frame& frame, Str& name) {
  if (const Value* global = frame.globals().find(name)) {
    if (Observer* observer = observer_of(py, frame)) {
      observer->loaded(Place::Global, frame.function->globals, name);
    }
    return *global;
  }
  if (const Value* builtin = py.machine().builtins->find(name)) return *builtin;
  if (lists_word(kBuiltinsModule.lacks, name.text()))
    unsupported("the built-in `", name.text(), "`");
  fail_undefined(name);
}

void store_global(Interpreter& py, Frame& frame, Str& name, Value value) {
  if (value.empty()) {
    if (frame.globals().remove(name).empty()) fail_undefined(name);
    return;
  }
  if (Observer* observer = observer_of(py, frame)) {
    observer->stored(Place::Global, frame.function->globals, name);
  }
  frame.globals().set(name, std::move(value));
}

Value load_member(Interpreter& py, Frame& frame, Str& name) {
  Value member = find_member(py, frame.slots[0], name);
  return member.empty() ? load_global(py, frame, name) : std::move(member);
}

void store_member(Interpreter& py, Frame& frame, Str& name, const Value& value) {
  if (value.empty() && find_member(py, frame.slots[0], name).empty()) fail_undefined(name);
  py.set_item(frame.slots[0], name, value);
}

void annotate(Interpreter& py, Frame& frame, Str& name, const Value& annotation) {
  const bool in_class = frame.code->tree->kind == ast::Kind::ClassDef;
  const Value members = in_class ? frame.slots[0] : frame.function->globals;
  Str& key = py.intern("__annotations__");
  Value annotations = find_member(py, members, key);
  if (annotations.empty()) {
    annotations = py.make_dict();
    py.set_item(members, key, annotations);
  }
  py.set_item(annotations, name, annotation);
}

Value load_attribute(Interpreter& py, Frame& frame, const Value& owner, Str& name) {
  Value value = begin_load_attribute(py, owner, name);
  if (value.empty()) fail_no_attribute(py, owner, name);
  if (Observer* observer = observer_of(py, frame); observer && !value.is_deferred()) {
    observer->loaded(Place::Attribute, owner, name);
  }
  return value;
}

Value store_attribute(Interpreter& py, Frame& frame, const Value& owner, Str& name,
                      const Value& value) {
  if (Observer* observer = observer_of(py, frame)) {
    observer->stored(Place::Attribute, owner, name);
  }
  return begin_store_attribute(py, owner, name, value);
}

Value load_item(Interpreter& py, Frame& frame, const Value& container, const Value& key) {
  if (Observer* observer = observer_of(py, frame)) observer->loaded(Place::Item, container, key);
  return begin_get_item(py, container, key);
}

Value store_item(Interpreter& py, Frame& frame, const Value& container, const Value& key,
                 const Value& item) {
  if (Observer* observer = observer_of(py, frame)) observer->stored(Place::Item, container, key);
  return begin_set_item(py, container, key, item);
}

Ref<Dict> Interpreter::globals() {
  const Frame* frame = machine_->innermost_code();
  return frame == nullptr ? machine_->main_globals : frame->function->globals;
}

Ref<Dict> Interpreter::locals() {
  const Frame* frame = machine_->innermost_code();
  if (frame == nullptr || frame->code->tree->kind == ast::Kind::Module) return globals();
  const Code& code = *frame->code;
  if (code.tree->kind == ast::Kind::ClassDef) {
    return expect<Dict>(frame->slots[0], "a class's namespace");
  }
  Ref<Dict> variables = make_dict();
  for (std::int32_t slot = 0; slot < std::ssize(code.slot_names); ++slot) {
    const bool is_cell = std::ranges::find(code.cell_slots, slot) != code.cell_slots.end();
    const Value& value = is_cell ? frame->slots[slot].cast<Cell>().value : frame->slots[slot];
    Str& name = *code.slot_names[slot];
    if (!value.empty() && !name.text().starts_with('.')) variables->set(name, value);
  }
  return variables;
}

}  // namespace tracelab::python
