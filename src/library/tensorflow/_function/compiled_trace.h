#pragma once

#include <memory>
#include <utility>

#include "library/tensorflow/_findings/python_footprint.h"
#include "library/tensorflow/_function/dispatcher.h"

namespace tracelab::library {

// The native half of a tf.types.experimental.ConcreteFunction.
class CompiledTrace : public python::Object {
 public:
  static const TypeSpec kType;

  explicit CompiledTrace(std::shared_ptr<ConcreteFunction> traced) : function{std::move(traced)} {}

  // Every call of a trace passes here. Return the result at once, as that of Interpreter::start.
  [[nodiscard]] Value run(Interpreter& py, const FunctionType& type,
                          std::span<const Operand> inputs, report::Outcome outcome);
  [[nodiscard]] Value run(Interpreter& py, const BoundCall& call, report::Outcome outcome);
  void visit_references(python::Visitor& visit) override { visit(layout); }

  std::shared_ptr<ConcreteFunction> function;
  // Null for a graph that the library traced for its own use.
  std::shared_ptr<TraceCache> cache;
  const TraceCache::Entry* entry = nullptr;
  // What a call returns: plain lists, tuples and dicts, of None and the numbers of results. Empty
  // where that will not do, and the Python subclass packs the results.
  Value layout;
  findings::PythonFootprint footprint;
  // Until the cache has put the trace in the report.
  std::vector<report::Statement> statements;
  std::vector<report::TracedLine> lines;
  Span shape_read;
};

}  // namespace tracelab::library
