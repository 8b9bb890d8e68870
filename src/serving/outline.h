#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/message.h"
#include "graph/graph.h"

// The step between a file and a Graph: nodes whose edges are resolved, in no order, and perhaps
// with cycles. A NodeId here is an index into the items.
namespace tracelab::serving {

// A function, given by where it starts and ends among the items.
struct Cut {
  std::vector<Output> feeds;
  std::vector<Output> fetches;
  std::vector<NodeId> targets;
};

struct Item {
  enum class Kind : std::uint8_t {
    // What `definition` says.
    Node,
    // Stands for a tensor that the caller gives.
    Argument,
    // Each output is the input at its place.
    Alias,
    // The int32 scalar `number`.
    Number,
    // These two run their `bodies`: then and else, or the condition and the body.
    If,
    While,
  };

  Kind kind = Kind::Node;
  std::string name;
  const formats::Message* definition = nullptr;
  // By its current name, if TensorFlow has had several for it.
  std::string_view op;
  std::vector<Output> inputs;
  std::vector<NodeId> controls;
  // One more than the highest output that anything reads.
  int outputs_read = 0;
  std::int32_t number = 0;
  std::vector<Cut> bodies;
};

struct Outline {
  std::string name;
  std::vector<Item> items;
  Cut whole;
  // One for each of the whole's feeds.
  std::vector<TensorSpec> inputs;
  // One for each of its fetches, if the file declares them.
  std::vector<DType> result_dtypes;
};

}  // namespace tracelab::serving
