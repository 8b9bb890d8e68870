#pragma once

// What the trace cache and the graph see of a call's arguments.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "library/tensorflow/values.h"
#include "trace/trace_type.h"

namespace tracelab::library {

// Reads the arguments of one call, for their types and for the tensors that they hold.
class ArgumentReader {
 public:
  explicit ArgumentReader(Interpreter& py) : py_{py} {}

  TraceTypeRef read(const Value& argument);
  // The same for values that go by key: their tensors follow the sorted keys.
  std::vector<TraceTypeRef> read_keyed(std::span<const Value> keys, std::span<const Value> values);

  // In the order of the graph's inputs. A variable that was passed twice is there once.
  Operands take_inputs();
  // Whether a spec stood for a tensor, so that there is nothing to run a graph on.
  [[nodiscard]] bool saw_spec() const { return saw_spec_; }

 private:
  TraceTypeRef read_tensor(const Operand& tensor);
  TraceTypeRef read_variable(const Value& argument);
  TraceTypeRef read_object(const Value& argument);
  TraceTypeRef read_typed(const Value& argument, const Value& type, std::string_view to_tensors);
  TraceTypeRef type_of_spec(const Value& spec);

  Interpreter& py_;
  Operands inputs_;
  // Indexed by alias number.
  std::vector<Operand::Id> variables_;
  bool saw_spec_ = false;
};

// `type` as an object of tensorflow._function.trace_types. It was read from `argument`, and perhaps
// relaxed since.
Value to_python_type(Interpreter& py, const TraceType& type, const Value& argument);

}  // namespace tracelab::library
