#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "python/object/containers.h"
#include "python/object/native.h"
#include "python/object/special.h"

namespace tracelab::python {

// A class, native or written in Python. Its own members are its attributes().
class Type : public Object {
 public:
  static const TypeSpec kType;

  // What a special method resolves to. `slots` is set when a native slot can be called directly.
  struct Resolved {
    const Value* method = nullptr;
    const TypeSpec* slots = nullptr;
    bool known = false;
  };

  Type(std::string type_name, const TypeSpec& layout, std::vector<Ref<Type>> base_types);
  ~Type() override;

  // The native type that gives instances their C++ class.
  [[nodiscard]] const TypeSpec& spec() const { return *spec_; }
  [[nodiscard]] std::span<const Ref<Type>> bases() const { return bases_; }
  // The method resolution order, starting with this type.
  [[nodiscard]] std::span<Type* const> mro() const { return mro_; }
  [[nodiscard]] bool is_subtype_of(const Type& other) const;
  [[nodiscard]] bool is_subtype_of(const TypeSpec& native) const;

  // The member as it is stored, searched along the MRO; or null.
  const Value* lookup(Str& member);
  const Resolved& special(Special which) {
    const Resolved& resolved = specials_[static_cast<std::size_t>(which)];
    return resolved.known ? resolved : resolve(which);
  }

  // Sets a member, or removes it if `value` is empty.
  void define(Str& member, Value value);
  void define(Interpreter& py, std::string_view member, Value value);
  // Adds methods and properties, for a type whose members span several files.
  void define(Interpreter& py, std::span<const NativeDef> members);

  void visit_references(Visitor& visit) override;

  std::string name;
  std::string qualified_name;
  // Made from a TypeSpec, not by a `class` statement.
  bool is_native = false;
  bool instances_have_dict = false;
  // How many values `__slots__` has reserved in each instance, here and in the bases.
  std::size_t slot_count = 0;
  // The direct subclasses that are alive.
  std::vector<Type*> subclasses;

 private:
  struct CachedMember {
    Value name;
    const Value* member = nullptr;
  };
  static constexpr std::size_t kCacheSize = 32;

  const Resolved& resolve(Special which);
  void forget_lookups();

  const TypeSpec* spec_;
  std::vector<Ref<Type>> bases_;
  std::vector<Type*> mro_;
  std::array<Resolved, kSpecialCount> specials_;
  std::array<CachedMember, kCacheSize> cache_;
};

// A plain `object`, or an instance of a class that derives from no other native type.
class Instance : public Object {
 public:
  static const TypeSpec kType;

  void visit_references(Visitor& visit) override { visit.each(slots); }

  std::vector<Value> slots;
};

}  // namespace tracelab::python
