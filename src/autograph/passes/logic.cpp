#include "autograph/passes/passes.h"
#include "autograph/quote.h"
#include "autograph/rewriter.h"

namespace tracelab::autograph {
namespace {

NodePtr lazy_operation(Span span, ast::Operator op, const NodePtr& left, const NodePtr& right) {
  return quote_expression(span, concat("ag__.", spelling(op), "_(lambda: _0, lambda: _1)"),
                          {left, right});
}

class LogicConverter : public Rewriter {
 public:
  using Rewriter::Rewriter;

 private:
  NodePtr expression(const NodePtr& node) override {
    rewrite_children(node);
    if (node->kind == Kind::Compare) return split_chain(*node);
    if (node->kind == Kind::UnaryOp && node->op == ast::Operator::Not) {
      return quote_expression(node->span, "ag__.not_(_0)", {node->value()});
    }
    if (node->kind != Kind::BoolOp) return node;
    const Nodes& operands = node->items();
    NodePtr rest = operands.back();
    for (std::size_t i = operands.size() - 1; i-- > 0;) {
      rest = lazy_operation(node->span, node->op, operands[i], rest);
    }
    return rest;
  }

  // `a < b < c` becomes `a < b and b < c`, and so evaluates `b` twice.
  [[nodiscard]] NodePtr split_chain(const Node& chain) const {
    NodePtr result;
    NodePtr left = chain.at(Field::Left);
    for (const NodePtr& link : chain.items()) {
      const NodePtr test = comparison(chain.span, left, link);
      result = result ? lazy_operation(chain.span, ast::Operator::And, result, test) : test;
      if (link != chain.items().back()) left = ast::deep_copy(*link->value());
    }
    return result;
  }

  [[nodiscard]] NodePtr comparison(Span span, const NodePtr& left, const NodePtr& link) const {
    const bool is_equal = link->op == ast::Operator::Eq;
    if (conversion().options.equality_operators && (is_equal || link->op == ast::Operator::NotEq)) {
      return quote_expression(span, is_equal ? "ag__.eq(_0, _1)" : "ag__.not_eq(_0, _1)",
                              {left, link->value()});
    }
    return ast::make(Kind::Compare, span, {left, ast::sequence({link})});
  }
};

}  // namespace

void convert_logic(Conversion& conversion) { LogicConverter{conversion}.run(); }

}  // namespace tracelab::autograph
