// `_operator`: Python's operators as functions.
#include "library/stdlib/native_modules.h"
#include "python/types/numbers.h"
#include "python/vm/arithmetic.h"
#include "python/vm/interpreter.h"
#include "python/vm/protocols.h"

namespace tracelab::library {
namespace operator_module {
namespace {

using python::Args;
using python::Binary;
using python::Comparison;
using python::Interpreter;
using python::NativeDef;
using python::Unary;
using python::Value;

constexpr NativeDef unary(const char* signature, Unary op) {
  return {signature,
          [](Interpreter& py, Args args) {
            return begin_unary(py, static_cast<Unary>(args.data), args[0]);
          },
          static_cast<std::int32_t>(op)};
}

template <bool kInPlace = false>
constexpr NativeDef binary(const char* signature, Binary op) {
  return {signature,
          [](Interpreter& py, Args args) {
            return begin_binary(py, static_cast<Binary>(args.data), args[0], args[1], kInPlace);
          },
          static_cast<std::int32_t>(op)};
}

constexpr NativeDef comparison(const char* signature, Comparison op) {
  return {signature,
          [](Interpreter& py, Args args) {
            return begin_compare(py, static_cast<Comparison>(args.data), args[0], args[1]);
          },
          static_cast<std::int32_t>(op)};
}

constexpr NativeDef kFunctions[] = {
    unary("abs(a, /)", Unary::Absolute),
    unary("inv(a, /)", Unary::Invert),
    unary("invert(a, /)", Unary::Invert),
    unary("neg(a, /)", Unary::Negative),
    unary("pos(a, /)", Unary::Positive),
    binary("add(a, b, /)", Binary::Add),
    binary("sub(a, b, /)", Binary::Subtract),
    binary("mul(a, b, /)", Binary::Multiply),
    binary("matmul(a, b, /)", Binary::MatrixMultiply),
    binary("truediv(a, b, /)", Binary::TrueDivide),
    binary("floordiv(a, b, /)", Binary::FloorDivide),
    binary("mod(a, b, /)", Binary::Modulo),
    binary("pow(a, b, /)", Binary::Power),
    binary("lshift(a, b, /)", Binary::LeftShift),
    binary("rshift(a, b, /)", Binary::RightShift),
    binary("and_(a, b, /)", Binary::And),
    binary("or_(a, b, /)", Binary::Or),
    binary("xor(a, b, /)", Binary::Xor),
    binary<true>("iadd(a, b, /)", Binary::Add),
    binary<true>("isub(a, b, /)", Binary::Subtract),
    binary<true>("imul(a, b, /)", Binary::Multiply),
    binary<true>("imatmul(a, b, /)", Binary::MatrixMultiply),
    binary<true>("itruediv(a, b, /)", Binary::TrueDivide),
    binary<true>("ifloordiv(a, b, /)", Binary::FloorDivide),
    binary<true>("imod(a, b, /)", Binary::Modulo),
    binary<true>("ipow(a, b, /)", Binary::Power),
    binary<true>("ilshift(a, b, /)", Binary::LeftShift),
    binary<true>("irshift(a, b, /)", Binary::RightShift),
    binary<true>("iand(a, b, /)", Binary::And),
    binary<true>("ior(a, b, /)", Binary::Or),
    binary<true>("ixor(a, b, /)", Binary::Xor),
    comparison("lt(a, b, /)", Comparison::Less),
    comparison("le(a, b, /)", Comparison::LessEqual),
    comparison("eq(a, b, /)", Comparison::Equal),
    comparison("ne(a, b, /)", Comparison::NotEqual),
    comparison("gt(a, b, /)", Comparison::Greater),
    comparison("ge(a, b, /)", Comparison::GreaterEqual),
    {"index(a, /)",
     [](Interpreter& py, Args args) { return make_int(py, to_big_index(py, args[0])); }},
    {"truth(a, /)", [](Interpreter& py, Args args) { return Value::boolean(py.truth(args[0])); }},
    {"not_(a, /)", [](Interpreter& py, Args args) { return Value::boolean(!py.truth(args[0])); }},
    {"is_(a, b, /)", [](Interpreter&, Args args) { return Value::boolean(args[0].is(args[1])); }},
    {"is_not(a, b, /)",
     [](Interpreter&, Args args) { return Value::boolean(!args[0].is(args[1])); }},
    {"contains(a, b, /)",
     [](Interpreter& py, Args args) { return Value::boolean(py.contains(args[0], args[1])); }},
    {"getitem(a, b, /)",
     [](Interpreter& py, Args args) { return begin_get_item(py, args[0], args[1]); }},
    {"setitem(a, b, c, /)",
     [](Interpreter& py, Args args) { return begin_set_item(py, args[0], args[1], args[2]); }},
    {"delitem(a, b, /)",
     [](Interpreter& py, Args args) { return begin_set_item(py, args[0], args[1], {}); }},
};

}  // namespace
}  // namespace operator_module

constinit const python::ModuleSpec kOperatorModule{.name = "_operator",
                                                   .functions = operator_module::kFunctions};

}  // namespace tracelab::library
