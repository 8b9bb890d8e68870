#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "library/tensorflow/values.h"
#include "python/object/signature.h"
#include "trace/trace_cache.h"

namespace tracelab::library {

// A call whose arguments have been bound to parameters and read.
struct BoundCall {
  FunctionType type;
  // One for each parameter of `type`.
  std::vector<Value> arguments;
  Operands inputs;
  bool has_specs = false;
};

// The native half of a tf.function. It serves the calls that hit its cache, and hands the others to
// its Python subclass.
class Dispatcher : public python::Object {
 public:
  static const TypeSpec kType;

  BoundCall bind(Interpreter& py, Args args) const;
  void visit_references(python::Visitor& visit) override;

  python::Signature signature;
  // One for each name of the signature; empty where there is no default.
  std::vector<Value> defaults;
  std::shared_ptr<TraceCache> cache;
  // The ConcreteFunction of each entry of the cache.
  std::vector<Value> traces;
  // As a method: each instance's own function, by the instance's serial number.
  Ref<python::Dict> instance_functions;

  // A hit on eager tensors alone, all passed by position. The next call is likely to repeat it.
  struct TensorHit {
    FunctionType type;
    std::size_t trace = 0;
  };
  // Forgotten when the cache changes.
  std::optional<TensorHit> last_hit;
};

// A BoundCall in Python's hands, on its way from a miss to its run.
class PendingCall : public python::Object {
 public:
  static const TypeSpec kType;

  explicit PendingCall(BoundCall bound) : call{std::move(bound)} {}
  void visit_references(python::Visitor& visit) override { visit.each(call.arguments); }

  BoundCall call;
  // What is being traced for it: its own type, or a more general one.
  FunctionType traced_type;
};

}  // namespace tracelab::library
