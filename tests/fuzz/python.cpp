// Python source through all that reads it: the lexer, the parser, the compiler, AutoGraph and the
// way back to text. Nothing is run.

#include <string>

#include "autograph/convert.h"
#include "python/compiler/code.h"
#include "python/syntax/parser.h"
#include "python/syntax/unparse.h"
#include "python/vm/interpreter.h"
#include "tests/fuzz/target.h"

namespace tracelab::fuzz {
namespace {

namespace ast = python::ast;

void compile_module(python::Interpreter& py, const ast::NodePtr& module) {
  compile(py, *module_code(py, module, false));
}

// tf.autograph.to_code must print the tree that runs.
void check_text_of(const ast::Node& module) {
  const std::string text = unparse(module);
  std::string again;
  try {
    again = unparse(*python::parse_module(text, 0, python::Reading::Strict).module);
  } catch (const Error& error) {
    // Parentheses that the source did without can take the text past the limit on nesting.
    if (error.kind == ErrorKind::Recursion) return;
  }
  require(again == text, "a tree's text parses to the same tree");
}

void convert_and_compile(python::Interpreter& py, const ast::Node& function, bool with_features) {
  const autograph::Options options{.assert_statements = with_features,
                                   .builtin_functions = with_features,
                                   .equality_operators = with_features};
  const autograph::Surroundings surroundings{
      .defines = [](std::string_view name) { return name.size() == 2; },
      .is_loop_directive = [](auto path) { return path.back() == "set_loop_options"; }};
  const autograph::Converted converted = autograph::convert(function, options, surroundings);
  require(!converted.code().empty(), "a converted function has text");

  ast::NodePtr statement = converted.function;
  if (function.kind == ast::Kind::Lambda) statement = make(ast::Kind::Expr, {}, {statement});
  compile_module(py, make(ast::Kind::Module, {}, {ast::sequence({statement})}));
}

// Nested functions are converted along with the one around them.
ast::Nodes outermost_functions(const ast::NodePtr& module) {
  ast::Nodes functions;
  for (ast::Nodes pending{module}; !pending.empty();) {
    const ast::NodePtr node = std::move(pending.back());
    pending.pop_back();
    if (node->kind == ast::Kind::FunctionDef || node->kind == ast::Kind::Lambda) {
      functions.push_back(node);
    } else {
      for_each_child(*node, [&](const ast::NodePtr& child) { pending.push_back(child); });
    }
  }
  return functions;
}

void check_source(std::string_view source) {
  const ast::NodePtr module = python::parse_module(source).module;
  python::Interpreter py{{}};
  // Only what compiles can become a function that AutoGraph sees.
  if (accepts([&] { compile_module(py, module); })) {
    accepts([&] { check_text_of(*module); });
    for (const ast::NodePtr& function : outermost_functions(module)) {
      accepts([&] { convert_and_compile(py, *function, source.size() % 2 == 0); });
    }
  }
  require(py.shut_down() == 0, "no object outlives the interpreter");
}

}  // namespace
}  // namespace tracelab::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return tracelab::fuzz::run(data, size, tracelab::fuzz::check_source);
}
