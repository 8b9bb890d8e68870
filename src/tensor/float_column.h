#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/number_text.h"
#include "tensor/printing.h"

namespace tracelab {

// The floats of one array as NumPy shows them: in one notation, of one width, aligned at the point.
std::vector<std::string> float_column(std::span<const double> values, FloatWidth width,
                                      const PrintOptions& options);

}  // namespace tracelab
