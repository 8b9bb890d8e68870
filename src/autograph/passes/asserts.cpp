#include "autograph/passes/passes.h"
#include "autograph/quote.h"
#include "autograph/rewriter.h"

namespace tracelab::autograph {
namespace {

class AssertConverter : public Rewriter {
 public:
  using Rewriter::Rewriter;

 private:
  Nodes statement(const NodePtr& node) override {
    if (node->kind != Kind::Assert) return Rewriter::statement(node);
    const NodePtr message =
        node->value() ? node->value() : string_node(node->span, "Assertion error");
    if (message->kind != Kind::Constant) {
      throw Unconvertible{"AutoGraph converts an 'assert' only if its message is a literal",
                          "Use tf.debugging.Assert.", message->span};
    }
    return quote(node->span, "ag__.assert_stmt(_0, lambda: _1)", {node->test(), message});
  }
};

}  // namespace

void convert_asserts(Conversion& conversion) {
  if (conversion.options.assert_statements) AssertConverter{conversion}.run();
}

}  // namespace tracelab::autograph
