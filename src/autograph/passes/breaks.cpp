#include <string>
#include <utility>

#include "autograph/passes/jumps.h"
#include "autograph/passes/passes.h"
#include "autograph/quote.h"

namespace tracelab::autograph {
namespace {

class BreakLowering : public Rewriter {
 public:
  using Rewriter::Rewriter;

 private:
  struct Flag {
    std::string name;
    bool is_used = false;
  };

  Nodes statement(const NodePtr& node) override {
    if (node->kind == Kind::Break) {
      flag_.is_used = true;
      return quote(node->span, concat(flag_.name, " = True; continue"));
    }
    if (!is_loop(*node)) return Rewriter::statement(node);

    Flag outer = std::exchange(flag_, {new_name("break_")});
    rewrite_children(node);
    const Flag flag = std::exchange(flag_, std::move(outer));
    if (!flag.is_used) return {node};

    stop_loop_on(flag.name, node, conversion());
    if (node->kind == Kind::For) {
      // The body reads the flag, which makes it part of the loop's state.
      node->set(Field::Body, quote(node->span, concat("(", flag.name, ",); _0"), {node->body()}));
    }
    return quote(node->span, concat(flag.name, " = False; _0"), {node});
  }

  Flag flag_;
};

}  // namespace

void lower_breaks(Conversion& conversion) { BreakLowering{conversion}.run(); }

}  // namespace tracelab::autograph
