#include "library/tensorflow/_findings/findings.h"

#include <array>
#include <map>
#include <tuple>

#include "library/tensorflow/values.h"
#include "trace/runtime.h"
#include "trace/trace_cache.h"

namespace tracelab::library::findings {
namespace {

constexpr std::int64_t kManyTrips = 10;
constexpr std::int64_t kManyOps = 40;
constexpr std::int64_t kManyNewFunctions = 3;

// By definition, type of the first trace, and its size.
struct NewFunctionCounts {
  std::map<std::tuple<Span, std::size_t, std::size_t>, std::int64_t> counts;
};

std::int64_t ops_so_far(Interpreter& py) {
  const GraphBuilder* builder = runtime_of(py).builder();
  return builder == nullptr ? 0 : std::ssize(builder->graph()->nodes);
}

Value add_statement(Interpreter& py, Args args) {
  TraceWatch* watch = TraceWatch::current(py);
  if (watch == nullptr || runtime_of(py).builder() == nullptr) return Value::none();
  const report::Statement statement{.keyword = py.str(args[0]),
                                    .span = py.user_span(),
                                    .in_graph = args[2].is_none(),
                                    .python_runs = args[2].is_none() ? 0 : args[2].as_int(),
                                    .op_count = ops_so_far(py) - args[1].as_int()};
  watch->add_statement(statement, py.truth(args[3]));
  return Value::none();
}

constexpr auto kFindingsFunctions = std::to_array<NativeDef>({
    {"op_count()", [](Interpreter& py, Args) { return Value::integer(ops_so_far(py)); }},
    {"add_statement(keyword, ops_before, python_runs=None, is_over_data=False)", add_statement},
});

}  // namespace

constinit const python::ModuleSpec kFindingsModule{.name = "tensorflow._findings.native",
                                                   .functions = kFindingsFunctions};

void report_unrolled_loops(Interpreter& py, const TraceWatch& watch) {
  for (const report::Statement& loop : watch.statements()) {
    if (loop.python_runs < kManyTrips || loop.op_count < kManyOps) continue;
    if (!watch.is_over_data(loop)) continue;
    runtime_of(py).sink().add_finding(
        {.code = "unrolled-loop",
         .message =
             concat("This loop ran in Python, ", loop.python_runs,
                    " times, and each time added its ops to the graph: ", loop.op_count, " in all"),
         .fix = loop.keyword == "for"
                    ? "Loop over tf.range, a tensor or a dataset, so that the graph holds the body "
                      "once."
                    : "Start the condition's variables as tensors, so that the graph holds the "
                      "body once.",
         .span = loop.span});
  }
}

void count_new_function(Interpreter& py, const TraceCache& cache) {
  // One that is made within another is traced only as often as that one.
  if (runtime_of(py).is_tracing()) return;
  const report::Function& function = cache.description();
  const TraceCache::Entry& trace = cache.entries().front();
  const std::int64_t count =
      ++py.state<NewFunctionCounts>()
            .counts[{function.span, trace.type.hash(), trace.function->graph()->nodes.size()}];
  if (count < kManyNewFunctions) return;
  runtime_of(py).sink().add_finding(
      {.code = "new-function",
       .message = concat("`", function.name, "` was made a tf.function ", count,
                         " times. Each has an empty cache, and traced the same call again"),
       .fix = "Call tf.function once, outside the loop or function, and reuse the result.",
       .span = function.span,
       .count = 0});
}

}  // namespace tracelab::library::findings
