#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "python/object/containers.h"

namespace tracelab::python {

// A hash table in insertion order: the storage of `dict`, and of every namespace.
// A pointer that a search returns is good until the next change.
class Dict : public Object {
 public:
  static const TypeSpec kType;

  struct Entry {
    Value key;
    Value value;
    std::int64_t hash = 0;
  };

  [[nodiscard]] std::size_t size() const { return size_; }

  // With any key, so these may run `__hash__` and `__eq__`.
  Value* find(Interpreter& py, const Value& key);
  void set(Interpreter& py, const Value& key, Value value);
  // The value that was removed, or empty.
  Value remove(Interpreter& py, const Value& key);

  // With a name as the key. These run no Python.
  Value* find(const Str& name);
  Value* find(std::string_view name);
  void set(Str& name, Value value);
  Value remove(const Str& name);

  // The first entry at or after `position`, which moves past it; null at the end. Safe across
  // changes:  for (std::size_t at = 0; const auto* entry = dict.next(at);)
  const Entry* next(std::size_t& position) const;
  // The same backwards, starting from end_position().
  const Entry* previous(std::size_t& position) const;
  [[nodiscard]] std::size_t end_position() const { return entries_.size(); }

  // Sets every entry of `other`.
  void update(Interpreter& py, const Dict& other);
  // The dict must not be empty.
  Entry pop_last();
  void clear();

  void visit_references(Visitor& visit) override;

 private:
  template <class Matches>
  Entry* probe(std::int64_t hash, Matches matches);
  Entry* find_entry(Interpreter& py, const Value& key, std::int64_t hash);
  Entry* find_entry(const Str& name);
  void append(Entry entry);
  Value erase(Entry* entry);
  void rebuild();
  void index_entry(std::size_t position);

  // A removed entry has an empty key.
  std::vector<Entry> entries_;
  // Open addressing over positions in `entries_`. Small tables go without.
  std::vector<std::int32_t> index_;
  std::size_t indexed_ = 0;
  std::size_t size_ = 0;
};

}  // namespace tracelab::python
