#include "execute/execution.h"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <set>

#include "base/error.h"
#include "ops/elementwise.h"
#include "ops/variables.h"
#include "tests/execute/meeting.h"
#include "tests/trace/program.h"

namespace tracelab {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr std::int64_t kLarge = 100'000;

Operand is_below(const Operand& x, double limit) {
  return ops::apply_operator(ops::kLess, "less", x, limit);
}

struct Executing : Program {
  Execution start(const GraphRef& graph, Tensors inputs) {
    return {std::make_shared<Plan>(graph), std::move(inputs), runtime, &sink};
  }

  static Tensors finish(Execution execution) {
    for (std::int64_t fuel = 1000; !execution.advance(fuel);) fuel = 1000;
    return execution.take_results();
  }

  Operand count_to(const Operand& x, double limit) {
    return loop(
        {x}, [&](Arguments i) { return is_below(i[0], limit); },
        [](Arguments i) { return Operands{i[0] + 1.0}; })[0];
  }

  Tensor large = Tensor::full(DType::Float32, {kLarge}, 2);
};

TEST_CASE_METHOD(Executing, "independent branches run at once, on two threads", "[execute]") {
  const auto meeting = std::make_shared<Meeting>();
  const GraphRef graph = trace({kLarge}, [&](Arguments in) {
    const Operand left = meet(meeting, in[0]) * 3.0;
    return Operands{left + (meet(meeting, in[0]) - 1.0)};
  });
  CHECK(floats(finish(start(graph, {large}))[0]) == Floats(kLarge, 7));
  std::set<int> threads;
  for (const report::TimelineEvent& event : sink.report().timeline) {
    if (event.op == "Meet") threads.insert(event.thread);
  }
  CHECK(threads == std::set{0, 1});
}

TEST_CASE_METHOD(Executing, "small branches stay on the calling thread", "[execute]") {
  const GraphRef graph =
      trace({2}, [](Arguments in) { return Operands{in[0] * 3.0, in[0] - 1.0}; });
  finish(start(graph, {vector({1, 2}).value()}));
  REQUIRE(sink.report().timeline.size() == 2);
  for (const report::TimelineEvent& event : sink.report().timeline) CHECK(event.thread == 0);
}

TEST_CASE_METHOD(Executing, "an error in one branch has its node and line, and the plan runs again",
                 "[execute]") {
  const auto meeting = std::make_shared<Meeting>();
  const GraphRef graph = trace({kLarge}, [&](Arguments in) {
    const Operand left = meet(meeting, in[0]) * 3.0;
    const Operand divisor = ops::cast(meet(meeting, in[0]) - 2.0, DType::Int32);
    runtime.user_span = [] { return Span{.line = 7}; };
    return Operands{left, apply(ops::kFloorDiv, {divisor, divisor}, {}, "ratio")};
  });
  const auto plan = std::make_shared<Plan>(graph);
  try {
    finish({plan, {large}, runtime});
    FAIL("Zero was divided by zero.");
  } catch (const Error& error) {
    CHECK(error.kind == ErrorKind::InvalidArgument);
    CHECK_THAT(error.message, ContainsSubstring("'ratio'"));
    CHECK(error.span.line == 7);
  }
  const Tensors results = finish({plan, {Tensor::full(DType::Float32, {kLarge}, 5)}, runtime});
  CHECK(results[0].number_at(0) == 15);
  CHECK(results[1].number_at(0) == 1);
}

TEST_CASE_METHOD(Executing, "a run can pause after every step, and gives the same", "[execute]") {
  const GraphRef graph = trace(PartialShape::scalar(), [this](Arguments in) {
    return Operands{count_to(in[0], 50), count_to(-in[0], 20)};
  });
  Execution execution = start(graph, {Tensor::scalar(0.5F)});
  int pauses = 0;
  for (std::int64_t fuel = 1; !execution.advance(fuel); fuel = 1) ++pauses;
  const Tensors results = execution.take_results();
  CHECK(pauses > 100);
  CHECK(floats(results[0]) == Floats{50.5});
  CHECK(floats(results[1]) == Floats{20.5});
}

TEST_CASE_METHOD(Executing, "endless branches can be cancelled, and let go of their tensors",
                 "[execute]") {
  const GraphRef graph = trace({kLarge}, [this](Arguments in) {
    const auto forever = [&](double step) {
      return loop(
          {ops::scalar_like(in[0], 0), in[0]}, [](Arguments x) { return is_below(x[0], 1); },
          [&](Arguments x) { return Operands{x[0], x[1] + (in[0] * step)}; })[1];
    };
    return Operands{forever(1), forever(2)};
  });
  {
    Execution execution = start(graph, {large});
    for (int slice = 0; slice < 3; ++slice) {
      std::int64_t fuel = 1000;
      CHECK_FALSE(execution.advance(fuel));
    }
    CHECK_FALSE(large.is_unique());
  }
  CHECK(large.is_unique());
  CHECK(floats(large) == Floats(kLarge, 2));
}

TEST_CASE_METHOD(Executing, "a cancelled run keeps the writes that it has made", "[execute]") {
  const Operand counter = variable(0);
  Function f = function([&](Arguments in) {
    return loop(
        {in[0]}, [](Arguments x) { return is_below(x[0], 1); },
        [&](Arguments x) {
          ops::assign_variable(counter, ops::read_variable(counter, DType::Float32) + 1.0);
          return Operands{x[0]};
        });
  });
  runtime.on_steps = [](std::int64_t) { throw Halt{HaltReason::Stopped, "Stopped."}; };
  CHECK_THROWS_AS(f(Operands{scalar(0)}), Halt);
  CHECK(ops::variable_value(counter.value()).number_at(0) > 100);
}

TEST_CASE_METHOD(Executing, "inputs of another number or dtype are refused", "[execute]") {
  const GraphRef graph = trace({1}, [](Arguments in) { return Operands{-in[0]}; });
  CHECK_THROWS_AS(start(graph, {}), Error);
  CHECK_THROWS_AS(start(graph, {Tensor::full(DType::Int32, {1}, 0)}), Error);
}

}  // namespace
}  // namespace tracelab
