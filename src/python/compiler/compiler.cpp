#include "python/compiler/compiler.h"

#include <algorithm>
#include <utility>

#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

// The one parameter of a class body (its namespace) and of a comprehension (its first iterator).
constexpr std::string_view kHiddenParameter = ".0";

void add_parameter(Signature& signature, Str& name, ast::Passing passing) {
  signature.names.push_back(&name);
  if (passing == ast::Passing::PositionalOnly) ++signature.positional_only;
  if (passing <= ast::Passing::Positional) ++signature.positional;
  signature.has_rest |= passing == ast::Passing::VarPositional;
  signature.has_options |= passing == ast::Passing::VarKeyword;
}

// Each kind of variable has its load, store and delete in a row, as ast::Context has.
Op access_op(Op load, ast::Context context) {
  return static_cast<Op>(static_cast<unsigned>(load) + static_cast<unsigned>(context));
}

}  // namespace

std::shared_ptr<Code> module_code(Interpreter& py, ast::NodePtr module, bool is_library) {
  auto code = std::make_shared<Code>();
  code->tree = std::move(module);
  code->context.is_library = is_library;
  code->name = &py.intern("<module>");
  code->qualified_name = *code->name;
  return code;
}

void compile(Interpreter& py, Code& code) {
  if (code.is_compiled) return;
  // A failure, such as running out of depth, must leave `code` fit for another try.
  Code compiled = code;
  Compiler{py, compiled}.run();
  code = std::move(compiled);
}

Compiler::At::At(Compiler& compiler, const Node& node) : span_{compiler.span}, outer_{span_} {
  if (node.span.known()) span_ = node.span;
}

Compiler::Compiler(Interpreter& py, Code& code)
    : Assembler{code}, py_{py}, code_{code}, owner_{*code.tree} {}

void Compiler::run() {
  const At at{*this, owner_};
  if (owner_.kind != Kind::Module) declare_variables();
  switch (owner_.kind) {
    case Kind::Module: module_body(); break;
    case Kind::ClassDef: class_body(); break;
    case Kind::Lambda: expression(owner_.value()); break;
    case Kind::FunctionDef:
      statements(owner_.body());
      load(Value::none());
      break;
    default: comprehension_body();
  }
  emit(Op::Return);
  finish();
  code_.is_compiled = true;
}

void Compiler::declare_variables() {
  // The methods of a top-level class can capture only `__class__`, so the library's stay unread.
  const bool is_class = owner_.kind == Kind::ClassDef;
  const bool skips_methods = is_class && code_.context.is_library && code_.free_names.empty();
  scope_ = analyze_scope(py_, owner_, code_.context.class_name, !skips_methods);
  if (skips_methods) scope_.wanted_inside.add(&py_.intern("__class__"));
  code_.is_generator = scope_.is_generator && !is_class;

  if (is_class || is_comprehension(owner_.kind)) {
    add_parameter(code_.signature, py_.intern(kHiddenParameter), ast::Passing::Positional);
    code_.slot_names = code_.signature.names;
  }
  for (const ast::NodePtr& parameter : owner_.list(Field::Parameters)) {
    add_parameter(code_.signature, mangled(parameter->text), parameter->passing);
  }

  NameSet class_cell;
  if (is_class) class_cell.add(&py_.intern("__class__"));
  for (Str* name : is_class ? class_cell : scope_.bound) {
    const auto slot = static_cast<std::int32_t>(code_.slot_names.size());
    code_.slot_names.push_back(name);
    if (!scope_.wanted_inside.has(name)) continue;
    code_.cell_slots.push_back(slot);
    emit(Op::MakeCell, slot);
  }
  for (Str* name : code_.slot_names) locals_.add(name);
  code_.first_free_slot = static_cast<std::int32_t>(code_.slot_names.size());
  for (Str* name : code_.free_names) {
    frees_.add(name);
    code_.cell_slots.push_back(static_cast<std::int32_t>(code_.slot_names.size()));
    code_.slot_names.push_back(name);
  }
  code_.slot_count = static_cast<std::int32_t>(code_.slot_names.size());
}

void Compiler::module_body() {
  if (const Node* doc = ast::docstring(owner_)) {
    constant(*doc);
    variable("__doc__", ast::Context::Store);
  }
  const NodeSpan body = owner_.body();
  const bool has_result = !body.empty() && body.back()->kind == Kind::Expr;
  statements(body.first(body.size() - (has_result ? 1 : 0)));
  expression_or_none(has_result ? body.back()->value() : nullptr);
}

void Compiler::class_body() {
  emit(Op::LoadGlobal, py_.intern("__name__"));
  emit(Op::StoreMember, py_.intern("__module__"));
  load(code_.qualified_name);
  emit(Op::StoreMember, py_.intern("__qualname__"));
  if (const Node* doc = ast::docstring(owner_)) {
    constant(*doc);
    emit(Op::StoreMember, py_.intern("__doc__"));
  }
  statements(owner_.body());
  Str& class_cell = py_.intern("__class__");
  if (scope_.wanted_inside.has(&class_cell)) {
    emit(Op::LoadLocal, slot_of(&class_cell));
    emit(Op::StoreMember, py_.intern("__classcell__"));
  }
  load(Value::none());
}

bool Compiler::in_function() const {
  return owner_.kind != Kind::Module && owner_.kind != Kind::ClassDef;
}

std::int32_t Compiler::slot_of(const Str* name) const {
  const std::int32_t slot = locals_.position_of(name);
  return slot >= 0 ? slot : free_slot_of(name);
}

std::int32_t Compiler::free_slot_of(const Str* name) const {
  const std::int32_t position = frees_.position_of(name);
  return position >= 0 ? code_.first_free_slot + position : kNoOperand;
}

std::int32_t Compiler::cell_slot_of(const Str* name) const {
  const std::int32_t slot = slot_of(name);
  return std::ranges::binary_search(code_.cell_slots, slot) ? slot : kNoOperand;
}

Str& Compiler::mangled(std::string_view name) {
  return mangle(py_, name, code_.context.class_name);
}

void Compiler::variable(std::string_view text, ast::Context context) {
  Str& name = mangled(text);
  if (!scope_.globals.has(&name)) {
    if (owner_.kind == Kind::ClassDef) {
      const std::int32_t free = free_slot_of(&name);
      if (free == kNoOperand || scope_.bound.has(&name)) {
        return emit(access_op(Op::LoadMember, context), name);
      }
      return emit(access_op(Op::LoadCell, context), free);
    }
    if (const std::int32_t slot = slot_of(&name); slot != kNoOperand) {
      const bool is_cell = cell_slot_of(&name) != kNoOperand;
      return emit(access_op(is_cell ? Op::LoadCell : Op::LoadLocal, context), slot);
    }
  }
  emit(access_op(Op::LoadGlobal, context), name);
}

// The refusal comes when the code is reached, so that what is printed before it is not lost.
void Compiler::refuse(std::string_view feature) { emit(Op::Unsupported, py_.intern(feature)); }

}  // namespace tracelab::python
