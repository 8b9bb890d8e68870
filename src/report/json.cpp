#include "report/json.h"

#include <array>
#include <cstddef>

#include "report/json_writer.h"

// These are static rather than in an unnamed namespace, where JsonWriter would not find them.
namespace tracelab::report {

static std::string_view json_name(Stream stream) {
  constexpr std::array kNames{"stdout", "stderr"};
  return kNames[static_cast<std::size_t>(stream)];
}

static std::string_view json_name(Origin origin) {
  constexpr std::array kNames{"eager", "tracing", "graph"};
  return kNames[static_cast<std::size_t>(origin)];
}

static void write_members(JsonWriter& json, const OutputPiece& piece) {
  json.member("text", piece.text)
      .member("stream", piece.stream)
      .member("origin", piece.origin)
      .member("span", piece.span);
}

static void write_members(JsonWriter& json, const Parameter& parameter) {
  json.member("name", parameter.name).member("type", parameter.type);
}

static void write_members(JsonWriter& json, const Function& function) {
  json.member("id", function.id)
      .member("name", function.name)
      .member("span", function.span)
      .member("parameters", function.parameters)
      .member("reduceRetracing", function.reduce_retracing)
      .member("hasInputSignature", function.has_input_signature)
      .member("calls", function.calls)
      .member("advice", function.advice);
}

static std::string_view json_name(Cause cause) {
  constexpr std::array kNames{"first-call", "new-instance", "new-function", "variables-created",
                              "shape",      "rank",         "dtype",        "value",
                              "identity",   "structure"};
  return kNames[static_cast<std::size_t>(cause)];
}

static void write_members(JsonWriter& json, const Difference& difference) {
  json.member("path", difference.path)
      .member("cause", difference.cause)
      .member("before", difference.before)
      .member("after", difference.after);
}

static void write_members(JsonWriter& json, const Reason& reason) {
  json.member("cause", reason.cause)
      .member("nearest", reason.nearest)
      .member("differences", reason.differences)
      .member("explanation", reason.explanation)
      .member("fix", reason.fix);
}

static void write_members(JsonWriter& json, const Statement& statement) {
  json.member("keyword", statement.keyword)
      .member("span", statement.span)
      .member("inGraph", statement.in_graph)
      .member("pythonRuns", statement.python_runs)
      .member("opCount", statement.op_count);
}

static void write_members(JsonWriter& json, const TracedLine& line) {
  json.member("source", line.source).member("line", line.line).member("opCount", line.op_count);
}

static void write_members(JsonWriter& json, const Trace& trace) {
  json.member("id", trace.id)
      .member("function", trace.function)
      .member("number", trace.number)
      .member("parameters", trace.parameters)
      .member("outputType", trace.output_type)
      .member("relaxed", trace.relaxed)
      .member("timesUsed", trace.times_used)
      .member("opCount", trace.op_count)
      .member("reason", trace.reason)
      .member("statements", trace.statements)
      .member("lines", trace.lines)
      .member("hasBackward", trace.has_backward);
}

static std::string_view json_name(Outcome outcome) {
  constexpr std::array kNames{"traced", "hit"};
  return kNames[static_cast<std::size_t>(outcome)];
}

static void write_members(JsonWriter& json, const Call& call) {
  json.member("id", call.id)
      .member("function", call.function)
      .member("trace", call.trace)
      .member("outcome", call.outcome)
      .member("arguments", call.arguments)
      .member("span", call.span)
      .member("count", call.count);
}

static void write_members(JsonWriter& json, const Finding& finding) {
  json.member("id", finding.id)
      .member("code", finding.code)
      .member("message", finding.message)
      .member("fix", finding.fix)
      .member("span", finding.span)
      .member("count", finding.count);
}

static void write_members(JsonWriter& json, const Note& note) {
  json.member("message", note.message).member("span", note.span);
}

static void write_members(JsonWriter& json, const TimelineEvent& event) {
  json.member("node", event.node)
      .member("op", event.op)
      .member("thread", event.thread)
      .member("start", event.start)
      .member("end", event.end)
      .member("fused", event.fused)
      .member("compiled", event.compiled);
}

static void write_members(JsonWriter& json, const Glimpse& tensor) {
  json.member("type", tensor.type).member("size", tensor.size).member("elements", tensor.elements);
}

static void write_members(JsonWriter& json, const BlockRun& run) {
  json.member("thread", run.thread).member("tensors", run.tensors);
}

static void write_members(JsonWriter& json, const Block& block) {
  json.member("id", block.id)
      .member("name", block.name)
      .member("span", block.span)
      .member("previous", block.previous)
      .member("forward", block.forward)
      .member("backward", block.backward);
}

static std::string_view json_name(FailureKind kind) {
  constexpr std::array kNames{"exception", "unsupported", "budget", "stopped"};
  return kNames[static_cast<std::size_t>(kind)];
}

static void write_members(JsonWriter& json, const Frame& frame) {
  json.member("function", frame.function).member("span", frame.span);
}

static void write_members(JsonWriter& json, const Failure& failure) {
  json.member("kind", failure.kind)
      .member("type", failure.type)
      .member("message", failure.message)
      .member("fix", failure.fix)
      .member("span", failure.span)
      .member("frames", failure.frames);
}

static void write_members(JsonWriter& json, const Report& report) {
  json.member("version", kVersion)
      .member("output", report.output)
      .member("functions", report.functions)
      .member("traces", report.traces)
      .member("calls", report.calls)
      .member("findings", report.findings)
      .member("blocks", report.blocks)
      .member("notes", report.notes)
      .member("timeline", report.timeline)
      .member("callsOmitted", report.calls_omitted)
      .member("timelineOmitted", report.timeline_omitted)
      .member("failure", report.failure);
}

static void write_members(JsonWriter& json, const EdgeView& edge) {
  json.member("node", edge.node).member("index", edge.index);
}

static void write_members(JsonWriter& json, const TensorView& tensor) {
  json.member("dtype", tensor.dtype).member("shape", tensor.shape);
}

static void write_members(JsonWriter& json, const AttrView& attr) {
  json.member("name", attr.name).member("value", attr.value);
}

static void write_members(JsonWriter& json, const BodyView& body) {
  json.member("role", body.role).member("function", body.function);
}

static void write_members(JsonWriter& json, const NodeView& node) {
  json.member("name", node.name)
      .member("op", node.op)
      .member("inputs", node.inputs)
      .member("controlInputs", node.control_inputs)
      .member("outputs", node.outputs)
      .member("attrs", node.attrs)
      .member("bodies", node.bodies)
      .member("spans", node.spans)
      .member("stateful", node.stateful)
      .member("captured", node.captured);
}

static void write_members(JsonWriter& json, const FunctionView& function) {
  json.member("name", function.name)
      .member("nodes", function.nodes)
      .member("inputs", function.inputs)
      .member("outputs", function.outputs);
}

static void write_members(JsonWriter& json, const RewriteView& rewrite) {
  json.member("step", rewrite.step)
      .member("pass", rewrite.pass)
      .member("rule", rewrite.rule)
      .member("explanation", rewrite.explanation)
      .member("function", rewrite.function)
      .member("span", rewrite.span)
      .member("mayChangeResult", rewrite.may_change_result)
      .member("mayDropError", rewrite.may_drop_error)
      .member("removed", rewrite.removed)
      .member("added", rewrite.added);
}

static void write_members(JsonWriter& json, const PassView& pass) {
  json.member("name", pass.name).member("enabled", pass.enabled);
}

static void write_members(JsonWriter& json, const GraphView& graph) {
  json.member("functions", graph.functions)
      .member("rewrites", graph.rewrites)
      .member("passes", graph.passes);
}

std::string to_json(const Report& report) { return JsonWriter::text_of(report); }

std::string to_json(const GraphView& graph) { return JsonWriter::text_of(graph); }

}  // namespace tracelab::report
