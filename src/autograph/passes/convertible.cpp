#include <string_view>

#include "autograph/passes/passes.h"

namespace tracelab::autograph {
namespace {

[[noreturn]] void refuse(const Node& node, std::string_view construct, std::string_view fix) {
  throw Unconvertible{concat("AutoGraph cannot convert ", construct), std::string{fix}, node.span};
}

void check_class_body(const Node& definition) {
  for (const NodePtr& member : definition.body()) {
    const bool is_definition = member->kind == Kind::FunctionDef || member->kind == Kind::ClassDef;
    if (member->kind == Kind::Expr || (!is_definition && !member->body().empty())) {
      refuse(*member, "a class whose body holds more than definitions and assignments",
             "Define the class outside the function.");
    }
  }
}

void check_construct(const Node& node) {
  if (node.is_async) unsupported("async code in a function that AutoGraph converts");
  if (is_loop(node) && !node.orelse().empty()) {
    refuse(node, "a loop with 'else'", "Set a flag before 'break', and test it after the loop.");
  }
  switch (node.kind) {
    case Kind::Yield:
    case Kind::YieldFrom: refuse(node, "a generator", "Return a list, or use tf.data.");
    case Kind::Match: refuse(node, "a 'match' statement", "Use 'if' and 'elif'.");
    case Kind::TryStar: refuse(node, "'except*'", "Use 'except'.");
    case Kind::TypeAlias: refuse(node, "a 'type' statement", "Move it out of the function.");
    case Kind::ClassDef: return check_class_body(node);
    case Kind::Attribute:
      if (node.text.starts_with("__") && !node.text.ends_with("__")) {
        refuse(node, concat("the private attribute '", node.text, "'"),
               "Start its name with one underscore.");
      }
      break;
    default: break;
  }
}

// `:=` is understood only as the whole header of an `if` or a loop.
void check_flow(const Node& node) {
  const bool has_header = node.kind == Kind::If || is_loop(node);
  ast::for_each_child(node, [&](const NodePtr& child) {
    if (child->kind != Kind::NamedExpr || has_header) return;
    refuse(*child, "':=' inside a larger expression", "Assign on a line of its own.");
  });
  if (node.kind == Kind::Try && !node.orelse().empty() && node.orelse().front()->kind == Kind::If) {
    refuse(*node.orelse().front(), "an 'if' that opens the 'else' of a 'try'",
           "Put 'pass' before it.");
  }
}

}  // namespace

void check_convertible(Conversion& conversion) {
  walk(*conversion.root, check_construct);
  check_flow_is_analyzable(conversion);
}

void check_flow_is_analyzable(Conversion& conversion) { walk(*conversion.root, check_flow); }

}  // namespace tracelab::autograph
