#include "python/compiler/scope.h"

#include <algorithm>

#include "base/budget.h"
#include "base/error.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

using ast::Field;
using ast::Kind;

// The names that `scope` would take from the scopes around it.
NameSet wanted_from_outside(const Scope& scope, bool is_class) {
  NameSet wanted = scope.nonlocals;
  const auto is_own = [&](const Str* name) {
    return scope.bound.has(name) || scope.globals.has(name);
  };
  for (Str* name : scope.used) {
    if (!is_own(name)) wanted.add(name);
  }
  // The members of a class are invisible to the scopes inside it.
  for (Str* name : scope.wanted_inside) {
    if (is_class ? name->text() != "__class__" : !is_own(name)) wanted.add(name);
  }
  return wanted;
}

class ScopeReader {
 public:
  ScopeReader(Interpreter& py, const ast::Node& owner, Str* class_name, bool descend)
      : py_{py}, owner_{owner}, class_name_{class_name}, descend_{descend} {}

  Scope read() {
    enter_owner();
    std::ranges::reverse(work_);
    while (!work_.empty()) {
      const ast::Node* node = work_.back();
      work_.pop_back();
      const auto first_added = static_cast<std::ptrdiff_t>(work_.size());
      visit(*node);
      std::reverse(work_.begin() + first_added, work_.end());
    }
    return std::move(scope_);
  }

 private:
  void add(const ast::NodePtr& node) {
    if (node) work_.push_back(node.get());
  }

  void add(const ast::Nodes& nodes) {
    for (const ast::NodePtr& node : nodes) add(node);
  }

  void add_children(const ast::Node& node) {
    ast::for_each_child(node, [&](const ast::NodePtr& child) { add(child); });
  }

  Str* name_of(std::string_view text) { return &mangle(py_, text, class_name_); }

  void bind(Str* name) {
    if (!scope_.globals.has(name) && !scope_.nonlocals.has(name)) scope_.bound.add(name);
  }

  void bind(std::string_view text) {
    if (!text.empty()) bind(name_of(text));
  }

  void enter_owner() {
    for (const ast::NodePtr& parameter : owner_.list(Field::Parameters)) {
      if (scope_.bound.has(name_of(parameter->text))) {
        fail_syntax(*parameter,
                    concat("duplicate argument '", parameter->text, "' in function definition"));
      }
      bind(parameter->text);
    }
    const ast::Nodes& loops = owner_.list(Field::Generators);
    for (const ast::NodePtr& loop : loops) {
      if (loop != loops.front()) add(loop->at(Field::Iterable));
      add(loop->target());
      add(loop->items());
    }
    add(owner_.at(Field::Key));
    add(owner_.value());
    add(owner_.body());
    scope_.is_generator = owner_.kind == Kind::GeneratorExp;
  }

  void visit(const ast::Node& node) {
    switch (node.kind) {
      case Kind::Name: return visit_name(node);
      case Kind::Global: return declare(node, scope_.globals, "global");
      case Kind::Nonlocal: return declare(node, scope_.nonlocals, "nonlocal");
      case Kind::Alias: return bind(imported_name(node));
      case Kind::FunctionDef:
      case Kind::ClassDef: bind(node.text); return visit_nested(node);
      case Kind::Lambda:
      case Kind::ListComp:
      case Kind::SetComp:
      case Kind::DictComp:
      case Kind::GeneratorExp: return visit_nested(node);
      case Kind::Assign: add(node.value()); return add(node.list(Field::Targets));
      case Kind::NamedExpr:
        if (!is_comprehension(owner_.kind)) break;
        assign_outward(name_of(node.target()->text));
        return add(node.value());
      case Kind::ExceptHandler:
      case Kind::MatchAs:
      case Kind::MatchStar:
      case Kind::MatchMapping: bind(node.text); break;
      case Kind::Yield:
      case Kind::YieldFrom: scope_.is_generator = true; break;
      default: break;
    }
    add_children(node);
  }

  void visit_name(const ast::Node& node) {
    if (node.context != ast::Context::Load) return bind(node.text);
    scope_.used.add(name_of(node.text));
    if (node.text == "super") scope_.used.add(name_of("__class__"));
  }

  void declare(const ast::Node& statement, NameSet& declared, std::string_view keyword) {
    for (const ast::NodePtr& identifier : statement.items()) {
      Str* name = name_of(identifier->text);
      if (scope_.bound.has(name)) {
        fail_syntax(statement, concat("name '", identifier->text, "' is assigned to before ",
                                      keyword, " declaration"));
      }
      declared.add(name);
    }
  }

  void assign_outward(Str* name) {
    if (!is_comprehension(owner_.kind)) return bind(name);
    scope_.used.add(name);
    scope_.exported.add(name);
  }

  // Defaults, decorators, bases and a comprehension's first iterable are evaluated out here.
  void visit_nested(const ast::Node& node) {
    add(node.list(Field::Decorators));
    add(node.list(Field::Arguments));
    add(node.list(Field::Keywords));
    add(node.list(Field::Parameters));
    add(node.at(Field::Annotation));
    if (is_comprehension(node.kind)) add(node.list(Field::Generators).front()->at(Field::Iterable));
    if (!descend_) return;

    const bool is_class = node.kind == Kind::ClassDef;
    const Scope inner = analyze_scope(py_, node, is_class ? &py_.intern(node.text) : class_name_);
    for (Str* name : inner.exported) assign_outward(name);
    NameSet wanted = wanted_from_outside(inner, is_class);
    for (Str* name : wanted) scope_.wanted_inside.add(name);
    scope_.children.emplace(&node, std::move(wanted));
  }

  Interpreter& py_;
  const ast::Node& owner_;
  Str* class_name_;
  bool descend_;
  Scope scope_;
  std::vector<const ast::Node*> work_;
};

}  // namespace

void NameSet::add(Str* name) {
  if (has(name)) return;
  if (names_.size() >= kFew) later_positions_[name] = static_cast<std::int32_t>(names_.size());
  names_.push_back(name);
}

std::int32_t NameSet::position_of(const Str* name) const {
  for (std::size_t position = 0; position < std::min(kFew, names_.size()); ++position) {
    if (names_[position] == name) return static_cast<std::int32_t>(position);
  }
  const auto later = later_positions_.find(name);
  return later != later_positions_.end() ? later->second : -1;
}

Scope analyze_scope(Interpreter& py, const ast::Node& owner, Str* class_name, bool descend) {
  const DepthGuard guard;
  return ScopeReader{py, owner, class_name, descend}.read();
}

Str& mangle(Interpreter& py, std::string_view name, const Str* class_name) {
  if (class_name == nullptr || !name.starts_with("__") || name.ends_with("__")) {
    return py.intern(name);
  }
  const std::size_t start = class_name->text().find_first_not_of('_');
  if (start == std::string::npos) return py.intern(name);
  return py.intern(concat("_", class_name->text().substr(start), name));
}

bool is_comprehension(ast::Kind kind) {
  return kind >= ast::Kind::ListComp && kind <= ast::Kind::GeneratorExp;
}

std::string_view imported_name(const ast::Node& alias) {
  if (alias.target()) return alias.target()->text;
  return std::string_view{alias.text}.substr(0, alias.text.find('.'));
}

void fail_syntax(const ast::Node& at, std::string message) {
  throw Error{ErrorKind::Syntax, std::move(message), {}, at.span};
}

}  // namespace tracelab::python
