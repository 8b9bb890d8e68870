#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/span.h"

// A graph as a viewer needs it. It is fetched by trace, never sent with the report.
namespace tracelab::report {

// An output of the node at index `node` in the same function.
struct EdgeView {
  std::int32_t node = 0;
  std::int32_t index = 0;
};

struct TensorView {
  std::string dtype;
  // (None, 3), <unknown>.
  std::string shape;
};

struct AttrView {
  std::string name;
  // In brief; a long constant is cut.
  std::string value;
};

// A function that a node runs.
struct BodyView {
  // The attribute that names it: then_branch, body, f.
  std::string role;
  // An index into GraphView::functions.
  std::int32_t function = 0;
};

struct NodeView {
  std::string name;
  std::string op;
  std::vector<EdgeView> inputs;
  std::vector<std::int32_t> control_inputs;
  std::vector<TensorView> outputs;
  std::vector<AttrView> attrs;
  std::vector<BodyView> bodies;
  std::vector<Span> spans;
  bool stateful = false;
  // Whether it is a placeholder for something that the function took from around it.
  bool captured = false;
};

struct FunctionView {
  std::string name;
  // Each after those that it depends on.
  std::vector<NodeView> nodes;
  std::vector<std::int32_t> inputs;
  std::vector<EdgeView> outputs;
};

struct RewriteView {
  // Counts from 1. Rewrites that one pass makes in a row, in one function, are one step.
  std::int32_t step = 1;
  std::string pass;
  std::string rule;
  std::string explanation;
  // The name of the graph, branch or loop body that it was made in.
  std::string function;
  Span span;
  bool may_change_result = false;
  bool may_drop_error = false;
  // Names of nodes. One that was changed in place is in both.
  std::vector<std::string> removed;
  std::vector<std::string> added;
};

struct PassView {
  std::string name;
  bool enabled = true;
};

struct GraphView {
  // The graph itself, then its library.
  std::vector<FunctionView> functions;
  // How an optimized graph came from the traced one.
  std::vector<RewriteView> rewrites;
  // All that the optimizer has, as the program and the request have switched them.
  std::vector<PassView> passes;
};

}  // namespace tracelab::report
