#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>
#include <vector>

#include "tests/engine/run_program.h"

namespace tracelab {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;
using report::Cause;

// `f` takes anything, and `calls` may define more.
report::Report run_calls(const std::string& calls, const std::string& options = "") {
  TestProgram program;
  program.run(R"(
import collections, dataclasses
import numpy as np
import tensorflow as tf
Pair = collections.namedtuple("Pair", "left right")
class Config: pass
@dataclasses.dataclass(frozen=True)
class Frozen:
    rate: float
one, two = tf.ones([1]), tf.ones([2])
v, w = tf.Variable([1.0]), tf.Variable([2.0])
f = tf.function(lambda x: None, )" +
              options + ")");
  report::Report report = program.run(calls);
  if (report.failure) FAIL(report.failure->message);
  return report;
}

std::string text_of(const report::Difference& difference) {
  return difference.path + ": " + difference.before + " -> " + difference.after;
}

struct Miss {
  const char* calls;
  Cause cause;
  const char* difference;
  const char* fix;
  // The same calls with the fix applied.
  const char* corrected;
};

constexpr Miss kMisses[] = {
    {"f(one); f(two)", Cause::Shape, "x: float32(1,) -> float32(2,)", "input_signature",
     "g = tf.function(lambda x: x, input_signature=[tf.TensorSpec([None])]); g(one); g(two)"},
    {"f([1, one]); f([1, tf.ones([1, 1])])", Cause::Rank, "x[1]: float32(1,) -> float32(1, 1)",
     "reduce_retracing", "f([1, one]); f([1, tf.reshape(tf.ones([1, 1]), [-1])])"},
    {"f(one); f(np.ones(1))", Cause::Dtype, "x: float32(1,) -> float64(1,)",
     "tf.cast(..., tf.float32)", "f(one); f(tf.cast(np.ones(1), tf.float32))"},
    {"f(1); f(2)", Cause::Value, "x: 1 -> 2", "as a tensor",
     "f(tf.constant(1)); f(tf.constant(2))"},
    {"f({'a': Pair(1, 'p')}); f({'a': Pair(1, 'q')})", Cause::Value, "x['a'].right: 'p' -> 'q'",
     "`x['a'].right`", "for s in 'pq': f({'a': Pair(1, tf.constant(s))})"},
    {"f(True); f(False)", Cause::Value, "x: True -> False", "Nothing needs to change",
     "f(True); f(True)"},
    {"a, b = Config(), Config(); f(a); f(b)", Cause::Identity,
     "x: <Config object #1> -> <Config object #2>", "tensors that it holds",
     "a = Config(); f(a); f(a)"},
    {"f(Frozen(1)); f(Frozen(1))", Cause::Identity,
     "x: <Frozen object #1, since deleted> -> <Frozen object #2>", "keep it in a variable",
     "kept = Frozen(1); f(kept); f(Frozen(1))"},
    {"for _ in 'ab': f(lambda: 1)", Cause::Identity,
     "x: <function <lambda> #1, since deleted> -> <function <lambda> #2>", "each lambda",
     "g = lambda: 1; f(g); f(g)"},
    {"f([1]); f([1, 2])", Cause::Structure, "x: [1] -> [1, 2]", "into one tensor",
     "f([1, 2]); f([1, 2])"},
    {"f([1]); f((1,))", Cause::Structure, "x: [1] -> (1,)", "same kind of container",
     "f([1]); f(list((1,)))"},
    {"f({'a': 1}); f({'b': 1})", Cause::Structure, "x: {'a': 1} -> {'b': 1}", "same keys",
     "f({'a': 1, 'b': 1}); f({'b': 1, 'a': 1})"},
    {"f(tf.constant(1)); f(1)", Cause::Structure, "x: int32() -> 1", "tf.convert_to_tensor",
     "f(tf.constant(1)); f(tf.convert_to_tensor(1))"},
    {"f(one); f(v)", Cause::Structure, "x: float32(1,) -> variable #0 float32(1,)", "read_value",
     "f(one); f(v.read_value())"},
    {"f([v, w]); f([v, v])", Cause::Structure,
     "x[1]: variable #1 float32(1,) -> variable #0 float32(1,)", "Nothing needs to change",
     "f([v, w]); f([w, v])"},
    {"g = tf.function(lambda *x: x); g(1); g(1, 2)", Cause::Structure,
     "arguments: (x_0) -> (x_0, x_1)", "same number of arguments",
     "g = tf.function(lambda *x: x); g(1, 2); g(1, 2)"},
};

TEST_CASE("a retrace names what differed and its fix, and the fixed calls hit", "[retrace]") {
  const Miss& miss = kMisses[GENERATE(range(std::size_t{0}, std::size(kMisses)))];
  CAPTURE(miss.calls);
  const auto report = run_calls(miss.calls);
  REQUIRE(report.traces.size() == 2);
  const report::Reason& reason = report.traces[1].reason;
  CHECK(reason.cause == miss.cause);
  CHECK(reason.nearest == report.traces[0].id);
  REQUIRE(reason.differences.size() == 1);
  CHECK(text_of(reason.differences[0]) == miss.difference);
  CHECK_THAT(reason.fix, ContainsSubstring(miss.fix));

  const auto corrected = run_calls(miss.corrected);
  REQUIRE(corrected.traces.size() == 1);
  CHECK(corrected.traces[0].reason.cause == Cause::FirstCall);
  CHECK(corrected.functions[0].calls == 2);
  CHECK(corrected.functions[0].advice.empty());
}

TEST_CASE("a miss is compared with the nearest trace, in every leaf", "[retrace]") {
  const auto report = run_calls("f([1, one]); f(['a', 'b', 'c']); f([2, two])");
  const report::Reason& reason = report.traces.at(2).reason;
  CHECK(reason.nearest == report.traces[0].id);
  REQUIRE(reason.differences.size() == 2);
  CHECK(text_of(reason.differences[0]) == "x[0]: 1 -> 2");
  CHECK(text_of(reason.differences[1]) == "x[1]: float32(1,) -> float32(2,)");
}

std::vector<Cause> causes_of(const std::string& calls) {
  std::vector<Cause> causes;
  for (const report::Trace& trace : run_calls(calls).traces) causes.push_back(trace.reason.cause);
  return causes;
}

TEST_CASE("a first call that creates variables traces twice", "[retrace]") {
  const std::string function = R"(
@tf.function
def g():
    if not made: made.append(tf.Variable(1))
g(); g())";
  CHECK(causes_of("made = []" + function) ==
        std::vector{Cause::FirstCall, Cause::VariablesCreated});
  CHECK(causes_of("made = [v]" + function) == std::vector{Cause::FirstCall});
}

TEST_CASE("each instance and each tf.function has a cache of its own", "[retrace]") {
  const std::string model = R"(
class Model:
    @tf.function
    def run(self): pass
a, b = Model(), Model()
)";
  CHECK(causes_of(model + "a.run(); b.run()") == std::vector{Cause::FirstCall, Cause::NewInstance});
  CHECK(causes_of(model + "a.run(); a.run()") == std::vector{Cause::FirstCall});
  CHECK(causes_of("for _ in 'ab': tf.function(lambda: 1)()") ==
        std::vector{Cause::FirstCall, Cause::NewFunction});
  CHECK(causes_of("g = tf.function(lambda: 1)\nfor _ in 'ab': g()") ==
        std::vector{Cause::FirstCall});
}

struct Advice {
  const char* argument;
  const char* advice;
  // The advice followed.
  const char* corrected_argument;
  const char* corrected_options;
  std::size_t traces;
};

constexpr Advice kAdvice[] = {
    {"tf.ones([i, 2])", "Set reduce_retracing=True: 2 traces instead of 30.", "tf.ones([i, 2])",
     "reduce_retracing=True", 2},
    {"tf.ones([i, 2])", "Or set input_signature=[tf.TensorSpec((None, 2), tf.float32)]: 1 trace.",
     "tf.ones([i, 2])", "input_signature=[tf.TensorSpec((None, 2), tf.float32)]", 1},
    {"i", "Pass `x` as a tensor, with tf.constant: 1 trace instead of 30.", "tf.constant(i)", "",
     1},
    {"str(i)", "Pass `x` as a tensor, with tf.constant: 1 trace instead of 30.",
     "tf.constant(str(i))", "", 1},
    {"[0.5, i / 2]", "Pass `x` as a tensor, with tf.constant: 1 trace instead of 30.",
     "tf.constant([0.5, i / 2])", "", 1},
    {"[7] * i", "with tf.constant, and set reduce_retracing=True: 2 traces instead of 30.",
     "tf.constant([7] * i)", "reduce_retracing=True", 2},
    {"{'step': i, 'data': tf.ones([i]), 'flag': i % 2 == 0}",
     "Pass `x['step']` as a tensor, with tf.constant, and set reduce_retracing=True: 4 traces",
     "{'step': tf.constant(i), 'data': tf.ones([i]), 'flag': i % 2 == 0}", "reduce_retracing=True",
     4},
};

report::Report run_30_calls(const std::string& argument, const std::string& options = "") {
  return run_calls("for i in range(1, 31): f(" + argument + ")", options);
}

TEST_CASE("advice gives the number of traces that following it really gives", "[retrace]") {
  const Advice& advice = kAdvice[GENERATE(range(std::size_t{0}, std::size(kAdvice)))];
  CAPTURE(advice.argument);
  CHECK_THAT(run_30_calls(advice.argument).functions.at(0).advice,
             ContainsSubstring(advice.advice));
  const auto corrected = run_30_calls(advice.corrected_argument, advice.corrected_options);
  CHECK(corrected.traces.size() == advice.traces);
  CHECK(corrected.functions.at(0).advice.empty());
}

TEST_CASE("reduce_retracing is not advised where it would not help", "[retrace]") {
  const std::string argument = GENERATE("i", "Config()", "[one] * i", "[Config(), tf.ones([i])]",
                                        "tf.ones([1], 'int32' if i % 2 else 'float32')");
  CAPTURE(argument);
  const auto report = run_30_calls(argument);
  CHECK(run_30_calls(argument, "reduce_retracing=True").traces.size() == report.traces.size());
  CHECK_THAT(report.functions.at(0).advice, !ContainsSubstring("reduce_retracing"));
  for (const report::Trace& trace : report.traces) {
    CHECK_THAT(trace.reason.fix, !ContainsSubstring("reduce_retracing"));
  }
}

TEST_CASE("advice to relax shapes warns of a line that reads one", "[retrace]") {
  const auto advice_with = [](const std::string& size) {
    return run_calls("@tf.function\ndef g(x):\n  return tf.reshape(x, [" + size +
                     ", -1])\nfor i in range(1, 5): g(tf.ones([i, 2]))")
        .functions.at(0)
        .advice;
  };
  CHECK_THAT(advice_with("x.shape[0]"), ContainsSubstring("Line 3 reads a .shape"));
  CHECK_THAT(advice_with("tf.shape(x)[0]"),
             StartsWith("Set reduce_retracing") && !ContainsSubstring("Line"));
}

TEST_CASE("repeated hits fold into one row", "[retrace]") {
  const auto report = run_30_calls("one");
  REQUIRE(report.calls.size() == 2);
  CHECK(report.calls[0].outcome == report::Outcome::Traced);
  CHECK(report.calls[1].count == 29);
  CHECK(report.traces.at(0).times_used == 30);
}

}  // namespace
}  // namespace tracelab
