#include "trace/dispatch_table.h"

#include <utility>

namespace tracelab {

std::optional<std::size_t> DispatchTable::find(const FunctionType& call) const {
  for (auto [entry, end] = by_hash_.equal_range(call.hash()); entry != end; ++entry) {
    if (call.equals(types_[entry->second])) return entry->second;
  }
  std::optional<std::size_t> best;
  for (const std::size_t index : family_of(call).general) {
    if (call.is_subtype_of(types_[index]) &&
        (!best || types_[index].is_subtype_of(types_[*best]))) {
      best = index;
    }
  }
  return best;
}

FunctionType DispatchTable::generalize(FunctionType call) const {
  for (const std::size_t index : family_of(call).all) {
    if (auto relaxed = call.common_supertype(types_[index])) call = std::move(*relaxed);
  }
  return call;
}

void DispatchTable::add(FunctionType type) {
  by_hash_.emplace(type.hash(), types_.size());
  Family& family = families_[type.family_hash()];
  family.all.push_back(types_.size());
  if (type.has_subtypes()) family.general.push_back(types_.size());
  types_.push_back(std::move(type));
}

const DispatchTable::Family& DispatchTable::family_of(const FunctionType& call) const {
  static constexpr Family kNone;
  const auto found = families_.find(call.family_hash());
  return found == families_.end() ? kNone : found->second;
}

}  // namespace tracelab
