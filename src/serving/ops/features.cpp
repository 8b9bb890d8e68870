#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "kernels/indexed.h"
#include "ops/shape_rules.h"
#include "serving/ops/compose.h"
#include "serving/ops/fingerprint.h"
#include "serving/ops/registry.h"

// Ops that turn raw features into what a network takes.
namespace tracelab::serving {
namespace {

void hash_bucket_kernel(KernelContext& op) {
  const auto buckets = op.attr<std::int64_t>("num_buckets");
  if (buckets < 1) ops::reject("There must be at least one bucket.");
  auto* out = op.allocate(0, DType::Int64, op.input(0).shape()).data<std::int64_t>();
  for (const std::string& text : op.input(0).elements<std::string>()) {
    *out++ = static_cast<std::int64_t>(fingerprint(text) % static_cast<std::uint64_t>(buckets));
  }
}

void bucketize_kernel(KernelContext& op) {
  const auto& boundaries = op.attr<std::vector<float>>("boundaries");
  if (!std::ranges::is_sorted(boundaries)) ops::reject("The boundaries must be sorted.");
  const Tensor& x = op.input(0);
  Tensor& out = op.allocate(0, DType::Int32, x.shape());
  for (std::int64_t index = 0; index < x.size(); ++index) {
    // An integer is compared as a float32.
    const double value =
        is_float(x.dtype()) ? x.number_at(index) : static_cast<float>(x.integer_at(index));
    const auto above = std::ranges::find_if(boundaries, [&](float bound) { return value < bound; });
    out.set_integer(index, above - boundaries.begin());
  }
}

void sparse_to_dense_kernel(KernelContext& op) {
  const Tensor& indices = op.input(0);
  const Tensor& values = op.input(2);
  if (indices.rank() > 2) ops::reject("The indices must be a scalar, a vector or a matrix.");
  const Shape shape = ops::shape_argument(op.input(1));
  const std::int64_t count = indices.rank() > 0 ? indices.dim(0) : 1;
  if (values.rank() != 0)
    ops::merge_shapes(values.shape(), {count}, "The values and their indices");
  const kernels::Runs runs =
      kernels::runs_at(shape, reshaped(op, indices, {count, std::ssize(shape)}));
  if (op.attr<bool>("validate_indices") &&
      std::ranges::adjacent_find(runs.starts, std::ranges::greater_equal{}) != runs.starts.end()) {
    ops::reject("The indices must be in order, and none may repeat.");
  }
  Tensor dense = compute(op, "Fill", {op.input(1), op.input(3)});
  for (std::int64_t index = 0; index < std::ssize(runs.starts); ++index) {
    dense.copy_from(runs.starts[index], values, values.rank() == 0 ? 0 : index, 1);
  }
  op.set_output(0, std::move(dense));
}

constinit const OpDef kFeatureOps[]{
    {.name = "StringToHashBucketFast",
     .inputs = "input: string",
     .outputs = "output: int64",
     .attrs = "num_buckets: int",
     .shape = same_as_first_input,
     .kernel = hash_bucket_kernel},
    {.name = "Bucketize",
     .inputs = "input: T",
     .outputs = "output: int32",
     .attrs = "T: int32|int64|float32|float64, boundaries: list(float)",
     .shape = same_as_first_input,
     .kernel = bucketize_kernel},
    {.name = "SparseToDense",
     .inputs =
         "sparse_indices: Tindices, output_shape: Tindices, sparse_values: T, default_value: T",
     .outputs = "dense: T",
     .attrs = "validate_indices: bool = true, T: numeric|bool|string, Tindices: int32|int64",
     .shape = [](ShapeContext& op) { op.set_shape(0, ops::shape_argument(op, 1)); },
     .kernel = sparse_to_dense_kernel},
};

}  // namespace

std::span<const OpDef> feature_ops() { return kFeatureOps; }

}  // namespace tracelab::serving
