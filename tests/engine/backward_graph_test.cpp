#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "tests/engine/run_program.h"

namespace tracelab {
namespace {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("a trace has a backward graph once a gradient is taken through it", "[gradients]") {
  TestProgram program;
  const auto before = program.run(R"(
    import tensorflow as tf
    wave, x = tf.function(tf.sin), tf.Variable(1.0)
    wave(x)
  )");
  CHECK_FALSE(before.traces.at(0).has_backward);
  CHECK_THROWS(program.engine.graph_def_text({.backward = true}));

  const auto after = program.run(R"(
    with tf.GradientTape() as tape:
        y = wave(x)
    tape.gradient(y, x)
  )");
  CHECK(after.traces.at(0).has_backward);
  CHECK_THAT(program.engine.graph_def_text({}), !ContainsSubstring("op: \"Cos\""));
  CHECK_THAT(program.engine.graph_def_text({.backward = true}), ContainsSubstring("op: \"Cos\""));
}

}  // namespace
}  // namespace tracelab
