#include "kernels/reduce.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "base/error.h"
#include "base/thread_pool.h"
#include "kernels/broadcast_reader.h"
#include "kernels/cast.h"
#include "kernels/elementwise.h"
#include "kernels/float_folds.h"
#include "kernels/strided.h"

namespace tracelab::kernels {
namespace {

// Applies one op to rows of one working dtype.
class Folder {
 public:
  Folder(Binary op, const Tensor& identity)
      : row_{binary_row(op, identity.dtype())},
        fold_{identity.dtype() == DType::Float32 ? float_fold(op) : nullptr},
        dtype_{identity.dtype()},
        size_{static_cast<std::int64_t>(size_of(dtype_))} {
    repeat_element(identity.data(), size_, identities_.data(), kLanes);
  }

  // Gives [outer, inner].
  Tensor fold(const Tensor& x, const AxisView& view, ThreadPool* pool) const {
    return view.inner == 1 ? fold_rows(x, view.outer, view.length, pool)
                           : fold_columns(x, view, pool);
  }

 private:
  static constexpr std::int64_t kVector = kFoldVector;
  static constexpr std::int64_t kLanes = kFoldLanes;
  // Longer rows are folded a block at a time, for threads to share and to keep rounding small.
  static constexpr std::int64_t kBlock = 8192;
  using LaneBuffer = std::array<std::byte, kLanes * sizeof(std::int64_t)>;

  void fold_block(const std::byte* x, std::int64_t count, std::byte* out) const {
    if (fold_ != nullptr) return fold_(x, count, identities_.data(), out);
    alignas(16) LaneBuffer buffer;
    std::byte* lanes = buffer.data();
    const std::byte* partial = identities_.data();
    std::int64_t done = 0;
    const auto take = [&](std::int64_t width) {
      for (; done + width <= count; done += width) {
        row_(std::exchange(partial, lanes), x + (done * size_), lanes, width);
      }
    };
    take(kLanes);
    for (std::int64_t at = kVector; done > 0 && at < kLanes; at += kVector) {
      row_(lanes, lanes + (at * size_), lanes, kVector);
    }
    take(kVector);
    for (std::int64_t half = kVector / 2; done > 0 && half > 0; half /= 2) {
      row_(lanes, lanes + (half * size_), lanes, half);
    }
    const std::byte* rest = identities_.data();
    for (; done < count; ++done) row_(std::exchange(rest, out), x + (done * size_), out, 1);
    row_(rest, partial, out, 1);
  }

  Tensor fold_rows(Tensor x, std::int64_t rows, std::int64_t length, ThreadPool* pool) const {
    while (true) {
      const std::int64_t blocks = std::max<std::int64_t>(1, (length + kBlock - 1) / kBlock);
      Tensor folded{dtype_, {rows, blocks}};
      const auto work = [&](std::int64_t begin, std::int64_t end) {
        for (std::int64_t i = begin; i < end; ++i) {
          const std::int64_t start = (i % blocks) * kBlock;
          fold_block(x.data() + (((i / blocks * length) + start) * size_),
                     std::min(kBlock, length - start), folded.data() + (i * size_));
        }
      };
      parallel_for(pool, folded.size(), std::min(length, kBlock) + kLanes, work);
      if (blocks == 1) return folded;
      x = std::move(folded);
      length = blocks;
    }
  }

  Tensor fold_columns(const Tensor& x, const AxisView& view, ThreadPool* pool) const {
    Tensor folded{dtype_, {view.outer, view.inner}};
    repeat_element(identities_.data(), size_, folded.data(), folded.size());
    parallel_for(pool, folded.size(), view.length, [&](std::int64_t begin, std::int64_t end) {
      while (begin < end) {
        const std::int64_t column = begin % view.inner;
        const std::int64_t width = std::min(view.inner - column, end - begin);
        const std::int64_t first = ((begin - column) * view.length) + column;
        std::byte* out = folded.data() + (begin * size_);
        for (std::int64_t i = 0; i < view.length; ++i) {
          row_(out, x.data() + ((first + (i * view.inner)) * size_), out, width);
        }
        begin += width;
      }
    });
    return folded;
  }

  BinaryRow row_;
  FloatFold fold_;
  DType dtype_;
  std::int64_t size_;
  alignas(16) LaneBuffer identities_;
};

Tensor extreme_of(DType dtype, bool highest) {
  if (is_float(dtype)) {
    constexpr double kInfinity = std::numeric_limits<double>::infinity();
    return Tensor::full(dtype, {}, highest ? kInfinity : -kInfinity);
  }
  const std::uint64_t lowest =
      is_unsigned(dtype) ? 0 : std::uint64_t{1} << ((8 * size_of(dtype)) - 1);
  return cast(Tensor::scalar(highest ? ~lowest : lowest), dtype);
}

}  // namespace

AxisView::AxisView(const Shape& shape, int axis) : length{shape[axis]} {
  for (int i = 0; i < axis; ++i) outer *= shape[i];
  for (std::size_t i = axis + 1; i < shape.size(); ++i) inner *= shape[i];
}

Tensor identity_of(Binary op, DType dtype) {
  if (op == Binary::Maximum || op == Binary::Minimum) {
    return extreme_of(dtype, op == Binary::Minimum);
  }
  return Tensor::full(dtype, {}, op == Binary::Multiply || op == Binary::And ? 1 : 0);
}

Tensor reduce(Binary op, const Tensor& x, const Shape& axes, ThreadPool* pool) {
  const DType working = working_dtype(x.dtype());
  const Folder folder{op, cast(identity_of(op, x.dtype()), working)};
  const auto is_reduced = [&](int axis) { return std::ranges::find(axes, axis) != axes.end(); };

  Tensor result = cast(x, working);
  Shape shape = x.shape();
  // Neighbouring axes gather in the outermost of them, and are folded as one.
  for (int axis = x.rank() - 1; axis >= 0; --axis) {
    if (!is_reduced(axis) || shape[axis] == 1) continue;
    if (axis > 0 && is_reduced(axis - 1)) {
      shape[axis - 1] *= shape[axis];
    } else {
      result = folder.fold(result, AxisView{shape, axis}, pool);
    }
    shape[axis] = 1;
  }
  return cast(result, x.dtype()).reshaped(std::move(shape));
}

Tensor mean(const Tensor& x, const Shape& axes, ThreadPool* pool) {
  const DType dtype = x.dtype();
  // A mean of integers is cut towards zero, and its sum has room not to wrap around.
  const DType wide = is_float(dtype)      ? working_dtype(dtype)
                     : is_unsigned(dtype) ? DType::UInt64
                                          : DType::Int64;
  double count = 1;
  for (const std::int64_t axis : axes) count *= static_cast<double>(x.shape()[axis]);
  if (!is_float(dtype)) count = std::max(count, 1.0);
  return cast(binary(is_float(dtype) ? Binary::Divide : Binary::TruncateDivide,
                     reduce(Binary::Add, cast(x, wide), axes, pool), Tensor::full(wide, {}, count)),
              dtype);
}

Tensor scan(Binary op, const Tensor& x, int axis, ScanOptions options) {
  const AxisView view{x.shape(), axis};
  // A step along the last axis is one element, so many such rows are turned to advance together.
  constexpr std::int64_t kManyRows = 8;
  if (view.inner == 1 && view.outer >= kManyRows && view.length > 1) {
    const auto turned = [](const Tensor& rows, const Shape& shape) {
      return read(rows, View{shape}.permuted({1, 0}));
    };
    const Tensor columns = scan(op, turned(x, {view.outer, view.length}), 0, options);
    return turned(columns, columns.shape()).reshaped(x.shape());
  }
  const Tensor input = cast(x, working_dtype(x.dtype()));
  const BinaryRow row = binary_row(op, input.dtype());
  Tensor start{input.dtype(), {view.inner}};
  repeat_element(identity_of(op, input.dtype()).data(), size_of(input.dtype()), start.data(),
                 view.inner);
  const auto stride = static_cast<std::int64_t>(start.byte_size());

  Tensor result{input.dtype(), x.shape()};
  for (std::int64_t outer = 0; x.size() > 0 && outer < view.outer; ++outer) {
    const std::byte* so_far = start.data();
    const std::byte* previous = start.data();
    for (std::int64_t step = 0; step < view.length; ++step) {
      const std::int64_t index = options.reverse ? view.length - 1 - step : step;
      const std::int64_t offset = ((outer * view.length) + index) * stride;
      const std::byte* current = input.data() + offset;
      row(so_far, options.exclusive ? previous : current, result.data() + offset, view.inner);
      so_far = result.data() + offset;
      previous = current;
    }
  }
  return cast(result, x.dtype());
}

Tensor fold_segments(Binary op, const Tensor& data, const Tensor& ids, const Shape& result_shape,
                     const Tensor& if_empty) {
  const Tensor input = cast(data, working_dtype(data.dtype()));
  const DType dtype = input.dtype();
  const BinaryRow row = binary_row(op, dtype);
  Tensor result{dtype, result_shape};
  repeat_element(cast(if_empty, dtype).data(), size_of(dtype), result.data(), result.size());
  const AxisView segments{result_shape, 0};
  const std::int64_t stride = segments.inner * static_cast<std::int64_t>(size_of(dtype));
  Tensor begun = Tensor::zeros(DType::Bool, {segments.length});
  for (std::int64_t i = 0; i < ids.size(); ++i) {
    const std::int64_t id = ids.integer_at(i);
    if (id < 0) continue;
    if (id >= segments.length) {
      fail(ErrorKind::InvalidArgument, "The segment id ", id, " is out of range: there are ",
           segments.length, " segments.");
    }
    std::byte* folded = result.data() + (id * stride);
    if (std::exchange(begun.data<bool>()[id], true) || op == Binary::Add) {
      row(folded, input.data() + (i * stride), folded, segments.inner);
    } else {
      result.copy_from(id * segments.inner, input, i * segments.inner, segments.inner);
    }
  }
  return cast(result, data.dtype());
}

Tensor segment_sum(const Tensor& data, const Tensor& ids, const Shape& result_shape) {
  return fold_segments(Binary::Add, data, ids, result_shape, Tensor::zeros(data.dtype(), {}));
}

}  // namespace tracelab::kernels
