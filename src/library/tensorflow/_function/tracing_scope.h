#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "library/tensorflow/_findings/trace_watch.h"
#include "library/tensorflow/variables.h"

namespace tracelab {
class GraphBuilder;
}

namespace tracelab::library {

// One trace, from its beginning to its end. Python runs the function's body in between.
class TracingScope : public python::Object {
 public:
  static const TypeSpec kType;

  TracingScope(Interpreter& py, std::string_view name, bool may_create_variables);

  // The graph's builder, which must be the innermost.
  GraphBuilder& builder(Interpreter& py) const;
  // Whether or not the body succeeded.
  void end(Interpreter& py);

  const std::shared_ptr<VariableCreation> creation;
  findings::TraceWatch watch;

 private:
  python::Observer* outer_watch_;
  std::shared_ptr<VariableCreation> outer_creation_;
  std::size_t outer_depth_;
};

}  // namespace tracelab::library
