#include "autograph/convert.h"

#include <array>

#include "autograph/conversion.h"
#include "autograph/passes/passes.h"
#include "python/syntax/unparse.h"

namespace tracelab::autograph {
namespace {

// Each pass relies on those before it: `break` becomes `continue`, jumps become `if`, and only then
// does `if` become a call.
constexpr std::array kPasses{
    check_convertible, mark_user_names,     wrap_functions,       take_directives,
    lower_breaks,      convert_asserts,     lower_continues,      nest_after_returns,
    lower_returns,     convert_calls,       convert_control_flow, convert_conditional_expressions,
    convert_logic,     check_variable_reads};

}  // namespace

std::string Converted::code() const {
  const bool is_lambda = function->kind == Kind::Lambda;
  return concat(is_lambda ? name + " = " : "", ast::unparse(*function), "\n");
}

Converted convert(const Node& function, const Options& options, const Surroundings& surroundings) {
  // TensorFlow finds a lambda's source by its line and its parameters.
  if (function.has_twin) {
    throw Unconvertible{"AutoGraph cannot tell this lambda from another on its line",
                        "Give each its own line.", function.span};
  }
  const NodePtr root = ast::deep_copy(function);
  if (root->kind == Kind::FunctionDef) root->set(Field::Decorators, Nodes{});
  // The converted function is given the original's defaults, which are not evaluated again.
  for (const NodePtr& parameter : root->list(Field::Parameters)) {
    if (!parameter->value()) continue;
    parameter->set(Field::Value, ast::make_constant(ast::Literal::None, parameter->span));
  }
  Conversion conversion{root, options, surroundings};
  const bool is_lambda = root->kind == Kind::Lambda;
  Converted converted{root, conversion.new_name(is_lambda ? "tf__lam" : "tf__" + root->text)};
  for (const auto pass : kPasses) pass(conversion);
  if (!is_lambda) root->text = converted.name;
  return converted;
}

}  // namespace tracelab::autograph
