#pragma once

#include "serving/outline.h"

namespace tracelab::serving {

// Turns the conds and loops of TensorFlow 1 (see scopes.h) into If and While items. If they have a
// form that it does not know, it leaves them all as they are.
void structure_control_flow(Outline& outline);

}  // namespace tracelab::serving
