#include "report/sink.h"

#include <algorithm>

#include "base/budget.h"

namespace tracelab::report {
namespace {

template <class Entry>
std::int32_t append_entry(std::vector<Entry>& entries, std::set<std::int32_t>& changed,
                          Entry entry) {
  entry.id = static_cast<std::int32_t>(entries.size());
  changed.insert(entry.id);
  return entries.emplace_back(std::move(entry)).id;
}

template <class Entry>
std::vector<Entry> take_changed(const std::vector<Entry>& entries,
                                std::set<std::int32_t>& changed) {
  std::vector<Entry> taken;
  taken.reserve(changed.size());
  for (const std::int32_t id : changed) taken.push_back(entries[id]);
  changed.clear();
  return taken;
}

constexpr std::int32_t kUnlistedCall = -1;

}  // namespace

void Sink::print(std::string_view text, Stream stream, Origin origin, Span span) {
  const std::int64_t limit = current_budgets().output_bytes;
  if (output_bytes_ + std::ssize(text) > limit) exceed_budget("outputBytes", limit);
  output_bytes_ += std::ssize(text);
  if (text.empty()) return;

  OutputPiece* last = report_.output.empty() ? nullptr : &report_.output.back();
  if (last != nullptr && last->stream == stream && last->origin == origin && last->span == span) {
    last->text += text;
  } else {
    report_.output.push_back({std::string{text}, stream, origin, span});
  }
}

FunctionId Sink::add_function(Function function) {
  return append_entry(report_.functions, changed_functions_, std::move(function));
}

TraceId Sink::add_trace(Trace trace) {
  return append_entry(report_.traces, changed_traces_, std::move(trace));
}

Function& Sink::edit_function(FunctionId id) {
  changed_functions_.insert(id);
  return report_.functions[id];
}

Trace& Sink::edit_trace(TraceId id) {
  changed_traces_.insert(id);
  return report_.traces[id];
}

std::int32_t Sink::add_block(std::string name, Span span) {
  Block block;
  block.name = std::move(name);
  block.span = span;
  return append_entry(report_.blocks, changed_blocks_, std::move(block));
}

Block& Sink::edit_block(std::int32_t id) {
  changed_blocks_.insert(id);
  return report_.blocks[id];
}

void Sink::count_call(const Call& call) {
  ++edit_function(call.function).calls;
  ++edit_trace(call.trace).times_used;
  if (call.id == kUnlistedCall) ++report_.calls_omitted;
}

Call Sink::add_call(Call call) {
  call.id = report_.calls.size() < kMaxCalls ? append_entry(report_.calls, changed_calls_, call)
                                             : kUnlistedCall;
  count_call(call);
  return call;
}

void Sink::repeat_call(const Call& row) {
  count_call(row);
  if (row.id == kUnlistedCall) return;
  ++report_.calls[row.id].count;
  changed_calls_.insert(row.id);
}

void Sink::add_finding(Finding finding) {
  const auto [entry, is_new] = finding_ids_.try_emplace({finding.code, finding.span});
  if (is_new) {
    finding.count = 1;
    entry->second = append_entry(report_.findings, changed_findings_, std::move(finding));
  } else {
    Finding& known = report_.findings[entry->second];
    known.count += finding.count;
    known.message = std::move(finding.message);
    known.fix = std::move(finding.fix);
    changed_findings_.insert(entry->second);
  }
}

void Sink::add_note(Note note) {
  if (noted_.emplace(note.message, note.span).second) report_.notes.push_back(std::move(note));
}

void Sink::add_timeline_event(TimelineEvent event) {
  if (timeline_events_ == kMaxTimelineEvents) {
    ++report_.timeline_omitted;
    return;
  }
  ++timeline_events_;
  report_.timeline.push_back(std::move(event));
}

void Sink::set_failure(std::optional<Failure> failure) { report_.failure = std::move(failure); }

Report Sink::take_delta() {
  return {.output = std::exchange(report_.output, {}),
          .functions = take_changed(report_.functions, changed_functions_),
          .traces = take_changed(report_.traces, changed_traces_),
          .calls = take_changed(report_.calls, changed_calls_),
          .findings = take_changed(report_.findings, changed_findings_),
          .blocks = take_changed(report_.blocks, changed_blocks_),
          .notes = std::exchange(report_.notes, {}),
          .timeline = std::exchange(report_.timeline, {}),
          .calls_omitted = report_.calls_omitted,
          .timeline_omitted = report_.timeline_omitted,
          .failure = report_.failure};
}

}  // namespace tracelab::report
