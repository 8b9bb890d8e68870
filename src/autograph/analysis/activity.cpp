#include "autograph/analysis/activity.h"

#include <utility>
#include <vector>

#include "base/budget.h"
#include "base/text.h"
#include "python/syntax/unparse.h"

namespace tracelab::autograph {
namespace {

void note_assignment(Activity& activity, const std::string& name) {
  activity.assigned.insert(name);
  activity.bound.insert(name);
}

void note_name(Activity& activity, const Node& name) {
  if (name.context == ast::Context::Store) return note_assignment(activity, name.text);
  activity.read.insert(name.text);
  if (name.context == ast::Context::Delete) {
    activity.deleted.insert(name.text);
    activity.bound.insert(name.text);
  }
}

void note_declaration(Activity& activity, const Node& declaration) {
  const bool is_global = declaration.kind == Kind::Global;
  for (const NodePtr& name : declaration.items()) {
    activity.read.insert(name->text);
    (is_global ? activity.globals : activity.nonlocals).insert(name->text);
    if (!is_global) activity.bound.insert(name->text);
  }
}

// A comprehension's targets are its own, from the loop that sets them onward.
void note_comprehension(Activity& activity, const Node& comprehension) {
  Activity inner;
  const auto release_reads = [&] {
    remove_all(inner.read, inner.bound);
    add_all(activity.read, inner.read);
  };
  for (const NodePtr& loop : comprehension.list(Field::Generators)) {
    inner.add(loop->at(Field::Iterable));
    release_reads();
    inner.add(loop->target());
    inner.add(loop->items());
  }
  inner.add(comprehension.at(Field::Key));
  inner.add(comprehension.value());
  release_reads();
}

// The name after `except ... as` lives only in its clause.
void note_handler(Activity& activity, const Node& handler) {
  const auto sets = {&activity.read, &activity.assigned, &activity.bound};
  std::vector<Names*> without_name;
  for (Names* names : sets) {
    if (!names->contains(handler.text)) without_name.push_back(names);
  }
  activity.add(handler.test());
  activity.add(handler.body());
  for (Names* names : without_name) names->erase(handler.text);
}

}  // namespace

void add_all(Names& names, const Names& more) { names.insert(more.begin(), more.end()); }

void remove_all(Names& names, const Names& unwanted) {
  for (const std::string& name : unwanted) names.erase(name);
}

void Activity::add(const NodePtr& node) {
  if (!node) return;
  const DepthGuard guard;
  switch (node->kind) {
    case Kind::Name: return note_name(*this, *node);
    case Kind::Global:
    case Kind::Nonlocal: return note_declaration(*this, *node);
    case Kind::ExceptHandler: return note_handler(*this, *node);
    case Kind::Alias:
      return note_assignment(*this, node->target() ? node->target()->text
                                                   : node->text.substr(0, node->text.find('.')));
    case Kind::ListComp:
    case Kind::SetComp:
    case Kind::DictComp:
    case Kind::GeneratorExp: return note_comprehension(*this, *node);
    case Kind::FunctionDef:
    case Kind::ClassDef:
    case Kind::Lambda: add_header(node); return add_all(read, free_names(*node));
    case Kind::AugAssign:
      if (node->target()->kind == Kind::Name) read.insert(node->target()->text);
      break;
    case Kind::Attribute:
    case Kind::Subscript:
      if (node->context == ast::Context::Load) break;
      if (auto name = qualified_name(*node)) composites.emplace(std::move(*name), node);
      break;
    default: break;
  }
  ast::for_each_child(*node, [&](const NodePtr& child) { add(child); });
}

void Activity::add(const Nodes& nodes) {
  for (const NodePtr& node : nodes) add(node);
}

void Activity::add_header(const NodePtr& definition) {
  for (const Field field :
       {Field::Decorators, Field::Parameters, Field::Arguments, Field::Keywords}) {
    add(definition->list(field));
  }
  add(definition->at(Field::Annotation));
  if (definition->kind != Kind::Lambda) note_assignment(*this, definition->text);
}

Activity inner_activity(const Node& scope) {
  Activity activity;
  for (const NodePtr& parameter : scope.list(Field::Parameters)) {
    activity.bound.insert(parameter->text);
  }
  activity.add(scope.body());
  activity.add(scope.value());
  return activity;
}

Names free_names(const Node& scope) {
  Activity activity = inner_activity(scope);
  remove_all(activity.read, activity.bound);
  return std::move(activity.read);
}

std::optional<std::string> qualified_name(const Node& node) {
  if (node.kind == Kind::Name) return node.text;
  if (node.kind != Kind::Attribute && node.kind != Kind::Subscript) return std::nullopt;
  const DepthGuard guard;
  const auto owner = qualified_name(*node.value());
  if (!owner) return std::nullopt;
  if (node.kind == Kind::Attribute) return concat(*owner, ".", node.text);

  const Node& index = *node.at(Field::Index);
  auto key = qualified_name(index);
  if (index.kind == Kind::Constant && index.literal != ast::Literal::Ellipsis) {
    key = index.literal == ast::Literal::String ? concat("'", index.text, "'") : unparse(index);
  }
  return key ? std::optional{concat(*owner, "[", *key, "]")} : std::nullopt;
}

}  // namespace tracelab::autograph
