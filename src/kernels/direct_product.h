#pragma once

#include "kernels/product.h"

namespace tracelab::kernels {

void multiply_directly(const MatrixView& a, const Product& product);

}  // namespace tracelab::kernels
