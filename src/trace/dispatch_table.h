#pragma once

#include <cstddef>
#include <optional>
#include <unordered_map>
#include <vector>

#include "trace/trace_type.h"

namespace tracelab {

// TensorFlow's rules for which of a function's types serves a call. Types are numbered as added.
class DispatchTable {
 public:
  // An equal type; else the most specific supertype, the older of two that cannot be compared.
  [[nodiscard]] std::optional<std::size_t> find(const FunctionType& call) const;
  // What reduce_retracing traces for a call that missed: its type, relaxed to fit every entry that
  // it can be, oldest first.
  [[nodiscard]] FunctionType generalize(FunctionType call) const;
  void add(FunctionType type);

  [[nodiscard]] std::size_t size() const { return types_.size(); }
  [[nodiscard]] const FunctionType& operator[](std::size_t index) const { return types_[index]; }

 private:
  // The entries with one family_hash(), oldest first.
  struct Family {
    std::vector<std::size_t> all;
    // The only ones that can serve a call that is not equal to them.
    std::vector<std::size_t> general;
  };

  [[nodiscard]] const Family& family_of(const FunctionType& call) const;

  std::vector<FunctionType> types_;
  std::unordered_multimap<std::size_t, std::size_t> by_hash_;
  std::unordered_map<std::size_t, Family> families_;
};

}  // namespace tracelab
