#include "trace/out_of_scope.h"

namespace tracelab {

void fail_out_of_scope(ErrorKind kind, const Operand& operand) {
  const Span made_at = operand.node().span();
  throw Error{
      kind,
      concat("The tensor '", operand.graph()->tensor_name(operand.output()), "'",
             made_at.known() ? concat(", made at line ", made_at.line, ",") : "",
             " is out of scope: it stands for a value in the graph of a function, branch or loop "
             "body, and has no meaning outside that graph"),
      "Return it, or assign it to a tf.Variable. To collect the values of a graph loop, use a "
      "tf.TensorArray instead of a Python list."};
}

}  // namespace tracelab
