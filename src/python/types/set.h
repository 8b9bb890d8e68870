#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "python/object/native.h"

namespace tracelab::python {

extern const TypeSpec kFrozenSetType;

// The storage of `set` and `frozenset`. Programs print sets, so it probes and grows exactly as
// CPython's table does, and numbers and tuples of them come out in the same order.
class Set : public Object {
 public:
  struct Slot {
    Value key;
    std::int64_t hash = 0;
    // It once held a key, so a search must go on past it.
    bool vacated = false;
  };

  [[nodiscard]] std::int64_t size() const { return size_; }
  // The first key at or after `position`, which moves past it; null at the end.
  const Slot* next(std::size_t& position) const;

  bool contains(Interpreter& py, const Value& key);
  void add(Interpreter& py, const Value& key);
  // Whether the key was there.
  bool discard(Interpreter& py, const Value& key);
  // The set must not be empty.
  Value pop();
  void clear();

  void update(Interpreter& py, const Value& iterable);
  // `|=`, `&=`, `-=` or `^=`, with any iterable.
  void apply(Interpreter& py, Binary op, const Value& iterable);
  // Makes this empty set `left op right`.
  void assign(Interpreter& py, Binary op, const Value& left, const Value& right);

  void visit_references(Visitor& visit) override;

 private:
  static constexpr std::size_t kSmallestTable = 8;

  // The slot that holds the key, or else the one where it belongs.
  Slot& probe(Interpreter& py, const Slot& wanted);
  bool holds_key(Interpreter& py, const Slot& wanted) { return !probe(py, wanted).key.empty(); }
  void insert(Interpreter& py, const Slot& slot);
  bool erase(Interpreter& py, const Slot& slot);
  void insert_unique(Slot slot);
  void reserve_for(std::int64_t more);
  void rebuild(std::int64_t more_than);
  void make_room();
  void merge(Interpreter& py, const Set& other);
  void subtract(Interpreter& py, const Value& iterable);
  void toggle(Interpreter& py, const Value& iterable);
  [[nodiscard]] std::int64_t mask() const { return std::ssize(slots_) - 1; }

  std::vector<Slot> slots_ = std::vector<Slot>(kSmallestTable);
  std::int64_t size_ = 0;
  // Slots that hold a key or are vacated.
  std::int64_t filled_ = 0;
  std::size_t next_to_pop_ = 0;
};

// The set or frozenset (or instance of a subclass) in `value`, or null.
Set* as_set(const Value& value);

bool is_set_operator(Binary op);
// By inclusion, for any two containers with a length.
Value compare_as_sets(Interpreter& py, Comparison op, const Value& left, const Value& right);
Value set_is_disjoint(Interpreter& py, Args args);

}  // namespace tracelab::python
