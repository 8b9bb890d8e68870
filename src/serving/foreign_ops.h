#pragma once

#include <string>
#include <vector>

#include "graph/graph.h"

// Nodes that stand for what Tracelab cannot run, so that their graph can still be viewed.
namespace tracelab::serving {

// Makes `node`, whose outputs are set, one of the op `op_name` that halts if it is run. `lack`
// names what is missing.
void make_foreign(Node& node, std::string op_name, std::string lack);
bool is_foreign(const Node& node);

// What the graph and its functions need and Tracelab lacks, sorted: "MatrixSquareRoot",
// "Cast (the dtype DT_COMPLEX64)".
std::vector<std::string> unsupported_ops(const Graph& graph);
// Halts with all of them at once, if there are any.
void refuse_unsupported_ops(const std::vector<std::string>& ops);

}  // namespace tracelab::serving
