#include <bit>

#include "python/types/consumer.h"
#include "python/types/sequence.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

// CPython's variant of xxHash, on which the order of a set of tuples depends.
std::int64_t tuple_hash(Interpreter& py, const Value& self) {
  constexpr std::uint64_t kPrime1 = 11400714785074694791ULL;
  constexpr std::uint64_t kPrime2 = 14029467366897019727ULL;
  constexpr std::uint64_t kPrime5 = 2870177450012600261ULL;
  const DepthGuard depth;
  const std::vector<Value>& items = self.cast<Tuple>().items;
  py.spend(std::ssize(items));
  std::uint64_t hash = kPrime5;
  for (const Value& item : items) {
    hash = std::rotl(hash + static_cast<std::uint64_t>(py.hash(item)) * kPrime2, 31) * kPrime1;
  }
  hash += items.size() ^ kPrime5 ^ 3527539U;
  return hash == UINT64_MAX ? 1546275796 : static_cast<std::int64_t>(hash);
}

Value tuple_new(Interpreter& py, Args args) {
  Type& type = args.self<Type>();
  if (&type == &py.type(Tuple::kType) && py.is_exactly(args[1], Tuple::kType)) return args[1];
  return begin_collect(py, args[1], type,
                       [](Interpreter& in, const Value& of, std::vector<Value> items) -> Value {
                         return in.make_as<Tuple>(of.cast<Type>(), std::move(items));
                       });
}

constexpr NativeDef kTupleMembers[] = {
    {"__new__(cls, iterable=(), /)", tuple_new},
    {"index(self, value, start=None, stop=None, /)", sequence_index},
    {"count(self, value, /)", sequence_count},
};

}  // namespace

constinit const TypeSpec Tuple::kType{
    .name = "tuple",
    .flags = TypeFlags::Subclassable | TypeFlags::Generic,
    .members = kTupleMembers,
    .repr = sequence_repr,
    .hash = tuple_hash,
    .length = sequence_length,
    .get_item = sequence_item,
    .contains = sequence_contains,
    .iter = sequence_iterate,
    .binary = sequence_binary,
    .compare = sequence_compare,
    .operators = "add mul rmul",
};

}  // namespace tracelab::python
