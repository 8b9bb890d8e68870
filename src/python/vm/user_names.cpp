#include "python/vm/user_names.h"

#include <ranges>
#include <utility>
#include <vector>

#include "base/text.h"
#include "python/vm/machine.h"

namespace tracelab::python {
namespace {

constexpr std::size_t kMaxNamesSearched = 2000;

struct NamedValue {
  std::string name;
  Value value;
};

void add_named(std::vector<NamedValue>& names, std::string name, const Value& value) {
  if (value.is_object() && names.size() < kMaxNamesSearched) {
    names.push_back({std::move(name), value});
  }
}

void add_entries(std::vector<NamedValue>& names, const Dict& dict, std::string_view before,
                 std::string_view after) {
  for (std::size_t at = 0; const auto* entry = dict.next(at);) {
    const auto* key = entry->key.as<Str>();
    if (key == nullptr || key->text().starts_with("__")) continue;
    add_named(names, concat(before, key->text(), after), entry->value);
  }
}

// The innermost frame's first, and the globals last.
std::vector<NamedValue> variables_in_reach(Machine& machine) {
  std::vector<NamedValue> names;
  for (const auto& frame : machine.frames() | std::views::reverse) {
    if (!frame->is_user()) continue;
    for (std::size_t slot = 0; slot < frame->code->slot_names.size(); ++slot) {
      const Str* name = frame->code->slot_names[slot];
      // AutoGraph's own variables end with an underscore.
      if (name == nullptr || name->text().ends_with('_')) continue;
      const auto* cell = frame->slots[slot].as<Cell>();
      add_named(names, name->text(), cell != nullptr ? cell->value : frame->slots[slot]);
    }
  }
  add_entries(names, *machine.main_globals, "", "");
  return names;
}

void add_parts(std::vector<NamedValue>& names, const NamedValue& whole) {
  if (const auto* sequence = as_sequence(whole.value)) {
    for (std::size_t i = 0; i < sequence->items.size() && names.size() < kMaxNamesSearched; ++i) {
      add_named(names, concat(whole.name, "[", i, "]"), sequence->items[i]);
    }
  } else if (const auto* dict = whole.value.as<Dict>()) {
    add_entries(names, *dict, whole.name + "['", "']");
  } else if (const Dict* attributes = whole.value.object()->attributes();
             attributes != nullptr && whole.value.as<Module>() == nullptr) {
    add_entries(names, *attributes, whole.name + ".", "");
  }
}

bool encloses(Span outer, Span inner) {
  return std::pair{outer.line, outer.column} <= std::pair{inner.line, inner.column} &&
         std::pair{inner.end_line, inner.end_column} <= std::pair{outer.end_line, outer.end_column};
}

}  // namespace

std::string user_name_of(Interpreter& py, FunctionRef<bool(const Value&)> matches) {
  std::vector<NamedValue> names = variables_in_reach(py.machine());
  for (std::size_t next = 0; next < names.size(); ++next) {
    // A copy, as the list grows.
    const NamedValue candidate = names[next];
    if (matches(candidate.value)) return candidate.name;
    add_parts(names, candidate);
  }
  return {};
}

std::string assignment_target(Interpreter& py) {
  const auto& frames = py.machine().frames();
  const Frame* frame = frames.empty() ? nullptr : frames.back()->user_frame;
  if (frame == nullptr || frame->code->tree == nullptr) return {};
  for (std::vector<const ast::Node*> pending{frame->code->tree.get()}; !pending.empty();) {
    const ast::Node& node = *pending.back();
    pending.pop_back();
    if (node.kind == ast::Kind::Assign && encloses(frame->span(), node.value()->span)) {
      const ast::Node& target = *node.list(ast::Field::Targets).front();
      return target.text.ends_with('_') ? "" : py.source_excerpt(target.span);
    }
    ast::for_each_child(node, [&](const ast::NodePtr& child) { pending.push_back(child.get()); });
  }
  return {};
}

}  // namespace tracelab::python
