#include "ops/elementwise.h"

namespace tracelab::ops {

Operand scalar_like(const Operand& like, double value, std::string_view name) {
  return like.context().constant(Tensor::full(like.dtype(), {}, value), name);
}

Operand apply_operator(const OpDef& op, std::string_view name, const Operand& x, double y) {
  const NameScope scope{x.context(), name};
  return apply(op, {x, scalar_like(x, y, "y")}, {}, scope.name());
}

Operand apply_operator(const OpDef& op, std::string_view name, double x, const Operand& y) {
  const NameScope scope{y.context(), name};
  return apply(op, {scalar_like(y, x, "x"), y}, {}, scope.name());
}

}  // namespace tracelab::ops

namespace tracelab {

Operand operator-(const Operand& x) { return apply(ops::kNeg, {x}); }

Operand operator+(const Operand& x, const Operand& y) {
  return apply(ops::kAddV2, {x, y}, {}, "add");
}
Operand operator+(const Operand& x, double y) {
  return ops::apply_operator(ops::kAddV2, "add", x, y);
}
Operand operator+(double x, const Operand& y) {
  return ops::apply_operator(ops::kAddV2, "add", x, y);
}

Operand operator-(const Operand& x, const Operand& y) {
  return apply(ops::kSub, {x, y}, {}, "sub");
}
Operand operator-(const Operand& x, double y) {
  return ops::apply_operator(ops::kSub, "sub", x, y);
}
Operand operator-(double x, const Operand& y) {
  return ops::apply_operator(ops::kSub, "sub", x, y);
}

Operand operator*(const Operand& x, const Operand& y) {
  return apply(ops::kMul, {x, y}, {}, "mul");
}
Operand operator*(const Operand& x, double y) {
  return ops::apply_operator(ops::kMul, "mul", x, y);
}
Operand operator*(double x, const Operand& y) {
  return ops::apply_operator(ops::kMul, "mul", x, y);
}

Operand operator/(const Operand& x, const Operand& y) {
  return apply(ops::kRealDiv, {x, y}, {}, "truediv");
}
Operand operator/(const Operand& x, double y) {
  return ops::apply_operator(ops::kRealDiv, "truediv", x, y);
}
Operand operator/(double x, const Operand& y) {
  return ops::apply_operator(ops::kRealDiv, "truediv", x, y);
}

}  // namespace tracelab
