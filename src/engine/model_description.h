#pragma once

#include <string>

#include "serving/model.h"

namespace tracelab::serving {

// Its meta graphs, with their tags, signatures and ops, as JSON; bindings/js/model/protocol.ts has
// the types.
std::string describe(const Model& model);

}  // namespace tracelab::serving
