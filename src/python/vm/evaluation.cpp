#include "python/vm/evaluation.h"

#include <algorithm>

#include "python/vm/calls.h"
#include "python/vm/machine.h"

namespace tracelab::python {
namespace {

ast::NodePtr parse_made_text(std::string_view text) {
  try {
    return parse_module(text, 0, Reading::Strict).module;
  } catch (Problem& problem) {
    // Its line is one of the text, not of the program.
    problem.span = {};
    throw;
  }
}

Value begin_tree(Interpreter& py, ast::NodePtr tree, Dict& globals) {
  return py.tail_call(make_function(py, module_code(py, std::move(tree), true), globals));
}

struct Namespaces {
  Ref<Dict> globals;
  Value locals;
};

Namespaces namespaces_of(Interpreter& py, Args args) {
  const bool is_given = !args[1].is_none();
  const Ref<Dict> globals = is_given ? Ref{py.expect<Dict>(args[1], "globals")} : py.globals();
  if (!args[2].is_none()) return {globals, args[2]};
  return {globals, is_given ? globals : py.locals()};
}

Value builtin_eval(Interpreter& py, Args args) {
  std::string_view text = py.expect<Str>(args[0], "eval()'s source").text();
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  ast::NodePtr tree = parse_made_text(text);
  if (tree->body().size() != 1 || tree->body()[0]->kind != ast::Kind::Expr) {
    throw Error{ErrorKind::Syntax, "eval() takes one expression", "Run statements with exec()."};
  }
  const auto [globals, locals] = namespaces_of(py, args);
  if (locals.is(globals)) return begin_tree(py, std::move(tree), *globals);
  const Ref<Dict> both = py.make_dict();
  both->update(py, *globals);
  py.call_method(both, "update", {locals});
  return begin_tree(py, std::move(tree), *both);
}

Value builtin_exec(Interpreter& py, Args args) {
  const auto [globals, locals] = namespaces_of(py, args);
  if (!locals.is(globals)) unsupported("exec() with locals apart from its globals");
  Sequel sequel{py};
  const Value result =
      begin_source(py, py.expect<Str>(args[0], "exec()'s source").text(), *globals);
  return result.is_deferred() ? sequel.then([](const Value&) { return Value::none(); })
                              : Value::none();
}

constexpr NativeDef kEvaluation[] = {
    {"eval(source, globals=None, locals=None, /)", builtin_eval},
    {"exec(source, globals=None, locals=None, /, *, !closure=None)", builtin_exec},
};

}  // namespace

Value begin_source(Interpreter& py, std::string_view text, Dict& globals) {
  return begin_tree(py, parse_made_text(text), globals);
}

void define_evaluation(Interpreter& py, Module& builtins) { builtins.define(py, kEvaluation); }

}  // namespace tracelab::python
