#include "engine/callables.h"

#include <algorithm>
#include <string>
#include <utility>

#include "base/function_ref.h"
#include "library/library.h"

namespace tracelab {
namespace {

using python::Value;

void for_each_member(const python::Object& owner,
                     FunctionRef<void(const std::string& name, const Value& value)> visit) {
  if (owner.attributes() == nullptr) return;
  for (std::size_t at = 0; const auto* entry = owner.attributes()->next(at);) {
    if (const auto* name = entry->key.as<python::Str>()) {
      visit(std::string{name->text()}, entry->value);
    }
  }
}

}  // namespace

std::vector<Callable> find_callables(python::Interpreter& py) {
  std::vector<Callable> callables;
  const auto add = [&](const std::string& expression, const Value& value, const Value& instance) {
    auto summary = library::summarize_function(py, value, instance);
    if (summary && !std::ranges::contains(callables, expression, &Callable::expression)) {
      callables.push_back({expression, std::move(summary->name), std::move(summary->parameters),
                           summary->id, summary->reduce_retracing});
    }
    return summary.has_value();
  };

  const Value main = py.import_module("__main__");
  for_each_member(*main.object(), [&](const std::string& global, const Value& value) {
    if (add(global, value, {}) || !value.is_object() || value.as<python::Module>() != nullptr)
      return;
    const auto add_members = [&](const python::Object& owner, const Value& instance) {
      for_each_member(owner, [&](const std::string& name, const Value& member) {
        add(concat(global, ".", name), member, instance);
      });
    };
    if (value.as<python::Type>() != nullptr) return;
    add_members(*value.object(), {});
    for (const python::Type* type : py.type_of(value).mro()) add_members(*type, value);
  });
  return callables;
}

}  // namespace tracelab
