#include <string>

#include "python/compiler/compiler.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {

void Compiler::statements(NodeSpan body) {
  for (const ast::NodePtr& node : body) statement(node);
}

void Compiler::statement(const ast::NodePtr& shared) {
  const Node& node = *shared;
  const At at{*this, node};
  const auto refuse_statement = [&](std::string_view feature) {
    refuse(feature);
    emit(Op::Pop);
  };
  if (node.is_async) return refuse_statement("`async`");
  if (!node.list(Field::TypeParameters).empty()) return refuse_statement("type parameter lists");
  switch (node.kind) {
    case Kind::FunctionDef:
    case Kind::ClassDef: return definition(shared);
    case Kind::Return: return return_statement(node);
    case Kind::Delete:
      for (const ast::NodePtr& target : node.list(Field::Targets)) remove(*target);
      return;
    case Kind::Assign: return assign(node);
    case Kind::AugAssign: return augmented_assign(node);
    case Kind::AnnAssign: return annotated_assign(node);
    case Kind::For: return for_loop(node);
    case Kind::While: return while_loop(node);
    case Kind::If: return if_statement(node);
    case Kind::With: return with_statement(node.items(), node.body());
    case Kind::Match: return match_statement(node);
    case Kind::Raise: return raise_statement(node);
    case Kind::Try: return try_statement(node);
    case Kind::Assert: return assertion(node);
    case Kind::Import: return import_statement(node);
    case Kind::ImportFrom: return import_from(node);
    case Kind::Nonlocal: return check_nonlocal(node);
    case Kind::Break:
    case Kind::Continue: return leave_loop(node);
    case Kind::TypeAlias: return refuse_statement("the `type` statement");
    case Kind::TryStar: return refuse_statement("`except*`");
    case Kind::Expr:
      if (node.value()->kind == Kind::Constant) return;
      expression(node.value());
      return emit(Op::Pop);
    default: return;
  }
}

void Compiler::store(const Node& target) {
  const At at{*this, target};
  switch (target.kind) {
    case Kind::Name: return variable(target.text, ast::Context::Store);
    case Kind::Starred: return store(*target.value());
    case Kind::Attribute:
      expression(target.value());
      emit(Op::StoreAttribute, mangled(target.text));
      return emit(Op::Pop);
    case Kind::Subscript:
      expression(target.value());
      expression(target.at(Field::Index));
      emit(Op::StoreItem);
      return emit(Op::Pop);
    default:
      emit(Op::Unpack, count(target.items()), star_position(target.items(), Kind::Starred));
      for (const ast::NodePtr& item : target.items()) store(*item);
  }
}

std::int32_t Compiler::star_position(NodeSpan items, Kind star) {
  std::int32_t position = kNoOperand;
  for (std::int32_t index = 0; index < count(items); ++index) {
    if (items[index]->kind != star) continue;
    if (position != kNoOperand) fail_syntax(*items[index], "only one target can be starred");
    position = index;
  }
  return position;
}

void Compiler::remove(const Node& target) {
  const At at{*this, target};
  switch (target.kind) {
    case Kind::Name: return variable(target.text, ast::Context::Delete);
    case Kind::Attribute:
      expression(target.value());
      emit(Op::DeleteAttribute, mangled(target.text));
      return emit(Op::Pop);
    case Kind::Subscript:
      expression(target.value());
      expression(target.at(Field::Index));
      emit(Op::DeleteItem);
      return emit(Op::Pop);
    default:
      for (const ast::NodePtr& item : target.items()) remove(*item);
  }
}

void Compiler::assign(const Node& node) {
  expression(node.value());
  const ast::Nodes& targets = node.list(Field::Targets);
  for (std::size_t index = 0; index < targets.size(); ++index) {
    if (index + 1 < targets.size()) emit(Op::Copy, 1);
    store(*targets[index]);
  }
}

void Compiler::augmented_assign(const Node& node) {
  const Node& target = *node.target();
  const auto operate = [&] {
    expression(node.value());
    emit(Op::InPlace, binary_operand(node.op));
  };
  if (target.kind == Kind::Name) {
    variable(target.text, ast::Context::Load);
    operate();
    return variable(target.text, ast::Context::Store);
  }
  expression(target.value());
  if (target.kind == Kind::Attribute) {
    emit(Op::Copy, 1);
    emit(Op::LoadAttribute, mangled(target.text));
    operate();
    emit(Op::Swap, 2);
    emit(Op::StoreAttribute, mangled(target.text));
  } else {
    expression(target.at(Field::Index));
    emit(Op::Copy, 2);
    emit(Op::Copy, 2);
    emit(Op::LoadItem);
    operate();
    emit(Op::Swap, 3);
    emit(Op::Swap, 2);
    emit(Op::StoreItem);
  }
  emit(Op::Pop);
}

void Compiler::annotated_assign(const Node& node) {
  const Node& target = *node.target();
  if (node.value()) {
    expression(node.value());
    store(target);
  }
  const bool is_recorded =
      owner_.kind == Kind::ClassDef || (owner_.kind == Kind::Module && !code_.context.is_library);
  if (!is_recorded || target.kind != Kind::Name) return;
  annotation(node.at(Field::Annotation));
  emit(Op::Annotate, mangled(target.text));
  emit(Op::Pop);
}

void Compiler::assertion(const Node& node) {
  const Label holds = new_label();
  branch(node.test(), true, holds);
  if (node.value()) expression(node.value());
  emit(Op::FailAssertion, node.value() ? 1 : 0);
  place(holds);
}

void Compiler::raise_statement(const Node& node) {
  std::int32_t inputs = 0;
  for (const Field field : {Field::Value, Field::Cause}) {
    if (!node.at(field)) break;
    expression(node.at(field));
    ++inputs;
  }
  emit(Op::Raise, inputs);
}

void Compiler::import_statement(const Node& node) {
  for (const ast::NodePtr& alias : node.items()) {
    const std::string_view name = imported_name(*alias);
    emit(Op::Import, py_.intern(alias->text));
    // `import a.b` binds `a`.
    if (!alias->target() && name != alias->text) {
      emit(Op::Pop);
      emit(Op::Import, py_.intern(name));
    }
    variable(name, ast::Context::Store);
  }
}

void Compiler::import_from(const Node& node) {
  if (node.text == "__future__") {
    for (const ast::NodePtr& alias : node.items()) {
      code_.context.defers_annotations |= alias->text == "annotations";
    }
    return;
  }
  for (const ast::NodePtr& alias : node.items()) {
    if (code_.context.is_library && alias->text == "TYPE_CHECKING") continue;
    emit(Op::Import, py_.intern(node.text));
    if (alias->text == "*") {
      if (owner_.kind != Kind::Module) fail_syntax(node, "import * only allowed at module level");
      emit(Op::ImportAll);
      emit(Op::Pop);
    } else {
      emit(Op::ImportFrom, py_.intern(alias->text));
      variable(imported_name(*alias), ast::Context::Store);
    }
  }
}

void Compiler::check_nonlocal(const Node& node) {
  if (owner_.kind == Kind::Module) {
    fail_syntax(node, "nonlocal declaration not allowed at module level");
  }
  for (const ast::NodePtr& identifier : node.items()) {
    if (free_slot_of(&mangled(identifier->text)) == kNoOperand) {
      fail_syntax(node, concat("no binding for nonlocal '", identifier->text, "' found"));
    }
  }
}

}  // namespace tracelab::python
