#include <string>
#include <utility>
#include <vector>

#include "autograph/passes/passes.h"
#include "autograph/quote.h"
#include "autograph/rewriter.h"

namespace tracelab::autograph {
namespace {

std::string options_source(const Options& options, bool user_requested) {
  std::vector<std::string_view> features;
  if (options.assert_statements) features.emplace_back("ag__.Feature.ASSERT_STATEMENTS");
  if (options.builtin_functions) features.emplace_back("ag__.Feature.BUILTIN_FUNCTIONS");
  if (options.equality_operators) features.emplace_back("ag__.Feature.EQUALITY_OPERATORS");
  if (options.recursive && !user_requested && features.empty()) return "ag__.STD";
  const auto flag = [](bool value) { return value ? "True" : "False"; };
  return concat("ag__.ConversionOptions(recursive=", flag(options.recursive),
                ", user_requested=", flag(user_requested), ", optional_features=(",
                join(features, ", "),
                "), internal_convert_user_code=", flag(options.recursive || user_requested), ")");
}

class FunctionWrapper : public Rewriter {
 public:
  using Rewriter::Rewriter;

 private:
  Nodes statement(const NodePtr& node) override {
    if (node->kind != Kind::FunctionDef) return Rewriter::statement(node);
    const std::string scope = open_scope(node, "fscope");
    rewrite_children(node);
    const bool is_nested = !enclosing().empty();
    if (is_nested) {
      node->edit(Field::Decorators)
          .push_back(quote_expression(node->span, "ag__.autograph_artifact"));
    }

    // Any constant that opens the body is taken for its docstring.
    Nodes body = node->body();
    Nodes wrapped;
    if (body.front()->kind == Kind::Expr && body.front()->value()->kind == Kind::Constant) {
      wrapped.push_back(body.front());
      body.erase(body.begin());
    }
    if (body.empty()) {
      throw Unconvertible{"AutoGraph cannot convert a function whose body is only a constant",
                          "Add 'pass' to it.", node->span};
    }
    const Options& options = conversion().options;
    append(wrapped, quote(node->span,
                          concat("with ag__.FunctionScope(_0, '", scope, "', ",
                                 options_source(options, options.user_requested && !is_nested),
                                 ") as ", scope, ": _1"),
                          {string_node(node->span, node->text), body}));
    node->set(Field::Body, std::move(wrapped));
    return {node};
  }

  NodePtr expression(const NodePtr& node) override {
    rewrite_children(node);
    if (node->kind != Kind::Lambda) return node;
    if (!enclosing().empty()) {
      return quote_expression(node->span, "ag__.autograph_artifact(_0)", {node});
    }
    const std::string scope = open_scope(node, "lscope");
    const Options& options = conversion().options;
    node->set(Field::Value,
              quote_expression(node->span,
                               concat("ag__.with_function_scope(lambda ", scope, ": _0, '", scope,
                                      "', ", options_source(options, options.user_requested), ")"),
                               {node->value()}));
    return node;
  }

  std::string open_scope(const NodePtr& function, std::string_view stem) {
    Notes& notes = conversion().notes(function);
    notes.used_names = inner_activity(*function).read;
    notes.scope_name = new_name_in(function, stem);
    return notes.scope_name;
  }
};

}  // namespace

void wrap_functions(Conversion& conversion) { FunctionWrapper{conversion}.run(); }

}  // namespace tracelab::autograph
