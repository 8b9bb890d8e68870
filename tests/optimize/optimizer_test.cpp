#include "optimize/optimizer.h"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <limits>
#include <random>
#include <set>

#include "base/error.h"
#include "execute/execution.h"
#include "ops/elementwise.h"
#include "ops/linear_algebra.h"
#include "ops/neural.h"
#include "ops/reductions.h"
#include "ops/variables.h"
#include "tests/trace/program.h"

namespace tracelab {
namespace {

OptimizerOptions without(std::initializer_list<std::string_view> passes) {
  OptimizerOptions options;
  for (const std::string_view pass : passes) options.set_enabled(pass, false);
  return options;
}

Names compute_ops(const Graph& graph) {
  Names types = op_types(graph);
  std::erase_if(types, [](const std::string& type) {
    return type == "Const" || type == "Placeholder" || type == "Identity" || type == "NoOp";
  });
  return types;
}

struct Optimizing : Program {
  static Names left_of(const GraphRef& graph) {
    return compute_ops(*optimize(graph, without({"fusion"})).graph);
  }

  Tensor run(const GraphRef& graph, Tensors inputs) {
    Execution execution{std::make_shared<Plan>(graph), std::move(inputs), runtime};
    runtime.run_to_end([&](std::int64_t& fuel) { return execution.advance(fuel); });
    return execution.take_results()[0];
  }

  // Every op in it is exact on small integers, however it is regrouped.
  GraphRef random_graph(unsigned seed) {
    return trace({3}, [seed](Arguments in) {
      std::mt19937 random{seed};
      Operands values{in[0]};
      for (int step = 0; step < 12; ++step) {
        const Operand a = values[random() % values.size()];
        const Operand b = values[random() % values.size()];
        const double number = random() % 3;
        const Operands choices{a + b,
                               a - b,
                               -a,
                               a * number,
                               number + a,
                               number - a,
                               apply(ops::kMaximum, {a, b}),
                               apply(ops::kAbs, {a}),
                               ops::add_n(Operands{a, b, a})};
        values.push_back(choices[random() % choices.size()]);
      }
      return Operands{values[12] + values[11] + values[10]};
    });
  }
};

Operands tangle(Arguments in) {
  const Operand six = ops::scalar_like(in[0], 2) * 3.0;
  const Operand unused = apply(ops::kExp, {in[0]});
  return {apply(ops::kTanh, {-(-in[0]) * six}) - apply(ops::kTanh, {six * in[0]}) * 1.0};
}

TEST_CASE_METHOD(Optimizing, "passes open the way for each other", "[optimize]") {
  CHECK(left_of(trace({2}, tangle)) == Names{"Mul", "Tanh", "Sub"});
}

TEST_CASE_METHOD(Optimizing, "an optimized graph is a fixed point", "[optimize]") {
  const GraphRef once = optimize(trace({2}, tangle), without({"fusion"})).graph;
  CHECK(optimize(once, without({"fusion"})).rewrites.empty());
}

TEST_CASE_METHOD(Optimizing, "a pass that is switched off makes no rewrite", "[optimize]") {
  const GraphRef graph = trace({2}, tangle);
  std::set<std::string_view> passes;
  for (const Rewrite& rewrite : optimize(graph).rewrites) passes.insert(rewrite.pass);
  REQUIRE(passes.size() >= 4);
  for (const std::string_view pass : passes) {
    CHECK_FALSE(
        std::ranges::contains(optimize(graph, without({pass})).rewrites, pass, &Rewrite::pass));
  }
  OptimizerOptions none;
  none.disable_all();
  CHECK(op_types(*optimize(graph, none).graph) == op_types(*graph));
  CHECK_THROWS_AS(none.set_enabled("folding", true), Error);
}

TEST_CASE_METHOD(Optimizing, "the log accounts for every node that comes or goes", "[optimize]") {
  const GraphRef graph = trace({2}, tangle);
  std::set<std::string> names;
  for (const Node& node : graph->nodes) names.insert(node.name);
  std::size_t count = 0;
  for (const Rewrite& rewrite : optimize(graph).rewrites) {
    CAPTURE(rewrite.rule);
    CHECK(rewrite.explanation.ends_with('.'));
    for (const std::string& name : rewrite.removed) CHECK(names.erase(name) == 1);
    for (const std::string& name : rewrite.added) CHECK(names.insert(name).second);
    const GraphRef so_far = optimize(graph, {}, ++count).graph;
    std::set<std::string> present;
    for (const Node& node : so_far->nodes) present.insert(node.name);
    CHECK(present == names);
  }
  CHECK(count > 5);
}

TEST_CASE_METHOD(Optimizing, "random graphs keep their results, and never grow", "[optimize]") {
  const Tensor x = vector({3, -2, 5}).value();
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const GraphRef graph = random_graph(seed);
    const GraphRef optimized = optimize(graph).graph;
    CHECK(floats(run(optimized, {x})) == floats(run(graph, {x})));
    CHECK(optimized->nodes.size() < graph->nodes.size());
  }
}

TEST_CASE_METHOD(Optimizing, "a float times zero can still be NaN", "[optimize]") {
  const GraphRef graph = trace({1}, [](Arguments in) { return Operands{in[0] * 0.0}; });
  const Tensor infinity = vector({std::numeric_limits<float>::infinity()}).value();
  CHECK(std::isnan(floats(run(optimize(graph).graph, {infinity}))[0]));
}

TEST_CASE_METHOD(Optimizing, "reads merge only where no write comes between", "[optimize]") {
  const Operand total = variable(1);
  const auto read = [&] { return ops::read_variable(total, DType::Float32); };
  const GraphRef graph = trace(PartialShape::scalar(), [&](Arguments in) {
    const Operand first = read();
    ops::assign_variable(total, (first + in[0]) * read());
    return Operands{read()};
  });
  CHECK(left_of(graph) ==
        Names{"ReadVariableOp", "AddV2", "Mul", "AssignVariableOp", "ReadVariableOp"});
  CHECK(floats(run(optimize(graph).graph, {Tensor::scalar(4.0F), total.value()})) == Floats{5});
}

TEST_CASE_METHOD(Optimizing, "what no iteration changes moves out of a loop", "[optimize]") {
  const GraphRef graph = trace(PartialShape::scalar(), [this](Arguments in) {
    return loop(
        {in[0]}, [](Arguments x) { return ops::apply_operator(ops::kLess, "less", x[0], 20); },
        [&](Arguments x) { return Operands{x[0] + apply(ops::kSquare, {in[0]})}; });
  });
  CHECK(left_of(graph) == Names{"Square", "StatelessWhile"});
  CHECK(floats(run(optimize(graph).graph, {Tensor::scalar(3.0F)})) == Floats{21});
}

TEST_CASE_METHOD(Optimizing, "fusion changes no bit", "[optimize]") {
  const GraphRef graph = trace({5, 5}, [](Arguments in) {
    const Operand bias = ops::reduce(ops::kMean, in[0], Shape{0});
    const Operand layer = apply(ops::kTanh, {ops::matmul(in[0], in[0]) + bias});
    return Operands{apply(ops::kExp, {layer * in[0]}) / (layer - bias)};
  });
  Floats values;
  for (int index = 0; index < 25; ++index) values.push_back(std::sin(static_cast<float>(index)));
  const Tensor x = Tensor::of<float>({5, 5}, values);
  const GraphRef fused = optimize(graph).graph;
  CHECK(compute_ops(*fused) == Names{"Mean", "_FusedMatMul", "_FusedElementwise"});
  CHECK(run(fused, {x}).is_identical_to(run(graph, {x})));
}

TEST_CASE_METHOD(Optimizing, "a chain of 20,000 ops takes a few steps, not one each",
                 "[optimize]") {
  const GraphRef graph = trace({1}, [](Arguments in) {
    Operand x = in[0];
    for (int count = 0; count < 20'000; ++count) x = x + 1.0;
    return Operands{x};
  });
  const Optimized optimized = optimize(graph);
  CHECK(compute_ops(*optimized.graph) == Names{"AddV2"});
  CHECK(optimized.rewrites.back().step < 10);
  CHECK(floats(run(optimized.graph, {vector({1}).value()})) == Floats{20'001});
}

}  // namespace
}  // namespace tracelab
