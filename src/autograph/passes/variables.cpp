#include <utility>

#include "autograph/passes/passes.h"
#include "autograph/quote.h"
#include "autograph/rewriter.h"

namespace tracelab::autograph {
namespace {

// TensorFlow leaves out a function's annotations and decorators, and the classes after `except`.
class NameMarker : public Rewriter {
 public:
  using Rewriter::Rewriter;

 private:
  Nodes statement(const NodePtr& node) override {
    if (node->kind != Kind::FunctionDef) return Rewriter::statement(node);
    rewrite_field(*node, Field::Parameters);
    rewrite_field(*node, Field::Body);
    return {node};
  }

  NodePtr expression(const NodePtr& node) override {
    switch (node->kind) {
      case Kind::Name: node->is_marked = true; break;
      case Kind::Parameter: rewrite_field(*node, Field::Value); break;
      case Kind::ExceptHandler: rewrite_field(*node, Field::Body); break;
      default: rewrite_children(node);
    }
    return node;
  }
};

class ReadChecker : public Rewriter {
 public:
  using Rewriter::Rewriter;

 private:
  Nodes statement(const NodePtr& node) override {
    if (node->kind == Kind::AugAssign && node->target()->kind == Kind::Name) {
      return quote(node->span, "_0 = ag__.ld(_0); _1",
                   {name_node(node->target()->span, node->target()->text), node});
    }
    rewrite_children(node);
    return node->kind == Kind::Delete ? convert_delete(node) : Nodes{node};
  }

  NodePtr expression(const NodePtr& node) override {
    if (!node->is_marked || node->context != ast::Context::Load) return Rewriter::expression(node);
    const Span span = node->span;
    const NodePtr load = ast::make_named(Kind::Attribute, span, "ld", {name_node(span, "ag__")});
    return ast::make(Kind::Call, span, {load, ast::sequence({node})});
  }

  // A deleted variable may be part of a statement's state, so it keeps a value that says so.
  static Nodes convert_delete(const NodePtr& node) {
    Nodes statements;
    Nodes others;
    for (const NodePtr& target : node->list(Field::Targets)) {
      if (target->kind != Kind::Name) {
        others.push_back(target);
        continue;
      }
      append(statements, quote(node->span, "_0 = ag__.Undefined(_1)",
                               {target, string_node(target->span, target->text)}));
    }
    if (!others.empty()) statements.push_back(node);
    node->set(Field::Targets, std::move(others));
    return statements;
  }
};

}  // namespace

void mark_user_names(Conversion& conversion) {
  if (conversion.root->kind == Kind::FunctionDef) NameMarker{conversion}.run();
}

void check_variable_reads(Conversion& conversion) { ReadChecker{conversion}.run(); }

}  // namespace tracelab::autograph
