#pragma once

// The storage of the built-in types that the VM itself builds and reads. Their behaviour, each
// `kType`, is in python/types.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "python/object/value.h"

namespace tracelab::python {

// The hash of a str or bytes with this content.
std::int64_t hash_text(std::string_view text);

class Str : public Object {
 public:
  static const TypeSpec kType;

  explicit Str(std::string utf8);

  [[nodiscard]] const std::string& text() const { return text_; }
  // In code points.
  [[nodiscard]] std::int64_t length() const { return length_; }
  [[nodiscard]] bool is_ascii() const { return std::cmp_equal(length_, text_.size()); }
  [[nodiscard]] std::int64_t hash() const {
    if (hash_ == kNotHashed) hash_ = hash_text(text_);
    return hash_;
  }

 private:
  static constexpr std::int64_t kNotHashed = -1;

  std::string text_;
  std::int64_t length_;
  mutable std::int64_t hash_ = kNotHashed;
};

class Bytes : public Object {
 public:
  static const TypeSpec kType;

  explicit Bytes(std::string content) : data{std::move(content)} {}

  std::string data;
};

// What tuples and lists share.
class Sequence : public Object {
 public:
  explicit Sequence(std::vector<Value> values = {}) : items{std::move(values)} {}
  void visit_references(Visitor& visit) override { visit.each(items); }

  std::vector<Value> items;
};

class Tuple : public Sequence {
 public:
  static const TypeSpec kType;
  using Sequence::Sequence;
};

class List : public Sequence {
 public:
  static const TypeSpec kType;
  using Sequence::Sequence;
};

// The tuple or list (or instance of a subclass) in `value`, or null.
inline Sequence* as_sequence(const Value& value) {
  if (auto* tuple = value.as<Tuple>()) return tuple;
  return value.as<List>();
}

class Slice : public Object {
 public:
  static const TypeSpec kType;

  Slice(Value from, Value to, Value by)
      : start{std::move(from)}, stop{std::move(to)}, step{std::move(by)} {}
  void visit_references(Visitor& visit) override;

  Value start;
  Value stop;
  Value step;
};

}  // namespace tracelab::python
