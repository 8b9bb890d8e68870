#include "trace/trace_cache.h"

#include <ranges>
#include <utility>

#include "base/text.h"
#include "trace/graph_findings.h"
#include "trace/retrace_reason.h"
#include "trace/runtime.h"

namespace tracelab {
namespace {

// As many as TensorFlow's own warning needs, though here they may be far apart.
constexpr std::size_t kManyTraces = 5;

report::Finding repeated_retracing(const report::Function& function, const report::Trace& latest) {
  std::string message = concat("`", function.name, "` has been traced ", latest.number, " times");
  if (!latest.reason.differences.empty()) {
    const report::Difference& change = latest.reason.differences.front();
    message += concat(", the last time because `", change.path, "` went from ", change.before,
                      " to ", change.after);
  }
  return {.code = "repeated-retracing",
          .message = std::move(message),
          .fix = function.advice.empty() ? latest.reason.fix : function.advice,
          .span = function.span,
          // More traces reword the one finding, and do not repeat it.
          .count = 0};
}

report::Function with_override(report::Function function, const RuntimeOptions& options) {
  for (const std::string& name : {std::string{"*"}, function.name}) {
    const auto forced = options.reduce_retracing.find(name);
    if (forced != options.reduce_retracing.end()) function.reduce_retracing = forced->second;
  }
  return function;
}

}  // namespace

TraceCache::TraceCache(Runtime& runtime, report::Function description, bool is_of_instance)
    : runtime_{runtime},
      description_{with_override(std::move(description), runtime.options())},
      is_of_instance_{is_of_instance},
      advisor_{description_.reduce_retracing} {}

report::FunctionId TraceCache::id() {
  if (!id_) id_ = runtime_.sink().add_function(description_);
  return *id_;
}

const TraceCache::Entry* TraceCache::lookup(const FunctionType& call) const {
  const auto found = table_.find(call);
  return found ? &entries_[retired_ + *found] : nullptr;
}

FunctionType TraceCache::type_to_trace(const FunctionType& call) const {
  return description_.reduce_retracing ? table_.generalize(call) : call;
}

report::Cause TraceCache::cause_of_first_trace() const {
  for (const report::Function& other : runtime_.sink().report().functions | std::views::reverse) {
    if (other.id != id_ && other.span.known() && other.span == description_.span &&
        other.name == description_.name) {
      return is_of_instance_ ? report::Cause::NewInstance : report::Cause::NewFunction;
    }
  }
  return report::Cause::FirstCall;
}

report::Reason TraceCache::reason_for(const FunctionType& call) const {
  report::Reason reason;
  if (table_.size() > 0) {
    const Entry& nearest = entries_[retired_ + nearest_entry(table_, call)];
    reason = reason_for_miss(nearest.type, call);
    reason.nearest = nearest.id;
  } else if (retired_ > 0) {
    reason.cause = report::Cause::VariablesCreated;
    reason.nearest = entries_.back().id;
  } else {
    reason.cause = cause_of_first_trace();
  }
  reason.explanation = rule_behind(reason.cause);
  return reason;
}

const TraceCache::Entry& TraceCache::insert(const FunctionType& call, FunctionType traced,
                                            std::shared_ptr<ConcreteFunction> function,
                                            std::string output_type, Span shape_read) {
  report::Trace trace{.function = id(),
                      .number = static_cast<std::int32_t>(entries_.size() + 1),
                      .output_type = std::move(output_type),
                      .relaxed = description_.reduce_retracing && !traced.equals(call),
                      .op_count = std::ssize(function->graph()->nodes),
                      .reason = reason_for(call)};
  for (const auto& parameter : traced.parameters) {
    trace.parameters.push_back({parameter.name, parameter.type->text()});
  }
  advisor_.add_miss(call, trace.reason.differences, shape_read);
  trace.reason.fix = advisor_.fix_for(trace.reason);

  report::Sink& sink = runtime_.sink();
  sink.edit_function(trace.function).advice = advisor_.advice();
  if (table_.size() + 1 >= kManyTraces) {
    sink.add_finding(repeated_retracing(sink.report().functions[trace.function], trace));
  }
  const report::TraceId trace_id = sink.add_trace(std::move(trace));
  runtime_.keep_trace(trace_id,
                      {.graph = function->graph(), .capture_count = function->captures().size()});
  report_graph_findings(*function->graph(), sink);
  hit_rows_.clear();
  table_.add(traced);
  entries_.push_back({entries_.size(), trace_id, std::move(traced), std::move(function)});
  return entries_.back();
}

void TraceCache::retire_first_trace() {
  retired_ = entries_.size();
  table_ = {};
  advisor_ = RetraceAdvisor{description_.reduce_retracing};
}

void TraceCache::count_call(const Entry& entry, const FunctionType& call, report::Outcome outcome) {
  report::Sink& sink = runtime_.sink();
  const Span span = runtime_.user_span();
  const auto add_row = [&] {
    return sink.add_call({.function = id(),
                          .trace = entry.id,
                          .outcome = outcome,
                          .arguments = call.brief(),
                          .span = span});
  };
  if (outcome == report::Outcome::Traced) {
    add_row();
    return;
  }
  const auto [row, is_new] = hit_rows_.try_emplace({entry.index, call.hash(), span});
  if (is_new) {
    row->second = add_row();
  } else {
    sink.repeat_call(row->second);
  }
}

}  // namespace tracelab
