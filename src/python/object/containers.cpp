#include "python/object/containers.h"

#include "base/utf8.h"
#include "python/object/native.h"

namespace tracelab::python {

// FNV-1a, folded so that the low bits depend on every byte, and never negative.
std::int64_t hash_text(std::string_view text) {
  if (text.empty()) return 0;
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return static_cast<std::int64_t>((hash ^ (hash >> 32U)) >> 1U);
}

Str::Str(std::string utf8) : text_{std::move(utf8)}, length_{count_code_points(text_)} {}

void Slice::visit_references(Visitor& visit) {
  visit(start);
  visit(stop);
  visit(step);
}

std::size_t Args::keyword_count() const { return keywords == nullptr ? 0 : keywords->items.size(); }

std::string_view Args::keyword_name(std::size_t index) const {
  return keywords->items[index].cast<Str>().text();
}

}  // namespace tracelab::python
