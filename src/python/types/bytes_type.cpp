#include "base/quoting.h"
#include "python/types/codecs.h"
#include "python/types/numbers.h"
#include "python/types/text.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

constexpr std::string_view kHexDigitsInOrder = "0123456789abcdef";

std::string bytes_from(Interpreter& py, const Value& source) {
  if (const Value own = py.call_special(source, "__bytes__"); !own.empty()) {
    return py.expect<Bytes>(own, "the result of __bytes__").data;
  }
  if (source.as<Str>() != nullptr) fail(ErrorKind::Type, "string argument without an encoding");
  if (py.type_of(source).lookup(py.intern("__array__")) != nullptr) {
    unsupported("bytes() of an array or a tensor");
  }
  if (is_index(py, source)) {
    const std::int64_t count = to_index(py, source);
    if (count < 0) fail(ErrorKind::Value, "negative count");
    return repeated_text({"\0", 1}, count);
  }
  std::string bytes;
  for (const Value& item : py.collect(source)) bytes += byte_from(py, item);
  return bytes;
}

Value bytes_new(Interpreter& py, Args args) {
  Type& type = args.self<Type>();
  if (args[2].empty()) return py.make_as<Bytes>(type, bytes_from(py, args[1]));
  return py.make_as<Bytes>(
      type, encode_text(py, py.expect<Str>(args[1], "what bytes() encodes"), args[2], args[3]));
}

Value bytes_hex(Interpreter& py, Args args) {
  const std::string& bytes = args.self<Bytes>().data;
  if (!args[1].empty() && (!is_text(args[1]) || Text{args[1]}.data.size() != 1)) {
    fail(ErrorKind::Value, "sep must be length 1.");
  }
  const std::int64_t group = args[1].empty() ? 0 : to_clamped_index(py, args[2]);
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    // Groups count from the right, unless their size is negative.
    const auto counted = static_cast<std::int64_t>(group > 0 ? bytes.size() - i : i);
    if (i > 0 && group != 0 && counted % group == 0) text += py.expect<Str>(args[1], "sep").text();
    const auto byte = static_cast<unsigned char>(bytes[i]);
    text += {kHexDigitsInOrder[byte / 16], kHexDigitsInOrder[byte % 16]};
  }
  return py.make_str(std::move(text));
}

Value bytes_from_hex(Interpreter& py, Args args) {
  const std::string text = ascii_lower(py.expect<Str>(args[1], "fromhex() argument").text());
  std::string bytes;
  constexpr const char* kSpaces = " \t\n\r\v\f";
  for (std::size_t at = text.find_first_not_of(kSpaces); at != std::string::npos;
       at = text.find_first_not_of(kSpaces, at + 2)) {
    const std::size_t high = kHexDigitsInOrder.find(text[at]);
    const std::size_t low = kHexDigitsInOrder.find(text[at + 1]);
    if (high == std::string_view::npos || low == std::string_view::npos) {
      fail(ErrorKind::Value, "non-hexadecimal number found in fromhex() arg at position ",
           high == std::string_view::npos ? at : at + 1);
    }
    bytes += static_cast<char>(high * 16 + low);
  }
  return py.make_as<Bytes>(args.self<Type>(), std::move(bytes));
}

constexpr NativeDef kBytesMembers[] = {
    {"__new__(cls, source=(), encoding=?, errors=?)", bytes_new},
    {"__bytes__(self)",
     [](Interpreter& py, Args args) -> Value { return py.make_bytes(args.self<Bytes>().data); }},
    {"decode(self, encoding=?, errors=?)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_str(decode_bytes(py, args.self<Bytes>(), args[1], args[2]));
     }},
    {"hex(self, sep=?, bytes_per_sep=1)", bytes_hex},
    {"@classmethod fromhex(cls, string, /)", bytes_from_hex},
};

}  // namespace

constinit const TypeSpec Bytes::kType{
    .name = "bytes",
    .flags = TypeFlags::Subclassable,
    .members = kBytesMembers,
    .lacks = "maketrans translate",
    .prepare = define_text_methods,
    .repr = [](Interpreter& py, const Value& self) -> Value {
      return py.make_str(bytes_repr(self.cast<Bytes>().data));
    },
    .hash =
        [](Interpreter& py, const Value& self) {
          py.spend(text_length(py, self) / 16);
          return hash_text(self.cast<Bytes>().data);
        },
    .length = text_length,
    .get_item = text_item,
    .contains = text_contains,
    .iter = text_iterate,
    .binary = text_binary,
    .compare = text_compare,
    .operators = "add mul rmul mod",
};

}  // namespace tracelab::python
