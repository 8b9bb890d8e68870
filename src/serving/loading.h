#pragma once

#include <vector>

#include "serving/session.h"

namespace tracelab::serving {

// The calls that make a meta graph ready, in order: its restore op and its init op, if it has them.
// Both are fed the paths of its assets.
std::vector<Call> loading_calls(const MetaGraph& meta_graph, const formats::Folder& folder);

}  // namespace tracelab::serving
