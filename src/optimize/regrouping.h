#pragma once

#include "optimize/rule.h"

// The regroupings that are part of constant folding.
namespace tracelab::optimizer {

// c + (x + y) becomes x + (c + y), and likewise with minus signs, and for products.
Replacement push_constant_down(Site& site);
Replacement fold_constant_terms(Site& site);

}  // namespace tracelab::optimizer
