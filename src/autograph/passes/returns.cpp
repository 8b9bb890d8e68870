#include <string>
#include <utility>

#include "autograph/passes/jumps.h"
#include "autograph/passes/passes.h"
#include "autograph/quote.h"
#include "base/budget.h"

namespace tracelab::autograph {
namespace {

// Nests the block in the field of `owner`, and tells whether it always returns.
bool nest_block(Node& owner, Field field) {
  if (owner.list(field).empty()) return false;
  const DepthGuard guard;
  bool always_returns = false;
  Nodes* destination = &owner.edit(field);
  for (const NodePtr& node : std::exchange(*destination, {})) {
    destination->push_back(node);
    const bool body_returns = nest_block(*node, Field::Body);
    const bool else_returns = nest_block(*node, Field::Else);
    nest_block(*node, Field::Finally);
    for (const NodePtr& handler : node->list(Field::Handlers)) nest_block(*handler, Field::Body);

    const bool is_if = node->kind == Kind::If;
    always_returns = always_returns || node->kind == Kind::Return ||
                     (body_returns && (node->kind == Kind::With || (is_if && else_returns)));
    if (is_if && (body_returns || else_returns)) {
      destination = &node->edit(body_returns ? Field::Else : Field::Body);
    }
  }
  return always_returns;
}

constexpr std::string_view kReturn = R"(
try:
  _0 = True
  _1 = _2
except:
  _0 = False
  raise
)";

constexpr std::string_view kBodyWithReturns = R"(
_0 = False
_1 = ag__.UndefinedReturnValue()
_2
return _3.ret(_1, _0)
)";

class ReturnLowering : public JumpRewriter {
 public:
  using JumpRewriter::JumpRewriter;

 private:
  Nodes statement(const NodePtr& node) override {
    const Span span = node->span;
    if (node->kind == Kind::Return) {
      ++exit_.jumps;
      const NodePtr value = node->value() ? node->value() : quote_expression(span, "None");
      return quote(span, kReturn, {name_node(span, exit_.flag), name_node(span, result_), value});
    }
    if (node->kind == Kind::FunctionDef) {
      lower_function(node);
      return {node};
    }
    rewrite_children(node);
    // TensorFlow also tests the flag when the `return` only came before the loop.
    if (is_loop(*node) && exit_.jumps != exit_.jumps_before_block) {
      stop_loop_on(exit_.flag, node, conversion());
    }
    return {node};
  }

  void lower_function(const NodePtr& function) {
    Exit outer_exit = std::exchange(exit_, {new_name_in(function, "do_return")});
    std::string outer_result = std::exchange(result_, new_name_in(function, "retval_"));
    rewrite_children(function);
    if (exit_.jumps > 0) {
      const Span span = function->span;
      Node& scope = *function->body().back();
      scope.set(Field::Body,
                quote(span, kBodyWithReturns,
                      {name_node(span, exit_.flag), name_node(span, result_), scope.body(),
                       name_node(span, conversion().notes(function).scope_name)}));
    }
    exit_ = std::move(outer_exit);
    result_ = std::move(outer_result);
  }

  std::string result_;
};

}  // namespace

void nest_after_returns(Conversion& conversion) { nest_block(*conversion.root, Field::Body); }

void lower_returns(Conversion& conversion) { ReturnLowering{conversion}.run(); }

}  // namespace tracelab::autograph
