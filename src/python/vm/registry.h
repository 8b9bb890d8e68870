#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <unordered_map>

#include "python/object/heap.h"
#include "python/object/type.h"

namespace tracelab::python {

// What a program has one of: the Type for each TypeSpec, made on first use, and interned names.
class Registry {
 public:
  explicit Registry(Interpreter& py) : py_{py} {}

  // Makes `object` and `type`, each of which needs the other.
  void bootstrap(Heap& heap);
  void clear();

  Type& type(const TypeSpec& spec) {
    Recent& recent = recent_[(std::bit_cast<std::uintptr_t>(&spec) / 16) % recent_.size()];
    if (recent.spec != &spec) recent = {&spec, &find_or_make(spec)};
    return *recent.type;
  }
  Str& intern(std::string_view text);

 private:
  struct Recent {
    const TypeSpec* spec = nullptr;
    Type* type = nullptr;
  };
  struct TextHash {
    std::size_t operator()(std::string_view text) const {
      return static_cast<std::size_t>(hash_text(text));
    }
  };

  Type& find_or_make(const TypeSpec& spec);
  void fill(Type& type, const TypeSpec& spec);

  Interpreter& py_;
  std::unordered_map<const TypeSpec*, Ref<Type>> types_;
  std::array<Recent, 127> recent_;
  std::unordered_map<std::string_view, Ref<Str>, TextHash> names_;
};

// Whether `word` is among `words`, which are separated by white space.
bool lists_word(std::string_view words, std::string_view word);

}  // namespace tracelab::python
