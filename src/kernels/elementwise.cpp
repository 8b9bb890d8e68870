#include "kernels/elementwise.h"

#include <algorithm>
#include <cstring>
#include <string>
#include <utility>

#include "base/budget.h"
#include "base/error.h"
#include "base/thread_pool.h"
#include "kernels/broadcast_reader.h"
#include "kernels/cast.h"

namespace tracelab::kernels {
namespace {

// Rough costs of one element, in arithmetic operations.
constexpr std::int64_t kPlainCost = 1;
constexpr std::int64_t kTranscendentalCost = 16;

std::int64_t cost_of(Unary op) {
  const bool transcendental =
      (op >= Unary::Exp && op <= Unary::Sigmoid) || (op >= Unary::Elu && op <= Unary::Softplus);
  return transcendental ? kTranscendentalCost : kPlainCost;
}

std::int64_t cost_of(Binary op) {
  const bool transcendental = op == Binary::Power || op == Binary::Atan2 || op == Binary::Xlogy;
  return transcendental ? kTranscendentalCost : kPlainCost;
}

[[noreturn]] void fail_without_row(DType dtype) {
  throw Error{ErrorKind::NotFound, concat("this op has no kernel for ", name_of(dtype)),
              "Convert its arguments with tf.cast first."};
}

bool can_hold(const Tensor& input, DType dtype, const Shape& shape) {
  return input.is_unique() && input.dtype() == dtype && input.shape() == shape;
}

Tensor binary_in_wider_dtype(Binary op, const Tensor& x, const Tensor& y, ThreadPool* pool) {
  const DType wider = working_dtype(x.dtype());
  Tensor right = cast(y, wider);
  if (op == Binary::LeftShift || op == Binary::RightShift) {
    const auto longest = static_cast<double>((8 * size_of(x.dtype())) - 1);
    right = binary(Binary::Minimum, std::move(right), Tensor::full(wider, {}, longest), pool);
  }
  const Tensor result = binary(op, cast(x, wider), std::move(right), pool);
  return gives_bool(op) ? result : cast(result, x.dtype());
}

Tensor binary_of_strings(Binary op, const Tensor& x, const Tensor& y) {
  if (op != Binary::Add && op != Binary::Equal && op != Binary::NotEqual) {
    fail_without_row(DType::String);
  }
  Tensor result{gives_bool(op) ? DType::Bool : DType::String, broadcast_dims(x.shape(), y.shape())};
  const BroadcastMap x_map{x.shape(), result.shape()};
  const BroadcastMap y_map{y.shape(), result.shape()};
  std::int64_t bytes = 0;
  for (std::int64_t i = 0; i < result.size(); ++i) {
    const std::string& left = x.data<std::string>()[x_map.run_at(i).source];
    const std::string& right = y.data<std::string>()[y_map.run_at(i).source];
    if (op == Binary::Add) {
      bytes += std::ssize(left) + std::ssize(right);
      check_allocation(bytes);
      result.data<std::string>()[i] = left + right;
    } else {
      result.data<bool>()[i] = (left == right) == (op == Binary::Equal);
    }
  }
  return result;
}

template <class Word>
void select_row(const void* condition, const void* if_true, const void* if_false, void* out,
                std::int64_t count) {
#pragma clang loop unroll(disable) interleave(disable)
  for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
    Word yes;
    Word no;
    std::memcpy(&yes, static_cast<const Word*>(if_true) + i, sizeof yes);
    std::memcpy(&no, static_cast<const Word*>(if_false) + i, sizeof no);
    const Word chosen = static_cast<const bool*>(condition)[i] ? yes : no;
    std::memcpy(static_cast<Word*>(out) + i, &chosen, sizeof chosen);
  }
}

auto select_row_for(std::size_t element_size) {
  switch (element_size) {
    case 1: return &select_row<std::uint8_t>;
    case 2: return &select_row<std::uint16_t>;
    case 4: return &select_row<std::uint32_t>;
    default: return &select_row<std::uint64_t>;
  }
}

void select_objects(const Tensor& condition, const Tensor& if_true, const Tensor& if_false,
                    Tensor& result) {
  const BroadcastMap conditions{condition.shape(), result.shape()};
  const BroadcastMap true_map{if_true.shape(), result.shape()};
  const BroadcastMap false_map{if_false.shape(), result.shape()};
  for (std::int64_t i = 0; i < result.size(); ++i) {
    const bool holds = condition.data<bool>()[conditions.run_at(i).source];
    result.copy_from(i, holds ? if_true : if_false, (holds ? true_map : false_map).run_at(i).source,
                     1);
  }
}

}  // namespace

Tensor unary(Unary op, Tensor x, ThreadPool* pool) {
  const DType dtype = x.dtype();
  const DType result_dtype = gives_bool(op) ? DType::Bool : dtype;
  if (working_dtype(dtype) != dtype) {
    return cast(unary(op, cast(x, working_dtype(dtype)), pool), result_dtype);
  }
  const UnaryRow row = unary_row(op, dtype);
  if (row == nullptr) fail_without_row(dtype);

  const std::byte* input = x.data();
  Tensor result =
      x.is_unique() && dtype == result_dtype ? std::move(x) : Tensor{result_dtype, x.shape()};
  parallel_for(pool, result.size(), cost_of(op), [&](std::int64_t begin, std::int64_t end) {
    row(input + (begin * size_of(dtype)), result.data() + (begin * size_of(result_dtype)),
        end - begin);
  });
  return result;
}

Tensor binary(Binary op, Tensor x, Tensor y, ThreadPool* pool) {
  const DType dtype = x.dtype();
  if (dtype == DType::String) return binary_of_strings(op, x, y);
  if (working_dtype(dtype) != dtype) return binary_in_wider_dtype(op, x, y, pool);
  const BinaryRow row = binary_row(op, dtype);
  if (row == nullptr) fail_without_row(dtype);

  const bool same_shape = x.shape() == y.shape();
  const Shape shape = same_shape ? x.shape() : broadcast_dims(x.shape(), y.shape());
  const DType result_dtype = gives_bool(op) ? DType::Bool : dtype;
  Tensor result = can_hold(x, result_dtype, shape)   ? x
                  : can_hold(y, result_dtype, shape) ? y
                                                     : Tensor{result_dtype, shape};
  constexpr std::int64_t kChunk = BroadcastReader::kChunk;
  if (same_shape && result.size() <= kChunk) {
    row(x.data(), y.data(), result.data(), result.size());
    return result;
  }
  parallel_for(pool, result.size(), cost_of(op), [&](std::int64_t begin, std::int64_t end) {
    BroadcastReader left{x, shape};
    BroadcastReader right{y, shape};
    const std::size_t size = size_of(result_dtype);
    for (std::int64_t at = begin; at < end; at += kChunk) {
      const std::int64_t count = std::min(kChunk, end - at);
      row(left.read(at, count), right.read(at, count), result.data() + (at * size), count);
    }
  });
  return result;
}

Tensor select(const Tensor& condition, const Tensor& if_true, const Tensor& if_false,
              ThreadPool* pool) {
  Tensor result{if_true.dtype(), broadcast_dims(condition.shape(),
                                                broadcast_dims(if_true.shape(), if_false.shape()))};
  if (!is_plain(result.dtype())) {
    select_objects(condition, if_true, if_false, result);
    return result;
  }
  const std::size_t size = size_of(result.dtype());
  const auto row = select_row_for(size);
  parallel_for(pool, result.size(), kPlainCost, [&](std::int64_t begin, std::int64_t end) {
    BroadcastReader conditions{condition, result.shape()};
    BroadcastReader yes{if_true, result.shape()};
    BroadcastReader no{if_false, result.shape()};
    for (std::int64_t at = begin; at < end; at += BroadcastReader::kChunk) {
      const std::int64_t count = std::min(BroadcastReader::kChunk, end - at);
      row(conditions.read(at, count), yes.read(at, count), no.read(at, count),
          result.data() + (at * size), count);
    }
  });
  return result;
}

}  // namespace tracelab::kernels
