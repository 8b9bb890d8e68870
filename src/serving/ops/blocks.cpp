#include <algorithm>
#include <string>
#include <utility>

#include "ops/shape_rules.h"
#include "serving/ops/compose.h"
#include "serving/ops/registry.h"

// Ops that only move elements about, most of them by a reshape, a transpose and a reshape.
namespace tracelab::serving {
namespace {

Tensor shuffled(KernelContext& op, Tensor x, const Shape& split, const Shape& axes,
                const Shape& joined) {
  return reshaped(op, transposed(op, reshaped(op, std::move(x), split), axes), joined);
}

std::int64_t divided_into(std::int64_t size, std::int64_t block) {
  if (block < 1 || size % block != 0)
    ops::reject("A size of ", size, " cannot be cut into blocks of ", block, ".");
  return size / block;
}

// The block's size along each spatial axis, which follow the batch.
Shape block_shape_of(const KernelContext& op) {
  ops::expect_rank(op.input(1).shape(), 1, "The block's shape");
  ops::merge_shapes(op.input(2).shape(), {op.input(1).size(), 2},
                    "The margins and the block's axes");
  ops::expect_rank_at_least(op.input(0).shape(), static_cast<int>(op.input(1).size()) + 1,
                            "The input");
  for (const std::int64_t size : op.input(1).integers()) divided_into(0, size);
  for (const std::int64_t margin : op.input(2).integers()) {
    if (margin < 0) ops::reject("A margin must not be negative.");
  }
  return op.input(1).integers();
}

void space_to_batch_kernel(KernelContext& op) {
  const Shape block = block_shape_of(op);
  const int count = static_cast<int>(block.size());
  Tensor margins = Tensor::zeros(op.input(2).dtype(), {op.input(0).rank(), 2});
  margins.copy_from(2, op.input(2), 0, op.input(2).size());
  const Tensor x = compute(op, "Pad", {op.input(0), margins});
  const Shape rest = ops::dims_from(x.shape(), count + 1);

  Shape split{x.dim(0)};
  Shape axes;
  Shape joined{ops::multiply_dims(x.dim(0), element_count(block))};
  for (int axis = 0; axis < count; ++axis) {
    joined.push_back(divided_into(x.dim(axis + 1), block[axis]));
    split.append(Shape{joined.back(), block[axis]});
    axes.push_back((2 * axis) + 2);
  }
  axes.push_back(0);
  for (int axis = 0; axis <= count; ++axis) axes.push_back((2 * axis) + 1);
  split.push_back(element_count(rest));
  joined.append(rest);
  op.set_output(0, shuffled(op, x, split, axes, joined));
}

void batch_to_space_kernel(KernelContext& op) {
  const Shape block = block_shape_of(op);
  const int count = static_cast<int>(block.size());
  const Tensor& x = op.input(0);
  const Shape rest = ops::dims_from(x.shape(), count + 1);

  Shape joined{divided_into(x.dim(0), element_count(block))};
  Shape split = block;
  split.push_back(joined[0]);
  Shape axes{count};
  Shape begin{0};
  Shape kept{joined[0]};
  for (int axis = 0; axis < count; ++axis) {
    split.push_back(x.dim(axis + 1));
    axes.append(Shape{count + 1 + axis, axis});
    joined.push_back(ops::multiply_dims(x.dim(axis + 1), block[axis]));
    begin.push_back(op.input(2).integer_at(2 * axis));
    kept.push_back(joined.back() -
                   ops::add_dims(begin.back(), op.input(2).integer_at((2 * axis) + 1)));
    if (kept.back() < 0) ops::reject("The crops are larger than the result.");
  }
  split.push_back(element_count(rest));
  axes.push_back((2 * count) + 1);
  joined.append(rest);
  kept.append(rest);
  begin.resize(kept.size());
  op.set_output(
      0, compute(op, "Slice",
                 {shuffled(op, x, split, axes, joined), Tensor::of_integers(DType::Int64, begin),
                  Tensor::of_integers(DType::Int64, kept)}));
}

std::int64_t square_block_of(const Attrs& attrs) {
  const auto& format = attrs.get<std::string>("data_format");
  if (format != "NHWC") unsupported("data_format='", format, "'");
  const auto size = attrs.get<std::int64_t>("block_size");
  if (size < 2) ops::reject("A block's size must be at least 2.");
  return size;
}

void space_to_depth_kernel(KernelContext& op) {
  const std::int64_t size = square_block_of(op.attrs());
  const Tensor& x = op.input(0);
  ops::expect_rank(x.shape(), 4, "A batch of images");
  const std::int64_t rows = divided_into(x.dim(1), size);
  const std::int64_t columns = divided_into(x.dim(2), size);
  op.set_output(0,
                shuffled(op, x, {x.dim(0), rows, size, columns, size, x.dim(3)}, {0, 1, 3, 2, 4, 5},
                         {x.dim(0), rows, columns, element_count({size, size, x.dim(3)})}));
}

void depth_to_space_kernel(KernelContext& op) {
  const std::int64_t size = square_block_of(op.attrs());
  const Tensor& x = op.input(0);
  ops::expect_rank(x.shape(), 4, "A batch of images");
  const std::int64_t depth = divided_into(x.dim(3), ops::multiply_dims(size, size));
  op.set_output(
      0, shuffled(op, x, {x.dim(0), x.dim(1), x.dim(2), size, size, depth}, {0, 1, 3, 2, 4, 5},
                  {x.dim(0), ops::multiply_dims(x.dim(1), size), ops::multiply_dims(x.dim(2), size),
                   depth}));
}

// Reverses the first lengths[b] steps of each sequence b.
void reverse_sequence_kernel(KernelContext& op) {
  const Tensor& x = op.input(0);
  const int steps = ops::axis_within(op.attr<std::int64_t>("seq_dim"), x.rank());
  const int batch = ops::axis_within(op.attr<std::int64_t>("batch_dim"), x.rank());
  if (steps == batch) ops::reject("The sequences and the batch must lie along different axes.");
  ops::merge_shapes(op.input(1).shape(), {x.dim(batch)}, "The lengths and the batch");
  const Shape lengths = op.input(1).integers();
  for (const std::int64_t length : lengths) {
    if (length < 0 || length > x.dim(steps))
      ops::reject("No sequence here has the length ", length, ".");
  }
  const std::int64_t step_stride = element_count(ops::dims_from(x.shape(), steps + 1));
  const std::int64_t batch_stride = element_count(ops::dims_from(x.shape(), batch + 1));
  const std::int64_t run = std::min(step_stride, batch_stride);
  Tensor& out = op.allocate(0, x.dtype(), x.shape());
  for (std::int64_t at = 0; at < x.size(); at += run) {
    const std::int64_t step = at / step_stride % x.dim(steps);
    const std::int64_t length = lengths[at / batch_stride % x.dim(batch)];
    out.copy_from(at, x, step < length ? at + ((length - 1 - (2 * step)) * step_stride) : at, run);
  }
}

void same_rank_as_first_input(ShapeContext& op) {
  if (op.shape(0).has_rank()) op.set_shape(0, PartialShape::of_rank(op.shape(0).rank()));
}

constexpr OpDef square_block_op(std::string_view name, void (*kernel)(KernelContext&)) {
  return {.name = name,
          .inputs = "input: T",
          .outputs = "output: T",
          .attrs = "T: type, block_size: int, data_format: string = 'NHWC'",
          .shape =
              [](ShapeContext& op) {
                square_block_of(op.attrs());
                op.set_shape(0, PartialShape::of_rank(4));
              },
          .kernel = kernel};
}

constinit const OpDef kBlockOps[]{
    {.name = "SpaceToBatchND",
     .inputs = "input: T, block_shape: Tblock_shape, paddings: Tpaddings",
     .outputs = "output: T",
     .attrs = "T: type, Tblock_shape: int32|int64 = int32, Tpaddings: int32|int64 = int32",
     .shape = same_rank_as_first_input,
     .kernel = space_to_batch_kernel},
    {.name = "BatchToSpaceND",
     .inputs = "input: T, block_shape: Tblock_shape, crops: Tcrops",
     .outputs = "output: T",
     .attrs = "T: type, Tblock_shape: int32|int64 = int32, Tcrops: int32|int64 = int32",
     .shape = same_rank_as_first_input,
     .kernel = batch_to_space_kernel},
    square_block_op("SpaceToDepth", space_to_depth_kernel),
    square_block_op("DepthToSpace", depth_to_space_kernel),
    {.name = "ReverseSequence",
     .inputs = "input: T, seq_lengths: Tlen",
     .outputs = "output: T",
     .attrs = "seq_dim: int, batch_dim: int = 0, T: type, Tlen: int32|int64 = int64",
     .shape = same_as_first_input,
     .kernel = reverse_sequence_kernel},
};

}  // namespace

std::span<const OpDef> block_ops() { return kBlockOps; }

}  // namespace tracelab::serving
