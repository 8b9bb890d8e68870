#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/usage.h"
#include "ops/shape_rules.h"
#include "serving/ops/compose.h"
#include "serving/ops/registry.h"

// Convolution and pooling in three dimensions, made of those in two.
namespace tracelab::serving {
namespace {

using Sizes = std::vector<std::int64_t>;

// One for each axis of a batch of volumes.
Sizes sizes_in(const Attrs& attrs, std::string_view name) {
  const auto& format = attrs.get<std::string>("data_format");
  if (format != "NDHWC") unsupported("data_format='", format, "'");
  const auto& sizes = attrs.get<Sizes>(name);
  if (sizes.size() != 5 || sizes[0] != 1 || sizes[4] != 1 || std::ranges::min(sizes) < 1) {
    unsupported("this value of ", name);
  }
  return sizes;
}

Sizes within_planes(const Sizes& sizes) { return {1, sizes[2], sizes[3], 1}; }
Sizes across_planes(const Sizes& sizes) { return {1, sizes[1], 1, 1}; }

Tensor planes_of(const Tensor& volumes) {
  ops::expect_rank(volumes.shape(), 5, "The input");
  return volumes.reshaped({ops::multiply_dims(volumes.dim(0), volumes.dim(1)), volumes.dim(2),
                           volumes.dim(3), volumes.dim(4)});
}

// The sum, over the filter's planes, of each one's convolution with the planes that it meets.
void volume_convolution_kernel(KernelContext& op) {
  const Sizes strides = sizes_in(op.attrs(), "strides");
  const Sizes dilations = sizes_in(op.attrs(), "dilations");
  const auto& padding = op.attr<std::string>("padding");
  const Tensor& x = op.input(0);
  const Tensor& filter = op.input(1);
  ops::expect_rank(x.shape(), 5, "The input");
  ops::expect_rank(filter.shape(), 5, "The filter");
  if (filter.size() == 0) unsupported("an empty filter");

  const std::int64_t reach = ops::add_dims(ops::multiply_dims(filter.dim(0) - 1, dilations[1]), 1);
  const std::int64_t room = x.dim(1) - (padding == "SAME" ? 1 : reach);
  if (room < 0) unsupported("a filter that is deeper than its input");
  const std::int64_t depth = (room / strides[1]) + 1;
  const std::int64_t margin =
      std::max<std::int64_t>(ops::add_dims((depth - 1) * strides[1], reach) - x.dim(1), 0);
  Tensor margins = Tensor::zeros(DType::Int64, {5, 2});
  margins.set_integer(2, margin / 2);
  margins.set_integer(3, margin - (margin / 2));
  const Tensor padded = compute(op, "Pad", {x, margins});

  Tensor sum;
  for (std::int64_t tap = 0; tap < filter.dim(0); ++tap) {
    Tensor met{DType::Int64, {depth}};
    for (std::int64_t at = 0; at < depth; ++at) {
      met.set_integer(at, (at * strides[1]) + (tap * dilations[1]));
    }
    const Tensor term =
        compute(op, "Conv2D",
                {planes_of(compute(op, "GatherV2", {padded, met, Tensor::scalar(1)})),
                 compute(op, "Gather", {filter, Tensor::scalar(tap)})},
                {{"strides", within_planes(strides)},
                 {"dilations", within_planes(dilations)},
                 {"padding", padding}});
    sum = sum ? compute(op, "AddV2", {std::move(sum), term}) : term;
    count_work(sum.size());
  }
  op.set_output(0, sum.reshaped({x.dim(0), depth, sum.dim(1), sum.dim(2), sum.dim(3)}));
}

void volume_pooling_kernel(KernelContext& op) {
  const auto pooled = [&](Tensor images, Sizes (*part)(const Sizes&)) {
    return compute(op, op.op().name.substr(0, op.op().name.find('3')), {std::move(images)},
                   {{"ksize", part(sizes_in(op.attrs(), "ksize"))},
                    {"strides", part(sizes_in(op.attrs(), "strides"))},
                    {"padding", op.attr<std::string>("padding")}});
  };
  const Tensor& x = op.input(0);
  const Tensor planes = pooled(planes_of(x), within_planes);
  const std::int64_t area = ops::multiply_dims(planes.dim(1), planes.dim(2));
  const Tensor y = pooled(planes.reshaped({x.dim(0), x.dim(1), area, x.dim(4)}), across_planes);
  op.set_output(0, y.reshaped({x.dim(0), y.dim(1), planes.dim(1), planes.dim(2), x.dim(4)}));
}

void volume_shape(ShapeContext& op) {
  sizes_in(op.attrs(), "strides");
  op.set_shape(0, PartialShape::of_rank(5));
}

constexpr OpDef volume_pooling_op(std::string_view name) {
  return {.name = name,
          .inputs = "input: T",
          .outputs = "output: T",
          .attrs =
              "T: floating, strides: list(int), padding: string, data_format: string = "
              "'NDHWC', ksize: list(int)",
          .shape = volume_shape,
          .kernel = volume_pooling_kernel};
}

constinit const OpDef kVolumeOps[]{
    {.name = "Conv3D",
     .inputs = "input: T, filter: T",
     .outputs = "output: T",
     .attrs = "T: floating, strides: list(int), padding: string, data_format: string = 'NDHWC', "
              "dilations: list(int) = [1, 1, 1, 1, 1]",
     .shape = volume_shape,
     .kernel = volume_convolution_kernel},
    volume_pooling_op("MaxPool3D"),
    volume_pooling_op("AvgPool3D"),
};

}  // namespace

std::span<const OpDef> volume_ops() { return kVolumeOps; }

}  // namespace tracelab::serving
