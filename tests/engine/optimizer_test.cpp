#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>

#include "tests/engine/run_program.h"

namespace tracelab {
namespace {

using Catch::Matchers::ContainsSubstring;

// The body begins on line 4.
report::Report call_twice(const std::string& body, const std::string& argument,
                          const std::string& options = "{}") {
  report::Report report =
      run_program("import tensorflow as tf\n@tf.function\ndef f(x):\n" + body +
                  "\ntf.config.optimizer.set_experimental_options(" + options +
                  ")\nfor _ in range(2): print(f(tf.constant(" + argument + ")).numpy())");
  if (report.failure) FAIL(report.failure->message);
  return report;
}

TEST_CASE("a rewrite that changes a result is named, with its line", "[optimizer]") {
  const auto report = call_twice("  y = x * 1.0\n  return (y + 1e8) - 1e8", "1.0");
  CHECK(output_of(report) == "1.0\n1.0\n");
  REQUIRE(report.findings.size() == 1);
  CHECK(report.findings[0].code == "optimizer-changed-result");
  CHECK(report.findings[0].span.line == 5);
  CHECK_THAT(report.findings[0].message, ContainsSubstring("1.0 where eager execution gives 0.0") &&
                                             ContainsSubstring("push-constant-down"));
}

TEST_CASE("switching the pass off brings the eager result back", "[optimizer]") {
  const auto report = call_twice("  return (x + 1e8) - 1e8", "1.0", "{'constant_folding': False}");
  CHECK(output_of(report) == "0.0\n0.0\n");
  CHECK(report.findings.empty());
}

TEST_CASE("a change in the last digit is no finding", "[optimizer]") {
  CHECK(call_twice("  return x / 3.0 + 0.1 + 0.2", "5.0").findings.empty());
}

TEST_CASE("an unused op is a finding only if it would have failed", "[optimizer]") {
  const std::string body = "  tf.gather([1, 2], x)\n  return x";
  CHECK(call_twice(body, "1").findings.empty());
  const auto report = call_twice(body, "2");
  REQUIRE(report.findings.size() == 1);
  CHECK(report.findings[0].code == "optimizer-dropped-error");
  CHECK(report.findings[0].span.line == 4);
}

TEST_CASE("looking for findings repeats no print and no write", "[optimizer]") {
  const auto report = run_program(R"(import tensorflow as tf
v = tf.Variable(0.0)
@tf.function
def f(x):
    v.assign_add((x + 1e8) - 1e8)
    tf.print(v)
f(tf.constant(1.0))
print(v.numpy()))");
  CHECK(output_of(report) == "1\n1.0\n");
  CHECK(report.findings.size() == 1);
}

}  // namespace
}  // namespace tracelab
