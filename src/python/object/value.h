#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "python/object/object.h"

namespace tracelab::python {

// Any Python value. Small ones are held in place; the rest is a counted reference to an Object.
// The default is "empty", which no program sees: unbound, absent, exhausted.
class Value {
 public:
  enum class Tag : std::uint8_t {
    Empty,
    // Not a result yet: the VM has pushed a frame that will give it. See Interpreter::tail_call.
    Deferred,
    None,
    NotImplemented,
    Ellipsis,
    Bool,
    Int,
    Float,
    Object,
  };

  constexpr Value() = default;
  Value(Object& object) : tag_{Tag::Object}, payload_{.object = &object} { object.retain(); }
  Value(const Value& other) : tag_{other.tag_}, payload_{other.payload_} {
    if (tag_ == Tag::Object) payload_.object->retain();
  }
  Value(Value&& other) noexcept : tag_{other.tag_}, payload_{other.payload_} {
    other.tag_ = Tag::Empty;
  }
  Value& operator=(Value other) noexcept {
    const Tag tag = tag_;
    const Payload payload = payload_;
    tag_ = other.tag_;
    payload_ = other.payload_;
    other.tag_ = tag;
    other.payload_ = payload;
    return *this;
  }
  ~Value() {
    if (tag_ == Tag::Object) payload_.object->release();
  }

  static Value none() { return {Tag::None, 0}; }
  static Value not_implemented() { return {Tag::NotImplemented, 0}; }
  static Value ellipsis() { return {Tag::Ellipsis, 0}; }
  static Value deferred() { return {Tag::Deferred, 0}; }
  static Value boolean(bool truth) { return {Tag::Bool, truth ? 1 : 0}; }
  static Value integer(std::int64_t number) { return {Tag::Int, number}; }
  static Value count(std::size_t size) { return {Tag::Int, static_cast<std::int64_t>(size)}; }
  static Value real(double number) { return {Tag::Float, std::bit_cast<std::int64_t>(number)}; }

  [[nodiscard]] Tag tag() const { return tag_; }
  [[nodiscard]] bool empty() const { return tag_ == Tag::Empty; }
  [[nodiscard]] bool is_deferred() const { return tag_ == Tag::Deferred; }
  [[nodiscard]] bool is_none() const { return tag_ == Tag::None; }
  [[nodiscard]] bool is_not_implemented() const { return tag_ == Tag::NotImplemented; }
  [[nodiscard]] bool is_ellipsis() const { return tag_ == Tag::Ellipsis; }
  [[nodiscard]] bool is_bool() const { return tag_ == Tag::Bool; }
  // An exact `int` that fits 64 bits. Larger ones, and instances of subclasses, are objects.
  [[nodiscard]] bool is_int() const { return tag_ == Tag::Int; }
  // An exact `float`. Instances of subclasses are objects.
  [[nodiscard]] bool is_float() const { return tag_ == Tag::Float; }
  [[nodiscard]] bool is_object() const { return tag_ == Tag::Object; }

  [[nodiscard]] bool as_bool() const { return payload_.bits != 0; }
  // Of an int or a bool.
  [[nodiscard]] std::int64_t as_int() const { return payload_.bits; }
  [[nodiscard]] double as_float() const { return std::bit_cast<double>(payload_.bits); }
  // Null unless is_object().
  [[nodiscard]] Object* object() const { return is_object() ? payload_.object : nullptr; }

  // The object if it is a T (instances of Python subclasses are), or null.
  template <class T>
  [[nodiscard]] T* as() const {
    return is_object() && payload_.object->has_layout(T::kType) ? &cast<T>() : nullptr;
  }
  // Unchecked: for a method's `self`, which the binding has checked.
  template <class T>
  [[nodiscard]] T& cast() const {
    return static_cast<T&>(*payload_.object);
  }

  // Python's `is`.
  [[nodiscard]] bool is(const Value& other) const {
    if (tag_ != other.tag_) return false;
    if (tag_ == Tag::Object) return payload_.object == other.payload_.object;
    return tag_ == Tag::Empty || payload_.bits == other.payload_.bits;
  }

 private:
  union Payload {
    std::int64_t bits;
    Object* object;
  };

  Value(Tag tag, std::int64_t bits) : tag_{tag}, payload_{.bits = bits} {}

  Tag tag_ = Tag::Empty;
  Payload payload_{.bits = 0};
};

// A Value that is known to be a T, or empty.
template <class T>
class Ref : public Value {
 public:
  Ref() = default;
  Ref(T& object) : Value{object} {}
  template <std::derived_from<T> Derived>
  Ref(Ref<Derived> other) : Value{std::move(other)} {}

  explicit operator bool() const { return is_object(); }
  [[nodiscard]] T* get() const { return static_cast<T*>(object()); }
  T& operator*() const { return cast<T>(); }
  T* operator->() const { return &cast<T>(); }
};

}  // namespace tracelab::python
