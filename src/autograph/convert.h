#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "autograph/tree.h"
#include "base/error.h"

// AutoGraph: rewrites a function's control flow and calls as calls of the operators in `ag__`,
// which decide while the function is traced whether each becomes part of the graph.
namespace tracelab::autograph {

struct Options {
  // Whether the functions that this one calls are converted too.
  bool recursive = true;
  // False for a function that is converted only because a converted one calls it.
  bool user_requested = true;
  // The members of tf.autograph.experimental.Feature.
  bool assert_statements = false;
  bool builtin_functions = false;
  bool equality_operators = false;
};

// What the function sees from outside: its globals and its closure.
struct Surroundings {
  std::function<bool(std::string_view name)> defines;
  // Whether a dotted name, given part by part, is tf.autograph.experimental.set_loop_options.
  std::function<bool(std::span<const std::string> path)> is_loop_directive;
};

// Thrown for a function that TensorFlow cannot convert either, and so runs as it is.
class Unconvertible : public Problem {
 public:
  using Problem::Problem;
};

struct Converted {
  // A `def` without decorators whose defaults are all None, or such a `lambda`. Generated nodes
  // have the span of the code that they stand for.
  NodePtr function;
  std::string name;

  // The text of tf.autograph.to_code.
  [[nodiscard]] std::string code() const;
};

// `function` is a `def` or a `lambda`, and is left as it is.
Converted convert(const Node& function, const Options& options, const Surroundings& surroundings);

}  // namespace tracelab::autograph
