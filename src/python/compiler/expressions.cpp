#include <algorithm>
#include <charconv>
#include <ranges>
#include <string>

#include "base/number_text.h"
#include "python/compiler/compiler.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

bool is_literal(const ast::NodePtr& node) {
  const DepthGuard guard;
  switch (node->kind) {
    case ast::Kind::UnaryOp: return is_literal(node->value());
    case ast::Kind::Tuple: return std::ranges::all_of(node->items(), is_literal);
    default: return node->kind == ast::Kind::Constant;
  }
}

bool has_starred(std::span<const ast::NodePtr> items) {
  return std::ranges::any_of(
      items, [](const ast::NodePtr& item) { return item->kind == ast::Kind::Starred; });
}

bool has_unpacking(const ast::Node& call) {
  return has_starred(call.list(ast::Field::Arguments)) ||
         std::ranges::any_of(call.list(ast::Field::Keywords),
                             [](const ast::NodePtr& keyword) { return keyword->text.empty(); });
}

Value integer_literal(Interpreter& py, const std::string& digits) {
  std::int64_t number = 0;
  const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (parsed.ec == std::errc{}) return Value::integer(number);
  return py.call(py.type(kIntType), {py.make_str(digits)});
}

}  // namespace

void Compiler::expression(const ast::NodePtr& shared) {
  const Node& node = *shared;
  const At at{*this, node};
  switch (node.kind) {
    case Kind::Name: return variable(node.text, ast::Context::Load);
    case Kind::Constant: return constant(node);
    case Kind::BoolOp: return boolean_operation(node);
    case Kind::BinOp: return binary_operation(node);
    case Kind::UnaryOp: return unary_operation(node);
    case Kind::Compare: return comparison(node);
    case Kind::IfExp: return conditional(node);
    case Kind::Call: return call(node);
    case Kind::Lambda: return function(shared);
    case Kind::List: return list_display(node.items());
    case Kind::Tuple: return tuple_display(node.items());
    case Kind::Dict: return dict_display(node);
    case Kind::FormattedValue: return formatted_value(node);
    case Kind::Yield:
    case Kind::YieldFrom: return yield(node);
    case Kind::ListComp:
    case Kind::SetComp:
    case Kind::DictComp:
    case Kind::GeneratorExp: return comprehension(shared);
    case Kind::Set:
      list_display(node.items());
      return emit(Op::ListToSet,
                  node.items().size() > 2 && std::ranges::all_of(node.items(), is_literal) ? 1 : 0);
    case Kind::NamedExpr:
      expression(node.value());
      emit(Op::Copy, 1);
      return store(*node.target());
    case Kind::JoinedStr:
      for (const ast::NodePtr& item : node.items()) expression(item);
      return emit(Op::BuildString, count(node.items()));
    case Kind::Attribute:
      expression(node.value());
      return emit(Op::LoadAttribute, mangled(node.text));
    case Kind::Subscript:
      expression(node.value());
      expression(node.at(Field::Index));
      return emit(Op::LoadItem);
    case Kind::Slice:
      for (const Field bound : {Field::Lower, Field::Upper, Field::Step}) {
        expression_or_none(node.at(bound));
      }
      return emit(Op::BuildSlice);
    case Kind::Await: return refuse("`await`");
    default: fail_syntax(node, "can't use starred expression here");
  }
}

void Compiler::expression_or_none(const ast::NodePtr& node) {
  if (node) return expression(node);
  load(Value::none());
}

// Jumps if the truth of `test` is `when`, asking each operand for its truth only once.
void Compiler::branch(const ast::NodePtr& test, bool when, Label target) {
  const At at{*this, *test};
  if (test->kind == Kind::UnaryOp && test->op == ast::Operator::Not) {
    return branch(test->value(), !when, target);
  }
  if (test->kind != Kind::BoolOp) {
    expression(test);
    return jump(when ? Op::JumpIfTrue : Op::JumpIfFalse, target);
  }
  const bool decisive = test->op == ast::Operator::Or;
  const Label end = new_label();
  const NodeSpan operands = test->items();
  for (const ast::NodePtr& operand : operands.first(operands.size() - 1)) {
    branch(operand, decisive, decisive == when ? target : end);
  }
  branch(operands.back(), when, target);
  place(end);
}

void Compiler::constant(const Node& node) {
  switch (node.literal) {
    case ast::Literal::None: return load(Value::none());
    case ast::Literal::True: return load(Value::boolean(true));
    case ast::Literal::False: return load(Value::boolean(false));
    case ast::Literal::Ellipsis: return load(Value::ellipsis());
    case ast::Literal::Int: return load(integer_literal(py_, node.text));
    case ast::Literal::Float: return load(Value::real(parse_float(node.text).value_or(0)));
    case ast::Literal::Imaginary: return refuse("complex numbers");
    case ast::Literal::String: return load(py_.intern(node.text));
    case ast::Literal::Bytes: return load(py_.make_bytes(node.text));
  }
}

void Compiler::boolean_operation(const Node& node) {
  const Label end = new_label();
  const NodeSpan operands = node.items();
  for (const ast::NodePtr& operand : operands.first(operands.size() - 1)) {
    expression(operand);
    emit(Op::Copy, 1);
    jump(node.op == ast::Operator::Or ? Op::JumpIfTrue : Op::JumpIfFalse, end);
    emit(Op::Pop);
  }
  expression(operands.back());
  place(end);
}

// `a + b + c + ...` is as deep as it is long, so its spine is walked without recursion.
void Compiler::binary_operation(const Node& node) {
  std::vector<const Node*> spine{&node};
  while (spine.back()->at(Field::Left)->kind == Kind::BinOp) {
    spine.push_back(spine.back()->at(Field::Left).get());
  }
  expression(spine.back()->at(Field::Left));
  for (const Node* operation : std::views::reverse(spine)) {
    const At at{*this, *operation};
    expression(operation->at(Field::Right));
    emit(Op::Binary, binary_operand(operation->op));
  }
}

std::int32_t Compiler::binary_operand(ast::Operator op) {
  using enum Binary;
  static constexpr Binary kByOperator[] = {Add,    Subtract, Multiply,   MatrixMultiply, TrueDivide,
                                           Modulo, Power,    LeftShift,  RightShift,     Or,
                                           Xor,    And,      FloorDivide};
  return static_cast<std::int32_t>(kByOperator[static_cast<std::size_t>(op)]);
}

void Compiler::unary_operation(const Node& node) {
  expression(node.value());
  const auto apply = [&](Unary op) { emit(Op::Unary, static_cast<std::int32_t>(op)); };
  switch (node.op) {
    case ast::Operator::Not: return emit(Op::Not);
    case ast::Operator::Invert: return apply(Unary::Invert);
    case ast::Operator::UAdd: return apply(Unary::Positive);
    default: return apply(Unary::Negative);
  }
}

void Compiler::comparison(const Node& node) {
  expression(node.at(Field::Left));
  const NodeSpan links = node.items();
  const Label failed = new_label();
  for (const ast::NodePtr& link : links.first(links.size() - 1)) {
    expression(link->value());
    emit(Op::Swap, 2);
    emit(Op::Copy, 2);
    compare(link->op);
    emit(Op::Copy, 1);
    jump(Op::JumpIfFalse, failed);
    emit(Op::Pop);
  }
  expression(links.back()->value());
  compare(links.back()->op);
  if (links.size() == 1) return;
  const Label end = new_label();
  jump(Op::Jump, end);
  place(failed);
  emit(Op::Swap, 2);
  emit(Op::Pop);
  place(end);
}

void Compiler::compare(ast::Operator op) {
  const auto apply = [&](Comparison how) { emit(Op::Compare, static_cast<std::int32_t>(how)); };
  switch (op) {
    case ast::Operator::Eq: return apply(Comparison::Equal);
    case ast::Operator::NotEq: return apply(Comparison::NotEqual);
    case ast::Operator::Lt: return apply(Comparison::Less);
    case ast::Operator::LtE: return apply(Comparison::LessEqual);
    case ast::Operator::Gt: return apply(Comparison::Greater);
    case ast::Operator::GtE: return apply(Comparison::GreaterEqual);
    case ast::Operator::Is: return emit(Op::Is, 0);
    case ast::Operator::IsNot: return emit(Op::Is, 1);
    default: return emit(Op::In, op == ast::Operator::NotIn ? 1 : 0);
  }
}

void Compiler::conditional(const Node& node) {
  const Label otherwise = new_label();
  const Label end = new_label();
  branch(node.test(), false, otherwise);
  expression(node.at(Field::Left));
  jump(Op::Jump, end);
  place(otherwise);
  expression(node.at(Field::Right));
  place(end);
}

void Compiler::list_display(NodeSpan items) {
  if (!has_starred(items)) {
    for (const ast::NodePtr& item : items) expression(item);
    return emit(Op::BuildList, count(items));
  }
  emit(Op::BuildList, 0);
  for (const ast::NodePtr& item : items) {
    const bool is_starred = item->kind == Kind::Starred;
    expression(is_starred ? item->value() : item);
    emit(is_starred ? Op::ListExtend : Op::ListAppend);
  }
}

void Compiler::tuple_display(NodeSpan items) {
  if (has_starred(items)) {
    list_display(items);
    return emit(Op::ListToTuple);
  }
  for (const ast::NodePtr& item : items) expression(item);
  emit(Op::BuildTuple, count(items));
}

void Compiler::dict_display(const Node& node) {
  emit(Op::BuildDict, 0);
  for (const ast::NodePtr& pair : node.items()) {
    const ast::NodePtr& key = pair->at(Field::Key);
    if (key) expression(key);
    expression(pair->value());
    emit(key ? Op::DictInsert : Op::DictUpdate);
  }
}

void Compiler::formatted_value(const Node& node) {
  expression(node.value());
  if (node.at(Field::Format)) {
    expression(node.at(Field::Format));
  } else {
    load(py_.intern(""));
  }
  emit(Op::Format, node.text.empty() ? 0 : node.text[0]);
}

void Compiler::call(const Node& node) {
  const ast::NodePtr& callee = node.at(Field::Callee);
  if (callee->kind != Kind::Attribute || has_unpacking(node)) {
    expression(callee);
    return finish_call(node, Op::Call, 0);
  }
  {
    const At at{*this, *callee};
    expression(callee->value());
    emit(Op::LoadMethod, mangled(callee->text));
  }
  finish_call(node, Op::CallMethod, 0);
}

// The callable and `leading` arguments are on the stack already.
void Compiler::finish_call(const Node& node, Op op, std::int32_t leading) {
  if (has_unpacking(node)) return finish_unpacked_call(node, leading);
  const ast::Nodes& arguments = node.list(Field::Arguments);
  const ast::Nodes& keywords = node.list(Field::Keywords);
  for (const ast::NodePtr& argument : arguments) expression(argument);
  std::vector<Value> names;
  for (const ast::NodePtr& keyword : keywords) {
    const Value name = py_.intern(keyword->text);
    if (std::ranges::any_of(names, [&](const Value& earlier) { return earlier.is(name); })) {
      fail_syntax(*keyword, concat("keyword argument repeated: ", keyword->text));
    }
    names.push_back(name);
    expression(keyword->value());
  }
  emit(op, leading + count(arguments) + count(keywords),
       keywords.empty() ? kNoOperand : add_constant(py_.make_tuple(std::move(names))));
}

void Compiler::finish_unpacked_call(const Node& node, std::int32_t leading) {
  const ast::Nodes& arguments = node.list(Field::Arguments);
  const ast::Nodes& keywords = node.list(Field::Keywords);
  if (leading == 0 && arguments.size() == 1 && arguments[0]->kind == Kind::Starred) {
    expression(arguments[0]->value());
  } else {
    if (leading > 0) emit(Op::BuildList, leading);
    list_display(arguments);
    if (leading > 0) emit(Op::ListExtend);
  }
  keywords.empty() ? load(Value::none()) : emit(Op::BuildDict, 0);
  for (const ast::NodePtr& keyword : keywords) {
    if (!keyword->text.empty()) load(py_.intern(keyword->text));
    expression(keyword->value());
    if (!keyword->text.empty()) emit(Op::BuildDict, 1);
    emit(Op::DictUpdate, 1);
  }
  emit(Op::CallUnpacked);
}

void Compiler::yield(const Node& node) {
  if (!in_function()) fail_syntax(node, "'yield' outside function");
  if (is_comprehension(owner_.kind)) fail_syntax(node, "'yield' inside a comprehension");
  expression_or_none(node.value());
  if (node.kind == Kind::Yield) return emit(Op::Yield);

  const std::int32_t iterator = new_slot();
  const Label again = new_label();
  const Label end = new_label();
  emit(Op::GetIter);
  emit(Op::StoreLocal, iterator);
  load(Value::none());
  place(again);
  jump(Op::Send, end, iterator);
  emit(Op::Yield, 0, iterator);
  jump(Op::Jump, again);
  place(end);
  emit(Op::ClearLocal, iterator);
}

}  // namespace tracelab::python
