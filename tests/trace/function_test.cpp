#include "trace/function.h"

#include <catch2/catch_test_macros.hpp>

#include "base/error.h"
#include "execute/plan.h"
#include "ops/elementwise.h"
#include "ops/variables.h"
#include "tests/trace/program.h"
#include "trace/control_flow.h"
#include "trace/runtime.h"

namespace tracelab {
namespace {

std::vector<float> call(Function& function, const Operand& x) {
  const Tensor result = function({&x, 1})[0].value();
  return {result.elements<float>().begin(), result.elements<float>().end()};
}

const Graph& only_graph(const Function& function) {
  return *function.cache().entries().at(0).function->graph();
}

Operands twice(Arguments in) { return {in[0] + in[0]}; }

TEST_CASE_METHOD(Program, "a C++ lambda is traced once, optimized and run", "[trace]") {
  int traces = 0;
  Function f = function([&traces](Arguments in) -> Operands {
    ++traces;
    const Operand six = ops::scalar_like(in[0], 2) * 3.0;
    const Operand unused = in[0] - 1.0;
    return {apply(ops::kTanh, {in[0] * six}) - apply(ops::kTanh, {in[0] * six}) + in[0] * six};
  });
  runtime.options().optimizer.set_enabled("fusion", false);

  CHECK(call(f, vector({1, 2})) == std::vector<float>{6, 12});
  CHECK(call(f, vector({3, 4})) == std::vector<float>{18, 24});
  CHECK(traces == 1);

  const Names traced = op_types(only_graph(f));
  const Names optimized = op_types(*f.cache().entries()[0].function->plan()->graph());
  CHECK(std::ranges::count(traced, "Mul") == 4);
  CHECK(std::ranges::count(traced, "Tanh") == 2);
  CHECK(std::ranges::count(traced, "Sub") == 2);
  CHECK(std::ranges::count(optimized, "Mul") == 1);
  CHECK(std::ranges::count(optimized, "Tanh") == 1);
  CHECK(std::ranges::count(optimized, "Sub") == 1);
}

TEST_CASE_METHOD(Program, "a new shape retraces, and the report says why", "[cache]") {
  Function f = function(twice);
  for (const auto& values : {std::vector<float>{1}, {2}, {1, 2}, {1, 2, 3}})
    call(f, vector(values));

  const report::Report& report = sink.report();
  REQUIRE(report.traces.size() == 3);
  CHECK(report.traces[0].times_used == 2);
  const report::Difference& difference = report.traces[1].reason.differences.at(0);
  CHECK(difference.path == "x");
  CHECK(difference.cause == report::Cause::Shape);
  CHECK(difference.before == "float32(1,)");
  CHECK(difference.after == "float32(2,)");
  CHECK(
      report.functions[0].advice.starts_with("Set reduce_retracing=True: 2 traces instead of 3."));
}

TEST_CASE_METHOD(Program, "reduce_retracing relaxes a dimension that has differed", "[cache]") {
  Function f = function(twice, true);
  for (const auto& values : {std::vector<float>{1}, {1, 2}}) call(f, vector(values));
  CHECK(call(f, vector({1, 2, 3})) == std::vector<float>{2, 4, 6});

  REQUIRE(sink.report().traces.size() == 2);
  CHECK(sink.report().traces[1].relaxed);
  CHECK(sink.report().traces[1].parameters[0].type ==
        "TensorSpec(shape=(None,), dtype=tf.float32, name=None)");
}

TEST_CASE_METHOD(Program, "an input_signature serves what fits and refuses the rest", "[cache]") {
  const std::vector<TensorSpec> signature{{.shape = PartialShape::of_rank(1)}};
  Function f{runtime, {.name = "f", .parameters = {"x"}, .input_signature = signature}, twice};
  call(f, vector({1}));
  call(f, vector({1, 2}));
  CHECK_THROWS_AS(call(f, scalar(1)), Error);
  CHECK(f.cache().entries().size() == 1);
}

TEST_CASE_METHOD(Program, "a failed trace leaves no entry and no open graph", "[trace]") {
  Function f = function([this](Arguments in) -> Operands { return {in[0] + vector({1, 2, 3})}; });
  CHECK_THROWS_AS(call(f, vector({1, 2})), Error);
  CHECK(f.cache().entries().empty());
  CHECK_FALSE(runtime.is_tracing());
}

TEST_CASE_METHOD(Program, "a captured variable is read and written on every call", "[trace]") {
  const Operand total = variable(10);
  Function f = function([&total](Arguments in) -> Operands {
    ops::assign_variable(total, ops::read_variable(total, DType::Float32) + in[0]);
    return {ops::read_variable(total, DType::Float32)};
  });
  CHECK(call(f, scalar(1))[0] == 11);
  CHECK(call(f, scalar(5))[0] == 16);
  CHECK(op_types(only_graph(f)) == Names{"Placeholder", "Placeholder", "ReadVariableOp", "AddV2",
                                         "AssignVariableOp", "ReadVariableOp", "Identity", "NoOp"});
  CHECK(only_graph(f).nodes[5].control_inputs == std::vector<NodeId>{4});
}

TEST_CASE_METHOD(Program, "one graph holds both branches of an If", "[control flow]") {
  Function f = function([this](Arguments in) {
    const Operand positive = apply(ops::kGreater, {in[0], ops::scalar_like(in[0], 0)});
    BranchBuilder cond{runtime, BranchBuilder::Kind::If, positive, "cond"};
    cond.begin_branch();
    cond.end_branch(Operands{in[0] * 2.0});
    cond.begin_branch();
    cond.end_branch(Operands{-in[0]});
    return cond.finish();
  });
  CHECK(call(f, scalar(3))[0] == 6);
  CHECK(call(f, scalar(-4))[0] == 4);
  CHECK(op_types(only_graph(f)) ==
        Names{"Placeholder", "Const", "Greater", "StatelessIf", "Identity", "Identity"});
}

TEST_CASE_METHOD(Program, "a While runs as often as its condition says", "[control flow]") {
  Function f = function([this](Arguments in) {
    WhileBuilder loop{runtime, {ops::scalar_like(in[0], 1)}, {}};
    loop.end_condition(apply(ops::kLess, {loop.begin_condition()[0], in[0]}));
    loop.end_body(Operands{loop.begin_body()[0] * 2.0});
    return loop.finish();
  });
  CHECK(call(f, scalar(100))[0] == 128);
  CHECK(call(f, scalar(0))[0] == 1);
}

TEST_CASE_METHOD(Program, "a tensor cannot be used outside its graph", "[trace]") {
  Operand leaked;
  Function f = function([&leaked](Arguments in) { return Operands{leaked = in[0] + 1.0}; });
  call(f, scalar(1));
  CHECK_THROWS_AS(leaked + 1.0, Error);
}

}  // namespace
}  // namespace tracelab
