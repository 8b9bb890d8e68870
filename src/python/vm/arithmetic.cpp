#include "python/vm/arithmetic.h"

#include <array>
#include <cstdint>

#include "python/vm/calls.h"
#include "python/vm/machine.h"
#include "python/vm/plain_instructions.h"

namespace tracelab::python {
namespace {

// The special methods that may answer an operator, in the order in which they are asked.
struct Candidates {
  struct Method {
    Special special;
    bool on_right;
  };

  void add(Special special, bool on_right) { methods[count++] = {special, on_right}; }

  std::array<Method, 3> methods{};
  std::uint8_t count = 0;
  std::uint8_t asked = 0;
  // The left operand's ordinary method, which tells what operator this is.
  Special forward{};
  bool in_place = false;
};

Value without_answer(Interpreter& py, const Candidates& candidates, const Value& left,
                     const Value& right) {
  const auto offset = [&](Special first) {
    return static_cast<unsigned>(candidates.forward) - static_cast<unsigned>(first);
  };
  if (candidates.forward == Special::Eq) return Value::boolean(left.is(right));
  if (candidates.forward == Special::Ne) return Value::boolean(!left.is(right));
  const std::string types = concat("'", py.type_name(left), "' and '", py.type_name(right), "'");
  if (candidates.forward >= Special::Lt) {
    fail(ErrorKind::Type, "'", symbol(static_cast<Comparison>(offset(Special::Lt))),
         "' not supported between instances of ", types);
  }
  if (candidates.forward == Special::Add && (as_sequence(left) || left.as<Str>())) {
    fail(ErrorKind::Type, "can only concatenate ", py.type_name(left), " (not \"",
         py.type_name(right), "\") to ", py.type_name(left));
  }
  fail(ErrorKind::Type, "unsupported operand type(s) for ",
       symbol(static_cast<Binary>(offset(Special::Add))), candidates.in_place ? "=: " : ": ",
       types);
}

Value begin_asking(Interpreter& py, Candidates candidates, const Value& left, const Value& right) {
  while (candidates.asked < candidates.count) {
    const auto [special, on_right] = candidates.methods[candidates.asked++];
    const Value& self = on_right ? right : left;
    if (py.type_of(self).special(special).method == nullptr) continue;
    Sequel sequel{py};
    Value answer = begin_call_special(py, special, self, {on_right ? &left : &right, 1});
    if (answer.is_deferred()) {
      return sequel.then([&py, candidates, left, right](Value late) {
        if (late.is_not_implemented()) return begin_asking(py, candidates, left, right);
        return late;
      });
    }
    if (!answer.is_not_implemented()) return answer;
  }
  return without_answer(py, candidates, left, right);
}

bool is_builtin_sequence(const Value& value) {
  return as_sequence(value) != nullptr || value.as<Str>() != nullptr ||
         value.as<Bytes>() != nullptr;
}

// Joining and repeating are CPython's last resort: `[1, 2] * tensor` is the tensor's to answer.
bool yields_to_right(Type& left_type, Special forward, const Value& left, const Value& right) {
  return (forward == Special::Add || forward == Special::Mul) && right.is_object() &&
         is_builtin_sequence(left) && !is_builtin_sequence(right) &&
         left_type.special(forward).slots != nullptr;
}

}  // namespace

Value begin_unary(Interpreter& py, Unary op, const Value& operand) {
  const Special special = special_for(Special::Neg, op);
  const Type::Resolved resolved = py.type_of(operand).special(special);
  if (resolved.method != nullptr) {
    Value result = begin_call_special(py, special, operand);
    if (!result.is_not_implemented() || resolved.slots == nullptr) return result;
  }
  fail(ErrorKind::Type, "bad operand type for ", op == Unary::Absolute ? "" : "unary ", symbol(op),
       ": '", py.type_name(operand), "'");
}

Value begin_binary(Interpreter& py, Binary op, const Value& left, const Value& right,
                   bool in_place) {
  Type& left_type = py.type_of(left);
  Type& right_type = py.type_of(right);
  const Special reflected = special_for(Special::RAdd, op);
  Candidates candidates{.forward = special_for(Special::Add, op), .in_place = in_place};
  const bool differ = &left_type != &right_type;
  const bool right_first = differ && yields_to_right(left_type, candidates.forward, left, right);
  const bool right_overrides =
      differ && !right_first && right_type.is_subtype_of(left_type) &&
      right_type.special(reflected).method != left_type.special(reflected).method;

  if (right_first) candidates.add(reflected, true);
  if (in_place) candidates.add(special_for(Special::IAdd, op), false);
  if (right_overrides) candidates.add(reflected, true);
  candidates.add(candidates.forward, false);
  if (differ && !right_first && !right_overrides) candidates.add(reflected, true);
  return begin_asking(py, candidates, left, right);
}

Value begin_compare(Interpreter& py, Comparison op, const Value& left, const Value& right) {
  const Type& left_type = py.type_of(left);
  const Type& right_type = py.type_of(right);
  const Special reflected = special_for(Special::Lt, mirrored(op));
  Candidates candidates{.forward = special_for(Special::Lt, op)};
  const bool right_first = &left_type != &right_type && right_type.is_subtype_of(left_type);
  if (right_first) candidates.add(reflected, true);
  candidates.add(candidates.forward, false);
  if (!right_first) candidates.add(reflected, true);
  return begin_asking(py, candidates, left, right);
}

Value Interpreter::binary(Binary op, const Value& left, const Value& right) {
  if (Value quick = quick_binary(op, left, right); !quick.empty()) return quick;
  return Reentry{*this}.finish(begin_binary(*this, op, left, right, false));
}

Value Interpreter::compare(Comparison op, const Value& left, const Value& right) {
  if (Value quick = quick_compare(op, left, right); !quick.empty()) return quick;
  spend(1);
  return Reentry{*this}.finish(begin_compare(*this, op, left, right));
}

bool Interpreter::equal(const Value& left, const Value& right) {
  if (left.is(right)) return true;
  const auto* left_text = left.as<Str>();
  const auto* right_text = right.as<Str>();
  if (left_text && right_text && left_text->type().is_native && right_text->type().is_native) {
    return left_text->text() == right_text->text();
  }
  return truth(compare(Comparison::Equal, left, right));
}

}  // namespace tracelab::python
