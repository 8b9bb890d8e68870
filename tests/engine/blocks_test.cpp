#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>

#include "tests/engine/run_program.h"

namespace tracelab {
namespace {

using Catch::Matchers::ContainsSubstring;

// Lines count from the one after the opening quote.
report::Report run_blocks(const std::string& body) {
  TestProgram program;
  program.run("import keras\nimport tensorflow as tf\nfrom tracelab import blocks");
  return program.run(body.substr(1));
}

TEST_CASE("the report has a network's links, outputs and derivatives", "[blocks]") {
  const auto report = run_blocks(R"(
source, square, total = blocks.FunctionBlock(), blocks.FunctionBlock(tf.square), blocks.Add()
blocks.Sequential(source, square, total)
source.link_forward(total)
source.transform(tf.range(8.0))
total.differentiate())");
  REQUIRE(report.blocks.size() == 3);
  CHECK(report.blocks[1].name == "square");
  CHECK(report.blocks[1].span.line == 1);
  CHECK(report.blocks[2].previous == std::vector{1, 0});
  const report::Glimpse& output = report.blocks[2].forward.value().tensors.at(0);
  CHECK(output.type == "float32(8,)");
  CHECK(output.elements.at(3) == "12.0");
  CHECK(report.blocks[0].backward.value().tensors.at(0).elements.at(3) == "7.0");
}

TEST_CASE("a block differentiates the loops and branches that really ran", "[blocks]") {
  CHECK(output_of(run_blocks(R"(
def grow(x):
    while x < 100.0:
        x = x * x if x > 2.0 else x + 2.0
    return x
block = blocks.FunctionBlock(grow)
print(float(block.transform(1.0)), float(block.differentiate()[0])))")) == "6561.0 17496.0\n");
}

TEST_CASE("a derivative uses the random numbers that its output used", "[blocks]") {
  CHECK(output_of(run_blocks(R"(
block = blocks.FunctionBlock(lambda x: tf.nn.dropout(x, 0.5))
output = block.transform(tf.ones([64]))
print(bool(tf.reduce_all(output == block.differentiate()[0]))))")) == "True\n");
}

TEST_CASE("a Keras layer is built by its block, and trained by it", "[blocks]") {
  CHECK(output_of(run_blocks(R"(
layer = keras.layers.Dense(1, kernel_initializer="ones")
block = blocks.FunctionBlock(layer)
block.transform([[1.0, 2.0]])
block.differentiate()
block.gradient_descent(0.5)
print(block.transform([[2.0, 0.0], [0.0, 0.0]]).numpy().tolist()))")) == "[[0.5], [-0.5]]\n");
}

TEST_CASE("a wrong use of blocks is an exception with its line", "[blocks]") {
  const std::pair<std::string, std::string> mistakes[] = {
      {"blocks.ReLU().link_forward(tf.tanh)", "Only blocks can be linked"},
      {"blocks.Linear(2, 3).transform([[1.0]])", "needs the shape (1, 2), not (1, 1)"},
      {"blocks.FunctionBlock(lambda x: [x, x]).transform(1.0)", "must return one tensor"},
      {"b = blocks.Tanh(); b.transform(1.0); b.differentiate([1, 2])", "derivative is float32(2,)"},
      {"blocks.Bias(1).gradient_descent(0.1)", "will never come"},
      {"tf.function(lambda: blocks.Tanh().transform(1.0))()", "inside a traced function"},
  };
  for (const auto& [line, message] : mistakes) {
    const report::Failure failure = run_blocks("\npass\n" + line).failure.value();
    CHECK(failure.kind == report::FailureKind::Exception);
    CHECK(failure.span.line == 2);
    CHECK_THAT(failure.message, ContainsSubstring(message));
  }
}

}  // namespace
}  // namespace tracelab
