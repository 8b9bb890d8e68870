// The methods of str and bytes that look for a part.
#include "base/substring.h"
#include "base/usage.h"
#include "python/object/type.h"
#include "python/types/indexing.h"
#include "python/types/numbers.h"
#include "python/types/text.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

constexpr std::int32_t kFromRight = 1;
constexpr std::int32_t kMustFind = 2;

// `text[start:end]`. Where the start lies past the end, not even an empty text is found.
struct SearchWindow {
  SearchWindow(Interpreter& py, const Text& text, const Value& start, const Value& end) {
    const SliceRange range = SliceBounds{py, start, end}.within(text.length);
    exists = range.start <= range.stop &&
             (start.is_none() || to_clamped_index(py, start) <= text.length);
    offset = text.offset_of(range.start);
    data = text.data.substr(offset, text.offset_of(range.start + range.count) - offset);
    length = range.count;
    py.spend(length / 16);
  }

  std::string_view data;
  std::size_t offset;
  std::int64_t length;
  bool exists;
};

Value text_find(Interpreter& py, Args args) {
  const Text text{args[0]};
  const std::string part = text.needle(py, args[1]);
  const SearchWindow window{py, text, args[2], args[3]};
  const std::size_t at = (args.data & kFromRight) != 0 ? find_last_substring(window.data, part)
                                                       : find_substring(window.data, part);
  if (window.exists && at != std::string_view::npos) {
    return Value::integer(text.index_of(window.offset + at));
  }
  if ((args.data & kMustFind) == 0) return Value::integer(-1);
  fail(ErrorKind::Value, text.is_bytes ? "subsection" : "substring", " not found");
}

Value text_count(Interpreter& py, Args args) {
  const Text text{args[0]};
  const std::string part = text.needle(py, args[1]);
  const SearchWindow window{py, text, args[2], args[3]};
  if (part.empty()) return Value::integer(window.exists ? window.length + 1 : 0);
  std::int64_t count = 0;
  for (std::size_t at = find_substring(window.data, part); at != std::string_view::npos; ++count) {
    at = find_substring(window.data, part, at + part.size());
  }
  return Value::integer(count);
}

bool has_affix(std::string_view text, std::string_view affix, std::int32_t side) {
  count_work(std::ssize(affix));
  return side == kFromRight ? text.ends_with(affix) : text.starts_with(affix);
}

Value text_has_affix(Interpreter& py, Args args) {
  const Text text{args[0]};
  const SearchWindow window{py, text, args[2], args[3]};
  const auto* choices = args[1].as<Tuple>();
  for (const Value& affix : choices != nullptr ? choices->items : args.values.subspan(1, 1)) {
    if (has_affix(window.data, text.operand(py, affix), args.data)) {
      return Value::boolean(window.exists);
    }
  }
  return Value::boolean(false);
}

Value text_remove_affix(Interpreter& py, Args args) {
  const Text text{args[0]};
  const std::string_view affix = text.operand(py, args[1]);
  const std::size_t cut = has_affix(text.data, affix, args.data) ? affix.size() : 0;
  return text.like(py, text.data.substr(args.data == kFromRight ? 0 : cut, text.data.size() - cut));
}

Value text_replace(Interpreter& py, Args args) {
  const Text text{args[0]};
  const std::string_view old = text.operand(py, args[1]);
  const std::string_view replacement = text.operand(py, args[2]);
  std::string result;
  std::size_t copied = 0;
  std::size_t from = 0;
  for (std::int64_t left = to_index(py, args[3]); left != 0; left -= left > 0 ? 1 : 0) {
    const std::size_t at = find_substring(text.data, old, from);
    if (at == std::string_view::npos) break;
    result.append(text.data.substr(copied, at - copied)).append(replacement);
    check_allocation(std::ssize(result));
    from = copied = at + old.size();
    if (from == text.data.size()) break;
    if (old.empty()) text.next(from);
  }
  return text.like(py, result.append(text.data.substr(copied)));
}

Value text_partition(Interpreter& py, Args args) {
  const Text text{args[0]};
  std::string_view separator = text.operand(py, args[1]);
  if (separator.empty()) fail(ErrorKind::Value, "empty separator");
  std::size_t at = args.data == kFromRight ? find_last_substring(text.data, separator)
                                           : find_substring(text.data, separator);
  if (at == std::string_view::npos) {
    at = args.data == kFromRight ? 0 : text.data.size();
    separator = {};
  }
  return py.make_tuple({text.like(py, text.data.substr(0, at)), text.like(py, separator),
                        text.like(py, text.data.substr(at + separator.size()))});
}

constexpr NativeDef kSearchMethods[] = {
    {"find(self, sub, start=None, end=None, /)", text_find},
    {"rfind(self, sub, start=None, end=None, /)", text_find, kFromRight},
    {"index(self, sub, start=None, end=None, /)", text_find, kMustFind},
    {"rindex(self, sub, start=None, end=None, /)", text_find, kMustFind | kFromRight},
    {"count(self, sub, start=None, end=None, /)", text_count},
    {"startswith(self, prefix, start=None, end=None, /)", text_has_affix},
    {"endswith(self, suffix, start=None, end=None, /)", text_has_affix, kFromRight},
    {"removeprefix(self, prefix, /)", text_remove_affix},
    {"removesuffix(self, suffix, /)", text_remove_affix, kFromRight},
    {"replace(self, old, new, count=-1, /)", text_replace},
    {"partition(self, sep, /)", text_partition},
    {"rpartition(self, sep, /)", text_partition, kFromRight},
};

}  // namespace

void define_search_methods(Interpreter& py, Type& type) { type.define(py, kSearchMethods); }

}  // namespace tracelab::python
