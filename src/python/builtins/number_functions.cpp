#include "base/utf8.h"
#include "python/builtins/families.h"
#include "python/types/format_spec.h"
#include "python/types/numbers.h"
#include "python/types/text.h"
#include "python/vm/arithmetic.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

Value builtin_pow(Interpreter& py, Args args) {
  if (args[2].is_none()) return begin_binary(py, Binary::Power, args[0], args[1], false);
  if (is_integral(args[0]) && is_integral(args[1]) && is_integral(args[2])) {
    return modular_power(py, big_int_of(args[0]), big_int_of(args[1]), big_int_of(args[2]));
  }
  if (args[0].is_object() && !is_integral(args[0])) {
    Value result = py.call_special(args[0], "__pow__", {args[1], args[2]});
    if (!result.empty() && !result.is_not_implemented()) return result;
  }
  fail(ErrorKind::Type, "pow() 3rd argument not allowed unless all arguments are integers");
}

Value builtin_round(Interpreter& py, Args args) {
  Value result = args[1].is_none() ? py.call_special(args[0], "__round__")
                                   : py.call_special(args[0], "__round__", {args[1]});
  if (!result.empty()) return result;
  fail(ErrorKind::Type, "type ", py.type_name(args[0]), " doesn't define __round__ method");
}

Value builtin_in_base(Interpreter& py, Args args) {
  const FormatSpec spec{.alternate = true, .type = static_cast<char>(args.data)};
  return py.make_str(format_integer(to_big_index(py, args[0]), spec));
}

Value builtin_chr(Interpreter& py, Args args) {
  const std::int64_t code = to_index(py, args[0]);
  if (code < 0 || code > kLastCodePoint) fail(ErrorKind::Value, "chr() arg not in range(0x110000)");
  if (code >= 0xD800 && code <= 0xDFFF) unsupported("a lone surrogate in a string");
  std::string text;
  append_utf8(text, static_cast<char32_t>(code));
  return py.make_str(std::move(text));
}

Value builtin_ord(Interpreter& py, Args args) {
  if (!is_text(args[0])) {
    fail(ErrorKind::Type, "ord() expected string of length 1, but ", py.type_name(args[0]),
         " found");
  }
  const Text text{args[0]};
  if (text.length != 1) {
    fail(ErrorKind::Type, "ord() expected a character, but string of length ", text.length,
         " found");
  }
  std::size_t offset = 0;
  return Value::integer(text.next(offset));
}

constexpr NativeDef kNumberFunctions[] = {
    {"abs(x, /)",
     [](Interpreter& py, Args args) { return begin_unary(py, Unary::Absolute, args[0]); }},
    {"divmod(x, y, /)",
     [](Interpreter& py, Args args) {
       return begin_binary(py, Binary::DivMod, args[0], args[1], false);
     }},
    {"pow(base, exp, mod=None)", builtin_pow},
    {"round(number, ndigits=None)", builtin_round},
    {"bin(number, /)", builtin_in_base, 'b'},
    {"oct(number, /)", builtin_in_base, 'o'},
    {"hex(number, /)", builtin_in_base, 'x'},
    {"chr(i, /)", builtin_chr},
    {"ord(c, /)", builtin_ord},
};

}  // namespace

void define_number_functions(Interpreter& py, Module& builtins) {
  builtins.define(py, kNumberFunctions);
}

}  // namespace tracelab::python
