#include <utility>

#include "autograph/passes/jumps.h"
#include "autograph/passes/passes.h"
#include "autograph/quote.h"

namespace tracelab::autograph {
namespace {

class ContinueLowering : public JumpRewriter {
 public:
  using JumpRewriter::JumpRewriter;

 private:
  Nodes statement(const NodePtr& node) override {
    if (node->kind == Kind::Continue) {
      ++exit_.jumps;
      return quote(node->span, concat(exit_.flag, " = True"));
    }
    if (!is_loop(*node)) return JumpRewriter::statement(node);

    Exit outer = std::exchange(exit_, {new_name("continue_")});
    rewrite_children(node);
    const Exit loop = std::exchange(exit_, std::move(outer));
    if (loop.jumps > 0) {
      node->set(Field::Body, quote(node->span, concat(loop.flag, " = False; _0"), {node->body()}));
    }
    return {node};
  }
};

}  // namespace

void lower_continues(Conversion& conversion) { ContinueLowering{conversion}.run(); }

}  // namespace tracelab::autograph
