// The built-ins that make and advance iterators.
#include "python/builtins/families.h"
#include "python/types/cursor.h"
#include "python/types/numbers.h"
#include "python/vm/interpreter.h"
#include "python/vm/machine.h"
#include "python/vm/protocols.h"

namespace tracelab::python {
namespace {

// An iterator over other iterators. `setting` is map's and filter's function, enumerate's count,
// zip's `strict`, or the sentinel of iter(function, sentinel), whose one source is the function.
class Adapter : public Object {
 public:
  Adapter(Value first, std::vector<Value> iterators)
      : setting{std::move(first)}, sources{std::move(iterators)} {}
  void visit_references(Visitor& visit) override {
    visit(setting);
    visit.each(sources);
  }

  // An item of each source, up to the first that has ended.
  std::vector<Value> next_row(Interpreter& py) const {
    std::vector<Value> row;
    row.reserve(sources.size());
    for (const Value& source : sources) {
      Value item = py.next(source);
      if (item.empty()) break;
      row.push_back(std::move(item));
    }
    return row;
  }

  Value setting;
  std::vector<Value> sources;
};

Value make_adapter(Interpreter& py, Args args, const Value& setting,
                   std::span<const Value> iterables) {
  std::vector<Value> sources;
  for (const Value& iterable : iterables) sources.push_back(py.iterate(iterable));
  return py.make_as<Adapter>(args.self<Type>(), setting, std::move(sources));
}

Value map_new(Interpreter& py, Args args) {
  const std::vector<Value>& iterables = args[2].cast<Tuple>().items;
  if (iterables.empty()) fail(ErrorKind::Type, "map() must have at least two arguments.");
  return make_adapter(py, args, args[1], iterables);
}

// A method, since a slot could not leave the call to the VM.
Value map_next(Interpreter& py, Args args) {
  const auto& map = args.self<Adapter>();
  const std::vector<Value> row = map.next_row(py);
  if (row.size() < map.sources.size()) py.raise("StopIteration", {});
  return py.tail_call(map.setting, Args{row});
}

Value filter_next(Interpreter& py, const Value& self) {
  const auto& filter = self.cast<Adapter>();
  while (true) {
    Value item = py.next(filter.sources[0]);
    if (item.empty()) return item;
    if (py.truth(filter.setting.is_none() ? item : py.call(filter.setting, {item}))) return item;
  }
}

void check_ended_together(Interpreter& py, const Adapter& zip, std::size_t ended) {
  const auto refuse = [](std::size_t index, const char* how) {
    fail(ErrorKind::Value, "zip() argument ", index + 1, " is ", how, " than argument",
         index == 1 ? " " : "s 1-", index);
  };
  if (ended > 0) refuse(ended, "shorter");
  for (std::size_t i = 1; i < zip.sources.size(); ++i) {
    if (!py.next(zip.sources[i]).empty()) refuse(i, "longer");
  }
}

Value zip_next(Interpreter& py, const Value& self) {
  const auto& zip = self.cast<Adapter>();
  std::vector<Value> row = zip.next_row(py);
  if (!row.empty() && row.size() == zip.sources.size()) return py.make_tuple(std::move(row));
  if (py.truth(zip.setting)) check_ended_together(py, zip, row.size());
  return {};
}

Value enumerate_next(Interpreter& py, const Value& self) {
  auto& numbering = self.cast<Adapter>();
  Value item = py.next(numbering.sources[0]);
  if (item.empty()) return item;
  const Value following = py.binary(Binary::Add, numbering.setting, Value::integer(1));
  return py.make_tuple({std::exchange(numbering.setting, following), item});
}

Value call_until_sentinel(Interpreter& py, const Value& self) {
  auto& calls = self.cast<Adapter>();
  if (calls.sources.empty()) return {};
  Value item = py.call(Value{calls.sources[0]});
  if (!py.equal(item, calls.setting)) return item;
  calls.sources.clear();
  return {};
}

Value reversed_new(Interpreter& py, Args args) {
  Type& type = py.type_of(args[1]);
  const Value* own = type.lookup(py.intern("__reversed__"));
  if (own != nullptr && !own->is_none()) return py.call_special(args[1], "__reversed__");
  if (own != nullptr || type.special(Special::GetItem).method == nullptr) {
    fail(ErrorKind::Type, "'", type.name, "' object is not reversible");
  }
  return py.make_as<Cursor>(args.self<Type>(), args[1], py.length(args[1]), 0);
}

Value reversed_next(Interpreter& py, const Value& self) {
  auto& cursor = self.cast<Cursor>();
  if (cursor.position == 0) return cursor.finish();
  return py.get_item(Value{cursor.source}, Value::integer(--cursor.position));
}

constexpr NativeDef kMapMembers[] = {
    {"__new__(cls, function, /, *iterables)", map_new},
    {"__next__(self)", map_next},
};
constexpr NativeDef kFilterMembers[] = {
    {"__new__(cls, function, iterable, /)",
     [](Interpreter& py, Args args) { return make_adapter(py, args, args[1], {&args[2], 1}); }},
};
constexpr NativeDef kZipMembers[] = {
    {"__new__(cls, /, *iterables, strict=False)",
     [](Interpreter& py, Args args) {
       return make_adapter(py, args, args[2], args[1].cast<Tuple>().items);
     }},
};
constexpr NativeDef kEnumerateMembers[] = {
    {"__new__(cls, /, iterable, start=0)",
     [](Interpreter& py, Args args) {
       return make_adapter(py, args, make_int(py, to_big_index(py, args[2])), {&args[1], 1});
     }},
};
constexpr NativeDef kReversedMembers[] = {{"__new__(cls, sequence, /)", reversed_new}};

constinit const TypeSpec kIteratorTypes[] = {
    {.name = "map",
     .members = kMapMembers,
     .iter = [](Interpreter&, const Value& self) { return self; }},
    {.name = "filter", .members = kFilterMembers, .next = filter_next},
    {.name = "zip", .members = kZipMembers, .next = zip_next},
    {.name = "enumerate", .members = kEnumerateMembers, .next = enumerate_next},
    {.name = "reversed", .members = kReversedMembers, .next = reversed_next},
};
constinit const TypeSpec kCallableIterator{.name = "callable_iterator",
                                           .next = call_until_sentinel};

Value builtin_iter(Interpreter& py, Args args) {
  if (args[1].empty()) return py.iterate(args[0]);
  if (!py.is_callable(args[0])) fail(ErrorKind::Type, "iter(v, w): v must be callable");
  return py.make_as<Adapter>(py.type(kCallableIterator), args[1], std::vector{args[0]});
}

Value builtin_next(Interpreter& py, Args args) {
  Sequel sequel{py};
  Value item = begin_next(py, args[0]);
  if (item.empty() && args[1].empty()) py.raise("StopIteration", {});
  if (item.empty()) return args[1];
  if (!item.is_deferred() || args[1].empty()) return item;
  return sequel.then({}, py.machine().stop_iteration,
                     [fallback = args[1]](const Ref<Exception>&) { return fallback; });
}

// A native `__next__` throws its StopIteration.
Value builtin_next_or_default(Interpreter& py, Args args) {
  try {
    return builtin_next(py, args);
  } catch (const Raised& raised) {
    if (args[1].empty() || !py.is_a(*raised.exception, "StopIteration")) throw;
    return args[1];
  }
}

constexpr NativeDef kIteratorFunctions[] = {
    {"iter(object, sentinel=?, /)", builtin_iter},
    {"next(iterator, default=?, /)", builtin_next_or_default},
};

}  // namespace

void define_iterators(Interpreter& py, Module& builtins) {
  for (const TypeSpec& spec : kIteratorTypes) builtins.define(py, spec.name, py.type(spec));
  builtins.define(py, kIteratorFunctions);
}

}  // namespace tracelab::python
