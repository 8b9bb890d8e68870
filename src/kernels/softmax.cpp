#include "kernels/softmax.h"

#include <utility>

#include "base/thread_pool.h"
#include "kernels/elementwise.h"
#include "kernels/reduce.h"
#include "kernels/softmax_rows.h"

namespace tracelab::kernels {
namespace {

// Op by op, with the exponential that rounds as TensorFlow's does for the small tensors that people
// print. With the highest logit at 0, none overflows.
struct Exponentials {
  Exponentials(const Tensor& logits, ThreadPool* pool)
      : shifted{binary(Binary::Subtract, logits,
                       reduce(Binary::Maximum, logits, {logits.rank() - 1}, pool), pool)},
        values{unary(Unary::Exp, shifted, pool)},
        sums{reduce(Binary::Add, values, {logits.rank() - 1}, pool)} {}

  Tensor take_logs(ThreadPool* pool) {
    return binary(Binary::Subtract, std::move(shifted), unary(Unary::Log, sums), pool);
  }

  Tensor shifted;
  Tensor values;
  Tensor sums;
};

bool goes_row_by_row(const Tensor& logits) {
  constexpr std::int64_t kSmall = 512;
  return logits.dtype() == DType::Float32 && logits.size() > kSmall;
}

Distribution row_by_row(const Tensor& logits, bool wants_probabilities, bool wants_logs,
                        ThreadPool* pool) {
  constexpr std::int64_t kCostOfElement = 3;
  Distribution result;
  if (wants_probabilities) result.probabilities = Tensor{logits.dtype(), logits.shape()};
  if (wants_logs) result.logs = Tensor{logits.dtype(), logits.shape()};
  const std::int64_t classes = logits.dim(-1);
  const auto work = [&](std::int64_t begin, std::int64_t end) {
    const std::int64_t at = begin * classes;
    softmax_rows(logits.data<float>() + at, end - begin, classes,
                 wants_probabilities ? result.probabilities.data<float>() + at : nullptr,
                 wants_logs ? result.logs.data<float>() + at : nullptr);
  };
  parallel_for(pool, logits.size() / classes, classes * kCostOfElement, work);
  return result;
}

}  // namespace

Tensor softmax(const Tensor& logits, ThreadPool* pool) {
  if (goes_row_by_row(logits)) return row_by_row(logits, true, false, pool).probabilities;
  Exponentials parts{logits, pool};
  return binary(Binary::Multiply, std::move(parts.values), unary(Unary::Reciprocal, parts.sums),
                pool);
}

Tensor log_softmax(const Tensor& logits, ThreadPool* pool) {
  if (goes_row_by_row(logits)) return row_by_row(logits, false, true, pool).logs;
  return Exponentials{logits, pool}.take_logs(pool);
}

Distribution distribution_of(const Tensor& logits, ThreadPool* pool) {
  if (goes_row_by_row(logits)) return row_by_row(logits, true, true, pool);
  Exponentials parts{logits, pool};
  return {.probabilities = binary(Binary::Divide, std::move(parts.values), parts.sums, pool),
          .logs = parts.take_logs(pool)};
}

}  // namespace tracelab::kernels
