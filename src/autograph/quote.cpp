#include "autograph/quote.h"

#include <span>
#include <vector>

#include "python/syntax/parser.h"

namespace tracelab::autograph {
namespace {

// It recurses only on the quoted text, never into a filling.
class HoleFiller {
 public:
  HoleFiller(Span span, std::span<const Filling> fillings)
      : span_{span}, fillings_{fillings}, used_(fillings.size()) {}

  void fill(Node& node) {
    node.span = span_;
    Nodes children;
    for (const NodePtr& child : node.children) {
      if (const Node* hole = child ? hole_in(*child) : nullptr) {
        append(children, take(*hole));
        continue;
      }
      if (child) fill(*child);
      children.push_back(child);
    }
    node.children = std::move(children);
  }

 private:
  static const Node* hole_in(const Node& node) {
    const Node& name = node.kind == Kind::Expr ? *node.value() : node;
    return name.kind == Kind::Name && name.text.starts_with('_') ? &name : nullptr;
  }

  Nodes take(const Node& hole) {
    const auto index = static_cast<std::size_t>(hole.text[1] - '0');
    Nodes nodes = fillings_[index].nodes;
    for (NodePtr& node : nodes) {
      if (used_[index]) node = ast::deep_copy(*node);
      if (!is_statement(node->kind)) ast::set_context(*node, hole.context);
    }
    used_[index] = true;
    return nodes;
  }

  Span span_;
  std::span<const Filling> fillings_;
  std::vector<bool> used_;
};

}  // namespace

Nodes quote(Span span, std::string_view code, std::initializer_list<Filling> fillings) {
  const NodePtr module = python::parse_module(code, 0, python::Reading::Strict).module;
  HoleFiller{span, fillings}.fill(*module);
  return module->body();
}

NodePtr quote_expression(Span span, std::string_view code,
                         std::initializer_list<Filling> fillings) {
  return quote(span, code, fillings).front()->value();
}

NodePtr name_node(Span span, std::string name) {
  return ast::make_named(Kind::Name, span, std::move(name));
}

NodePtr string_node(Span span, std::string text) {
  return ast::make_constant(ast::Literal::String, span, std::move(text));
}

}  // namespace tracelab::autograph
