#pragma once

#include <cstddef>
#include <cstdint>

#include "base/function_ref.h"
#include "kernels/matrix_view.h"
#include "tensor/dtype.h"

namespace tracelab {
class ThreadPool;
}

// Cuts one matrix product into pieces that suit the caches and the threads. No cut changes a bit of
// it, since every sum runs through the depth in order.
namespace tracelab::kernels {

// The multiply-adds that take as long as one of the thread pool's arithmetic operations.
inline constexpr std::int64_t kMultiplyAddsPerOperation = 8;

// Up to this many multiply-adds, a direct product costs little.
inline constexpr std::int64_t kSmallProduct = 4096;

// out[rows, columns] = a[rows, depth] b[depth, columns], none of them empty.
struct Product {
  DType dtype;
  Index rows;
  Index depth;
  Index columns;
  MatrixView b;
  // With no gaps between its rows.
  Rows out;
  // An element at a time, which serves 64-bit integers too, and rounds float32 as TensorFlow does.
  bool is_direct = false;
};

void multiply(const MatrixView& a, const Product& product, ThreadPool* pool);

struct Block {
  Index row;
  Index column;
  Index rows;
  Index columns;
};
// Copies a block out of a matrix that is nowhere in memory as a whole. Any thread may call it.
using BlockReader = FunctionRef<void(const Block&, Rows)>;

void multiply_in_tiles(BlockReader a, const Product& product, ThreadPool* pool);

}  // namespace tracelab::kernels
