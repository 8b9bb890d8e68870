#include <algorithm>
#include <ranges>
#include <string>

#include "python/compiler/compiler.h"
#include "python/syntax/unparse.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

std::string_view comprehension_name(ast::Kind kind) {
  switch (kind) {
    case ast::Kind::ListComp: return "<listcomp>";
    case ast::Kind::SetComp: return "<setcomp>";
    case ast::Kind::DictComp: return "<dictcomp>";
    default: return "<genexpr>";
  }
}

// What stands before the name of something that is defined in `code`.
std::string qualifier(const Code& code) {
  const std::string& own = code.qualified_name->text();
  switch (code.tree->kind) {
    case ast::Kind::Module: return "";
    case ast::Kind::FunctionDef:
    case ast::Kind::Lambda: return own + ".<locals>.";
    case ast::Kind::ClassDef:
    case ast::Kind::GeneratorExp: return own + ".";
    default: return own.substr(0, own.size() - code.name->text().size());
  }
}

}  // namespace

void Compiler::definition(const ast::NodePtr& node) {
  const ast::Nodes& decorators = node->list(Field::Decorators);
  for (const ast::NodePtr& decorator : decorators) expression(decorator);
  if (node->kind == Kind::ClassDef) {
    class_definition(node);
  } else {
    function(node);
  }
  for (const ast::NodePtr& decorator : std::views::reverse(decorators)) {
    const At at{*this, *decorator};
    emit(Op::Call, 1);
  }
  variable(node->text, ast::Context::Store);
}

void Compiler::function(const ast::NodePtr& node) {
  defaults(*node);
  annotations(*node);
  make_function(node, node->kind == Kind::Lambda ? std::string_view{"<lambda>"} : node->text, 3);
}

// Pushes a tuple and a dict, or None for either.
void Compiler::defaults(const Node& node) {
  for (const bool keyword_only : {false, true}) {
    std::int32_t found = 0;
    for (const ast::NodePtr& parameter : node.list(Field::Parameters)) {
      if (!parameter->value()) continue;
      if ((parameter->passing == ast::Passing::KeywordOnly) != keyword_only) continue;
      if (keyword_only) load(mangled(parameter->text));
      expression(parameter->value());
      ++found;
    }
    if (found == 0) {
      load(Value::none());
    } else {
      emit(keyword_only ? Op::BuildDict : Op::BuildTuple, found);
    }
  }
}

void Compiler::annotations(const Node& node) {
  std::int32_t found = 0;
  const auto add = [&](std::string_view name, const Node& annotated) {
    if (code_.context.is_library || !annotated.at(Field::Annotation)) return;
    load(mangled(name));
    annotation(annotated.at(Field::Annotation));
    ++found;
  };
  for (const ast::NodePtr& parameter : node.list(Field::Parameters))
    add(parameter->text, *parameter);
  add("return", node);
  if (found == 0) return load(Value::none());
  emit(Op::BuildDict, found);
}

void Compiler::annotation(const ast::NodePtr& node) {
  if (code_.context.is_library || code_.context.defers_annotations) {
    return load(py_.make_str(unparse(*node)));
  }
  expression(node);
}

void Compiler::class_definition(const ast::NodePtr& node) {
  emit(Op::LoadClassBuilder);
  make_function(node, node->text, 0);
  load(py_.intern(node->text));
  finish_call(*node, Op::Call, 2);
}

void Compiler::make_function(const ast::NodePtr& node, std::string_view name, std::int32_t inputs) {
  auto child = std::make_shared<Code>();
  child->tree = node;
  child->context = code_.context;
  child->name = &py_.intern(name);
  child->qualified_name =
      owner_.kind == Kind::Module ? *child->name : py_.make_str(concat(qualifier(code_), name));
  if (node->kind == Kind::ClassDef) child->context.class_name = child->name;
  child->has_self = owner_.kind == Kind::ClassDef ||
                    (!code_.context.is_rewritten && !is_comprehension(node->kind));
  capture(*child);
  if (!code_.context.is_library) compile(py_, *child);
  emit(Op::MakeFunction, inputs, static_cast<std::int32_t>(code_.children.size()));
  code_.children.push_back(std::move(child));
}

void Compiler::capture(Code& child) {
  const auto analyzed = scope_.children.find(child.tree.get());
  for (Str* name : analyzed == scope_.children.end() ? scope_.wanted_inside : analyzed->second) {
    const bool is_global = in_function() && scope_.globals.has(name);
    if (!is_global && cell_slot_of(name) != kNoOperand) child.free_names.push_back(name);
  }
  std::ranges::sort(child.free_names, {}, &Str::text);
  for (const Str* name : child.free_names) child.captured_slots.push_back(cell_slot_of(name));
}

// A comprehension is a function of its first iterator.
void Compiler::comprehension(const ast::NodePtr& node) {
  const ast::Nodes& loops = node->list(Field::Generators);
  if (std::ranges::any_of(loops, [](const ast::NodePtr& loop) { return loop->is_async; })) {
    return refuse("`async`");
  }
  make_function(node, comprehension_name(node->kind), 0);
  expression(loops.front()->at(Field::Iterable));
  emit(Op::GetIter);
  emit(Op::Call, 1);
}

void Compiler::comprehension_body() {
  const std::int32_t result = new_slot();
  if (owner_.kind == Kind::GeneratorExp) {
    load(Value::none());
  } else {
    emit(owner_.kind == Kind::DictComp ? Op::BuildDict : Op::BuildList, 0);
  }
  emit(Op::StoreLocal, result);
  comprehension_loop(owner_.list(Field::Generators), 0, result);
  emit(Op::LoadLocal, result);
  if (owner_.kind == Kind::SetComp) emit(Op::ListToSet, 0);
}

void Compiler::comprehension_loop(NodeSpan loops, std::int32_t iterator, std::int32_t result) {
  const DepthGuard guard;
  const Label again = new_label();
  const Label end = new_label();
  place(again);
  jump(Op::ForIter, end, iterator);
  store(*loops[0]->target());
  for (const ast::NodePtr& condition : loops[0]->items()) branch(condition, false, again);
  if (loops.size() == 1) {
    comprehension_element(result);
  } else {
    const std::int32_t inner = new_slot();
    expression(loops[1]->at(Field::Iterable));
    emit(Op::GetIter);
    emit(Op::StoreLocal, inner);
    comprehension_loop(loops.subspan(1), inner, result);
  }
  jump(Op::Jump, again);
  place(end);
}

void Compiler::comprehension_element(std::int32_t result) {
  if (owner_.kind == Kind::GeneratorExp) {
    expression(owner_.value());
    emit(Op::Yield);
  } else {
    emit(Op::LoadLocal, result);
    if (owner_.kind == Kind::DictComp) expression(owner_.at(Field::Key));
    expression(owner_.value());
    emit(owner_.kind == Kind::DictComp ? Op::DictInsert : Op::ListAppend);
  }
  emit(Op::Pop);
}

}  // namespace tracelab::python
