#include "kernels/direct_product.h"

#include <cstdint>
#include <cstring>

#include "base/usage.h"

namespace tracelab::kernels {
namespace {

// Integers come as unsigned types, whose arithmetic wraps around.
template <class T>
void add_multiple(T factor, const std::byte* row, Index stride, Index count, T* sums) {
#pragma clang loop unroll(disable) vectorize(disable)
  for (; count > 0; --count, row += stride) *sums++ += factor * *reinterpret_cast<const T*>(row);
}

// TensorFlow's x86 builds round once for each multiply-add, which Wasm has no instruction for.
// Going through double gives the same digits.
void add_multiple(float factor, const std::byte* row, Index stride, Index count, float* sums) {
  using Pair [[gnu::vector_size(2 * sizeof(float))]] = float;
  using WidePair [[gnu::vector_size(2 * sizeof(double))]] = double;
  const auto pair_at = [](const void* address) {
    Pair pair;
    std::memcpy(&pair, address, sizeof pair);
    return __builtin_convertvector(pair, WidePair);
  };
  const double wide = factor;
  if (stride == sizeof(float)) {
#pragma clang loop unroll(disable)
    for (; count >= 2; count -= 2, row += sizeof(Pair), sums += 2) {
      const auto pair = __builtin_convertvector((wide * pair_at(row)) + pair_at(sums), Pair);
      std::memcpy(sums, &pair, sizeof pair);
    }
  }
#pragma clang loop unroll(disable) vectorize(disable)
  for (; count > 0; --count, row += stride, ++sums) {
    *sums = static_cast<float>((wide * *reinterpret_cast<const float*>(row)) + *sums);
  }
}

template <class T>
void multiply_row(const MatrixView& a, const MatrixView b, Index depth, Index columns,
                  std::byte* out) {
  for (Index k = 0; k < depth; ++k) {
    add_multiple(*reinterpret_cast<const T*>(a.from(0, k).data), b.from(k, 0).data, b.column_stride,
                 columns, reinterpret_cast<T*>(out));
  }
}

auto row_product(DType dtype) {
  switch (dtype) {
    case DType::Float32: return multiply_row<float>;
    case DType::Float64: return multiply_row<double>;
    case DType::Int32: return multiply_row<std::uint32_t>;
    default: return multiply_row<std::uint64_t>;
  }
}

}  // namespace

void multiply_directly(const MatrixView& a, const Product& product) {
  const auto multiply = row_product(product.dtype);
  std::memset(product.out.data, 0, product.rows * product.out.stride);
  for (Index row = 0; row < product.rows; ++row) {
    count_work(product.depth * product.columns);
    multiply(a.from(row, 0), product.b, product.depth, product.columns, product.out[row]);
  }
}

}  // namespace tracelab::kernels
