#include "python/vm/protocols.h"

#include "python/vm/calls.h"
#include "python/vm/generator.h"
#include "python/vm/machine.h"
#include "python/vm/type_hints.h"

namespace tracelab::python {
namespace {

// A class opts out of a protocol by setting its method to None.
bool implements(Interpreter& py, const Value& value, Special special) {
  const Value* method = py.type_of(value).special(special).method;
  return method != nullptr && !method->is_none();
}

Value run_special(Interpreter& py, Special special, const Value& self,
                  std::span<const Value> arguments = {}) {
  return Reentry{py}.finish(begin_call_special(py, special, self, arguments));
}

std::string text_from(Interpreter& py, Special special, const Value& self,
                      std::span<const Value> arguments = {}) {
  const Value result = run_special(py, special, self, arguments);
  if (const auto* text = result.as<Str>()) return text->text();
  fail(ErrorKind::Type, special_name(special), " returned non-string (type ", py.type_name(result),
       ")");
}

std::int64_t hash_small_integer(std::int64_t number) {
  constexpr std::int64_t kModulus = (std::int64_t{1} << 61) - 1;
  const std::int64_t hash = number % kModulus;
  return hash == -1 ? -2 : hash;
}

// Iterates by `__getitem__`, until IndexError.
class IndexIterator : public Object {
 public:
  static const TypeSpec kType;

  explicit IndexIterator(Value indexed) : indexed_{std::move(indexed)} {}
  void visit_references(Visitor& visit) override { visit(indexed_); }

  Value next(Interpreter& py) {
    if (indexed_.empty()) return {};
    try {
      return py.get_item(indexed_, Value::integer(index_++));
    } catch (...) {
      const Ref<Exception> exception = py.caught();
      if (!py.is_a(*exception, "IndexError") && !py.is_a(*exception, "StopIteration")) throw;
    }
    indexed_ = {};
    return {};
  }

 private:
  Value indexed_;
  std::int64_t index_ = 0;
};

constinit const TypeSpec IndexIterator::kType{
    .name = "iterator",
    .next = [](Interpreter& py, const Value& self) { return self.cast<IndexIterator>().next(py); },
};

}  // namespace

Value begin_get_item(Interpreter& py, const Value& container, const Value& key) {
  if (implements(py, container, Special::GetItem)) {
    return begin_call_special(py, Special::GetItem, container, {&key, 1});
  }
  const auto* type = container.as<Type>();
  if (type == nullptr) {
    fail(ErrorKind::Type, "'", py.type_name(container), "' object is not subscriptable");
  }
  // As a member of `type`, `__class_getitem__` would make every class generic.
  if (type == &py.type(Type::kType)) return py.call(py.type(GenericAlias::kType), {container, key});
  const Value subscript = py.find_attribute(container, "__class_getitem__");
  if (subscript.empty()) fail(ErrorKind::Type, "type '", type->name, "' is not subscriptable");
  return begin_call(py, subscript, {{&key, 1}});
}

Value begin_set_item(Interpreter& py, const Value& container, const Value& key, const Value& item) {
  const Special special = item.empty() ? Special::DelItem : Special::SetItem;
  if (!implements(py, container, special)) {
    fail(ErrorKind::Type, "'", py.type_name(container), "' object does not support item ",
         item.empty() ? "deletion" : "assignment");
  }
  const Value arguments[] = {key, item};
  return begin_call_special(py, special, container, {arguments, item.empty() ? 1U : 2U});
}

Value begin_iterate(Interpreter& py, const Value& iterable) {
  if (implements(py, iterable, Special::Iter))
    return begin_call_special(py, Special::Iter, iterable);
  if (py.is_iterable(iterable)) return py.make<IndexIterator>(iterable);
  fail(ErrorKind::Type, "'", py.type_name(iterable), "' object is not iterable");
}

Value begin_next(Interpreter& py, const Value& iterator) {
  const Type::Resolved& next = py.type_of(iterator).special(Special::Next);
  if (next.slots != nullptr) return next.slots->next(py, iterator);
  if (auto* generator = iterator.as<Generator>()) return generator->begin_send(py, Value::none());
  if (next.method == nullptr) {
    fail(ErrorKind::Type, "'", py.type_name(iterator), "' object is not an iterator");
  }
  return begin_call_member(py, *next.method, iterator, {});
}

bool Interpreter::truth(const Value& value) {
  switch (value.tag()) {
    case Value::Tag::Bool:
    case Value::Tag::Int: return value.as_int() != 0;
    case Value::Tag::Float: return value.as_float() != 0;
    case Value::Tag::None: return false;
    default: break;
  }
  const Type::Resolved& test = type_of(value).special(Special::Bool);
  if (test.slots != nullptr) return test.slots->truth(*this, value);
  if (test.method != nullptr) {
    const Value answer = run_special(*this, Special::Bool, value);
    if (answer.is_bool()) return answer.as_bool();
    fail(ErrorKind::Type, "__bool__ should return bool, returned ", type_name(answer));
  }
  return !implements(*this, value, Special::Len) || length(value) != 0;
}

std::int64_t Interpreter::hash(const Value& value) {
  if (value.is_int() || value.is_bool()) return hash_small_integer(value.as_int());
  if (const auto* text = value.as<Str>(); text && text->type().is_native) return text->hash();
  if (!implements(*this, value, Special::Hash)) {
    fail(ErrorKind::Type, "unhashable type: '", type_name(value), "'");
  }
  const Value answer = run_special(*this, Special::Hash, value);
  if (answer.is_int()) return answer.as_int() == -1 ? -2 : answer.as_int();
  if (!type_of(answer).is_subtype_of(kIntType)) {
    fail(ErrorKind::Type, "__hash__ method should return an integer");
  }
  return kIntType.hash(*this, answer);
}

std::string Interpreter::repr(const Value& value) { return text_from(*this, Special::Repr, value); }

std::string Interpreter::str(const Value& value) {
  if (const auto* text = value.as<Str>(); text && text->type().is_native) return text->text();
  return text_from(*this, Special::Str, value);
}

std::string Interpreter::format(const Value& value, std::string_view format_spec) {
  const auto* text = value.as<Str>();
  if (format_spec.empty() && (!value.is_object() || (text && text->type().is_native))) {
    return str(value);
  }
  const Value argument = make_str(std::string{format_spec});
  return text_from(*this, Special::Format, value, {&argument, 1});
}

std::int64_t Interpreter::length(const Value& value) {
  if (const TypeSpec* native = type_of(value).special(Special::Len).slots)
    return native->length(*this, value);
  if (!implements(*this, value, Special::Len)) {
    fail(ErrorKind::Type, "object of type '", type_name(value), "' has no len()");
  }
  const std::int64_t size = to_index(*this, run_special(*this, Special::Len, value));
  if (size < 0) fail(ErrorKind::Value, "__len__() should return >= 0");
  return size;
}

bool Interpreter::contains(const Value& container, const Value& item) {
  if (type_of(container).special(Special::Contains).method != nullptr) {
    return truth(run_special(*this, Special::Contains, container, {&item, 1}));
  }
  Value iterator;
  try {
    iterator = iterate(container);
  } catch (...) {
    if (!is_a(*caught(), "TypeError")) throw;
    fail(ErrorKind::Type, "argument of type '", type_name(container), "' is not iterable");
  }
  for (Value candidate = next(iterator); !candidate.empty(); candidate = next(iterator)) {
    if (equal(candidate, item)) return true;
  }
  return false;
}

Value Interpreter::get_item(const Value& container, const Value& key) {
  return Reentry{*this}.finish(begin_get_item(*this, container, key));
}

void Interpreter::set_item(const Value& container, const Value& key, const Value& item) {
  Reentry{*this}.finish(begin_set_item(*this, container, key, item));
}

void Interpreter::delete_item(const Value& container, const Value& key) {
  set_item(container, key, {});
}

bool Interpreter::is_iterable(const Value& value) {
  const Value* iter = type_of(value).special(Special::Iter).method;
  if (iter != nullptr) return !iter->is_none();
  // A native type that is a sequence says so with its own `iter`.
  return implements(*this, value, Special::GetItem) &&
         type_of(value).special(Special::GetItem).slots == nullptr;
}

Value Interpreter::iterate(const Value& iterable) {
  Value iterator = Reentry{*this}.finish(begin_iterate(*this, iterable));
  if (implements(*this, iterator, Special::Next)) return iterator;
  fail(ErrorKind::Type, "iter() returned non-iterator of type '", type_name(iterator), "'");
}

Value Interpreter::next(const Value& iterator) {
  spend(1);
  const Type& stop = *machine_->stop_iteration;
  try {
    return Reentry{*this}.finish_unless(stop, begin_next(*this, iterator));
  } catch (const Raised& raised) {
    if (!raised.exception->type().is_subtype_of(stop)) throw;
    return {};
  }
}

std::vector<Value> Interpreter::collect(const Value& iterable) {
  if (const Sequence* sequence = as_sequence(iterable);
      sequence != nullptr && sequence->type().special(Special::Iter).slots != nullptr) {
    spend(static_cast<std::int64_t>(sequence->items.size()));
    return sequence->items;
  }
  std::vector<Value> items;
  const Value iterator = iterate(iterable);
  for (Value item = next(iterator); !item.empty(); item = next(iterator)) {
    if (items.size() == items.capacity()) check_allocation(std::ssize(items) + 1, sizeof(Value));
    items.push_back(std::move(item));
  }
  return items;
}

}  // namespace tracelab::python
