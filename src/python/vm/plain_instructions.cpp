#include "python/vm/plain_instructions.h"

namespace tracelab::python {
namespace {

Value quick_integers(Binary op, std::int64_t left, std::int64_t right) {
  std::int64_t result = 0;
  bool is_exact = true;
  switch (op) {
    case Binary::Add: is_exact = !__builtin_add_overflow(left, right, &result); break;
    case Binary::Subtract: is_exact = !__builtin_sub_overflow(left, right, &result); break;
    case Binary::Multiply: is_exact = !__builtin_mul_overflow(left, right, &result); break;
    case Binary::FloorDivide:
    case Binary::Modulo:
      if (left < 0 || right <= 0) return {};
      result = op == Binary::Modulo ? left % right : left / right;
      break;
    default: return {};
  }
  return is_exact ? Value::integer(result) : Value{};
}

Value quick_floats(Binary op, double left, double right) {
  switch (op) {
    case Binary::Add: return Value::real(left + right);
    case Binary::Subtract: return Value::real(left - right);
    case Binary::Multiply: return Value::real(left * right);
    case Binary::TrueDivide: return right == 0 ? Value{} : Value::real(left / right);
    default: return {};
  }
}

Value operate_plainly(const Instruction& at, const Value& left, const Value& right) {
  if (at.op == Op::Is) return Value::boolean(left.is(right) == (at.operand == 0));
  if (at.op == Op::Compare) return quick_compare(static_cast<Comparison>(at.operand), left, right);
  return quick_binary(static_cast<Binary>(at.operand), left, right);
}

[[gnu::always_inline]] inline bool run_if_plain(Frame& frame) {
  const Instruction& at = *frame.next;
  const std::int32_t n = at.operand;
  switch (at.op) {
    case Op::Pop: frame.pop(); break;
    case Op::Copy: frame.push(frame.peek(n)); break;
    case Op::LoadConstant: frame.push(frame.code->constants[n]); break;
    case Op::LoadLocal:
      if (frame.slots[n].empty()) return false;
      frame.push(frame.slots[n]);
      break;
    case Op::StoreLocal: frame.slots[n] = frame.pop(); break;
    case Op::Binary:
    case Op::InPlace:
    case Op::Compare:
    case Op::Is: {
      Value result = operate_plainly(at, frame.peek(2), frame.peek(1));
      if (result.empty()) return false;
      frame.pop();
      frame.peek() = std::move(result);
      break;
    }
    case Op::JumpIfFalse:
    case Op::JumpIfTrue:
      if (!frame.peek().is_bool()) return false;
      if (frame.pop().as_bool() != (at.op == Op::JumpIfTrue)) break;
      [[fallthrough]];
    case Op::Jump: frame.jump(n); return true;
    default: return false;
  }
  ++frame.next;
  return true;
}

}  // namespace

Value quick_binary(Binary op, const Value& left, const Value& right) {
  if (left.is_int() && right.is_int()) return quick_integers(op, left.as_int(), right.as_int());
  const auto is_number = [](const Value& value) { return value.is_float() || value.is_int(); };
  const auto real = [](const Value& value) {
    return value.is_float() ? value.as_float() : static_cast<double>(value.as_int());
  };
  return is_number(left) && is_number(right) ? quick_floats(op, real(left), real(right)) : Value{};
}

Value quick_compare(Comparison op, const Value& left, const Value& right) {
  if (left.is_int() && right.is_int()) {
    return Value::boolean(holds(op, left.as_int(), right.as_int()));
  }
  if (left.is_float() && right.is_float()) {
    return Value::boolean(holds(op, left.as_float(), right.as_float()));
  }
  return {};
}

bool run_plain_instruction(Frame& frame) { return run_if_plain(frame); }

bool run_plain_instructions(Frame& frame, Meter& meter) {
  for (; !meter.is_due(); meter.tick()) {
    if (!run_if_plain(frame)) return true;
  }
  return false;
}

}  // namespace tracelab::python
