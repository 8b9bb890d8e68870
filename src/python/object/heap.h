#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "python/object/value.h"

namespace tracelab::python {

// Owns the objects of one program. Reference counts free most of them, and collect() the cycles.
class Heap {
 public:
  // `on_pending` is called when an object's end leaves work for the VM: see take_finalizable().
  explicit Heap(std::function<void()> on_pending);
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;

  // Takes over an object made with `new`. Only the first types of a program start without a type.
  void adopt(Object& object, const TypeSpec& layout, Type* type);
  static void set_type(Object& object, Type& type);
  static void set_attributes(Object& object, Dict& attributes);

  std::uint64_t watch(Object& object);
  [[nodiscard]] Value find_watched(std::uint64_t serial) const;

  // Objects that would have been freed but for their finalizer, which is theirs only once.
  std::vector<Value> take_finalizable() { return std::exchange(finalizable_, {}); }
  [[nodiscard]] bool has_finalizable() const { return !finalizable_.empty(); }
  // The serial numbers of watched objects that have been freed.
  std::vector<std::uint64_t> take_expired() { return std::exchange(expired_, {}); }
  // From now on objects are freed without their finalizers.
  void stop_finalizing();

  [[nodiscard]] std::size_t size() const { return objects_.size(); }
  // Once there are many more objects than after the last collection, or many more bytes.
  [[nodiscard]] bool should_collect();
  // Returns how many objects it freed.
  std::size_t collect();
  // Ends the program. It also breaks the cycles that collect() cannot see, such as one through a
  // graph that calls Python. Only objects that C++ still holds remain, as empty shells.
  void free_all();

 private:
  friend class Object;

  static constexpr std::size_t kCollectionSlack = 20'000;

  void discard(Object& object);
  void destroy(Object& object);
  bool hold_for_finalizer(Object& object);
  void expire(Object& object);
  static void drop_links(Object& object);
  template <class Visit>
  static void for_each_referent(Object& object, Visit visit);
  std::vector<Value> find_garbage();
  void take_apart(Object& object);

  std::function<void()> on_pending_;
  std::vector<Object*> objects_;
  // The work list that stands in for recursive destruction. Freeing must not need memory.
  Object* doomed_ = nullptr;
  std::vector<Value> finalizable_;
  std::unordered_map<std::uint64_t, Object*> watched_;
  std::vector<std::uint64_t> expired_;
  std::uint64_t last_serial_ = 0;
  std::size_t next_collection_ = kCollectionSlack;
  // The least that the C++ heap has held since the last collection.
  std::int64_t least_bytes_;
  bool destroying_ = false;
  bool finalizing_ = true;
};

}  // namespace tracelab::python
