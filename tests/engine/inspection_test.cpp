#include <catch2/catch_test_macros.hpp>
#include <cstdint>
#include <map>

#include "tests/engine/run_program.h"

namespace tracelab {
namespace {

TEST_CASE("a trace lists the lines that ran, with the ops that each made", "[report]") {
  const auto report = run_program(R"(import tensorflow as tf
@tf.function
def f(x, flag):
    scale = 2.0
    if flag:
        x = -x
    if x > 0:
        x = x * scale
    return x
f(tf.constant(1.0), False)
)");
  std::map<std::int64_t, std::int64_t> ops;
  for (const report::TracedLine& line : report.traces.at(0).lines) ops[line.line] = line.op_count;
  CHECK(ops.at(4) == 0);
  CHECK(ops.at(5) == 0);
  CHECK(!ops.contains(6));
  CHECK(ops.at(8) == 3);  // Const, Mul, and the Identity that returns the product.
  CHECK(!ops.contains(10));
}

TEST_CASE("an input signature can be forced on the functions of one name", "[report]") {
  TestProgram program{{.input_signatures = {{"f", "[tf.TensorSpec([None])]"}}}};
  const auto report = program.run(R"(import tensorflow
compiled = tensorflow.function(autograph=False)
@compiled
def f(x): return x
@compiled
def g(x): return x
for n in (1, 2):
    f(tensorflow.ones([n]))
    g(tensorflow.ones([n]))
)");
  CHECK(report.traces.size() == 3);
  CHECK(report.functions.at(0).has_input_signature);
  CHECK(!report.functions.at(1).has_input_signature);
  CHECK(program.run("f(tensorflow.ones([2, 2]))").failure.value().type == "TypeError");
}

TEST_CASE("a function that was never called tells how it is set up", "[report]") {
  TestProgram program;
  program.run("import tensorflow as tf\nf = tf.function(abs, reduce_retracing=True)");
  CHECK(program.engine.callables().at(0).reduce_retracing);
}

}  // namespace
}  // namespace tracelab
