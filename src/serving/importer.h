#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/folder.h"
#include "formats/message.h"
#include "graph/graph.h"

namespace tracelab::serving {

// A part of a graph, by the names of tensors ("x:0", or "x" for its first) and of nodes.
struct Request {
  std::vector<std::string> feeds;
  std::vector<std::string> fetches;
  // Nodes that run for their effects.
  std::vector<std::string> targets;

  friend auto operator<=>(const Request&, const Request&) = default;
};

// Makes graphs of a GraphDef. It reads only the nodes that are asked for, and turns TensorFlow 1's
// control flow into If and While. An op that Tracelab lacks becomes a node that can be viewed but
// not run. The variables and tables that nodes name are shared by all the graphs of one importer.
class Importer {
 public:
  // The message must outlast the importer, though not its graphs. Ops that read files, like a
  // table's initializer, find them in `folder` and nowhere else.
  explicit Importer(const formats::Message& graph_def,
                    std::shared_ptr<const formats::Folder> folder = nullptr);
  ~Importer();

  // A function of the library, imported once. Its inputs are its arguments, captures last.
  GraphRef function(std::string_view name);
  // The same, imported anew for a caller who knows more of its inputs than the file says.
  GraphRef function(std::string_view name, const std::vector<TensorSpec>& inputs);
  // A function from the feeds to the fetches. A placeholder that it needs and that is not fed is an
  // InvalidArgument error. `feed_dtypes`, if given, serve where the graph does not tell a dtype.
  GraphRef subgraph(const Request& request, std::string_view name,
                    const std::vector<DType>& feed_dtypes = {});
  // Lets go of the checkpoints that its graphs have read.
  void close_files();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tracelab::serving
