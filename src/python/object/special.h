#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "python/object/operators.h"

namespace tracelab::python {

// The special methods that the VM looks up by number. Operators follow the order of their enums.
// clang-format off
#define TRACELAB_SPECIAL_METHODS(X)                                                                \
  X(Neg, neg) X(Pos, pos) X(Invert, invert) X(Abs, abs)                                            \
  X(Add, add) X(Sub, sub) X(Mul, mul) X(MatMul, matmul) X(TrueDiv, truediv) X(FloorDiv, floordiv)  \
  X(Mod, mod) X(Pow, pow) X(LShift, lshift) X(RShift, rshift) X(And, and) X(Or, or) X(Xor, xor)    \
  X(DivMod, divmod)                                                                                \
  X(RAdd, radd) X(RSub, rsub) X(RMul, rmul) X(RMatMul, rmatmul) X(RTrueDiv, rtruediv)              \
  X(RFloorDiv, rfloordiv) X(RMod, rmod) X(RPow, rpow) X(RLShift, rlshift) X(RRShift, rrshift)      \
  X(RAnd, rand) X(ROr, ror) X(RXor, rxor) X(RDivMod, rdivmod)                                      \
  X(IAdd, iadd) X(ISub, isub) X(IMul, imul) X(IMatMul, imatmul) X(ITrueDiv, itruediv)              \
  X(IFloorDiv, ifloordiv) X(IMod, imod) X(IPow, ipow) X(ILShift, ilshift) X(IRShift, irshift)      \
  X(IAnd, iand) X(IOr, ior) X(IXor, ixor)                                                          \
  X(Lt, lt) X(Le, le) X(Eq, eq) X(Ne, ne) X(Gt, gt) X(Ge, ge)                                      \
  X(Repr, repr) X(Str, str) X(Hash, hash) X(Bool, bool) X(Len, len) X(GetItem, getitem)            \
  X(SetItem, setitem) X(DelItem, delitem) X(Contains, contains) X(Iter, iter) X(Next, next)        \
  X(New, new) X(Init, init) X(Del, del) X(Call, call) X(GetAttribute, getattribute)                \
  X(GetAttr, getattr) X(SetAttr, setattr) X(DelAttr, delattr) X(Get, get) X(Set, set)              \
  X(Delete, delete) X(Enter, enter) X(Exit, exit) X(Format, format)                                \
  X(InstanceCheck, instancecheck) X(SubclassCheck, subclasscheck)
// clang-format on

enum class Special : std::uint8_t {
#define TRACELAB_ENUMERATOR(name, stem) name,
  TRACELAB_SPECIAL_METHODS(TRACELAB_ENUMERATOR)
#undef TRACELAB_ENUMERATOR
};

inline constexpr std::size_t kSpecialCount = static_cast<std::size_t>(Special::SubclassCheck) + 1;

// Such as "__add__".
std::string_view special_name(Special special);

// The method for `op` in the run of methods that starts at `first`, such as Special::RAdd.
template <class Operator>
constexpr Special special_for(Special first, Operator op) {
  return static_cast<Special>(static_cast<unsigned>(first) + static_cast<unsigned>(op));
}

}  // namespace tracelab::python
