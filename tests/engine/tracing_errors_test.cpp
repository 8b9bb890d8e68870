#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>

#include "tests/engine/run_program.h"

namespace tracelab {
namespace {

using Catch::Matchers::ContainsSubstring;

struct Mistake {
  // Its lines count from the one after the opening quote.
  const char* program;
  const char* type;
  std::uint32_t line;
  const char* message;
  const char* fix;
};

constexpr Mistake kMistakes[] = {
    {R"(
      @tf.function
      def f(x):
          positive = x > 0
          return [1 for _ in "a" if positive]
      f(one))",
     "OperatorNotAllowedInGraphError", 4, "`positive` (the tensor 'Greater:0' of line 3)",
     "tf.cond"},
    {R"(
      @tf.function
      def f(x):
          loss = x * 2
          print(loss.numpy())
      f(one))",
     "AttributeError", 4, "no .numpy() for `loss`", "tf.print"},
    {R"(
      @tf.function
      def f(batch):
          return np.sum(np.array(batch["x"]))
      f({"x": one}))",
     "NotImplementedError", 3, "NumPy cannot read `batch['x']`", "TensorFlow ops"},
    {R"(
      class Model:
          @tf.function
          def step(self):
              self.w = tf.Variable(1.0)
      model = Model()
      model.step())",
     "ValueError", 4, "`step` is being traced again, and creates the variable `self.w`", "outside"},
    {R"(
      @tf.function
      def f(late):
          if late:
              slot = tf.Variable(1.0)
      f(False)
      f(True))",
     "ValueError", 6, "the variable `slot` at line 4", "outside"},
    {R"(
      @tf.function
      def f(x):
          results = []
          for i in tf.range(3.0):
              results.append(x * i)
          return tf.stack(results)
      f(one))",
     "InaccessibleTensorError", 6, "`results[0]` (the tensor 'while/mul:0' of line 5)",
     "tf.TensorArray"},
    {R"(
      @tf.function
      def f(x):
          global leaked
          leaked = x + 1
      f(one)
      leaked + 1)",
     "TypeError", 6, "`leaked` (the tensor 'add:0' of line 4)", "Return it"},
    {R"(
      seen = []
      tf.function(lambda x: seen.append(x))(one)
      seen[0].numpy())",
     "AttributeError", 3, "`seen[0]`", "Return it"},
    {R"(
      @tf.function
      def f(x):
          rows = x[None]
          for _ in tf.range(3):
              rows = tf.concat([rows, rows], 0)
          return rows
      f(one))",
     "ValueError", 4, "rows", "shape_invariants"},
    {R"(
      @tf.function
      def f(x):
          if x > 0:
              scale = 1
          else:
              scale = 1.5
          return scale
      f(one))",
     "TypeError", 3, "scale", "one dtype"},
    {R"(
      spec = {"ids": [tf.TensorSpec([], tf.int32)], "x": tf.TensorSpec([])}
      f = tf.function(lambda batch: batch, input_signature=[spec])
      f({"ids": [one], "x": one}))",
     "TypeError", 3, "`batch['ids'][0]` does not fit the signature: it must be int32", "tf.cast"},
    {R"(
      @tf.function(reduce_retracing=True)
      def f(x):
          return tf.reshape(x, [x.shape[0], -1])
      f(tf.ones([1, 2]))
      f(tf.ones([2, 2])))",
     "TypeError", 3, "None", "tf.shape(x)"},
    {R"(
      @tf.function
      def f(index):
          return ["a", "b"][index]
      f(tf.constant(0)))",
     "TypeError", 3, "list indices", "tf.gather"},
    {R"(
      class Model:
          k = 1
          @tf.function
          def step(self):
              return self.k
      Model().step())",
     "AttributeError", 5, "NoneType", "keep the object"},
    {R"(
      @tf.function
      def down(n):
          return down(n - 1) if n > 0 else n
      down(one))",
     "StagingError", 3, "RecursionError", "recursion on a tensor"},
};

TEST_CASE("a common mistake is told in the user's terms, with its line and fix", "[errors]") {
  const Mistake& mistake = kMistakes[GENERATE(range(std::size_t{0}, std::size(kMistakes)))];
  CAPTURE(mistake.program);
  TestProgram program;
  program.run("import numpy as np\nimport tensorflow as tf\none = tf.constant(1.0)");
  const auto failure = program.run(std::string{mistake.program}.substr(1)).failure;
  REQUIRE(failure);
  CHECK(failure->type == mistake.type);
  CHECK(failure->span.line == mistake.line);
  CHECK_THAT(failure->message, ContainsSubstring(mistake.message));
  CHECK_THAT(failure->fix, ContainsSubstring(mistake.fix));
}

}  // namespace
}  // namespace tracelab
