#include <algorithm>
#include <ranges>

#include "python/vm/attributes.h"
#include "python/vm/descriptors.h"
#include "python/vm/machine.h"

namespace tracelab::python {
namespace {

const Cell* class_cell(const Frame& frame) {
  const std::vector<Str*>& names = frame.code->free_names;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index]->text() == "__class__") return frame.function->closure[index].get();
  }
  return nullptr;
}

const Value& first_parameter(const Frame& frame) {
  const std::vector<std::int32_t>& cells = frame.code->cell_slots;
  const bool is_captured = !cells.empty() && cells[0] == 0;
  return is_captured ? frame.slots[0].cast<Cell>().value : frame.slots[0];
}

// The class and instance of the method that calls super(). Between the two may stand a
// comprehension, a function that AutoGraph made of a branch, and the library code that runs it.
std::pair<Value, Value> implicit_arguments(Interpreter& py) {
  const Cell* cell = nullptr;
  for (const std::unique_ptr<Frame>& frame : std::views::reverse(py.machine().frames())) {
    if (frame->task) continue;
    const Cell* own = class_cell(*frame);
    if (cell == nullptr) cell = own;
    if (cell == nullptr && frame->is_user()) break;
    if (cell == nullptr || own != cell || !frame->code->has_self) continue;
    if (frame->code->signature.positional == 0 || first_parameter(*frame).empty()) break;
    if (cell->value.empty()) fail(ErrorKind::Runtime, "super(): empty __class__ cell");
    return {cell->value, first_parameter(*frame)};
  }
  fail(ErrorKind::Runtime, "super(): no arguments");
}

Value new_super(Interpreter& py, Args args) {
  if (!args[1].empty() && args[2].empty()) unsupported("super() with one argument");
  const auto [after, self] = args[1].empty() ? implicit_arguments(py) : std::pair{args[1], args[2]};
  auto& start = py.expect<Type>(after, "super() argument 1");
  Type* type = self.as<Type>();
  if (type == nullptr || !type->is_subtype_of(start)) type = &py.type_of(self);
  if (!type->is_subtype_of(start)) {
    fail(ErrorKind::Type, "super(type, obj): obj must be an instance or subtype of type");
  }
  return py.make<Super>(start, self, *type);
}

Value load_from_super(Interpreter& py, Args args) {
  const auto& super = args.self<Super>();
  Str& name = py.expect<Str>(args[1], "attribute name");
  Type& type = *super.self_type;
  const std::span<Type* const> mro = type.mro();
  if (name.text() != "__class__") {
    for (auto base = std::ranges::find(mro, super.start.get()) + 1; base != mro.end(); ++base) {
      if (const Value* member = (*base)->attributes()->find(name)) {
        return begin_bind(py, Value{*member}, super.self.is(type) ? Value{} : super.self, type);
      }
    }
    refuse_lacking_member(type, name);
  }
  return begin_plain_load(py, args[0], name);
}

constexpr NativeDef kSuperMembers[] = {
    {"__new__(cls, type=?, object=?, /)", new_super},
    {"__getattribute__(self, name, /)", load_from_super},
};

}  // namespace

constinit const TypeSpec Super::kType{
    .name = "super",
    .members = kSuperMembers,
    .lacks = "__self__ __self_class__ __thisclass__",
    .repr = [](Interpreter& py, const Value& self) -> Value {
      const auto& super = self.cast<Super>();
      return py.make_str(concat("<super: <class '", super.start->name, "'>, <",
                                super.self_type->name, " object>>"));
    },
};

void Super::visit_references(Visitor& visit) {
  visit(start);
  visit(self);
  visit(self_type);
}

}  // namespace tracelab::python
