#include <map>
#include <string>
#include <utility>

#include "autograph/analysis/state.h"
#include "autograph/passes/passes.h"
#include "autograph/quote.h"
#include "autograph/rewriter.h"
#include "python/syntax/unparse.h"

namespace tracelab::autograph {
namespace {

// The functions that stand for one `if` or loop, which all share its state with the code around.
class Outline {
 public:
  Outline(Span span, const StatementState& state, std::string getter, std::string setter)
      : span_{span}, state_{state}, getter_{std::move(getter)}, setter_{std::move(setter)} {
    add_accessors();
  }

  void add_function(std::string_view name, std::string_view parameter, const Nodes& body) {
    append(code_,
           quote(span_, concat("def ", name, "(", parameter, "): _0; _1"), {declarations(), body}));
  }

  // A function that only reads the state.
  void add_test(std::string_view name, const NodePtr& test) {
    append(code_, quote(span_, concat("def ", name, "(): return _0"), {test}));
  }

  // Ends with the operator's call. `head` is its text up to the state's accessors.
  Nodes finish(std::string_view head, const Nodes& subject, const NodePtr& last_argument) && {
    for (const std::string& name : state_.undefined) {
      append(code_, quote(span_, "_0 = ag__.Undefined(_1)",
                          {name_node(span_, name), string_node(span_, name)}));
    }
    Nodes names;
    for (const StateVariable& variable : state_.variables) {
      names.push_back(string_node(span_, variable.name));
    }
    append(code_, quote(span_, concat(head, ", ", getter_, ", ", setter_, ", (_1,), _2)"),
                        {subject, names, last_argument}));
    return std::move(code_);
  }

 private:
  [[nodiscard]] Nodes declarations() const {
    Nodes statements;
    for (const Kind kind : {Kind::Global, Kind::Nonlocal}) {
      Nodes names;
      for (const StateVariable& variable : state_.variables) {
        if (variable.composite || variable.is_global != (kind == Kind::Global)) continue;
        names.push_back(ast::make_named(Kind::Identifier, span_, variable.name));
      }
      if (!names.empty()) statements.push_back(ast::make(kind, span_, {ast::sequence(names)}));
    }
    return statements;
  }

  [[nodiscard]] NodePtr reference(const StateVariable& variable) const {
    if (!variable.composite) return name_node(span_, variable.name);
    NodePtr copy = ast::deep_copy(*variable.composite);
    walk(*copy, [](Node& part) { part.is_marked = false; });
    return copy;
  }

  void add_accessors() {
    Nodes reads;
    Nodes targets;
    for (const StateVariable& variable : state_.variables) {
      targets.push_back(reference(variable));
      reads.push_back(variable.composite ? quote_expression(span_, "ag__.ldu(lambda: _0, _1)",
                                                            {reference(variable),
                                                             string_node(span_, variable.name)})
                                         : reference(variable));
    }
    add_test(getter_, quote_expression(span_, "(_0,)", {reads}));
    if (targets.empty()) {
      add_function(setter_, "block_vars", quote(span_, "pass"));
    } else {
      add_function(setter_, "vars_", quote(span_, "_0, = vars_", {targets}));
    }
  }

  Span span_;
  const StatementState& state_;
  std::string getter_;
  std::string setter_;
  Nodes code_;
};

class ControlFlowConverter : public Rewriter {
 public:
  explicit ControlFlowConverter(Conversion& conversion)
      : Rewriter{conversion}, states_{analyze_state(conversion)} {}

 private:
  Nodes statement(const NodePtr& node) override {
    rewrite_children(node);
    if (node->kind != Kind::If && !is_loop(*node)) return {node};
    Outline outline{node->span, states_[node], new_name("get_state"), new_name("set_state")};
    if (node->kind == Kind::If) return convert_if(node, std::move(outline));
    if (node->kind == Kind::While) return convert_while(node, std::move(outline));
    return convert_for(node, std::move(outline));
  }

  Nodes convert_if(const NodePtr& node, Outline outline) {
    const std::string body = new_name("if_body");
    const std::string orelse = new_name("else_body");
    outline.add_function(body, "", node->body());
    outline.add_function(orelse, "",
                         node->orelse().empty() ? quote(node->span, "pass") : node->orelse());
    return std::move(outline).finish(
        concat("ag__.if_stmt(_0, ", body, ", ", orelse), {node->test()},
        ast::make_constant(ast::Literal::Int, node->span, concat(states_[node].outputs)));
  }

  Nodes convert_while(const NodePtr& node, Outline outline) {
    const std::string body = new_name("loop_body");
    const std::string test = new_name("loop_test");
    outline.add_function(body, "", node->body());
    outline.add_test(test, node->test());
    return std::move(outline).finish(concat("ag__.while_stmt(", test, ", ", body), {},
                                     options_dict(node));
  }

  Nodes convert_for(const NodePtr& node, Outline outline) {
    const Span span = node->span;
    const NodePtr& extra_test = conversion().notes(node).extra_test;
    const std::string test = extra_test ? new_name("extra_test") : "None";
    const std::string item = new_name("itr");
    const std::string body = new_name("loop_body");
    const NodePtr options = options_dict(node);
    options->edit(Field::Items)
        .push_back(ast::make(Kind::Pair, span,
                             {string_node(span, "iterate_names"),
                              string_node(span, ast::unparse(*node->target()))}));
    outline.add_function(
        body, item, quote(span, concat("_0 = ", item, "; _1"), {node->target(), node->body()}));
    if (extra_test) outline.add_function(test, "", quote(span, "return _0", {extra_test}));
    return std::move(outline).finish(concat("ag__.for_stmt(_0, ", test, ", ", body),
                                     {node->at(Field::Iterable)}, options);
  }

  [[nodiscard]] NodePtr options_dict(const NodePtr& loop) const {
    return ast::make(Kind::Dict, loop->span,
                     {ast::sequence(conversion().notes(loop).loop_options)});
  }

  std::map<NodePtr, StatementState> states_;
};

}  // namespace

void convert_control_flow(Conversion& conversion) {
  check_flow_is_analyzable(conversion);
  ControlFlowConverter{conversion}.run();
}

}  // namespace tracelab::autograph
