#pragma once

#include <cstdint>
#include <span>

#include "serving/importer.h"
#include "serving/node_index.h"
#include "serving/outline.h"

// Follows the names of edges back from the results, so that an outline has only what they need.
namespace tracelab::serving {

// `producer` is the GraphDef's version. `feed_dtypes` is as for Importer::subgraph.
Outline outline_request(const NodeIndex& nodes, std::int64_t producer, const Request& request,
                        std::span<const DType> feed_dtypes);

// Of a FunctionDef.
Outline outline_function(const formats::Message& function);

}  // namespace tracelab::serving
