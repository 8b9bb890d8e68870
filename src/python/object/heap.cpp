#include "python/object/heap.h"

#include <algorithm>

#include "base/usage.h"
#include "python/object/dict.h"
#include "python/object/type.h"

namespace tracelab::python {
namespace {

template <class Visit>
class VisitorOf final : public Visitor {
 public:
  explicit VisitorOf(Visit visit) : visit_{visit} {}
  void operator()(Value& reference) override { visit_(reference); }

 private:
  Visit visit_;
};

}  // namespace

bool Object::inherits_layout(const TypeSpec& spec) const {
  for (const TypeSpec* base = layout_->base; base != nullptr; base = base->base) {
    if (base == &spec) return true;
  }
  return false;
}

void Object::discard() { heap_->discard(*this); }

Heap::Heap(std::function<void()> on_pending)
    : on_pending_{std::move(on_pending)}, least_bytes_{heap_in_use()} {}

void Heap::adopt(Object& object, const TypeSpec& layout, Type* type) {
  object.heap_ = this;
  object.layout_ = &layout;
  object.serial_ = ++last_serial_;
  object.heap_index_ = static_cast<std::uint32_t>(objects_.size());
  objects_.push_back(&object);
  if (type != nullptr) set_type(object, *type);
}

void Heap::set_type(Object& object, Type& type) {
  type.retain();
  if (Type* old = std::exchange(object.type_, &type)) old->release();
}

void Heap::set_attributes(Object& object, Dict& attributes) {
  attributes.retain();
  if (Dict* old = std::exchange(object.attributes_, &attributes)) old->release();
}

std::uint64_t Heap::watch(Object& object) {
  object.weakly_referenced_ = 1;
  watched_.emplace(object.serial_, &object);
  return object.serial_;
}

Value Heap::find_watched(std::uint64_t serial) const {
  const auto found = watched_.find(serial);
  return found == watched_.end() ? Value{} : Value{*found->second};
}

void Heap::stop_finalizing() {
  finalizing_ = false;
  finalizable_.clear();
}

void Heap::discard(Object& object) {
  if (hold_for_finalizer(object)) return;
  expire(object);
  if (destroying_) {
    object.next_doomed_ = std::exchange(doomed_, &object);
    return;
  }
  destroying_ = true;
  destroy(object);
  while (doomed_ != nullptr) destroy(*std::exchange(doomed_, doomed_->next_doomed_));
  destroying_ = false;
}

void Heap::destroy(Object& object) {
  Object* last = objects_.back();
  last->heap_index_ = object.heap_index_;
  objects_[object.heap_index_] = last;
  objects_.pop_back();
  drop_links(object);
  delete &object;
}

bool Heap::hold_for_finalizer(Object& object) {
  if (!finalizing_ || object.finalized_ != 0) return false;
  Type& type = object.type();
  const bool has_del = !type.is_native && type.special(Special::Del).method != nullptr;
  if (!has_del && !object.needs_finalizer()) return false;
  object.finalized_ = 1;
  finalizable_.emplace_back(object);
  on_pending_();
  return true;
}

void Heap::expire(Object& object) {
  if (object.weakly_referenced_ == 0) return;
  object.weakly_referenced_ = 0;
  watched_.erase(object.serial_);
  expired_.push_back(object.serial_);
  on_pending_();
}

void Heap::drop_links(Object& object) {
  if (Dict* attributes = std::exchange(object.attributes_, nullptr)) attributes->release();
  if (Type* type = std::exchange(object.type_, nullptr)) type->release();
}

template <class Visit>
void Heap::for_each_referent(Object& object, Visit visit) {
  VisitorOf visitor{[&](Value& reference) {
    if (reference.is_object()) visit(*reference.object());
  }};
  object.visit_references(visitor);
  if (object.attributes_ != nullptr) visit(*object.attributes_);
  if (object.type_ != nullptr) visit(*object.type_);
}

// Trial deletion: an object with more references than the heap itself explains is held from
// outside, and so is all that it reaches. No list of roots is needed.
std::vector<Value> Heap::find_garbage() {
  std::vector<std::uint32_t> internal(size());
  for (Object* object : objects_) {
    for_each_referent(*object, [&](Object& referent) { ++internal[referent.heap_index_]; });
  }

  std::vector<std::uint8_t> reached(size());
  std::vector<Object*> work;
  const auto reach = [&](Object& object) {
    if (std::exchange(reached[object.heap_index_], 1) == 0) work.push_back(&object);
  };
  const auto spread = [&] {
    while (!work.empty()) {
      Object* object = work.back();
      work.pop_back();
      for_each_referent(*object, reach);
    }
  };
  for (Object* object : objects_) {
    if (object->references_ > internal[object->heap_index_]) reach(*object);
  }
  spread();
  for (Object* object : objects_) {
    if (reached[object->heap_index_] == 0 && hold_for_finalizer(*object)) reach(*object);
  }
  spread();

  std::vector<Value> garbage;
  for (Object* object : objects_) {
    if (reached[object->heap_index_] == 0) garbage.emplace_back(*object);
  }
  return garbage;
}

void Heap::take_apart(Object& object) {
  object.finalized_ = 1;
  expire(object);
  VisitorOf clear{[](Value& reference) { reference = {}; }};
  object.visit_references(clear);
  drop_links(object);
}

// A few objects in a cycle can hold large tensors.
bool Heap::should_collect() {
  constexpr std::int64_t kLeastGrowth = 32 << 20;
  const std::int64_t bytes = heap_in_use();
  least_bytes_ = std::min(least_bytes_, bytes);
  const std::int64_t growth =
      std::min(std::max(least_bytes_, kLeastGrowth), current_budgets().memory_bytes / 8);
  return size() > next_collection_ || bytes - least_bytes_ > growth;
}

std::size_t Heap::collect() {
  std::vector<Value> garbage = find_garbage();
  const std::size_t count = garbage.size();
  for (const Value& value : garbage) take_apart(*value.object());
  garbage.clear();
  next_collection_ = (2 * size()) + kCollectionSlack;
  least_bytes_ = heap_in_use();
  return count;
}

// In place, since the heap may be full. Freeing an object moves none that stands before it.
void Heap::free_all() {
  for (Object* object : objects_) object->retain();
  for (Object* object : objects_) take_apart(*object);
  for (std::size_t index = size(); index-- > 0;) objects_[index]->release();
}

}  // namespace tracelab::python
