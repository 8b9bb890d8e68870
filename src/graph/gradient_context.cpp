#include "graph/gradient_context.h"

namespace tracelab {

Gradients no_gradient(GradientContext& /*op*/) { return {}; }

}  // namespace tracelab
