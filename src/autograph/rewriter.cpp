#include "autograph/rewriter.h"

#include "base/budget.h"

namespace tracelab::autograph {

void Rewriter::run() {
  const NodePtr& root = conversion_.root;
  if (root->kind == Kind::Lambda) {
    expression(root);
  } else {
    statement(root);
  }
}

Nodes Rewriter::block(const Nodes& statements) {
  Nodes rewritten;
  for (const NodePtr& node : statements) append(rewritten, statement(node));
  return rewritten;
}

Nodes Rewriter::statement(const NodePtr& node) {
  rewrite_children(node);
  return {node};
}

NodePtr Rewriter::expression(const NodePtr& node) {
  rewrite_children(node);
  return node;
}

void Rewriter::rewrite_children(const NodePtr& node) {
  if (is_function(*node)) enclosing_.push_back(node);
  for (std::size_t slot = 0; slot < node->children.size(); ++slot) {
    rewrite_field(*node, node->field_at(slot));
  }
  if (is_function(*node)) enclosing_.pop_back();
}

void Rewriter::rewrite_field(Node& node, Field field) {
  const DepthGuard guard;
  if (!node.at(field)) return;
  if (is_block(field)) {
    node.set(field, block(node.list(field)));
  } else if (is_list(field)) {
    for (NodePtr& item : node.edit(field)) item = expression(item);
  } else {
    node.set(field, expression(node.at(field)));
  }
}

std::string Rewriter::new_name(std::string_view stem) const {
  return conversion_.new_name(stem, enclosing_);
}

std::string Rewriter::new_name_in(const NodePtr& function, std::string_view stem) const {
  Nodes functions = enclosing_;
  functions.push_back(function);
  return conversion_.new_name(stem, functions);
}

}  // namespace tracelab::autograph
