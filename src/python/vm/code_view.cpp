#include "python/vm/code_view.h"

#include <algorithm>

#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

class CodeView : public Object {
 public:
  static const TypeSpec kType;

  explicit CodeView(std::shared_ptr<Code> viewed) : code{std::move(viewed)} {}

  std::shared_ptr<Code> code;
};

const Code& compiled_code(Interpreter& py, Args args) {
  Code& code = *args.self<CodeView>().code;
  compile(py, code);
  return code;
}

Value tuple_of_names(Interpreter& py, std::span<Str* const> names) {
  std::vector<Value> values;
  for (Str* name : names) values.emplace_back(*name);
  return py.make_tuple(std::move(values));
}

// CPython lists `*rest` after the keyword-only parameters, and no local that is a cell.
Value variable_names(Interpreter& py, Args args) {
  const Code& code = compiled_code(py, args);
  const Signature& signature = code.signature;
  std::vector<Str*> names = signature.names;
  const auto at = [&](std::size_t index) { return names.data() + index; };
  std::rotate(at(signature.positional), at(signature.keyword_only_begin()),
              at(signature.keyword_only_end()));
  for (auto slot = std::ssize(names); slot < code.first_free_slot; ++slot) {
    if (std::ranges::count(code.cell_slots, slot) == 0) names.push_back(code.slot_names[slot]);
  }
  return tuple_of_names(py, names);
}

Value code_flags(Interpreter& py, Args args) {
  constexpr int kFunction = 0x03;
  constexpr int kRest = 0x04;
  constexpr int kOptions = 0x08;
  constexpr int kNested = 0x10;
  constexpr int kGenerator = 0x20;
  const Code& code = compiled_code(py, args);
  return Value::integer(kFunction + (code.signature.has_rest ? kRest : 0) +
                        (code.signature.has_options ? kOptions : 0) +
                        (code.qualified_name->text().contains("<locals>") ? kNested : 0) +
                        (code.is_generator ? kGenerator : 0));
}

Value first_line(Interpreter& /*py*/, Args args) {
  const ast::Node& tree = *args.self<CodeView>().code->tree;
  const ast::Nodes& decorators = tree.list(ast::Field::Decorators);
  return Value::integer((decorators.empty() ? tree : *decorators[0]).span.line);
}

constexpr NativeDef kCodeViewMembers[] = {
    {"@property co_name(self)",
     [](Interpreter&, Args args) -> Value { return *args.self<CodeView>().code->name; }},
    {"@property co_qualname(self)",
     [](Interpreter&, Args args) -> Value { return args.self<CodeView>().code->qualified_name; }},
    {"@property co_firstlineno(self)", first_line},
    {"@property co_flags(self)", code_flags},
    {"@property co_varnames(self)", variable_names},
    {"@property co_freevars(self)",
     [](Interpreter& py, Args args) {
       return tuple_of_names(py, args.self<CodeView>().code->free_names);
     }},
    {"@property co_argcount(self)",
     [](Interpreter& py, Args args) {
       return Value::count(compiled_code(py, args).signature.positional);
     }},
    {"@property co_posonlyargcount(self)",
     [](Interpreter& py, Args args) {
       return Value::count(compiled_code(py, args).signature.positional_only);
     }},
    {"@property co_kwonlyargcount(self)",
     [](Interpreter& py, Args args) {
       const Signature& signature = compiled_code(py, args).signature;
       return Value::count(signature.keyword_only_end() - signature.keyword_only_begin());
     }},
};

constinit const TypeSpec CodeView::kType{
    .name = "code",
    .members = kCodeViewMembers,
    .lacks =
        "co_cellvars co_code co_consts co_exceptiontable co_filename co_lines co_linetable "
        "co_lnotab co_names co_nlocals co_positions co_stacksize replace",
};

}  // namespace

Value view_code(Interpreter& py, const std::shared_ptr<Code>& code) {
  Value view = py.find_watched(code->view);
  if (view.empty()) {
    view = py.make<CodeView>(code);
    code->view = py.watch(*view.object());
  }
  return view;
}

}  // namespace tracelab::python
