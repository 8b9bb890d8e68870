#include "python/vm/reflection.h"

#include <utility>

#include "python/compiler/code.h"
#include "python/compiler/scope.h"
#include "python/vm/calls.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {

const ast::NodePtr& syntax_tree(const Function& function) { return function.code->tree; }

bool is_library(const Function& function) { return function.code->context.is_library; }

bool is_generator(Interpreter& py, const Function& function) {
  compile(py, *function.code);
  return function.code->is_generator;
}

std::span<Str* const> free_names(const Function& function) { return function.code->free_names; }

std::vector<Parameter> parameters_of(Interpreter& py, const Function& function) {
  std::vector<Parameter> parameters;
  std::size_t positional = 0;
  for (const ast::NodePtr& node : function.code->tree->list(ast::Field::Parameters)) {
    Str& name = mangle(py, node->text, function.code->context.class_name);
    const bool has_default =
        node->passing == ast::Passing::KeywordOnly && function.keyword_defaults;
    const Value* standard = has_default ? function.keyword_defaults->find(name) : nullptr;
    parameters.push_back({name, node->passing, standard == nullptr ? Value{} : *standard});
    if (node->passing <= ast::Passing::Positional) ++positional;
  }
  if (!function.defaults) return parameters;
  const std::vector<Value>& defaults = function.defaults->items;
  for (std::size_t left = defaults.size(); left > 0 && positional > 0;) {
    parameters[--positional].default_value = defaults[--left];
  }
  return parameters;
}

Ref<Function> rebuild_function(Interpreter& py, const Function& original, ast::NodePtr tree,
                               std::span<const ExtraName> extras) {
  auto code = std::make_shared<Code>();
  code->tree = std::move(tree);
  code->context = original.code->context;
  code->context.is_rewritten = true;
  code->name = original.code->name;
  code->qualified_name = original.code->qualified_name;
  code->has_self = true;
  code->free_names = original.code->free_names;
  std::vector<Ref<Cell>> closure = original.closure;
  for (const ExtraName& extra : extras) {
    code->free_names.push_back(&py.intern(extra.name));
    closure.push_back(py.make<Cell>(extra.value));
  }
  compile(py, *code);

  Ref<Function> function = make_function(py, std::move(code), *original.globals);
  function->closure = std::move(closure);
  function->defaults = original.defaults;
  function->keyword_defaults = original.keyword_defaults;
  return function;
}

}  // namespace tracelab::python
