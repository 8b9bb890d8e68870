#include <array>
#include <string>
#include <utility>
#include <vector>

#include "autograph/passes/passes.h"
#include "autograph/quote.h"
#include "autograph/rewriter.h"

namespace tracelab::autograph {
namespace {

// The arguments as the pairs of a dict: those with keywords first.
Nodes directive_arguments(const Node& call) {
  constexpr std::array kParameters{"parallel_iterations", "swap_memory", "maximum_iterations",
                                   "shape_invariants"};
  Nodes pairs;
  const auto add = [&](const std::string& name, const NodePtr& value) {
    pairs.push_back(ast::make(Kind::Pair, value->span, {string_node(value->span, name), value}));
  };
  for (const NodePtr& keyword : call.list(Field::Keywords)) add(keyword->text, keyword->value());
  const Nodes& positional = call.list(Field::Arguments);
  for (std::size_t i = 0; i < positional.size() && i < kParameters.size(); ++i) {
    add(kParameters[i], positional[i]);
  }
  return pairs;
}

class DirectiveTaker : public Rewriter {
 public:
  using Rewriter::Rewriter;

 private:
  struct OpenLoop {
    NodePtr node;
    int statements_seen = 0;
  };

  Nodes block(const Nodes& statements) override {
    Nodes rest = Rewriter::block(statements);
    return rest.empty() ? quote(statements.front()->span, "pass") : rest;
  }

  Nodes statement(const NodePtr& node) override {
    if (is_loop(*node)) {
      OpenLoop outer = std::exchange(loop_, {node});
      rewrite_children(node);
      loop_ = std::move(outer);
      return {node};
    }
    if (node->kind == Kind::Expr || node->kind == Kind::Assign || node->kind == Kind::AugAssign) {
      ++loop_.statements_seen;
    }
    if (node->kind != Kind::Expr || !is_directive(*node->value())) return Rewriter::statement(node);

    Nodes options = directive_arguments(*node->value());
    if (!loop_.node || loop_.statements_seen > 1 || options.empty()) {
      throw Unconvertible{"set_loop_options must set an option, in the first statement of a loop",
                          "Move the call to the top of the loop's body.", node->span};
    }
    conversion().notes(loop_.node).loop_options = std::move(options);
    return {};
  }

  [[nodiscard]] bool is_directive(const Node& call) const {
    if (call.kind != Kind::Call) return false;
    std::vector<std::string> path;
    const Node* part = call.at(Field::Callee).get();
    for (; part->kind == Kind::Attribute; part = part->value().get()) {
      path.insert(path.begin(), part->text);
    }
    path.insert(path.begin(), part->text);
    return part->kind == Kind::Name && conversion().surroundings.is_loop_directive(path) &&
           !inner_activity(*enclosing().back()).bound.contains(part->text);
  }

  OpenLoop loop_;
};

}  // namespace

void take_directives(Conversion& conversion) { DirectiveTaker{conversion}.run(); }

}  // namespace tracelab::autograph
