#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>

#include "report/report.h"
#include "trace/concrete_function.h"
#include "trace/dispatch_table.h"
#include "trace/retrace_advisor.h"
#include "trace/trace_type.h"

namespace tracelab {

// The traces of one tf.function. It tells the report of every call, and of why each trace was made.
//
//   const TraceCache::Entry* entry = cache.lookup(call);
//   if (entry == nullptr) {
//     FunctionType type = cache.type_to_trace(call);
//     ... trace a graph for `type` ...
//     entry = &cache.insert(call, type, function, output_type);
//   }
//   cache.count_call(*entry, call, outcome);
class TraceCache {
 public:
  struct Entry {
    // Counts from 0 in this cache, retired entries too.
    std::size_t index;
    report::TraceId id;
    FunctionType type;
    std::shared_ptr<ConcreteFunction> function;
  };

  // The runtime's override of `description.reduce_retracing` is applied here. The function enters
  // the report when id() is first needed.
  TraceCache(Runtime& runtime, report::Function description, bool is_of_instance = false);

  report::FunctionId id();
  [[nodiscard]] std::optional<report::FunctionId> id_if_reported() const { return id_; }
  [[nodiscard]] const report::Function& description() const { return description_; }
  // Oldest first. Its size is the tracing count, and references to entries stay valid.
  [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }

  [[nodiscard]] const Entry* lookup(const FunctionType& call) const;
  // The call's type or, under reduce_retracing, a more general one.
  [[nodiscard]] FunctionType type_to_trace(const FunctionType& call) const;
  // `shape_read` is where the body read a tensor's static shape, if it did.
  const Entry& insert(const FunctionType& call, FunctionType traced,
                      std::shared_ptr<ConcreteFunction> function, std::string output_type,
                      Span shape_read = {});
  // For a first trace that created variables: it stays counted, but serves no call, and the next
  // insert is explained by it.
  void retire_first_trace();
  // Not for get_concrete_function, which runs nothing.
  void count_call(const Entry& entry, const FunctionType& call, report::Outcome outcome);

 private:
  [[nodiscard]] report::Cause cause_of_first_trace() const;
  [[nodiscard]] report::Reason reason_for(const FunctionType& call) const;

  Runtime& runtime_;
  report::Function description_;
  bool is_of_instance_;
  std::optional<report::FunctionId> id_;
  std::deque<Entry> entries_;
  // Entry `retired_ + n` is type n of the table.
  std::size_t retired_ = 0;
  DispatchTable table_;
  RetraceAdvisor advisor_;
  // The report's rows for the hits since the last trace, by entry, hash of the call's type and
  // line.
  std::map<std::tuple<std::size_t, std::size_t, Span>, report::Call> hit_rows_;
};

}  // namespace tracelab
