#include <catch2/catch_test_macros.hpp>

#include "base/budget.h"
#include "base/error.h"
#include "report/json.h"
#include "report/sink.h"

namespace tracelab::report {
namespace {

TEST_CASE("a delta holds only what changed", "[report]") {
  Sink sink;
  const FunctionId function = sink.add_function({.name = "f"});
  sink.add_trace({.function = function});
  const TraceId used = sink.add_trace({.function = function});
  const Call row = sink.add_call({.function = function, .trace = used});
  CHECK(sink.take_delta().traces.size() == 2);

  sink.repeat_call(row);
  const Report delta = sink.take_delta();
  REQUIRE(delta.traces.size() == 1);
  CHECK(delta.traces[0].times_used == 2);
  CHECK(delta.calls.at(0).count == 2);
  CHECK(sink.take_delta().calls.empty());
}

TEST_CASE("calls past the cap are counted but not listed", "[report]") {
  Sink sink;
  sink.add_trace({.function = sink.add_function({})});
  for (std::size_t i = 0; i < Sink::kMaxCalls + 3; ++i) sink.add_call({});
  CHECK(sink.report().calls.size() == Sink::kMaxCalls);
  CHECK(sink.report().calls_omitted == 3);
  CHECK(sink.report().functions[0].calls == Sink::kMaxCalls + 3);
}

TEST_CASE("output stops at its budget, and what came before is kept", "[report]") {
  const Budgets budgets{.output_bytes = 4};
  const BudgetScope scope{budgets};
  Sink sink;
  sink.print("abc", Stream::Stdout, Origin::Eager, {});
  CHECK_THROWS_AS(sink.print("de", Stream::Stdout, Origin::Eager, {}), Halt);
  CHECK(sink.report().output.at(0).text == "abc");
}

TEST_CASE("JSON escapes text and mends bytes that are not UTF-8", "[report]") {
  const Report report{.output = {{"\"\\\n\x01é\xFF{", Stream::Stderr, Origin::Graph, {}}}};
  CHECK(to_json(report).starts_with(
      R"({"version":1,"output":[{"text":"\"\\\n\u0001é�{","stream":"stderr","origin":"graph"}],)"));
}

}  // namespace
}  // namespace tracelab::report
