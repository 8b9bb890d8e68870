#include "python/vm/slots.h"

#include "python/object/callables.h"
#include "python/vm/attributes.h"
#include "python/vm/machine.h"

namespace tracelab::python {
namespace {

// The inverse of special_for().
template <class Operator>
Operator operator_of(Special special, Special first) {
  return static_cast<Operator>(static_cast<unsigned>(special) - static_cast<unsigned>(first));
}

bool exposes_operator(const TypeSpec& spec, Special special) {
  const std::string_view name = special_name(special);
  return spec.operators == nullptr || lists_word(spec.operators, name.substr(2, name.size() - 4));
}

std::size_t slot_arity(Special special) {
  using enum Special;
  if (special == SetItem || special == SetAttr) return 2;
  const bool takes_one = (special >= Add && special <= Ge) || special == GetItem ||
                         special == DelItem || special == Contains || special >= GetAttribute;
  return takes_one ? 1 : 0;
}

Value begin_operator_slot(Interpreter& py, const TypeSpec& spec, Special special, const Value& self,
                          const Value& other) {
  using enum Special;
  if (special <= DivMod) return spec.binary(py, operator_of<Binary>(special, Add), self, other);
  if (special <= RDivMod) return spec.binary(py, operator_of<Binary>(special, RAdd), other, self);
  if (special <= IXor) return spec.in_place(py, operator_of<Binary>(special, IAdd), self, other);
  return spec.compare(py, operator_of<Comparison>(special, Lt), self, other);
}

Value call_slot_method(Interpreter& py, Args args) {
  const auto& slot = args.self<SlotMethod>();
  const std::string_view name = special_name(slot.special);
  if (args.size() < 2 || !py.type_of(args[1]).is_subtype_of(*slot.owner)) {
    fail(ErrorKind::Type, "descriptor '", name, "' requires a '", slot.owner->name, "' object");
  }
  const Args rest = args.drop(2);
  if (args.keywords != nullptr || rest.size() != slot_arity(slot.special)) {
    fail(ErrorKind::Type, name, "() expected ", slot_arity(slot.special),
         " positional arguments, got ", rest.size());
  }
  Value result = begin_slot(py, *slot.owner, slot.special, args[1], rest.values);
  if (!result.empty()) return result;
  if (slot.special == Special::Next) py.raise("StopIteration", {});
  fail_no_attribute(py, args[1], rest[0].cast<Str>());
}

Value slot_method_name(Interpreter& py, Args args) {
  return py.intern(special_name(args.self<SlotMethod>().special));
}

constexpr NativeDef kSlotMethodMembers[] = {
    {"__call__(self, ...)", call_slot_method},
    {"@property __name__(self)", slot_method_name},
    {"@property __qualname__(self)", slot_method_name},
};

}  // namespace

constinit const TypeSpec SlotMethod::kType{
    .name = "wrapper_descriptor",
    .members = kSlotMethodMembers,
    .repr = [](Interpreter& py, const Value& self) -> Value {
      const auto& slot = self.cast<SlotMethod>();
      return py.make_str(concat("<slot wrapper '", special_name(slot.special), "' of '",
                                slot.owner->name, "' objects>"));
    },
};

bool has_slot(const TypeSpec& spec, Special special) {
  using enum Special;
  if (special <= Abs) return spec.unary != nullptr && exposes_operator(spec, special);
  if (special <= RDivMod) return spec.binary != nullptr && exposes_operator(spec, special);
  if (special <= IXor) return spec.in_place != nullptr && exposes_operator(spec, special);
  if (special <= Ge) return spec.compare != nullptr;
  switch (special) {
    case Repr: return spec.repr != nullptr;
    case Str: return spec.str != nullptr;
    case Hash: return spec.hash != nullptr;
    case Bool: return spec.truth != nullptr;
    case Len: return spec.length != nullptr;
    case GetItem: return spec.get_item != nullptr;
    case SetItem: return spec.set_item != nullptr;
    case DelItem: return spec.delete_item != nullptr;
    case Contains: return spec.contains != nullptr;
    case Iter: return spec.iter != nullptr || spec.next != nullptr;
    case Next: return spec.next != nullptr;
    case GetAttribute:
    case SetAttr:
    case DelAttr: return &spec == &Instance::kType;
    default: return false;
  }
}

Value begin_slot(Interpreter& py, const TypeSpec& spec, Special special, const Value& self,
                 std::span<const Value> arguments) {
  if (special <= Special::Abs)
    return spec.unary(py, operator_of<Unary>(special, Special::Neg), self);
  if (special <= Special::Ge) return begin_operator_slot(py, spec, special, self, arguments[0]);
  const auto name = [&]() -> Str& { return py.expect<Str>(arguments[0], "attribute name"); };
  switch (special) {
    case Special::Repr: return spec.repr(py, self);
    case Special::Str: return spec.str(py, self);
    case Special::Hash: return Value::integer(spec.hash(py, self));
    case Special::Bool: return Value::boolean(spec.truth(py, self));
    case Special::Len: return Value::integer(spec.length(py, self));
    case Special::GetItem: return spec.get_item(py, self, arguments[0]);
    case Special::SetItem: spec.set_item(py, self, arguments[0], arguments[1]); break;
    case Special::DelItem: spec.delete_item(py, self, arguments[0]); break;
    case Special::Contains: return Value::boolean(spec.contains(py, self, arguments[0]));
    case Special::Iter: return spec.iter == nullptr ? self : spec.iter(py, self);
    case Special::Next: return spec.next(py, self);
    case Special::GetAttribute: return begin_plain_load(py, self, name());
    case Special::SetAttr: return begin_plain_store(py, self, name(), arguments[1]);
    case Special::DelAttr: return begin_plain_store(py, self, name(), {});
    default: break;
  }
  return Value::none();
}

}  // namespace tracelab::python
