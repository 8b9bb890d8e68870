#include "python/syntax/ast.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

namespace tracelab::python::ast {
namespace {

using Layout = std::array<Field, 5>;

constexpr Layout layout_of(Kind kind) {
  using enum Field;
  switch (kind) {
    case Kind::Module: return {Body};
    case Kind::FunctionDef: return {Parameters, Body, Decorators, Annotation, TypeParameters};
    case Kind::ClassDef: return {Arguments, Keywords, Body, Decorators, TypeParameters};
    case Kind::Delete: return {Targets};
    case Kind::Assign: return {Targets, Value};
    case Kind::TypeAlias: return {Target, TypeParameters, Value};
    case Kind::AugAssign:
    case Kind::NamedExpr: return {Target, Value};
    case Kind::AnnAssign: return {Target, Annotation, Value};
    case Kind::For: return {Target, Iterable, Body, Else};
    case Kind::While:
    case Kind::If: return {Test, Body, Else};
    case Kind::With: return {Items, Body};
    case Kind::Match: return {Value, Items};
    case Kind::Raise: return {Value, Cause};
    case Kind::Try:
    case Kind::TryStar: return {Body, Handlers, Else, Finally};
    case Kind::Assert: return {Test, Value};
    case Kind::BinOp: return {Left, Right};
    case Kind::Lambda: return {Parameters, Value};
    case Kind::IfExp: return {Test, Left, Right};
    case Kind::ListComp:
    case Kind::SetComp:
    case Kind::GeneratorExp: return {Value, Generators};
    case Kind::DictComp: return {Key, Value, Generators};
    case Kind::Compare: return {Left, Items};
    case Kind::Call:
    case Kind::MatchClass: return {Callee, Arguments, Keywords};
    case Kind::FormattedValue: return {Value, Format};
    case Kind::Subscript: return {Value, Index};
    case Kind::Slice: return {Lower, Upper, Step};
    case Kind::Parameter: return {Annotation, Value};
    case Kind::TypeParameter: return {Annotation};
    case Kind::Pair: return {Key, Value};
    case Kind::Comprehension: return {Target, Iterable, Items};
    case Kind::ExceptHandler: return {Test, Body};
    case Kind::WithItem: return {Value, Target};
    case Kind::MatchCase: return {Value, Test, Body};
    case Kind::Alias: return {Target};
    case Kind::Import:
    case Kind::ImportFrom:
    case Kind::Global:
    case Kind::Nonlocal:
    case Kind::BoolOp:
    case Kind::Dict:
    case Kind::Set:
    case Kind::JoinedStr:
    case Kind::List:
    case Kind::Tuple:
    case Kind::MatchSequence:
    case Kind::MatchMapping:
    case Kind::MatchOr: return {Items};
    case Kind::Return:
    case Kind::Expr:
    case Kind::UnaryOp:
    case Kind::Await:
    case Kind::Yield:
    case Kind::YieldFrom:
    case Kind::Attribute:
    case Kind::Starred:
    case Kind::MatchValue:
    case Kind::MatchSingleton:
    case Kind::MatchAs:
    case Kind::Keyword:
    case Kind::Comparison: return {Value};
    case Kind::Sequence:
    case Kind::Pass:
    case Kind::Break:
    case Kind::Continue:
    case Kind::Constant:
    case Kind::Name:
    case Kind::MatchStar:
    case Kind::Identifier: break;
  }
  return {};
}

constexpr auto kLayouts = [] {
  std::array<Layout, std::to_underlying(Kind::Identifier) + 1> layouts{};
  for (std::size_t i = 0; i < layouts.size(); ++i) layouts[i] = layout_of(static_cast<Kind>(i));
  return layouts;
}();

constinit const NodePtr kNoNode;
constinit const Nodes kNoNodes;

// Past the kind's last field if it lacks this one.
std::size_t slot_of(Kind kind, Field field) {
  const Layout& layout = kLayouts[std::to_underlying(kind)];
  std::size_t slot = 0;
  while (slot < layout.size() && layout[slot] != field) ++slot;
  return slot;
}

}  // namespace

Node::Node(Kind node_kind, Span where)
    : kind{node_kind}, span{where}, children(slot_of(node_kind, Field::Absent)) {}

Node::~Node() {
  while (!children.empty()) {
    const NodePtr child = std::move(children.back());
    children.pop_back();
    if (child.use_count() != 1) continue;
    for (NodePtr& grandchild : child->children) children.push_back(std::move(grandchild));
    child->children.clear();
  }
}

const NodePtr& Node::at(Field field) const {
  const std::size_t slot = slot_of(kind, field);
  return slot < children.size() ? children[slot] : kNoNode;
}

const Nodes& Node::list(Field field) const {
  const NodePtr& holder = at(field);
  return holder ? holder->children : kNoNodes;
}

void Node::set(Field field, NodePtr child) {
  const std::size_t slot = slot_of(kind, field);
  assert(slot < children.size());
  children[slot] = std::move(child);
}

void Node::set(Field field, Nodes items) { set(field, sequence(std::move(items))); }

Nodes& Node::edit(Field field) {
  if (!at(field)) set(field, make(Kind::Sequence, {}));
  return at(field)->children;
}

Field Node::field_at(std::size_t slot) const { return kLayouts[std::to_underlying(kind)][slot]; }

NodePtr make(Kind kind, Span span, std::initializer_list<NodePtr> children) {
  auto node = std::make_shared<Node>(kind, span);
  assert(children.size() <= node->children.size());
  std::ranges::copy(children, node->children.begin());
  return node;
}

NodePtr make_named(Kind kind, Span span, std::string text,
                   std::initializer_list<NodePtr> children) {
  NodePtr node = make(kind, span, children);
  node->text = std::move(text);
  return node;
}

NodePtr make_constant(Literal literal, Span span, std::string text) {
  NodePtr node = make_named(Kind::Constant, span, std::move(text));
  node->literal = literal;
  return node;
}

NodePtr sequence(Nodes items) {
  if (items.empty()) return nullptr;
  NodePtr holder = make(Kind::Sequence, {});
  holder->children = std::move(items);
  return holder;
}

NodePtr deep_copy(const Node& root) {
  auto copy = std::make_shared<Node>(root);
  std::vector<Node*> pending{copy.get()};
  while (!pending.empty()) {
    Node& node = *pending.back();
    pending.pop_back();
    for (NodePtr& child : node.children) {
      if (!child) continue;
      child = std::make_shared<Node>(*child);
      pending.push_back(child.get());
    }
  }
  return copy;
}

void set_context(Node& target, Context context) {
  std::vector<Node*> pending{&target};
  while (!pending.empty()) {
    Node& node = *pending.back();
    pending.pop_back();
    node.context = context;
    if (node.kind == Kind::Tuple || node.kind == Kind::List || node.kind == Kind::Starred) {
      for_each_child(node, [&](const NodePtr& child) { pending.push_back(child.get()); });
    }
  }
}

const Node* docstring(const Node& owner) {
  if (owner.body().empty() || owner.body().front()->kind != Kind::Expr) return nullptr;
  const Node& first = *owner.body().front()->value();
  return first.kind == Kind::Constant && first.literal == Literal::String ? &first : nullptr;
}

std::string_view spelling(Operator op) {
  static constexpr std::array kSpellings{"+",  "-",   "*",      "@",  "/",     "%", "**",  "<<",
                                         ">>", "|",   "^",      "&",  "//",    "~", "not", "+",
                                         "-",  "and", "or",     "==", "!=",    "<", "<=",  ">",
                                         ">=", "is",  "is not", "in", "not in"};
  return kSpellings[std::to_underlying(op)];
}

}  // namespace tracelab::python::ast
