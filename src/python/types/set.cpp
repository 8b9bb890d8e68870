#include "python/types/set.h"

#include <utility>

#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

// The slots that a hash visits: short runs of neighbours, with jumps that mix in its higher bits.
class ProbeSequence {
 public:
  ProbeSequence(std::int64_t hash, std::size_t table_size)
      : mask_{table_size - 1},
        perturbation_{static_cast<std::uint64_t>(hash)},
        run_{perturbation_ & mask_} {}

  std::size_t next() {
    constexpr std::uint64_t kNeighbours = 9;
    if (offset_ > (run_ + kNeighbours <= mask_ ? kNeighbours : 0)) {
      perturbation_ >>= 5U;
      run_ = (run_ * 5 + 1 + perturbation_) & mask_;
      offset_ = 0;
    }
    return static_cast<std::size_t>(run_ + offset_++);
  }

 private:
  std::uint64_t mask_;
  std::uint64_t perturbation_;
  std::uint64_t run_;
  std::uint64_t offset_ = 0;
};

// The keys of any iterable with their hashes, copied so that the source may change meanwhile.
std::vector<Set::Slot> hashed_keys(Interpreter& py, const Value& iterable) {
  std::vector<Set::Slot> keys;
  if (const Set* set = as_set(iterable)) {
    for (std::size_t at = 0; const auto* slot = set->next(at);) keys.push_back(*slot);
    py.spend(set->size());
  } else {
    for (const Value& key : py.collect(iterable)) keys.push_back({key, py.hash(key)});
  }
  return keys;
}

}  // namespace

Set* as_set(const Value& value) {
  const Object* object = value.object();
  const bool is_set =
      object != nullptr && (object->has_layout(kSetType) || object->has_layout(kFrozenSetType));
  return is_set ? &value.cast<Set>() : nullptr;
}

const Set::Slot* Set::next(std::size_t& position) const {
  while (position < slots_.size()) {
    const Slot& slot = slots_[position++];
    if (!slot.key.empty()) return &slot;
  }
  return nullptr;
}

Set::Slot& Set::probe(Interpreter& py, const Slot& wanted) {
  ProbeSequence sequence{wanted.hash, slots_.size()};
  Slot* reusable = nullptr;
  while (true) {
    Slot& slot = slots_[sequence.next()];
    if (slot.vacated) {
      reusable = &slot;
    } else if (slot.key.empty()) {
      return reusable != nullptr ? *reusable : slot;
    } else if (slot.hash == wanted.hash) {
      const auto before = std::pair{slots_.data(), slots_.size()};
      const bool found = py.equal(Value{slot.key}, wanted.key);
      if (before != std::pair{slots_.data(), slots_.size()}) {
        fail(ErrorKind::Runtime, "Set changed size during a comparison");
      }
      if (found) return slot;
    }
  }
}

void Set::insert(Interpreter& py, const Slot& slot) {
  Slot& place = probe(py, slot);
  if (!place.key.empty()) return;
  const bool was_vacated = std::exchange(place, slot).vacated;
  ++size_;
  if (!was_vacated && ++filled_ * 5 >= mask() * 3) make_room();
}

bool Set::erase(Interpreter& py, const Slot& slot) {
  Slot& place = probe(py, slot);
  if (place.key.empty()) return false;
  --size_;
  const Slot removed = std::exchange(place, {.vacated = true});
  return true;
}

void Set::insert_unique(Slot slot) {
  ProbeSequence sequence{slot.hash, slots_.size()};
  std::size_t position = sequence.next();
  while (!slots_[position].key.empty()) position = sequence.next();
  slots_[position] = std::move(slot);
}

void Set::rebuild(std::int64_t more_than) {
  std::int64_t capacity = kSmallestTable;
  while (capacity <= more_than) capacity *= 2;
  check_allocation(capacity, sizeof(Slot));
  for (Slot& slot : std::exchange(slots_, std::vector<Slot>(static_cast<std::size_t>(capacity)))) {
    if (!slot.key.empty()) insert_unique(std::move(slot));
  }
  filled_ = size_;
}

void Set::make_room() { rebuild(size_ * (size_ > 50000 ? 2 : 4)); }

void Set::reserve_for(std::int64_t more) {
  if ((filled_ + more) * 5 >= mask() * 3) rebuild((size_ + more) * 2);
}

bool Set::contains(Interpreter& py, const Value& key) { return holds_key(py, {key, py.hash(key)}); }
void Set::add(Interpreter& py, const Value& key) { insert(py, {key, py.hash(key)}); }
bool Set::discard(Interpreter& py, const Value& key) { return erase(py, {key, py.hash(key)}); }

Value Set::pop() {
  std::size_t position = next_to_pop_ % slots_.size();
  while (slots_[position].key.empty()) position = (position + 1) % slots_.size();
  next_to_pop_ = position + 1;
  --size_;
  return std::exchange(slots_[position], {.vacated = true}).key;
}

void Set::clear() {
  size_ = filled_ = 0;
  std::vector<Slot>(kSmallestTable).swap(slots_);
}

void Set::merge(Interpreter& py, const Set& other) {
  if (&other == this || other.size_ == 0) return;
  py.spend(other.size_);
  reserve_for(other.size_);
  if (filled_ == 0 && mask() == other.mask() && other.filled_ == other.size_) {
    slots_ = other.slots_;
    size_ = filled_ = other.size_;
    return;
  }
  for (std::size_t at = 0; const Slot* slot = other.next(at);) insert(py, Slot{*slot});
}

void Set::update(Interpreter& py, const Value& iterable) {
  if (const Set* other = as_set(iterable)) {
    merge(py, *other);
    return;
  }
  if (py.is_exactly(iterable, Dict::kType)) reserve_for(py.length(iterable));
  const Value iterator = py.iterate(iterable);
  for (Value key = py.next(iterator); !key.empty(); key = py.next(iterator)) add(py, key);
}

void Set::subtract(Interpreter& py, const Value& iterable) {
  for (const Slot& slot : hashed_keys(py, iterable)) erase(py, slot);
  if (filled_ - size_ > mask() / 4) make_room();
}

void Set::toggle(Interpreter& py, const Value& iterable) {
  Value distinct = iterable;
  if (as_set(iterable) == nullptr) distinct = py.call(py.type(kSetType), {iterable});
  for (const Slot& slot : hashed_keys(py, distinct)) {
    if (!erase(py, slot)) insert(py, slot);
  }
}

void Set::apply(Interpreter& py, Binary op, const Value& iterable) {
  if (op == Binary::Or) {
    update(py, iterable);
  } else if (op == Binary::Subtract) {
    subtract(py, iterable);
  } else if (op == Binary::Xor) {
    toggle(py, iterable);
  } else {
    Set common;
    common.assign(py, op, *this, iterable);
    slots_.swap(common.slots_);
    size_ = common.size_;
    filled_ = common.filled_;
  }
}

// Which operand is walked, and which copied, decides the order of the result.
void Set::assign(Interpreter& py, Binary op, const Value& left, const Value& right) {
  auto& first = left.cast<Set>();
  Set* second = as_set(right);
  if (op == Binary::And) {
    const bool swapped = second != nullptr && second->size_ > first.size_;
    for (const Slot& slot : hashed_keys(py, swapped ? left : right)) {
      if ((swapped ? *second : first).holds_key(py, slot)) insert(py, slot);
    }
  } else if (op == Binary::Subtract && second != nullptr && first.size_ / 4 <= second->size_) {
    for (const Slot& slot : hashed_keys(py, left)) {
      if (!second->holds_key(py, slot)) insert(py, slot);
    }
  } else {
    update(py, op == Binary::Xor ? right : left);
    apply(py, op, op == Binary::Xor ? left : right);
  }
}

void Set::visit_references(Visitor& visit) {
  for (Slot& slot : slots_) visit(slot.key);
}

}  // namespace tracelab::python
