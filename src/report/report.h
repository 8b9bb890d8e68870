#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/span.h"

// What happened in a run, as plain data. In JSON, members are in camelCase, enumerators in
// kebab-case, and a member that is absent or an unknown span is left out.
namespace tracelab::report {

inline constexpr int kVersion = 1;

// Indices into Report::functions and Report::traces.
using FunctionId = std::int32_t;
using TraceId = std::int32_t;

enum class Stream : std::uint8_t { Stdout, Stderr };
// Who printed: Python while no trace was running, Python while tracing, or a running graph.
enum class Origin : std::uint8_t { Eager, Tracing, Graph };

struct OutputPiece {
  std::string text;
  Stream stream = Stream::Stdout;
  Origin origin = Origin::Eager;
  Span span;
};

struct Parameter {
  std::string name;
  // As TensorFlow prints it: TensorSpec(shape=(2,), dtype=tf.int32, name=None), Literal[1].
  std::string type;
};

// A tf.function object. A decorated method is one for each instance.
struct Function {
  FunctionId id = 0;
  std::string name;
  // Of its `def` or `lambda`.
  Span span;
  // As the Python signature has them: x, *args, **kwargs.
  std::vector<std::string> parameters;
  bool reduce_retracing = false;
  bool has_input_signature = false;
  std::int64_t calls = 0;
  // What would spare it traces, found by replaying its calls; empty when nothing would.
  std::string advice;
};

enum class Cause : std::uint8_t {
  FirstCall,
  // First calls too, of a method on one more instance and of code that was wrapped once more.
  NewInstance,
  NewFunction,
  // The harmless second trace of a first call that made variables.
  VariablesCreated,
  Shape,
  Rank,
  Dtype,
  Value,
  Identity,
  Structure,
};

struct Difference {
  // From the argument down: batch['x'], pair[0].
  std::string path;
  Cause cause = Cause::Value;
  std::string before;
  std::string after;
};

// Why a trace was made.
struct Reason {
  Cause cause = Cause::FirstCall;
  // The earlier trace that came closest to serving the call, and how the call differed from it.
  std::optional<TraceId> nearest;
  std::vector<Difference> differences;
  std::string explanation;
  std::string fix;
};

// An `if`, `for` or `while` that AutoGraph met during a trace, summed over the times that it did.
struct Statement {
  std::string keyword;
  Span span;
  // Whether it became an If or While op. Otherwise Python ran it while tracing.
  bool in_graph = false;
  std::int64_t python_runs = 0;
  // What it added to the graph that it stands in.
  std::int64_t op_count = 0;
};

// A line of the user's that ran during a trace.
struct TracedLine {
  std::int64_t source = 0;
  std::int64_t line = 0;
  // The nodes that it made, in the graph and in its branches and loop bodies, bar placeholders.
  std::int64_t op_count = 0;
};

struct Trace {
  TraceId id = 0;
  FunctionId function = 0;
  // Counts from 1 within its function.
  std::int32_t number = 0;
  std::vector<Parameter> parameters;
  std::string output_type;
  // Whether reduce_retracing made it more general than the call that caused it.
  bool relaxed = false;
  std::int64_t times_used = 0;
  std::int64_t op_count = 0;
  Reason reason;
  // Both in the order of the source.
  std::vector<Statement> statements;
  std::vector<TracedLine> lines;
  // Whether a gradient was taken through it, so that it has a backward graph.
  bool has_backward = false;
};

enum class Outcome : std::uint8_t { Traced, Hit };

// One call, or `count` alike ones, in order of first occurrence. Hits from one line with the same
// argument types fold together, until the next trace is made.
struct Call {
  std::int32_t id = 0;
  FunctionId function = 0;
  TraceId trace = 0;
  Outcome outcome = Outcome::Hit;
  // In brief: x=float32(2, 3), n=5.
  std::string arguments;
  Span span;
  std::int64_t count = 1;
};

// A pitfall that the run really fell into.
struct Finding {
  std::int32_t id = 0;
  // Stable across releases: "stale-value".
  std::string code;
  std::string message;
  std::string fix;
  Span span;
  std::int64_t count = 1;
};

// Something that Tracelab did to the program and that its author should know, like skipping a line.
struct Note {
  std::string message;
  Span span;
};

// One op's run, in microseconds since the program began. Thread 0 is the caller's.
struct TimelineEvent {
  std::string node;
  std::string op;
  std::int32_t thread = 0;
  double start = 0;
  double end = 0;
  // If several ops ran as one, their types; `node` and `op` are then those of the last.
  std::optional<std::vector<std::string>> fused;
  // Set if they ran as generated code.
  std::optional<bool> compiled;
};

// A tensor in brief.
struct Glimpse {
  // float32(2, 3).
  std::string type;
  std::int64_t size = 0;
  // The first few.
  std::vector<std::string> elements;
};

struct BlockRun {
  std::int32_t thread = 0;
  // Going forward, the output. Going back, the derivative for each input.
  std::vector<Glimpse> tensors;
};

// A function block, as its latest runs left it.
struct Block {
  std::int32_t id = 0;
  std::string name;
  Span span;
  // The ids of the blocks that link to it, in link order.
  std::vector<std::int32_t> previous;
  std::optional<BlockRun> forward;
  std::optional<BlockRun> backward;
};

enum class FailureKind : std::uint8_t { Exception, Unsupported, Budget, Stopped };

struct Frame {
  std::string function;
  Span span;
};

struct Failure {
  FailureKind kind = FailureKind::Exception;
  // The exception's class; empty for the other kinds.
  std::string type;
  std::string message;
  std::string fix;
  Span span;
  // The user's frames, outermost first.
  std::vector<Frame> frames;
};

struct Report {
  std::vector<OutputPiece> output;
  std::vector<Function> functions;
  std::vector<Trace> traces;
  std::vector<Call> calls;
  std::vector<Finding> findings;
  std::vector<Block> blocks;
  std::vector<Note> notes;
  std::vector<TimelineEvent> timeline;
  // How many were left out of the lists above, which are capped.
  std::int64_t calls_omitted = 0;
  std::int64_t timeline_omitted = 0;
  // What ended the latest source early, if anything did.
  std::optional<Failure> failure;
};

}  // namespace tracelab::report
