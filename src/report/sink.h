#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "report/report.h"

namespace tracelab::report {

// Where the stages write what they did. It keeps the report small, and knows what has changed
// since the last delta. Only the thread that runs the program may use it.
class Sink {
 public:
  static constexpr std::size_t kMaxCalls = 10'000;
  static constexpr std::size_t kMaxTimelineEvents = 100'000;

  [[nodiscard]] const Report& report() const { return report_; }

  // Halts the run at the output budget.
  void print(std::string_view text, Stream stream, Origin origin, Span span);

  // These give the entry its id.
  FunctionId add_function(Function function);
  TraceId add_trace(Trace trace);
  std::int32_t add_block(std::string name, Span span);
  // For changing an entry; the next delta sends it again.
  Function& edit_function(FunctionId id);
  Trace& edit_trace(TraceId id);
  Block& edit_block(std::int32_t id);

  // Counts the call for its function and trace, and returns the row for repeat_call().
  // Past the cap the row is not listed, but it still counts.
  Call add_call(Call call);
  void repeat_call(const Call& row);

  // Findings with one code at one place fold into one, worded as the latest.
  void add_finding(Finding finding);
  // Likewise notes with one message.
  void add_note(Note note);
  void add_timeline_event(TimelineEvent event);
  void set_failure(std::optional<Failure> failure);

  // What is new or changed since the last time. Output, notes and timeline events are handed over,
  // and are to be appended; the other entries replace those with their ids.
  Report take_delta();

 private:
  void count_call(const Call& call);

  Report report_;
  std::int64_t output_bytes_ = 0;
  std::size_t timeline_events_ = 0;
  std::map<std::pair<std::string, Span>, std::int32_t> finding_ids_;
  std::set<std::pair<std::string, Span>> noted_;
  std::set<std::int32_t> changed_functions_;
  std::set<std::int32_t> changed_traces_;
  std::set<std::int32_t> changed_calls_;
  std::set<std::int32_t> changed_findings_;
  std::set<std::int32_t> changed_blocks_;
};

}  // namespace tracelab::report
