#include "python/syntax/unparse.h"

#include <utility>

#include "base/budget.h"
#include "base/text.h"
#include "python/syntax/unparse_expressions.h"
#include "python/syntax/unparse_strings.h"

namespace tracelab::python::ast {
namespace {

std::string spell_type_parameters(const Node& node) {
  const Nodes& types = node.list(Field::TypeParameters);
  return types.empty() ? "" : concat("[", spell_list(types), "]");
}

std::string spell_simple_statement(const Node& node) {
  const NodePtr& value = node.value();
  switch (node.kind) {
    case Kind::Return: return "return" + spell_after(" ", value);
    case Kind::Delete: return "del " + spell_list(node.list(Field::Targets));
    case Kind::Assign:
      return spell_list(node.list(Field::Targets), " = ", Precedence::Tuple) +
             spell_after(" = ", value);
    case Kind::TypeAlias:
      return concat("type ", node.target()->text, spell_type_parameters(node), " = ",
                    spell(*value));
    case Kind::AugAssign:
      return concat(spell(*node.target()), " ", spelling(node.op), "= ", spell(*value));
    case Kind::AnnAssign:
      return concat(spell(*node.target()), ": ", spell(*node.at(Field::Annotation)),
                    spell_after(" = ", value));
    case Kind::Raise:
      return concat("raise", spell_after(" ", value), spell_after(" from ", node.at(Field::Cause)));
    case Kind::Assert: return concat("assert ", spell(*node.test()), spell_after(", ", value));
    case Kind::Import: return "import " + spell_list(node.items());
    case Kind::ImportFrom: return concat("from ", node.text, " import ", spell_list(node.items()));
    case Kind::Global: return "global " + spell_list(node.items());
    case Kind::Nonlocal: return "nonlocal " + spell_list(node.items());
    case Kind::Pass: return "pass";
    case Kind::Break: return "break";
    case Kind::Continue: return "continue";
    default: return spell(*value, Precedence::Yield);
  }
}

class StatementWriter {
 public:
  std::string run(const Node& node) && {
    if (node.kind == Kind::Module) {
      documented_body(node);
    } else {
      statement(node);
    }
    return std::move(text_);
  }

 private:
  void line(std::string_view code) {
    if (!text_.empty()) text_ += '\n';
    text_.append(4 * depth_, ' ');
    text_ += code;
  }

  void clause(std::string_view header, const Nodes& body) {
    if (body.empty()) return;
    line(concat(header, ":"));
    ++depth_;
    for (const NodePtr& node : body) statement(*node);
    --depth_;
  }

  void documented_body(const Node& owner) {
    const Node* documentation = docstring(owner);
    if (documentation != nullptr) line(spell_docstring(documentation->text));
    for (std::size_t i = documentation != nullptr ? 1 : 0; i < owner.body().size(); ++i) {
      statement(*owner.body()[i]);
    }
  }

  void definition(const Node& node, std::string_view keyword, std::string_view signature) {
    if (!text_.empty()) text_ += '\n';
    for (const NodePtr& decorator : node.list(Field::Decorators)) line(spell_after("@", decorator));
    line(concat(keyword, node.text, spell_type_parameters(node), signature, ":"));
    ++depth_;
    documented_body(node);
    --depth_;
  }

  void if_chain(const Node& first) {
    const Node* branch = &first;
    clause(spell_after("if ", branch->test()), branch->body());
    while (branch->orelse().size() == 1 && branch->orelse().front()->kind == Kind::If) {
      branch = branch->orelse().front().get();
      clause(spell_after("elif ", branch->test()), branch->body());
    }
    clause("else", branch->orelse());
  }

  void try_clauses(const Node& node) {
    clause("try", node.body());
    for (const NodePtr& handler : node.list(Field::Handlers)) {
      clause(concat(node.kind == Kind::TryStar ? "except*" : "except",
                    spell_after(" ", handler->test()), handler->text.empty() ? "" : " as ",
                    handler->text),
             handler->body());
    }
    clause("else", node.orelse());
    clause("finally", node.list(Field::Finally));
  }

  void statement(const Node& node) {
    const DepthGuard guard;
    const std::string_view async = node.is_async ? "async " : "";
    switch (node.kind) {
      case Kind::FunctionDef:
        return definition(node, concat(async, "def "),
                          concat("(", spell_parameters(node), ")",
                                 spell_after(" -> ", node.at(Field::Annotation))));
      case Kind::ClassDef: {
        const std::string bases = spell_arguments(node);
        return definition(node, "class ", bases.empty() ? "" : concat("(", bases, ")"));
      }
      case Kind::For:
        clause(concat(async, "for ", spell(*node.target(), Precedence::Tuple), " in ",
                      spell(*node.at(Field::Iterable))),
               node.body());
        return clause("else", node.orelse());
      case Kind::While:
        clause(spell_after("while ", node.test()), node.body());
        return clause("else", node.orelse());
      case Kind::If: return if_chain(node);
      case Kind::With: return clause(concat(async, "with ", spell_list(node.items())), node.body());
      case Kind::Try:
      case Kind::TryStar: return try_clauses(node);
      case Kind::Match: return clause(spell_after("match ", node.value()), node.items());
      case Kind::MatchCase:
        return clause(spell_after("case ", node.value()) + spell_after(" if ", node.test()),
                      node.body());
      default: return line(spell_simple_statement(node));
    }
  }

  std::string text_;
  std::size_t depth_ = 0;
};

}  // namespace

std::string unparse(const Node& node) {
  if (node.kind != Kind::Module && !is_statement(node.kind)) return spell(node);
  return StatementWriter{}.run(node);
}

}  // namespace tracelab::python::ast
