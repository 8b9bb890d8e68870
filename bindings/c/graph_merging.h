#pragma once

#include <string_view>

#include "formats/message.h"

namespace tracelab::c_api {

// A GraphDef with the nodes and functions of `first`, then those of `second`, whose nodes get
// "PREFIX/" before their names unless the prefix is empty.
formats::Message merge_graphs(const formats::Message& first, const formats::Message& second,
                              std::string_view prefix);

}  // namespace tracelab::c_api
