#include "autograph/analysis/flow_graph.h"

#include <utility>

#include "base/budget.h"

namespace tracelab::autograph {
namespace {

using Steps = std::vector<std::size_t>;

void add_steps(Steps& steps, const Steps& more) {
  steps.insert(steps.end(), more.begin(), more.end());
}

class FlowBuilder {
 public:
  explicit FlowBuilder(Conversion& conversion) : conversion_{conversion} {}

  FlowGraph run(const NodePtr& function) && {
    Names& bound = add_step(function->at(Field::Parameters)).bound;
    for (const NodePtr& parameter : function->list(Field::Parameters))
      bound.insert(parameter->text);
    add_block(function->body());
    return std::move(graph_);
  }

 private:
  // A `try` block that is being built, with the steps from which an exception reaches its clauses.
  struct OpenTry {
    bool has_finally;
    Steps to_handlers;
    Steps to_finally;
  };

  void link_ends_to(std::size_t step) {
    for (const std::size_t end : ends_) {
      graph_.steps[end].successors.push_back(step);
      graph_.steps[step].predecessors.push_back(end);
    }
    ends_ = {step};
  }

  Activity& add_step(const NodePtr& node) {
    graph_.steps.push_back({.node = node});
    link_ends_to(graph_.steps.size() - 1);
    return graph_.steps.back().activity;
  }

  void add_plain_step(const NodePtr& node) { add_step(node).add(node); }

  void add_block(const Nodes& block) {
    const DepthGuard guard;
    for (const NodePtr& node : block) add_statement(node);
  }

  void add_statement(const NodePtr& node) {
    const std::size_t begin = graph_.steps.size();
    switch (node->kind) {
      case Kind::FunctionDef:
      case Kind::ClassDef: return add_step(node).add_header(node);
      case Kind::Try: return add_try(*node);
      case Kind::Raise: return add_raise(node);
      case Kind::With:
        for (const NodePtr& item : node->items()) add_plain_step(item);
        return add_block(node->body());
      case Kind::If: add_if(*node); break;
      case Kind::For:
      case Kind::While: add_loop(node); break;
      default: return add_plain_step(node);
    }
    graph_.regions.push_back({node, begin, graph_.steps.size()});
  }

  void add_if(const Node& node) {
    add_plain_step(node.test());
    Steps fork = ends_;
    add_block(node.body());
    const Steps after_body = std::exchange(ends_, std::move(fork));
    add_block(node.orelse());
    add_steps(ends_, after_body);
  }

  void add_loop(const NodePtr& node) {
    const std::size_t head = graph_.steps.size();
    add_plain_step(node->kind == Kind::While ? node->test() : node->at(Field::Iterable));
    graph_.steps[head].activity.add(node->target());
    if (const NodePtr& test = conversion_.notes(node).extra_test) add_plain_step(test);
    add_block(node->body());
    link_ends_to(head);
  }

  void add_raise(const NodePtr& node) {
    add_plain_step(node);
    for (OpenTry& open : tries_) add_steps(open.to_handlers, ends_);
    unwind_to_finally();
    ends_.clear();
  }

  void unwind_to_finally() {
    for (std::size_t i = tries_.size(); i-- > 0;) {
      if (tries_[i].has_finally) return add_steps(tries_[i].to_finally, ends_);
    }
  }

  void add_try(const Node& node) {
    const Nodes& cleanup = node.list(Field::Finally);
    tries_.push_back({.has_finally = !cleanup.empty()});
    add_block(node.body());
    add_optional_block(node.orelse(), ends_);
    const OpenTry open = std::move(tries_.back());
    tries_.pop_back();

    if (!node.list(Field::Handlers).empty()) add_steps(ends_, open.to_handlers);
    const Steps fork = ends_;
    for (const NodePtr& handler : node.list(Field::Handlers)) {
      add_optional_block(handler->body(), fork);
    }

    const bool falls_through = !ends_.empty();
    add_steps(ends_, open.to_finally);
    add_block(cleanup);
    if (!open.to_finally.empty()) unwind_to_finally();
    if (!falls_through) ends_.clear();
  }

  // A block that starts at `fork`, beside the paths that are already open.
  void add_optional_block(const Nodes& block, Steps fork) {
    if (block.empty()) return;
    const Steps others = std::exchange(ends_, std::move(fork));
    add_block(block);
    add_steps(ends_, others);
  }

  Conversion& conversion_;
  FlowGraph graph_;
  // The steps that lead to the next one.
  Steps ends_;
  std::vector<OpenTry> tries_;
};

}  // namespace

FlowGraph build_flow_graph(const NodePtr& function, Conversion& conversion) {
  return FlowBuilder{conversion}.run(function);
}

}  // namespace tracelab::autograph
