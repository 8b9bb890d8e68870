#include "autograph/passes/passes.h"
#include "autograph/quote.h"
#include "autograph/rewriter.h"
#include "python/syntax/unparse.h"

namespace tracelab::autograph {
namespace {

class ConditionalConverter : public Rewriter {
 public:
  using Rewriter::Rewriter;

 private:
  // As in TensorFlow, a conditional expression inside another one stays Python.
  NodePtr expression(const NodePtr& node) override {
    if (node->kind != Kind::IfExp) return Rewriter::expression(node);
    return quote_expression(node->span, "ag__.if_exp(_0, lambda: _1, lambda: _2, _3)",
                            {node->test(), node->at(Field::Left), node->at(Field::Right),
                             string_node(node->span, ast::unparse(*node->test()))});
  }
};

}  // namespace

void convert_conditional_expressions(Conversion& conversion) {
  ConditionalConverter{conversion}.run();
}

}  // namespace tracelab::autograph
