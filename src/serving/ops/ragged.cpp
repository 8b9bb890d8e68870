#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/budget.h"
#include "ops/shape_rules.h"
#include "serving/ops/compose.h"
#include "serving/ops/registry.h"

// Ops on rows of different lengths: ragged and sparse tensors, which graphs hold as their parts.
namespace tracelab::serving {
namespace {

void expect_parts_to_fit(bool fit) {
  if (!fit) ops::reject("The parts of a ragged or sparse tensor do not fit together.");
}

// The row that each item of the next level lies in.
Shape rows_of_items(const Tensor& partition, std::string_view type, std::int64_t row_count) {
  Shape numbers = partition.integers();
  expect_parts_to_fit(std::ranges::is_sorted(numbers));
  if (type == "VALUE_ROWIDS") {
    expect_parts_to_fit(numbers.empty() || (numbers[0] >= 0 && numbers.back() < row_count));
    return numbers;
  }
  expect_parts_to_fit(type == "ROW_SPLITS" && std::ssize(numbers) - 1 == row_count &&
                      row_count >= 0 && numbers[0] == 0);
  check_allocation(ops::multiply_dims(numbers.back(), sizeof(std::int64_t)));
  Shape rows;
  for (std::int64_t row = 0; row < row_count; ++row) {
    while (std::ssize(rows) < numbers[row + 1]) rows.push_back(row);
  }
  return rows;
}

// Each item's place within its row.
Shape columns_in(const Shape& rows) {
  Shape columns;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    columns.push_back(at > 0 && rows[at] == rows[at - 1] ? columns.back() + 1 : 0);
  }
  return columns;
}

void ragged_to_dense_kernel(KernelContext& op) {
  const auto& types = op.attr<std::vector<std::string>>("row_partition_types");
  const auto partitions = op.inputs().subspan(3);
  const Tensor& values = op.input(1);
  expect_parts_to_fit(types.size() == partitions.size() && values.rank() > 0);
  const bool has_row_count = types[0] == "FIRST_DIM_SIZE";
  std::int64_t count = has_row_count ? ops::only_integer(partitions[0], "The number of rows")
                                     : partitions[0].size() - 1;
  Shape shape{count};
  std::vector<std::pair<Shape, Shape>> levels;
  for (std::size_t index = has_row_count ? 1 : 0; index < types.size(); ++index) {
    const Shape rows = rows_of_items(partitions[index], types[index], count);
    const Shape& columns = levels.emplace_back(rows, columns_in(rows)).second;
    shape.push_back(columns.empty() ? 0 : std::ranges::max(columns) + 1);
    count = std::ssize(rows);
  }
  const Shape item = ops::dims_from(values.shape(), 1);
  shape.append(item);
  const Shape wanted = op.input(0).rank() == 0 ? shape : op.input(0).integers();
  expect_parts_to_fit(count == values.dim(0) && wanted.size() == shape.size());
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (wanted[axis] >= 0) shape[axis] = wanted[axis];
  }
  if (ops::dims_from(shape, static_cast<int>(levels.size()) + 1) != item) {
    unsupported("padding the items of a ragged tensor");
  }

  Tensor dense = compute(op, "BroadcastTo", {op.input(2), int64_vector(shape)}).clone();
  const std::int64_t width = element_count(item);
  for (std::int64_t index = 0; index < count && dense.size() > 0; ++index) {
    std::int64_t at = index;
    std::int64_t place = 0;
    std::int64_t stride = width;
    bool is_inside = true;
    for (std::size_t level = levels.size(); level > 0; --level) {
      const auto& [rows, columns] = levels[level - 1];
      is_inside = is_inside && columns[at] < shape[level];
      place += columns[at] * stride;
      stride *= shape[level];
      at = rows[at];
    }
    if (is_inside && at < shape[0])
      dense.copy_from(place + (at * stride), values, index * width, width);
  }
  op.set_output(0, std::move(dense));
}

void sparse_reshape_kernel(KernelContext& op) {
  const Tensor& indices = op.input(0);
  const Shape from = ops::shape_argument(op.input(1));
  Shape to = op.input(2).integers();
  if (const auto open = std::ranges::find(to, -1); open != to.end()) {
    *open = 1;
    *open = element_count(from) / std::max<std::int64_t>(element_count(to), 1);
  }
  expect_parts_to_fit(indices.rank() == 2 && indices.dim(1) == std::ssize(from) &&
                      element_count(from) == element_count(ops::shape_argument(int64_vector(to))));
  auto* out = op.allocate(0, DType::Int64, {indices.dim(0), std::ssize(to)}).data<std::int64_t>();
  const auto* in = indices.data<std::int64_t>();
  for (std::int64_t left = indices.dim(0); left > 0; --left, out += to.size()) {
    std::int64_t place = 0;
    for (const std::int64_t size : from) {
      expect_parts_to_fit(*in >= 0 && *in < size);
      place = (place * size) + *in++;
    }
    for (std::size_t axis = to.size(); axis-- > 0; place /= to[axis]) out[axis] = place % to[axis];
  }
  op.set_output(1, int64_vector(to));
}

void fill_empty_rows_kernel(KernelContext& op) {
  const Tensor& indices = op.input(0);
  const Tensor& values = op.input(1);
  const Shape shape = ops::shape_argument(op.input(2));
  const std::int64_t rank = std::ssize(shape);
  expect_parts_to_fit(rank > 0 && indices.shape() == Shape{values.size(), rank} &&
                      op.input(3).rank() == 0);
  bool* is_empty = op.allocate(2, DType::Bool, {shape[0]}).data<bool>();
  Tensor counts = Tensor::zeros(DType::Int64, {shape[0]});
  const std::span<std::int64_t> next = counts.elements<std::int64_t>();
  for (std::int64_t at = 0; at < values.size(); ++at) {
    const std::int64_t row = indices.integer_at(at * rank);
    expect_parts_to_fit(row >= 0 && row < shape[0]);
    ++next[row];
  }
  // Each count becomes the place where its row starts.
  std::int64_t total = 0;
  for (std::int64_t row = 0; row < shape[0]; ++row) {
    is_empty[row] = next[row] == 0;
    total += std::max<std::int64_t>(std::exchange(next[row], total), 1);
  }
  Tensor all_indices = Tensor::zeros(DType::Int64, {total, rank});
  Tensor& all_values = op.allocate(1, values.dtype(), {total});
  for (std::int64_t row = 0; row < shape[0]; ++row) {
    all_indices.set_integer(next[row] * rank, row);
    all_values.copy_from(next[row], op.input(3), 0, 1);
  }
  auto* places = op.allocate(3, DType::Int64, {values.size()}).data<std::int64_t>();
  for (std::int64_t at = 0; at < values.size(); ++at) {
    places[at] = next[indices.integer_at(at * rank)]++;
    all_indices.copy_from(places[at] * rank, indices, at * rank, rank);
    all_values.copy_from(places[at], values, at, 1);
  }
  op.set_output(0, std::move(all_indices));
}

void sparse_segment_kernel(KernelContext& op) {
  const std::string_view name = op.op().name;
  const Tensor rows = compute(op, "Gather", {op.input(0), op.input(1)});
  Tensor result =
      compute(op, name.ends_with("Mean") ? "SegmentMean" : "SegmentSum", {rows, op.input(2)});
  if (name.ends_with("SqrtN")) {
    const Tensor ones = compute(op, "OnesLike", {rows});
    const Tensor roots = compute(op, "Sqrt", {compute(op, "SegmentSum", {ones, op.input(2)})});
    result = compute(op, "DivNoNan", {result, roots});
  }
  op.set_output(0, std::move(result));
}

constexpr OpDef sparse_segment_op(std::string_view name) {
  return {.name = name,
          .inputs = "data: T, indices: Tidx, segment_ids: Tsegmentids",
          .outputs = "output: T",
          .attrs = "T: floating, Tidx: int32|int64 = int32, Tsegmentids: int32|int64 = int32",
          .kernel = sparse_segment_kernel};
}

void partition_kernel(KernelContext& op) {
  const Tensor& parts = op.input(1);
  const Shape& shape = op.input(0).shape();
  ops::expect_rank_at_least(shape, parts.rank(), "The input");
  ops::merge_shapes(ops::dims_between(shape, 0, parts.rank()), parts.shape(),
                    "Indices and their data");
  std::vector<Shape> members(op.output_count());
  for (std::int64_t at = 0; at < parts.size(); ++at) {
    expect_parts_to_fit(parts.integer_at(at) >= 0 && parts.integer_at(at) < op.output_count());
    members[parts.integer_at(at)].push_back(at);
  }
  Shape flat{parts.size()};
  flat.append(ops::dims_from(shape, parts.rank()));
  for (int part = 0; part < op.output_count(); ++part) {
    op.set_output(part,
                  compute(op, "Gather", {op.input(0).reshaped(flat), int64_vector(members[part])}));
  }
}

constinit const OpDef kRaggedOps[]{
    {.name = "RaggedTensorToTensor",
     .inputs = "shape: Tshape, values: T, default_value: T, row_partition_tensors: "
               "num_row_partition_tensors * Tindex",
     .outputs = "result: T",
     .attrs = "T: numeric|bool|string, Tindex: int32|int64, Tshape: int32|int64, "
              "num_row_partition_tensors: int, row_partition_types: list(string)",
     .kernel = ragged_to_dense_kernel},
    {.name = "SparseReshape",
     .inputs = "indices: int64, shape: int64, new_shape: int64",
     .outputs = "output_indices: int64, output_shape: int64",
     .kernel = sparse_reshape_kernel},
    {.name = "SparseFillEmptyRows",
     .inputs = "indices: int64, values: T, shape: int64, default_value: T",
     .outputs = "output_indices: int64, output_values: T, empty_row_indicator: bool, "
                "reverse_index_map: int64",
     .attrs = "T: numeric|bool|string",
     .kernel = fill_empty_rows_kernel},
    sparse_segment_op("SparseSegmentSum"),
    sparse_segment_op("SparseSegmentMean"),
    sparse_segment_op("SparseSegmentSqrtN"),
    {.name = "DynamicPartition",
     .inputs = "data: T, partitions: int32",
     .outputs = "outputs: num_partitions * T",
     .attrs = "num_partitions: int, T: numeric|bool|string",
     .kernel = partition_kernel},
};

}  // namespace

std::span<const OpDef> ragged_ops() { return kRaggedOps; }

}  // namespace tracelab::serving
