// Datasets that group elements, or take groups apart.

#include <algorithm>
#include <utility>
#include <vector>

#include "kernels/strided.h"
#include "ops/data/dataset.h"
#include "ops/data/families.h"
#include "ops/op_table.h"
#include "ops/shape_rules.h"

namespace tracelab::ops::data {
namespace {

// One component of every `stride`th element.
Tensors column_of(const std::vector<Tensors>& elements, std::size_t component,
                  std::int64_t stride = 1) {
  Tensors column;
  for (std::size_t i = 0; i < elements.size(); ++i) {
    if (static_cast<std::int64_t>(i) % stride == 0) column.push_back(elements[i][component]);
  }
  return column;
}

Tensor stack_alike(const Tensors& parts) {
  for (const Tensor& part : parts) {
    if (part.shape() == parts[0].shape()) continue;
    throw Error{ErrorKind::InvalidArgument,
                concat("Elements of the shapes ", to_string(parts[0].shape()), " and ",
                       to_string(part.shape()), " cannot be in one batch."),
                "Use padded_batch, or give the elements one shape in a map."};
  }
  return kernels::stack(parts, 0);
}

// A negative entry of `wanted` stands for the largest size among the parts.
Tensor stack_padded(const Tensors& parts, const Shape& wanted, const Tensor& padding) {
  Shape shape{std::ssize(parts)};
  for (const std::int64_t size : wanted) shape.push_back(size);
  for (const Tensor& part : parts) {
    expect_rank(part.shape(), static_cast<int>(wanted.size()), "An element that is padded");
    for (int axis = 0; axis < part.rank(); ++axis) {
      if (wanted[axis] >= 0 && part.dim(axis) > wanted[axis]) {
        reject("An element of shape ", to_string(part.shape()),
               " is larger than its padded shape.");
      }
      shape[axis + 1] = std::max(shape[axis + 1], part.dim(axis));
    }
  }
  expect_rank(padding.shape(), 0, "A padding value");
  if (padding.dtype() != parts[0].dtype()) reject("A padding value has the wrong dtype.");
  Tensor batch = kernels::filled(shape, padding);
  for (std::int64_t row = 0; const Tensor& part : parts) {
    kernels::View place = kernels::View{shape}.at(0, row++);
    place.shape = part.shape();
    kernels::write(batch, place, part);
  }
  return batch;
}

// The inputs of a batch op start with the dataset and the size, and end with drop_remainder.
class BatchCursor final : public Transformer {
 public:
  using Transformer::Transformer;

 private:
  bool advance(Tensors& element) override {
    const std::int64_t size = dataset_.integer(1);
    std::vector<Tensors> rows;
    for (Tensors row; std::ssize(rows) < size && source_->next(row);)
      keep_element(rows, std::move(row));
    const Tensors& inputs = dataset_.inputs;
    if (rows.empty() || (std::ssize(rows) < size && inputs.back().integer_at(0) != 0)) return false;
    const bool pads = dataset_.attrs.find("N") != nullptr;
    const std::size_t width = rows[0].size();
    for (std::size_t i = 0; i < width; ++i) {
      const Tensors column = column_of(rows, i);
      element.push_back(
          pads ? stack_padded(column, inputs.at(2 + i).integers(), inputs.at(2 + width + i))
               : stack_alike(column));
    }
    return true;
  }
};

// How many groups begin `shift` elements apart, if each must have `least` elements.
std::int64_t group_count(std::int64_t length, std::int64_t least, std::int64_t shift) {
  if (length < 0) return length;
  return length < least ? 0 : (length - least) / shift + 1;
}

void batch_kernel(KernelContext& op) {
  const std::int64_t size = size_argument(op, 1, "batch_size");
  const bool drops = size_argument(op, op.input_count() - 1, "drop_remainder", 0) != 0;
  make_dataset(op, open_as<BatchCursor>, group_count(cardinality_of(op), drops ? size : 1, size));
}

class UnbatchCursor final : public Transformer {
 public:
  using Transformer::Transformer;

 private:
  bool advance(Tensors& element) override {
    while (row_ == rows_) {
      if (!source_->next(batch_)) return false;
      rows_ = row_count(batch_);
      row_ = 0;
    }
    element = row_of(batch_, row_++);
    return true;
  }

  Tensors batch_;
  std::int64_t row_ = 0;
  std::int64_t rows_ = 0;
};

void unbatch_kernel(KernelContext& op) {
  const Dataset& source = Dataset::of(op.input(0));
  std::int64_t length = source.cardinality;
  if (length >= 0) {
    std::int64_t rows = kUnknownDim;
    for (const PartialShape& shape : source.attrs.get<std::vector<PartialShape>>("output_shapes")) {
      if (shape.rank() > 0) rows = std::max(rows, shape.dim(0));
    }
    if (rows <= 0 || __builtin_mul_overflow(length, rows, &length)) length = kUnknown;
  }
  make_dataset(op, open_as<UnbatchCursor>, length);
}

// From a window's first element to its last.
std::int64_t window_extent(std::int64_t size, std::int64_t stride) {
  return element_count({size - 1, stride}) + 1;
}

class WindowCursor final : public Transformer {
 public:
  using Transformer::Transformer;

 private:
  bool advance(Tensors& element) override {
    const std::int64_t shift = dataset_.integer(2);
    const std::int64_t stride = dataset_.integer(3);
    const std::int64_t extent = window_extent(dataset_.integer(1), stride);
    Tensors row;
    while (std::ssize(rows_) < extent && source_->next(row)) keep_element(rows_, std::move(row));
    if (rows_.empty() || (std::ssize(rows_) < extent && dataset_.integer(4) != 0)) return false;
    for (std::size_t i = 0; i < rows_[0].size(); ++i) {
      element.push_back(dataset_of(column_of(rows_, i, stride)));
    }
    std::int64_t passed = std::min<std::int64_t>(shift, std::ssize(rows_));
    rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(passed));
    while (passed < shift && source_->next(row)) ++passed;
    return true;
  }

  std::vector<Tensors> rows_;
};

void window_dataset_kernel(KernelContext& op) {
  const std::int64_t extent =
      window_extent(size_argument(op, 1, "size"), size_argument(op, 3, "stride"));
  const bool drops = size_argument(op, 4, "drop_remainder", 0) != 0;
  make_dataset(op, open_as<WindowCursor>,
               group_count(cardinality_of(op), drops ? extent : 1, size_argument(op, 2, "shift")));
}

constinit const OpDef kBatchingOps[] = {
    dataset_op("BatchDatasetV2", "input_dataset: variant, batch_size: int64, drop_remainder: bool",
               batch_kernel),
    dataset_op("ParallelBatchDataset",
               "input_dataset: variant, batch_size: int64, num_parallel_calls: int64, "
               "drop_remainder: bool",
               batch_kernel),
    dataset_op(
        "PaddedBatchDatasetV2",
        "input_dataset: variant, batch_size: int64, padded_shapes: N * int64, padding_values: "
        "Toutput_types, drop_remainder: bool",
        batch_kernel,
        "N: int, Toutput_types: list(type), output_shapes: list(shape), metadata: string = ''"),
    dataset_op("UnbatchDataset", "input_dataset: variant", unbatch_kernel),
    dataset_op(
        "WindowDataset",
        "input_dataset: variant, size: int64, shift: int64, stride: int64, drop_remainder: bool",
        window_dataset_kernel),
};

}  // namespace

std::span<const OpDef* const> batching_ops() {
  static constexpr auto kOps = list_ops(kBatchingOps);
  return kOps;
}

}  // namespace tracelab::ops::data
