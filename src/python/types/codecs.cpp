#include "python/types/codecs.h"

#include "base/quoting.h"
#include "base/utf8.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

struct Codec {
  const char* name;
  // The first code point that it cannot hold.
  char32_t limit;
};

constexpr Codec kUtf8Codec{"utf-8", kLastCodePoint + 1};

Codec find_codec(Interpreter& py, const Value& encoding) {
  if (encoding.empty()) return kUtf8Codec;
  const std::string& given = py.expect<Str>(encoding, "encoding").text();
  std::string name = ascii_lower(given);
  std::erase_if(name, [](char c) { return c == '-' || c == '_' || c == ' '; });
  if (name == "utf8") return kUtf8Codec;
  if (name == "ascii" || name == "usascii") return {"ascii", 0x80};
  if (name == "latin1" || name == "latin" || name == "iso88591") return {"latin-1", 0x100};
  unsupported("the encoding `", given, "`");
}

// What stands for a character or byte that the codec refuses. Returns false to raise instead.
bool append_substitute(Interpreter& py, std::string& text, const Value& errors,
                       std::u32string_view refused, std::string_view replacement) {
  const std::string handler = errors.empty() ? "strict" : py.expect<Str>(errors, "errors").text();
  if (handler == "replace") {
    text += replacement;
  } else if (handler == "backslashreplace") {
    for (const char32_t character : refused) append_escape(text, character);
  } else if (handler != "ignore" && handler != "strict") {
    unsupported("the error handler `", handler, "`");
  }
  return handler != "strict";
}

// The longest start of `bytes` that could still have become a character, and at least one byte.
std::size_t broken_sequence_size(std::string_view bytes) {
  std::size_t size = 1;
  for (; size < bytes.size() && size < 3; ++size) {
    if (valid_utf8_prefix(concat(bytes.substr(0, size + 1), "\x80\x80")) == 0) break;
  }
  return size;
}

}  // namespace

std::string encode_text(Interpreter& py, Str& text, const Value& encoding, const Value& errors) {
  const Codec codec = find_codec(py, encoding);
  py.spend(text.length() / 16);
  if (codec.limit == kUtf8Codec.limit) return text.text();
  std::string bytes;
  std::int64_t position = 0;
  for (const char32_t character : code_points(text.text())) {
    if (character < codec.limit) {
      bytes += static_cast<char>(character);
    } else if (!append_substitute(py, bytes, errors, {&character, 1}, "?")) {
      std::string escape;
      append_escape(escape, character);
      py.raise("UnicodeEncodeError",
               {py.make_str(concat("'", codec.name, "' codec can't encode character '", escape,
                                   "' in position ", position, ": ordinal not in range(",
                                   std::int64_t{codec.limit}, ")"))});
    }
    ++position;
  }
  return bytes;
}

std::string decode_bytes(Interpreter& py, Bytes& bytes, const Value& encoding,
                         const Value& errors) {
  const Codec codec = find_codec(py, encoding);
  const bool is_utf8 = codec.limit == kUtf8Codec.limit;
  py.spend(std::ssize(bytes.data) / 16);
  std::string text;
  for (std::string_view rest = bytes.data; !rest.empty();) {
    const char32_t first = static_cast<unsigned char>(rest.front());
    std::size_t size = is_utf8 ? valid_utf8_prefix(rest) : 0;
    text += rest.substr(0, size);
    if (!is_utf8 && first < codec.limit) {
      append_utf8(text, first);
      size = 1;
    } else if (size == 0) {
      size = is_utf8 ? broken_sequence_size(rest) : 1;
      std::u32string refused;
      for (const char byte : rest.substr(0, size)) refused += static_cast<unsigned char>(byte);
      if (!append_substitute(py, text, errors, refused, "\uFFFD")) {
        py.raise("UnicodeDecodeError",
                 {py.make_str(concat("'", codec.name, "' codec can't decode ",
                                     bytes_repr(rest.substr(0, size)), " in position ",
                                     bytes.data.size() - rest.size()))});
      }
    }
    rest.remove_prefix(size);
  }
  return text;
}

}  // namespace tracelab::python
