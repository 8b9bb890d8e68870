#include <string>
#include <utility>

#include "autograph/passes/passes.h"
#include "autograph/quote.h"
#include "autograph/rewriter.h"

namespace tracelab::autograph {
namespace {

// `a, *b, c` becomes `(a,) + tuple(b) + (c,)`.
NodePtr positional_tuple(const Node& call) {
  Nodes terms;
  for (const NodePtr& argument : call.list(Field::Arguments)) {
    if (argument->kind == Kind::Starred) {
      terms.push_back(quote_expression(call.span, "tuple(_0)", {argument->value()}));
      continue;
    }
    if (terms.empty() || terms.back()->kind != Kind::Tuple) {
      terms.push_back(ast::make(Kind::Tuple, call.span));
    }
    terms.back()->edit(Field::Items).push_back(argument);
  }
  NodePtr sum;
  for (const NodePtr& term : terms) {
    sum = sum ? quote_expression(call.span, "_0 + _1", {sum, term}) : term;
  }
  return sum ? sum : ast::make(Kind::Tuple, call.span);
}

NodePtr keyword_dict(const Node& call) {
  if (call.list(Field::Keywords).empty()) return ast::make_constant(ast::Literal::None, call.span);
  return ast::make(Kind::Call, call.span,
                   {name_node(call.span, "dict"), nullptr, call.at(Field::Keywords)});
}

class CallConverter : public Rewriter {
 public:
  explicit CallConverter(Conversion& conversion)
      : Rewriter{conversion}, scope_{conversion.notes(conversion.root).scope_name} {}

 private:
  Nodes statement(const NodePtr& node) override {
    if (node->kind == Kind::With) {
      // Context managers are called as they are.
      rewrite_field(*node, Field::Body);
    } else if (node->kind == Kind::FunctionDef) {
      rewrite_field(*node, Field::Decorators);
      for (const NodePtr& parameter : node->list(Field::Parameters)) {
        rewrite_field(*parameter, Field::Value);
      }
      std::string outer = std::exchange(scope_, conversion().notes(node).scope_name);
      rewrite_field(*node, Field::Body);
      scope_ = std::move(outer);
    } else {
      rewrite_children(node);
    }
    return {node};
  }

  NodePtr expression(const NodePtr& node) override {
    rewrite_children(node);
    if (node->kind != Kind::Call || stays_direct(*node->at(Field::Callee))) return node;
    return quote_expression(
        node->span, concat("ag__.converted_call(_0, _1, _2, ", scope_, ")"),
        {node->at(Field::Callee), positional_tuple(*node), keyword_dict(*node)});
  }

  [[nodiscard]] bool stays_direct(const Node& callee) const {
    const std::string name = qualified_name(callee).value_or("");
    return name.starts_with("ag__.") || name.starts_with(scope_ + ".") ||
           (name == "print" && !conversion().options.builtin_functions);
  }

  std::string scope_;
};

}  // namespace

void convert_calls(Conversion& conversion) { CallConverter{conversion}.run(); }

}  // namespace tracelab::autograph
