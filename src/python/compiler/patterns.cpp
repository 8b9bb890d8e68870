#include "python/compiler/compiler.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {

void Compiler::match_statement(const Node& node) {
  const std::int32_t subject = new_slot();
  const Label end = new_label();
  expression(node.value());
  emit(Op::StoreLocal, subject);
  for (const ast::NodePtr& clause : node.items()) {
    const Label mismatch = new_label();
    pattern(*clause->value(), subject, mismatch);
    if (clause->test()) branch(clause->test(), false, mismatch);
    statements(clause->body());
    jump(Op::Jump, end);
    place(mismatch);
  }
  place(end);
  emit(Op::ClearLocal, subject);
}

// `subject` is a slot, so the stack is empty wherever a match fails.
void Compiler::pattern(const Node& node, std::int32_t subject, Label mismatch) {
  const At at{*this, node};
  if (node.kind == Kind::MatchOr) return alternatives(node, subject, mismatch);
  if (node.kind == Kind::MatchAs && node.value()) pattern(*node.value(), subject, mismatch);
  emit(Op::LoadLocal, subject);
  switch (node.kind) {
    case Kind::MatchValue:
    case Kind::MatchSingleton:
      expression(node.value());
      compare(node.kind == Kind::MatchValue ? ast::Operator::Eq : ast::Operator::Is);
      return jump(Op::JumpIfFalse, mismatch);
    case Kind::MatchSequence:
      emit(Op::MatchSequence, count(node.items()), star_position(node.items(), Kind::MatchStar));
      return subpatterns(node.items(), mismatch);
    case Kind::MatchMapping: return mapping_pattern(node, mismatch);
    case Kind::MatchClass: return class_pattern(node, mismatch);
    default: return node.text.empty() ? emit(Op::Pop) : variable(node.text, ast::Context::Store);
  }
}

void Compiler::alternatives(const Node& node, std::int32_t subject, Label mismatch) {
  const Label matched = new_label();
  for (const ast::NodePtr& alternative : node.items()) {
    const Label next = new_label();
    pattern(*alternative, subject, next);
    jump(Op::Jump, matched);
    place(next);
  }
  jump(Op::Jump, mismatch);
  place(matched);
}

void Compiler::mapping_pattern(const Node& node, Label mismatch) {
  ast::Nodes patterns;
  for (const ast::NodePtr& pair : node.items()) {
    expression(pair->at(Field::Key));
    patterns.push_back(pair->value());
  }
  emit(Op::BuildTuple, count(patterns));
  emit(Op::MatchMapping, node.text.empty() ? 0 : 1);
  if (!node.text.empty()) patterns.push_back(ast::make_named(Kind::MatchAs, node.span, node.text));
  subpatterns(patterns, mismatch);
}

void Compiler::class_pattern(const Node& node, Label mismatch) {
  ast::Nodes patterns = node.list(Field::Arguments);
  const std::int32_t positional = count(patterns);
  std::vector<Value> names;
  for (const ast::NodePtr& keyword : node.list(Field::Keywords)) {
    names.emplace_back(py_.intern(keyword->text));
    patterns.push_back(keyword->value());
  }
  expression(node.at(Field::Callee));
  load(py_.make_tuple(std::move(names)));
  emit(Op::MatchClass, positional);
  subpatterns(patterns, mismatch);
}

// On the stack is a value for each pattern, in a tuple, or None.
void Compiler::subpatterns(NodeSpan patterns, Label mismatch) {
  const std::int32_t values = new_slot();
  const std::int32_t item = new_slot();
  emit(Op::Copy, 1);
  emit(Op::StoreLocal, values);
  load(Value::none());
  emit(Op::Is);
  jump(Op::JumpIfTrue, mismatch);
  for (std::int32_t index = 0; index < count(patterns); ++index) {
    emit(Op::LoadLocal, values);
    load(Value::integer(index));
    emit(Op::LoadItem);
    emit(Op::StoreLocal, item);
    pattern(*patterns[index], item, mismatch);
  }
}

}  // namespace tracelab::python
