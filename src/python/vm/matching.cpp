#include "python/vm/matching.h"

#include <algorithm>

#include "python/vm/machine.h"
#include "python/vm/operations.h"

namespace tracelab::python {
namespace {

bool is_abstract_collection(Interpreter& py, const Value& subject, std::string_view kind) {
  const bool is_builtin =
      subject.as<Str>() || subject.as<Bytes>() || subject.as<Dict>() || as_sequence(subject);
  if (is_builtin || py.type_of(subject).special(Special::GetItem).method == nullptr) return false;
  return py.is_instance(subject, py.import_from("collections.abc", kind));
}

// `int(x)` and its like match the subject itself.
bool matches_whole(const Type& type) {
  return lists_word("bool bytearray bytes dict float frozenset int list set str tuple",
                    type.spec().name);
}

}  // namespace

Value match_sequence(Interpreter& py, const Value& subject, const Instruction& at) {
  if (!as_sequence(subject) && !is_abstract_collection(py, subject, "Sequence")) {
    return Value::none();
  }
  const std::int64_t size = py.length(subject);
  const bool fits = at.extra == kNoOperand ? size == at.operand : size >= at.operand - 1;
  return fits ? py.make_tuple(unpack(py, subject, at)) : Value::none();
}

Value match_mapping(Interpreter& py, const Value& subject, const Tuple& keys, bool wants_rest) {
  if (!subject.as<Dict>() && !is_abstract_collection(py, subject, "Mapping")) return Value::none();
  std::vector<Value> values;
  for (const Value& key : keys.items) {
    if (!py.contains(subject, key)) return Value::none();
    values.push_back(py.get_item(subject, key));
  }
  if (wants_rest) {
    values.push_back(py.call(py.type(Dict::kType), {subject}));
    for (const Value& key : keys.items) py.delete_item(values.back(), key);
  }
  return py.make_tuple(std::move(values));
}

Value match_class(Interpreter& py, const Value& subject, const Value& type, std::int32_t positional,
                  const Tuple& keywords) {
  const Type& pattern = py.expect<Type>(type, "what a class pattern calls");
  if (!py.is_instance(subject, type)) return Value::none();
  std::vector<Value> values;
  std::vector<Value> names;
  if (positional > 0) {
    const Value declared = py.find_attribute(type, "__match_args__");
    if (!declared.empty()) names = py.expect<Tuple>(declared, "__match_args__").items;
    if (declared.empty() && matches_whole(pattern)) values.push_back(subject);
    if (std::cmp_greater(positional, names.size() + values.size())) {
      fail(ErrorKind::Type, pattern.name, "() accepts ", names.size() + values.size(),
           " positional sub-patterns (", positional, " given)");
    }
    names.resize(positional - values.size());
  }
  names.insert(names.end(), keywords.items.begin(), keywords.items.end());
  for (const Value& name : names) {
    values.push_back(py.find_attribute(subject, py.expect<Str>(name, "an item of __match_args__")));
    if (values.back().empty()) return Value::none();
  }
  return py.make_tuple(std::move(values));
}

}  // namespace tracelab::python
