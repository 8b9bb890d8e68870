#include "kernels/matmul.h"

#include <cstddef>
#include <cstdint>
#include <utility>

#include "base/thread_pool.h"
#include "kernels/broadcast_reader.h"
#include "kernels/cast.h"
#include "kernels/product.h"
#include "kernels/rows.h"

namespace tracelab::kernels {
namespace {

Shape batch_dims_of(const Tensor& x) {
  return Shape{std::span{x.shape().data(), x.shape().size() - 2}};
}

// A transposed vector is laid out like a plain one, and is then quicker to read as that.
MatrixView matrix_at(const Tensor& x, std::int64_t index, bool transposed) {
  const auto size = static_cast<Index>(size_of(x.dtype()));
  const auto height = static_cast<Index>(x.dim(-2));
  const auto width = static_cast<Index>(x.dim(-1));
  const std::byte* data = x.data() + (index * height * width * size);
  if (transposed && height == 1) return MatrixView::of_rows(data, size, 1);
  const MatrixView matrix = MatrixView::of_rows(data, size, width);
  return transposed ? matrix.transposed() : matrix;
}

// SIMD has no quick 64-bit integer multiplication, and the least of products are all edge.
bool is_tiled(DType dtype, std::int64_t steps_each, std::int64_t steps) {
  constexpr std::int64_t kLeast = 64;
  constexpr std::int64_t kSmallBatch = 16 * kSmallProduct;
  if (dtype == DType::Int64 || dtype == DType::UInt64) return false;
  return steps_each > (steps > kSmallBatch ? kLeast : kSmallProduct);
}

void multiply_batches(const Tensor& a, const Tensor& b, Transposes transposes, Tensor& result,
                      ThreadPool* pool) {
  const DType dtype = result.dtype();
  const Shape batches = batch_dims_of(result);
  const BroadcastMap a_map{batch_dims_of(a), batches};
  const BroadcastMap b_map{batch_dims_of(b), batches};
  const auto depth = static_cast<Index>(a.dim(transposes.a ? -2 : -1));
  const auto columns = static_cast<Index>(result.dim(-1));
  const auto stride = static_cast<Index>(columns * size_of(dtype));
  auto rows = static_cast<Index>(result.dim(-2));
  const bool is_direct =
      !is_tiled(dtype, std::int64_t{rows} * depth * columns, result.size() * depth);
  // Matrices that all meet the same `b` are one tall matrix.
  if (!transposes.a && b.size() == std::int64_t{depth} * columns) {
    rows = static_cast<Index>(result.size() / columns);
  }
  const std::int64_t area = std::int64_t{rows} * columns;
  const std::int64_t cost = area * depth / (is_direct ? 1 : kMultiplyAddsPerOperation);
  parallel_for(pool, result.size() / area, cost, [&](std::int64_t begin, std::int64_t end) {
    for (std::int64_t i = begin; i < end; ++i) {
      const MatrixView left = matrix_at(a, a_map.run_at(i).source, transposes.a);
      const Product product{.dtype = dtype,
                            .rows = rows,
                            .depth = depth,
                            .columns = columns,
                            .b = matrix_at(b, b_map.run_at(i).source, transposes.b),
                            .out = {result.data() + (i * rows * stride), stride},
                            .is_direct = is_direct};
      multiply(left, product, pool);
    }
  });
}

}  // namespace

Tensor matmul(const Tensor& a, const Tensor& b, Transposes transposes, ThreadPool* pool) {
  const DType dtype = working_dtype(a.dtype());
  if (dtype != a.dtype()) {
    return cast(matmul(cast(a, dtype), cast(b, dtype), transposes, pool), a.dtype());
  }
  Shape shape = broadcast_dims(batch_dims_of(a), batch_dims_of(b));
  shape.push_back(a.dim(transposes.a ? -1 : -2));
  shape.push_back(b.dim(transposes.b ? -2 : -1));
  if (a.size() == 0 || b.size() == 0) return Tensor::zeros(dtype, std::move(shape));
  Tensor result{dtype, std::move(shape)};
  multiply_batches(a, b, transposes, result, pool);
  return result;
}

}  // namespace tracelab::kernels
