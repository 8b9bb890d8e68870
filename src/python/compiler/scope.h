#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "python/object/containers.h"
#include "python/syntax/ast.h"

namespace tracelab::python {

// Interned names, each once, in the order of their first mention.
class NameSet {
 public:
  void add(Str* name);
  [[nodiscard]] bool has(const Str* name) const { return position_of(name) >= 0; }
  // -1 if it is absent.
  [[nodiscard]] std::int32_t position_of(const Str* name) const;
  [[nodiscard]] auto begin() const { return names_.begin(); }
  [[nodiscard]] auto end() const { return names_.end(); }

 private:
  // So many are searched one by one, which spares most scopes a table.
  static constexpr std::size_t kFew = 32;

  std::vector<Str*> names_;
  std::unordered_map<const Str*, std::int32_t> later_positions_;
};

// What one class body, function, lambda or comprehension does with names.
struct Scope {
  // Its locals, the parameters first.
  NameSet bound;
  NameSet used;
  NameSet globals;
  NameSet nonlocals;
  // The names that each scope directly inside would take from around it, and all of those.
  std::unordered_map<const ast::Node*, NameSet> children;
  NameSet wanted_inside;
  // Targets of `:=` in a comprehension, which belong to the function around it.
  NameSet exported;
  bool is_generator = false;
};

// With `descend` false, scopes inside are left unread.
Scope analyze_scope(Interpreter& py, const ast::Node& owner, Str* class_name, bool descend = true);

// The name as it is stored: `__x` in class `C` is `_C__x`.
Str& mangle(Interpreter& py, std::string_view name, const Str* class_name);

bool is_comprehension(ast::Kind kind);

// The variable that an `import` or `from` binds for this Alias.
std::string_view imported_name(const ast::Node& alias);

[[noreturn]] void fail_syntax(const ast::Node& at, std::string message);

}  // namespace tracelab::python
