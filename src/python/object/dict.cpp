#include "python/object/dict.h"

#include <bit>
#include <utility>

#include "base/budget.h"
#include "base/usage.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

constexpr std::size_t kUnindexedEntries = 8;
constexpr std::int32_t kFreeBucket = -1;

// Scatters hashes that differ only in their high bits, as those of multiples of 1024 do.
std::size_t first_bucket(std::int64_t hash) {
  return static_cast<std::size_t>((static_cast<std::uint64_t>(hash) * 0x9E3779B97F4A7C15U) >> 32U);
}

bool key_has_text(const Value& key, std::string_view text) {
  const Str* name = key.as<Str>();
  return name != nullptr && name->text() == text;
}

}  // namespace

// `matches` may run Python that changes the table, so every bound is read afresh.
template <class Matches>
Dict::Entry* Dict::probe(std::int64_t hash, Matches matches) {
  const auto is_hit = [&](std::size_t position) {
    if (position >= entries_.size()) return false;
    const Entry& entry = entries_[position];
    if (entry.hash != hash || entry.key.empty() || !matches(entry.key)) return false;
    return position < entries_.size() && !entries_[position].key.empty();
  };
  if (index_.empty()) {
    for (std::size_t position = 0; position < entries_.size(); ++position) {
      if (entries_[position].hash == hash && is_hit(position)) return &entries_[position];
    }
    return nullptr;
  }
  for (std::size_t bucket = first_bucket(hash); !index_.empty(); ++bucket) {
    const std::int32_t position = index_[bucket & (index_.size() - 1)];
    if (position == kFreeBucket) break;
    if (is_hit(position)) return &entries_[position];
  }
  return nullptr;
}

Dict::Entry* Dict::find_entry(Interpreter& py, const Value& key, std::int64_t hash) {
  return probe(hash,
               [&](const Value& stored) { return stored.is(key) || py.equal(Value{stored}, key); });
}

Dict::Entry* Dict::find_entry(const Str& name) {
  return probe(name.hash(), [&](const Value& stored) {
    return stored.object() == &name || key_has_text(stored, name.text());
  });
}

Value* Dict::find(Interpreter& py, const Value& key) {
  Entry* entry = find_entry(py, key, py.hash(key));
  return entry == nullptr ? nullptr : &entry->value;
}

Value* Dict::find(const Str& name) {
  Entry* entry = find_entry(name);
  return entry == nullptr ? nullptr : &entry->value;
}

Value* Dict::find(std::string_view name) {
  Entry* entry =
      probe(hash_text(name), [&](const Value& stored) { return key_has_text(stored, name); });
  return entry == nullptr ? nullptr : &entry->value;
}

void Dict::set(Interpreter& py, const Value& key, Value value) {
  const std::int64_t hash = py.hash(key);
  if (Entry* entry = find_entry(py, key, hash)) {
    entry->value = std::move(value);
  } else {
    append({key, std::move(value), hash});
  }
}

void Dict::set(Str& name, Value value) {
  if (Entry* entry = find_entry(name)) {
    entry->value = std::move(value);
  } else {
    append({name, std::move(value), name.hash()});
  }
}

Value Dict::remove(Interpreter& py, const Value& key) {
  return erase(find_entry(py, key, py.hash(key)));
}

Value Dict::remove(const Str& name) { return erase(find_entry(name)); }

const Dict::Entry* Dict::next(std::size_t& position) const {
  while (position < entries_.size()) {
    const Entry& entry = entries_[position++];
    if (!entry.key.empty()) return &entry;
    count_work(1);
  }
  return nullptr;
}

const Dict::Entry* Dict::previous(std::size_t& position) const {
  while (position > 0) {
    --position;
    if (position < entries_.size() && !entries_[position].key.empty()) return &entries_[position];
  }
  return nullptr;
}

void Dict::update(Interpreter& py, const Dict& other) {
  const bool all_new = size_ == 0;
  for (std::size_t at = 0; const Entry* source = other.next(at);) {
    Entry copy = *source;
    if (Entry* entry = all_new ? nullptr : find_entry(py, copy.key, copy.hash)) {
      entry->value = std::move(copy.value);
    } else {
      append(std::move(copy));
    }
  }
}

Dict::Entry Dict::pop_last() {
  while (entries_.back().key.empty()) entries_.pop_back();
  Entry last = std::move(entries_.back());
  entries_.pop_back();
  --size_;
  return last;
}

void Dict::clear() {
  index_.clear();
  indexed_ = 0;
  size_ = 0;
  entries_.clear();
}

void Dict::visit_references(Visitor& visit) {
  for (Entry& entry : entries_) {
    visit(entry.key);
    visit(entry.value);
  }
}

void Dict::append(Entry entry) {
  entries_.push_back(std::move(entry));
  ++size_;
  const bool is_full =
      index_.empty() ? entries_.size() > kUnindexedEntries : 2 * indexed_ >= index_.size();
  if (is_full) {
    rebuild();
  } else if (!index_.empty()) {
    index_entry(entries_.size() - 1);
  }
}

Value Dict::erase(Entry* entry) {
  if (entry == nullptr) return {};
  --size_;
  entry->key = {};
  return std::move(entry->value);
}

void Dict::rebuild() {
  check_allocation(static_cast<std::int64_t>(size_), sizeof(Entry));
  std::erase_if(entries_, [](const Entry& entry) { return entry.key.empty(); });
  index_.assign(std::bit_ceil(3 * (size_ + 1)), kFreeBucket);
  indexed_ = 0;
  for (std::size_t position = 0; position < entries_.size(); ++position) index_entry(position);
}

void Dict::index_entry(std::size_t position) {
  const std::size_t mask = index_.size() - 1;
  std::size_t bucket = first_bucket(entries_[position].hash);
  while (index_[bucket & mask] != kFreeBucket) ++bucket;
  index_[bucket & mask] = static_cast<std::int32_t>(position);
  ++indexed_;
}

}  // namespace tracelab::python
