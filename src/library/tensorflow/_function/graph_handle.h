#pragma once

#include <utility>

#include "library/tensorflow/values.h"

namespace tracelab::library {

// The native half of a tf.Graph.
class GraphHandle : public python::Object {
 public:
  static const TypeSpec kType;

  explicit GraphHandle(GraphRef held) : graph{std::move(held)} {}

  const GraphRef graph;
};

}  // namespace tracelab::library
