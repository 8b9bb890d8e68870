#include "base/utf8.h"
#include "python/syntax/characters.h"
#include "python/syntax/unparse_strings.h"
#include "python/types/codecs.h"
#include "python/types/format_spec.h"
#include "python/types/formatting.h"
#include "python/types/numbers.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

Value str_new(Interpreter& py, Args args) {
  Type& type = args.self<Type>();
  if (args[1].empty()) return py.make_as<Str>(type, "");
  if (args[2].empty() && args[3].empty()) return py.make_as<Str>(type, py.str(args[1]));
  return py.make_as<Str>(
      type, decode_bytes(py, py.expect<Bytes>(args[1], "what str() decodes"), args[2], args[3]));
}

Value str_format_spec(Interpreter& py, Args args) {
  const std::string& spec = py.expect<Str>(args[1], "a format specification").text();
  if (spec.empty()) return py.make_str(py.str(args[0]));
  return py.make_str(format_text(args.self<Str>().text(), FormatSpec::parse(spec, "str")));
}

Value str_is_identifier(Interpreter& /*py*/, Args args) {
  const std::u32string characters = code_points(args.self<Str>().text());
  bool fits = !characters.empty() && !is_in_class(characters.front(), CharClass::Decimal);
  for (const char32_t character : characters) {
    fits &= character >= 0x80 ? may_be_in_name(character)
                              : character == '_' || is_in_class(character, CharClass::Alpha) ||
                                    is_in_class(character, CharClass::Decimal);
  }
  return Value::boolean(fits);
}

// Empty if the table has no entry.
Value translation_of(Interpreter& py, const Value& table, char32_t character) {
  if (py.is_exactly(table, Dict::kType)) {
    const Value* found = table.cast<Dict>().find(py, Value::integer(character));
    return found == nullptr ? Value{} : *found;
  }
  try {
    return py.get_item(table, Value::integer(character));
  } catch (...) {
    if (!py.is_a(*py.caught(), "LookupError")) throw;
    return {};
  }
}

Value str_translate(Interpreter& py, Args args) {
  std::string text;
  for (const char32_t character : code_points(args.self<Str>().text())) {
    const Value translation = translation_of(py, args[1], character);
    py.spend(1);
    if (translation.empty()) {
      append_utf8(text, character);
    } else if (is_integral(translation)) {
      text += py.str(py.call(py.builtin("chr"), {translation}));
    } else if (!translation.is_none()) {
      text += py.expect<Str>(translation, "a character's translation").text();
      check_allocation(std::ssize(text));
    }
  }
  return py.make_str(std::move(text));
}

Value table_from_dict(Interpreter& py, const Dict& given) {
  Ref<Dict> table = py.make_dict();
  for (std::size_t at = 0; const Dict::Entry* entry = given.next(at);) {
    if (is_integral(entry->key)) {
      table->set(py, entry->key, entry->value);
      continue;
    }
    const std::u32string key = code_points(py.expect<Str>(entry->key, "a key").text());
    if (key.size() != 1)
      fail(ErrorKind::Value, "string keys in translate table must be of length 1");
    table->set(py, Value::integer(key.front()), entry->value);
  }
  return table;
}

Value str_make_table(Interpreter& py, Args args) {
  if (args[1].empty()) return table_from_dict(py, py.expect<Dict>(args[0], "a lone argument"));
  const auto characters = [&](std::size_t index) {
    return code_points(py.expect<Str>(args[index], "an argument of maketrans").text());
  };
  const std::u32string from = characters(0);
  const std::u32string to = characters(1);
  if (from.size() != to.size()) {
    fail(ErrorKind::Value, "the first two maketrans arguments must have equal length");
  }
  Ref<Dict> table = py.make_dict();
  for (std::size_t i = 0; i < from.size(); ++i) {
    table->set(py, Value::integer(from[i]), Value::integer(to[i]));
  }
  for (const char32_t dropped : characters(2))
    table->set(py, Value::integer(dropped), Value::none());
  return table;
}

constexpr NativeDef kStrMembers[] = {
    {"__new__(cls, object=?, encoding=?, errors=?)", str_new},
    {"__format__(self, format_spec, /)", str_format_spec},
    {"format(self, /, *args, **kwargs)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_str(
           brace_format(py, args.self<Str>().text(), args[1].cast<Tuple>().items, args[2]));
     }},
    {"format_map(self, mapping, /)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_str(brace_format(py, args.self<Str>().text(), {}, args[1]));
     }},
    {"encode(self, encoding=?, errors=?)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_bytes(encode_text(py, args.self<Str>(), args[1], args[2]));
     }},
    {"isidentifier(self)", str_is_identifier},
    {"translate(self, table, /)", str_translate},
    {"@staticmethod maketrans(x, y=?, z='', /)", str_make_table},
};

}  // namespace

constinit const TypeSpec Str::kType{
    .name = "str",
    .flags = TypeFlags::Subclassable,
    .members = kStrMembers,
    .prepare = define_text_methods,
    .repr = [](Interpreter& py, const Value& self) -> Value {
      return py.make_str(ast::spell_string(self.cast<Str>().text()));
    },
    .str = [](Interpreter& py, const Value& self) -> Value {
      return py.make_str(self.cast<Str>().text());
    },
    .hash = [](Interpreter&, const Value& self) { return self.cast<Str>().hash(); },
    .length = text_length,
    .get_item = text_item,
    .contains = text_contains,
    .iter = text_iterate,
    .binary = text_binary,
    .compare = text_compare,
    .operators = "add mul rmul mod",
};

}  // namespace tracelab::python
