#pragma once

#include <vector>

#include "python/syntax/ast.h"

namespace tracelab::autograph {

namespace ast = python::ast;
using ast::Field;
using ast::Kind;
using ast::Node;
using ast::NodePtr;
using ast::Nodes;

inline bool is_function(const Node& node) {
  return node.kind == Kind::FunctionDef || node.kind == Kind::Lambda;
}

inline bool is_loop(const Node& node) { return node.kind == Kind::For || node.kind == Kind::While; }

inline void append(Nodes& block, const Nodes& more) {
  block.insert(block.end(), more.begin(), more.end());
}

// Calls `visit(Node&)` on `root` and everything under it, parents first.
template <class Visit>
void walk(Node& root, Visit visit) {
  std::vector<Node*> pending{&root};
  while (!pending.empty()) {
    Node& node = *pending.back();
    pending.pop_back();
    visit(node);
    ast::for_each_child(node, [&](const NodePtr& child) { pending.push_back(child.get()); });
  }
}

}  // namespace tracelab::autograph
