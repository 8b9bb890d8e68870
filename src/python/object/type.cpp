#include "python/object/type.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "python/object/callables.h"
#include "python/object/dict.h"

namespace tracelab::python {
namespace {

using Order = std::span<Type* const>;

// C3: the next class is the first head of an order that stands in no order's tail.
Type* next_in_merge(const std::vector<Order>& orders) {
  for (const Order& order : orders) {
    const auto blocks = [&](const Order& other) {
      return std::find(other.begin() + 1, other.end(), order.front()) != other.end();
    };
    if (std::ranges::none_of(orders, blocks)) return order.front();
  }
  return nullptr;
}

std::vector<Type*> linearize(Type& type, std::span<const Ref<Type>> bases) {
  std::vector<Type*> direct;
  std::vector<Order> orders;
  for (const Ref<Type>& base : bases) {
    direct.push_back(base.get());
    orders.push_back(base->mro());
  }
  std::vector<Type*> merged{&type};
  if (bases.size() == 1) {
    merged.insert(merged.end(), orders[0].begin(), orders[0].end());
    return merged;
  }
  if (!direct.empty()) orders.emplace_back(direct);
  while (!orders.empty()) {
    Type* next = next_in_merge(orders);
    if (next == nullptr) {
      fail(ErrorKind::Type, "Cannot create a consistent method resolution order (MRO) for bases ",
           join(direct, ", ", [](const Type* base) -> const std::string& { return base->name; }));
    }
    merged.push_back(next);
    for (Order& order : orders) order = order.subspan(order.front() == next ? 1 : 0);
    std::erase_if(orders, [](const Order& order) { return order.empty(); });
  }
  return merged;
}

}  // namespace

Type::Type(std::string type_name, const TypeSpec& layout, std::vector<Ref<Type>> base_types)
    : name{std::move(type_name)},
      qualified_name{name},
      spec_{&layout},
      bases_{std::move(base_types)},
      mro_{linearize(*this, bases_)} {
  for (const Ref<Type>& base : bases_) base->subclasses.push_back(this);
}

Type::~Type() {
  for (const Ref<Type>& base : bases_) {
    if (base) std::erase(base->subclasses, this);
  }
}

bool Type::is_subtype_of(const Type& other) const {
  return std::ranges::find(mro_, &other) != mro_.end();
}

bool Type::is_subtype_of(const TypeSpec& native) const {
  for (const TypeSpec* base = spec_; base != nullptr; base = base->base) {
    if (base == &native) return true;
  }
  return &native == &Instance::kType;
}

const Value* Type::lookup(Str& member) {
  CachedMember& cached = cache_[static_cast<std::size_t>(member.hash()) % kCacheSize];
  if (cached.name.object() == &member) return cached.member;
  const Value* found = nullptr;
  for (const Type* type : mro_) {
    found = type->attributes()->find(member);
    if (found != nullptr) break;
  }
  cached = {member, found};
  return found;
}

const Type::Resolved& Type::resolve(Special which) {
  Resolved& resolved = specials_[static_cast<std::size_t>(which)];
  resolved = {.known = true};
  for (const Type* type : mro_) {
    resolved.method = type->attributes()->find(special_name(which));
    if (resolved.method == nullptr) continue;
    const auto* slot = resolved.method->as<SlotMethod>();
    if (slot != nullptr && slot->special == which && is_subtype_of(*slot->owner)) {
      resolved.slots = slot->owner;
    }
    break;
  }
  return resolved;
}

void Type::define(Str& member, Value value) {
  // The caches point at the stored value, so replacing an ordinary member leaves them right.
  Value* stored = attributes()->find(member);
  const bool keeps_caches = stored != nullptr && !value.empty() && !member.text().starts_with("__");
  if (!keeps_caches) forget_lookups();
  const Value previous = stored == nullptr ? Value{} : *stored;
  if (value.empty()) {
    attributes()->remove(member);
  } else {
    attributes()->set(member, std::move(value));
  }
}

void Type::forget_lookups() {
  std::vector<Type*> work{this};
  while (!work.empty()) {
    Type* type = work.back();
    work.pop_back();
    type->specials_ = {};
    type->cache_ = {};
    work.insert(work.end(), type->subclasses.begin(), type->subclasses.end());
  }
}

void Type::visit_references(Visitor& visit) {
  for (CachedMember& cached : cache_) visit(cached.name);
  for (Ref<Type>& base : bases_) {
    Type* before = base.get();
    visit(base);
    if (before != nullptr && !base) std::erase(before->subclasses, this);
  }
}

}  // namespace tracelab::python
