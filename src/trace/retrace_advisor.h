#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "report/report.h"
#include "trace/dispatch_table.h"

namespace tracelab {

// Replays a function's misses against the caches that each possible fix would have given it, so
// that a fix is only advised where it helps, and with its real gain.
class RetraceAdvisor {
 public:
  explicit RetraceAdvisor(bool reduce_retracing) : reduce_retracing_{reduce_retracing} {}

  // `shape_read` is where the body read a tensor's static shape, if it did.
  void add_miss(const FunctionType& call, const std::vector<report::Difference>& differences,
                Span shape_read);
  // The best fix for the misses so far, with what it would give; empty when none helps.
  [[nodiscard]] std::string advice() const;
  // What to do about the latest miss: the advice if that concerns it, else its usual fix.
  [[nodiscard]] std::string fix_for(const report::Reason& reason) const;

 private:
  [[nodiscard]] std::string gain(std::size_t traces) const;
  [[nodiscard]] std::string shape_caveat() const;
  [[nodiscard]] std::string shape_advice() const;
  [[nodiscard]] std::string value_advice() const;

  bool reduce_retracing_;
  std::size_t misses_ = 0;
  DispatchTable relaxed_;
  DispatchTable values_as_tensors_;
  DispatchTable values_as_tensors_relaxed_;
  // The one type that would serve every call, while there is one.
  std::optional<FunctionType> signature_;
  // The paths of the numbers, strings and lists of them that have caused a miss.
  std::set<std::string> changing_values_;
  Span shape_read_;
};

}  // namespace tracelab
