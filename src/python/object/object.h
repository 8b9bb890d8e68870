#pragma once

#include <cstdint>

namespace tracelab::python {

class Dict;
class Heap;
class Interpreter;
class Type;
class Value;
struct TypeSpec;

// Is shown each reference that an object holds, and may clear it.
class Visitor {
 public:
  virtual void operator()(Value& reference) = 0;

  template <class Range>
  void each(Range& references) {
    for (Value& reference : references) (*this)(reference);
  }

 protected:
  ~Visitor() = default;
};

// The base of everything that lives on the heap. A C++ class that programs can see derives from it,
// declares `static const TypeSpec kType`, and is created with Interpreter::make().
class Object {
 public:
  Object() = default;
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  virtual ~Object() = default;

  [[nodiscard]] Type& type() const { return *type_; }
  // Unique for the life of the program, unlike an address.
  [[nodiscard]] std::uint64_t serial() const { return serial_; }
  // The instance's `__dict__`, or null while it has none.
  [[nodiscard]] Dict* attributes() const { return attributes_; }
  // Whether this object's C++ class is that of `spec`, or derives from it.
  [[nodiscard]] bool has_layout(const TypeSpec& spec) const {
    return layout_ == &spec || inherits_layout(spec);
  }

  // Shows every Value that the object owns, each once, so that cycles through it can be collected.
  // A Value that is left out stays alive for as long as the object does.
  virtual void visit_references(Visitor& /*visit*/) {}
  // Whether Python code must run before the object is freed.
  [[nodiscard]] virtual bool needs_finalizer() const { return false; }

 private:
  friend class Heap;
  friend class Value;

  [[nodiscard]] bool inherits_layout(const TypeSpec& spec) const;
  void retain() { ++references_; }
  void release() {
    if (--references_ == 0) discard();
  }
  void discard();

  std::uint32_t references_ = 0;
  std::uint32_t heap_index_ : 30 = 0;
  std::uint32_t weakly_referenced_ : 1 = 0;
  std::uint32_t finalized_ : 1 = 0;
  std::uint64_t serial_ = 0;
  union {
    Heap* heap_ = nullptr;
    // Once it is on the heap's work list.
    Object* next_doomed_;
  };
  const TypeSpec* layout_ = nullptr;
  Type* type_ = nullptr;
  Dict* attributes_ = nullptr;
};

}  // namespace tracelab::python
