#include "trace/out_of_scope.h"

namespace tracelab {

std::string describe_tensor(const Runtime& runtime, const Operand& operand) {
  const Span made_at = operand.node().span();
  const std::string tensor = concat("the tensor '", operand.graph()->tensor_name(operand.output()),
                                    "'", made_at.known() ? concat(" of line ", made_at.line) : "");
  const std::string name = runtime.user_name(operand);
  return name.empty() ? tensor : concat("`", name, "` (", tensor, ")");
}

void fail_out_of_scope(const Runtime& runtime, ErrorKind kind, const Operand& operand) {
  const bool left_statement = kind == ErrorKind::InaccessibleTensor;
  throw Error{kind,
              concat("Cannot use ", describe_tensor(runtime, operand),
                     " here: it is out of scope. It was made while ",
                     left_statement ? "a branch, loop body or inner function" : "a tf.function",
                     " was traced, and has no value outside that graph"),
              left_statement ? "Hand it out through a plain variable or a return value. To collect "
                               "a loop's values, use a tf.TensorArray instead of a Python list."
                             : "Return it from the function, or assign it to a tf.Variable."};
}

}  // namespace tracelab
