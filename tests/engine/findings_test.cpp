#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>
#include <vector>

#include "tests/engine/run_program.h"

namespace tracelab {
namespace {

using Catch::Matchers::ContainsSubstring;
using Sightings = std::vector<std::string>;

// Lines count from the one after the opening quote.
report::Report run_with_imports(const std::string& body) {
  TestProgram program;
  program.run("import random, time\nimport numpy as np\nimport tensorflow as tf\nx = tf.ones([2])");
  report::Report report = program.run(body.substr(1));
  if (report.failure) FAIL(report.failure->message);
  return report;
}

Sightings sightings(const std::string& body) {
  Sightings found;
  for (const report::Finding& finding : run_with_imports(body).findings) {
    CHECK_FALSE(finding.fix.empty());
    found.push_back(finding.code + ":" + std::to_string(finding.span.line));
  }
  return found;
}

TEST_CASE("an attribute that changes after the trace is stale", "[findings]") {
  const auto report = run_with_imports(R"(
    class Scaler:
        factor = 2.0
        @tf.function
        def scale(self, x):
            return self.factor * x
    scaler = Scaler()
    scaler.scale(x)
    scaler.factor = 3.0
    scaler.scale(x)
  )");
  REQUIRE(report.findings.size() == 1);
  CHECK(report.findings[0].code == "stale-value");
  CHECK(report.findings[0].span.line == 5);
  CHECK(report.findings[0].message ==
        "`self.factor` was 2.0 when traced and is 3.0 now; the graph still uses 2.0");
}

TEST_CASE("a variable or an argument is never stale", "[findings]") {
  CHECK(sightings(R"(
    class Scaler:
        def __init__(self):
            self._factor = tf.Variable(2.0)
        @property
        def factor(self):
            return self._factor
        @tf.function
        def scale(self, x, shift):
            return self.factor * x + shift
    scaler = Scaler()
    for value in (2.0, 3.0, 2.0):
        scaler.factor.assign(value)
        scaler.scale(x, value)
  )")
            .empty());
}

TEST_CASE("globals, closures, items, arrays and rebound variables go stale", "[findings]") {
  CHECK(sightings(R"(
    rate, options, weights = 1.0, {"gain": 1.0}, [1.0, 2.0]
    mask, bias = np.ones(2, np.float32), tf.Variable(0.0)
    def make():
        shift = 0.0
        def move():
            nonlocal shift
            shift += 1.0
        return move, lambda: shift
    move, read_shift = make()
    @tf.function
    def f(x):
        x *= rate
        x *= options["gain"]
        x *= weights
        x *= mask
        return x + bias + read_shift()
    f(x)
    for change in (lambda: globals().update(rate=2.0), lambda: options.update(gain=2.0),
                   weights.reverse, lambda: mask.fill(0), lambda: globals().update(bias=tf.Variable(1.0)),
                   move):
        change()
        f(x)
  )") == Sightings{"stale-value:12", "stale-value:13", "stale-value:14", "stale-value:15",
                   "stale-value:16", "stale-value:8"});
}

TEST_CASE("a change that the graph does not miss is not stale", "[findings]") {
  CHECK(sightings(R"(
    rate, options, offset = 1.0, {"gain": 1.0, "epoch": 0}, tf.constant(1.0)
    f = tf.function(lambda x: x * rate * options["gain"] * options.get("gain") + offset)
    f(x)
    options["epoch"] = 1
    offset = tf.constant(1.0)
    f(x)
    rate = 2.0
    f(tf.ones([3]))
  )")
            .empty());
}

TEST_CASE("a value that an inner function froze is stale in its caller", "[findings]") {
  CHECK(sightings(R"(
    rate = 1.0
    inner = tf.function(lambda x: x * rate)
    outer = tf.function(lambda x: inner(x) + 1)
    inner(x), outer(x)
    rate = 2.0
    outer(x)
  )") == Sightings{"stale-value:2"});
}

TEST_CASE("Python's effects are reported once a call has skipped them", "[findings]") {
  const std::string program = R"(
    calls, log, table, module = 0, [], {}, tf.Module()
    module.seen = []
    @tf.function
    def f(x):
        global calls
        print("called")
        calls += 1
        log.append(1)
        table["last"] = 1
        module.seen.append(1)
        noise = np.random.rand()
        noise += random.random()
        return x + noise + time.time()
    f(x)
  )";
  CHECK(sightings(program).empty());
  CHECK(sightings(program + "  f(x)") ==
        Sightings{"trace-time-print:6", "trace-time-side-effect:7", "trace-time-side-effect:8",
                  "trace-time-side-effect:9", "trace-time-side-effect:10", "trace-time-random:11",
                  "trace-time-random:12", "trace-time-clock:13"});
  CHECK_THAT(run_with_imports(program + "  f(x)").findings[2].message,
             ContainsSubstring("`log.append(1)`"));
}

TEST_CASE("graph effects, local changes and one-time set-up are no pitfall", "[findings]") {
  CHECK(sightings(R"(
    calls, log, module = tf.Variable(0), [], tf.Module()
    module.bias = None
    @tf.function
    def f(x):
        if module.bias is None:
            module.bias = tf.Variable(1.0)
        tf.print("called")
        calls.assign_add(1)
        tf.py_function(lambda: log.append(time.time()), [], [])
        parts = []
        parts.append(tf.random.uniform([2]))
        fixed = np.random.default_rng(0).normal()
        return x + parts[0] + module.bias + fixed
    for _ in range(3):
        started = time.time()
        f(x)
  )")
            .empty());
}

TEST_CASE("a long Python loop is unrolled, and a graph loop is not", "[findings]") {
  const auto loop_over = [](const std::string& items, const std::string& step = "x + 1") {
    return "\n@tf.function\ndef f(x):\n  for item in " + items + ":\n    x = " + step +
           "\n  return x\nf(x)";
  };
  CHECK(sightings(loop_over("range(50)")) == Sightings{"unrolled-loop:3"});
  CHECK(sightings(loop_over("tf.range(50)")).empty());
  CHECK(sightings(loop_over("range(3)")).empty());
  CHECK(sightings(loop_over("[tf.nn.relu] * 50", "item(x)")).empty());
}

TEST_CASE("a trace lists what became of each if and loop", "[findings]") {
  const auto report = run_with_imports(R"(
    @tf.function
    def f(x):
        for i in range(3):
            if x[0] > i:
                x = -x
        return x
    f(x)
  )");
  const auto& statements = report.traces.at(0).statements;
  REQUIRE(statements.size() == 2);
  CHECK((statements[0].keyword == "for" && statements[0].span.line == 3));
  CHECK((!statements[0].in_graph && statements[0].python_runs == 3));
  CHECK((statements[1].keyword == "if" && statements[1].span.line == 4 && statements[1].in_graph));
}

TEST_CASE("a large array is baked into the graph, and a tensor is not", "[findings]") {
  const auto add = [](const std::string& data) {
    return "\ndata = " + data + "\ntf.function(lambda x: tf.reduce_sum(data) + x)(x)";
  };
  CHECK(sightings(add("np.ones(20000, np.float32)")) == Sightings{"large-constant:2"});
  CHECK(sightings(add("tf.ones(20000)")).empty());
}

TEST_CASE("a function that keeps retracing is reported with its fix", "[findings]") {
  const auto call_with = [](const std::string& argument) {
    return "\nf = tf.function(lambda n: n + 1)\nfor i in range(8): f(" + argument + ")";
  };
  const auto report = run_with_imports(call_with("i"));
  REQUIRE(report.findings.size() == 1);
  CHECK(report.findings[0].code == "repeated-retracing");
  CHECK_THAT(report.findings[0].message, ContainsSubstring("8 times"));
  CHECK(report.findings[0].count == 1);
  CHECK_THAT(report.findings[0].fix, ContainsSubstring("instead of 8"));
  CHECK(sightings(call_with("tf.constant(i)")).empty());
}

TEST_CASE("a tf.function that is made for each call is reported", "[findings]") {
  CHECK(sightings(R"(
    def double(x): return x + x
    for _ in range(3): tf.function(double)(x)
  )") == Sightings{"new-function:1"});
  CHECK(sightings(R"(
    class Layer:
        @tf.function
        def __call__(self, x): return x + x
    for layer in [Layer() for _ in range(3)] * 2: layer(x)
  )")
            .empty());
}

TEST_CASE("a write to a TensorArray is lost unless its result is kept", "[findings]") {
  const auto write_in = [](const std::string& items, const std::string& target) {
    return "\n@tf.function\ndef f():\n  array = tf.TensorArray(tf.int32, 3, element_shape=[])\n"
           "  for i in " +
           items + ":\n    " + target +
           "array.write(i, i)\n"
           "  return array.stack()\nf()";
  };
  for (const std::string items : {"range(3)", "tf.range(3)"}) {
    CHECK(sightings(write_in(items, "")) == Sightings{"dropped-write:5"});
    CHECK(sightings(write_in(items, "array = ")).empty());
  }
}

}  // namespace
}  // namespace tracelab
