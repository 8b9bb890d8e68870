#pragma once

#include <cstdint>

#include "codegen/vectors.h"
#include "kernels/rows.h"

namespace tracelab::codegen {

// Writes the reduction of one row, in the order of kernels::reduce: 32 running results, then 8 once
// fewer than 32 elements are left, and the last few elements one by one.
class RowFold {
 public:
  static constexpr int kLanes = 32;
  static constexpr int kNarrowLanes = 8;

  RowFold(Vectors& vectors, kernels::Binary op, DType dtype, std::int64_t length);

  // Takes `count` elements from `first` on, of a stretch of `stretch`: kLanes, or all that is left.
  // What is left comes kNarrowLanes at a time.
  void add(const Term* x, int first, int count, int stretch);
  // After the last stretch of kLanes, if there is any.
  void narrow();
  const Term* result();

 private:
  void fold_into(const Term* running, const Term* x);
  [[nodiscard]] const Term* lanes(int first, int count) const;

  Vectors& vectors_;
  kernels::Binary op_;
  std::int64_t length_;
  const Term* identity_;
  const Term* running_;
  const Term* last_few_;
};

}  // namespace tracelab::codegen
