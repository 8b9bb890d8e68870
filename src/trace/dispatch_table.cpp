#include "trace/dispatch_table.h"

#include <utility>

namespace tracelab {

std::optional<std::size_t> DispatchTable::find(const FunctionType& call) const {
  for (auto [entry, end] = by_hash_.equal_range(call.hash()); entry != end; ++entry) {
    if (call.equals(types_[entry->second])) return entry->second;
  }
  std::optional<std::size_t> best;
  for (const std::size_t index : general_) {
    if (call.is_subtype_of(types_[index]) &&
        (!best || types_[index].is_subtype_of(types_[*best]))) {
      best = index;
    }
  }
  return best;
}

FunctionType DispatchTable::generalize(FunctionType call) const {
  for (const FunctionType& type : types_) {
    if (auto relaxed = call.common_supertype(type)) call = std::move(*relaxed);
  }
  return call;
}

void DispatchTable::add(FunctionType type) {
  by_hash_.emplace(type.hash(), types_.size());
  if (type.has_subtypes()) general_.push_back(types_.size());
  types_.push_back(std::move(type));
}

}  // namespace tracelab
