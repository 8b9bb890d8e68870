#pragma once

// tf.Variable for C++.

#include <memory>
#include <string>

#include "library/tensorflow/values.h"

namespace tracelab::library {

class Variable : public python::Object {
 public:
  static const TypeSpec kType;

  // Applies a ReadVariableOp.
  [[nodiscard]] Operand read() const;

  // Always eager. Its id() tells variables apart.
  Operand handle;
  TensorSpec spec;
  bool trainable = true;
  // "Variable:0".
  std::string name;
  // Of what an update returns while tracing: the update's node, which each read lists as its cause.
  std::weak_ptr<const Graph> update_graph;
  NodeId update = -1;
};

// Null for anything but a tf.Variable.
const Variable* as_variable(const Value& value);

// The variable that an eager handle was made for; empty if that is gone.
Value variable_of(Interpreter& py, const Operand& handle);

// What becomes of variables that are created while a tf.function is traced. A new variable gets its
// initial value at once, by running just the nodes that compute it.
struct VariableCreation {
  std::string function_name;
  // If not, creating one is a ValueError.
  bool allowed = false;
  bool happened = false;
  // An initial value depends on an argument, so the graph assigns it: run this very trace once.
  bool needs_run = false;
  // For errors: "the variable `self.w` at line 7".
  std::string latest;
};

// That of the innermost tf.function being traced, or null. A trace sets it, and then puts it back.
std::shared_ptr<VariableCreation>& variable_creation(Interpreter& py);

}  // namespace tracelab::library
