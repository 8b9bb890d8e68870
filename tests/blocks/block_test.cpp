#include "blocks/block.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "blocks/flow.h"
#include "blocks/ready_made.h"
#include "ops/elementwise.h"
#include "tests/execute/meeting.h"
#include "tests/trace/program.h"

namespace tracelab::blocks {
namespace {

using Catch::Matchers::ContainsSubstring;

Definition times(std::string name, double factor) {
  return {std::move(name), [factor](Arguments in) { return in[0] * factor; }, {}};
}

Definition difference() {
  return {"difference", [](Arguments in) { return in[0] - in[1]; }, {}};
}

struct Blocks : Program {
  autodiff::Differentiator differentiator{runtime};
  Network network{differentiator};
  Block source{network, {"source", {}, {}}};
  Tensor x = vector({1, 2}).value();
};

// The source feeds `twice` and `fivefold`, which `join` subtracts.
struct Diamond : Blocks {
  Diamond() {
    for (Block* side : {&twice, &fivefold}) {
      side->link_backward(source);
      side->link_forward(join);
    }
  }

  Block twice{network, times("twice", 2)};
  Block fivefold{network, times("fivefold", 5)};
  Block join{network, difference()};
};

TEST_CASE_METHOD(Diamond, "inputs come in link order, and derivatives add up", "[blocks]") {
  CHECK(floats(source.transform({x})) == Floats{1, 2});
  CHECK(floats(join.wait_for_transformed()) == Floats{-3, -6});
  CHECK(floats(join.differentiate()[1]) == Floats{-1, -1});
  CHECK(floats(source.wait_for_derivatives()[0]) == Floats{-3, -3});
  join.differentiate(vector({10, 0}).value());
  CHECK(floats(source.wait_for_derivatives()[0]) == Floats{-30, 0});
}

TEST_CASE_METHOD(Diamond, "links can change between runs", "[blocks]") {
  source.transform({x});
  twice.unlink_forward(join);
  twice.link_forward(join);
  CHECK_FALSE(join.transformed());
  CHECK_THROWS_WITH(join.differentiate(), ContainsSubstring("no output"));
  source.transform({x});
  CHECK(floats(join.transformed()) == Floats{3, 6});
  CHECK(sink.report().blocks[3].previous == std::vector{2, 1});
}

TEST_CASE_METHOD(Diamond, "a cycle, a second link and a missing link are refused", "[blocks]") {
  CHECK_THROWS_WITH(join.link_forward(source), ContainsSubstring("cycle"));
  CHECK_THROWS_WITH(join.link_forward(join), ContainsSubstring("cycle"));
  CHECK_THROWS_WITH(twice.link_forward(join), ContainsSubstring("exists already"));
  CHECK_THROWS_WITH(source.unlink_forward(join), ContainsSubstring("no link"));
}

TEST_CASE_METHOD(Diamond, "a wait that can never end names the block that it needs", "[blocks]") {
  Block side{network, times("side", 1)};
  source.link_forward(side);
  CHECK_THROWS_WITH(join.wait_for_transformed(), ContainsSubstring("transform() of 'source'"));
  source.transform({x});
  join.differentiate();
  CHECK_THROWS_WITH(source.wait_for_derivatives(), ContainsSubstring("differentiate() of 'side'"));
  side.differentiate();
  CHECK(floats(source.wait_for_derivatives()[0]) == Floats{-2, -2});
}

TEST_CASE_METHOD(Blocks, "a block never joins a new output with an old one", "[blocks]") {
  Block other{network, times("other", 10)};
  Block join{network, difference()};
  source.link_forward(join);
  other.link_forward(join);
  for (int round = 0; round < 2; ++round) {
    source.transform({x});
    CHECK_FALSE(join.transformed());
    other.transform({x});
    CHECK(floats(join.transformed()) == Floats{-9, -18});
  }
}

TEST_CASE_METHOD(Blocks, "sibling blocks run on different threads, both ways", "[blocks]") {
  const auto meeting = std::make_shared<Meeting>();
  const Definition attending{"attending", [&](Arguments in) { return meet(meeting, in[0]); },
                             [&](Arguments in) { return Operands{meet(meeting, in[0])}; }};
  Block left{network, attending};
  Block right{network, attending};
  Block join{network, difference()};
  for (Block* side : {&left, &right}) {
    side->link_backward(source);
    side->link_forward(join);
  }
  source.transform({x});
  join.differentiate();
  const auto& shown = sink.report().blocks;
  CHECK(shown[1].forward.value().thread != shown[2].forward.value().thread);
  CHECK(shown[1].backward.value().thread != shown[2].backward.value().thread);
}

TEST_CASE_METHOD(Blocks, "a manual derivative gets the upstream, the output and the inputs",
                 "[blocks]") {
  Block cube{network,
             {"cube", [](Arguments in) { return in[0] * in[0] * in[0]; },
              [](Arguments in) { return Operands{(in[0] * 100.0) + in[1] - in[2]}; }}};
  cube.transform({x});
  CHECK(floats(cube.differentiate()[0]) == Floats{100, 106});
}

TEST_CASE_METHOD(Blocks, "a derivative can do without what it does not need", "[blocks]") {
  Block exp{network, activation(ops::kExp)};
  exp.saves.inputs = false;
  const Tensor output = exp.transform({x});
  CHECK(exp.inputs().empty());
  CHECK(floats(exp.differentiate()[0]) == floats(output));
  exp.saves.transformed = false;
  exp.transform({x});
  CHECK_THROWS_WITH(exp.wait_for_transformed(), ContainsSubstring("not to save"));
  CHECK_THROWS_WITH(exp.differentiate(), ContainsSubstring("needs its transformed tensor"));
}

TEST_CASE_METHOD(Blocks, "an endless block can be cancelled, and the others run again",
                 "[blocks]") {
  const auto forever = [this](Arguments in) {
    return loop(
        {in[0]}, [](Arguments i) { return apply(ops::kEqual, {i[0], i[0]}); },
        [](Arguments i) { return Operands{-i[0]}; })[0];
  };
  {
    Block endless{network, {"endless", forever, [](Arguments in) { return Operands{in[0]}; }}};
    source.link_forward(endless);
    Flow flow{source, kForward, {Tensor::scalar(1.0F)}};
    std::int64_t fuel = 1000;
    CHECK_FALSE(flow.advance(fuel));
  }
  CHECK(floats(source.transform({x})) == Floats{1, 2});
}

TEST_CASE_METHOD(Blocks, "gradient descent fits a line", "[blocks]") {
  Sequential model{network,
                   {linear(runtime, Tensor::full(DType::Float32, {1, 1}, 0)),
                    bias(runtime, Tensor::full(DType::Float32, {1}, 0))}};
  Block cost{network, mean_squared_error()};
  model.last().link_forward(cost);
  source.link_forward(cost);
  for (int step = 0; step < 60; ++step) {
    source.transform({Tensor::of<float>({3, 1}, Floats{-1, 1, 3})});
    model.transform({Tensor::of<float>({3, 1}, Floats{-1, 0, 1})});
    cost.differentiate();
    model.gradient_descent(0.3);
  }
  CHECK(cost.transformed().number_at(0) < 1e-9);
}

}  // namespace
}  // namespace tracelab::blocks
