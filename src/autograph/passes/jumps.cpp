#include "autograph/passes/jumps.h"

#include <utility>

#include "autograph/quote.h"

namespace tracelab::autograph {

Nodes JumpRewriter::block(const Nodes& statements) {
  const int outer_start = std::exchange(exit_.jumps_before_block, exit_.jumps);
  Nodes rewritten;
  Nodes* destination = &rewritten;
  bool may_have_jumped = false;
  for (const NodePtr& node : statements) {
    const int jumps = exit_.jumps;
    const Nodes replacement = statement(node);
    if (may_have_jumped) {
      append(*destination, quote(node->span, concat("if not ", exit_.flag, ": _0"), {replacement}));
      destination = &destination->back()->edit(Field::Body);
    } else {
      append(*destination, replacement);
    }
    may_have_jumped = exit_.jumps != jumps;
  }
  exit_.jumps_before_block = outer_start;
  return rewritten;
}

void stop_loop_on(const std::string& flag, const NodePtr& loop, Conversion& conversion) {
  const auto guarded = [&](const NodePtr& test) {
    return test ? quote_expression(loop->span, concat("not ", flag, " and _0"), {test})
                : quote_expression(loop->span, concat("not ", flag));
  };
  if (loop->kind == Kind::While) {
    loop->set(Field::Test, guarded(loop->test()));
  } else {
    NodePtr& extra_test = conversion.notes(loop).extra_test;
    extra_test = guarded(extra_test);
  }
}

}  // namespace tracelab::autograph
