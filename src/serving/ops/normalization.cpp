#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "base/usage.h"
#include "ops/shape_rules.h"
#include "serving/ops/compose.h"
#include "serving/ops/registry.h"

namespace tracelab::serving {
namespace {

// One run of a FusedBatchNorm. It works in float32, with each vector shaped to broadcast.
class BatchNorm {
 public:
  explicit BatchNorm(KernelContext& op) : op_{op}, x_{converted(op, op.input(0), DType::Float32)} {
    const auto& format = op.attr<std::string>("data_format");
    if (format != "NHWC" && format != "NCHW" && format != "NDHWC" && format != "NCDHW") {
      ops::reject("There is no data format '", format, "'.");
    }
    ops::expect_rank(x_.shape(), static_cast<int>(format.size()), "The input");
    for (int axis = 0; axis < x_.rank(); ++axis) {
      const bool is_channels = format[axis] == 'C';
      vector_shape_.push_back(is_channels ? x_.dim(axis) : 1);
      if (!is_channels) other_axes_.push_back(axis);
    }
  }

  void run() {
    const bool is_training = op_.attr<bool>("is_training");
    const Tensor mean = is_training ? mean_of(x_) : vector_at(3);
    Tensor centered = apply("Sub", x_, mean);
    const Tensor variance = is_training ? mean_of(apply("Mul", centered, centered)) : vector_at(4);
    const Tensor spread = apply("AddV2", variance, Tensor::scalar(op_.attr<float>("epsilon")));
    const Tensor factor = apply("Mul", compute(op_, "Rsqrt", {spread}), vector_at(1));
    const Tensor y = apply("AddV2", apply("Mul", std::move(centered), factor), vector_at(2));
    op_.set_output(0, converted(op_, y, op_.input(0).dtype()));

    // The running variance is the sample's, without bias.
    const auto count =
        static_cast<float>(x_.size()) / std::max(static_cast<float>(channels()), 1.0F);
    const Tensor unbiased =
        apply("Mul", variance, Tensor::scalar(count / std::max(count - 1, 1.0F)));
    const Tensor statistics[]{is_training ? averaged(mean, 3) : mean,
                              is_training ? averaged(unbiased, 4) : variance, mean, variance};
    for (int index = 1; index <= 4; ++index) {
      op_.set_output(index, statistics[index - 1].reshaped({channels()}));
    }
    if (op_.output_count() > 5) op_.set_output(5, Tensor::scalar(0.0F));
  }

 private:
  [[nodiscard]] std::int64_t channels() const { return element_count(vector_shape_); }

  Tensor apply(std::string_view name, Tensor a, Tensor b) {
    Tensors inputs;
    inputs.push_back(std::move(a));
    inputs.push_back(std::move(b));
    return compute(op_, name, std::move(inputs));
  }

  Tensor vector_at(int index) {
    ops::merge_shapes(op_.input(index).shape(), {channels()}, "A statistic and the channels");
    return converted(op_, op_.input(index), DType::Float32).reshaped(vector_shape_);
  }

  Tensor mean_of(Tensor values) {
    return compute(op_, "Mean", {std::move(values), int32_vector(other_axes_)},
                   {{"keep_dims", true}});
  }

  Tensor averaged(const Tensor& fresh, int old_index) {
    const float share = op_.attr<float>("exponential_avg_factor");
    if (share == 1) return fresh;
    return apply("AddV2", apply("Mul", vector_at(old_index), Tensor::scalar(1 - share)),
                 apply("Mul", fresh, Tensor::scalar(share)));
  }

  KernelContext& op_;
  Tensor x_;
  Shape vector_shape_;
  Shape other_axes_;
};

constexpr OpDef batch_norm_op(std::string_view name, std::string_view outputs) {
  return {.name = name,
          .inputs = "x: T, scale: U, offset: U, mean: U, variance: U",
          .outputs = outputs,
          .attrs =
              "T: float16|float32, U: float32 = float32, epsilon: float = 0.0001, "
              "exponential_avg_factor: float = 1, data_format: string = 'NHWC', is_training: bool "
              "= true",
          .shape = same_as_first_input,
          .kernel = [](KernelContext& op) { BatchNorm{op}.run(); }};
}

constexpr std::string_view kBatchNormV3Outputs =
    "y: T, batch_mean: U, batch_variance: U, reserve_space_1: U, reserve_space_2: U, "
    "reserve_space_3: U";
constexpr std::string_view kBatchNormOutputs =
    kBatchNormV3Outputs.substr(0, kBatchNormV3Outputs.rfind(','));

// Divides each element by a power of the sum of squares of its neighbours across channels.
void local_response_kernel(KernelContext& op) {
  const Tensor& x = op.input(0);
  ops::expect_rank(x.shape(), 4, "A batch of images");
  const std::int64_t depth = x.dim(3);
  const std::int64_t radius = std::min(op.attr<std::int64_t>("depth_radius"), depth);
  if (radius < 0) ops::reject("The depth radius must not be negative.");
  const float bias = op.attr<float>("bias");
  const float alpha = op.attr<float>("alpha");
  const float beta = op.attr<float>("beta");
  auto* out = op.allocate(0, x.dtype(), x.shape()).data<float>();
  for (const float* pixel = x.data<float>(); pixel != x.data<float>() + x.size(); pixel += depth) {
    for (std::int64_t channel = 0; channel < depth; ++channel) {
      float sum = 0;
      const std::int64_t end = std::min(channel + radius + 1, depth);
      for (auto near = std::max<std::int64_t>(channel - radius, 0); near < end; ++near) {
        sum += pixel[near] * pixel[near];
      }
      *out++ = pixel[channel] * std::pow(bias + (alpha * sum), -beta);
      count_work(radius + 1);
    }
  }
}

constinit const OpDef kNormalizationOps[]{
    batch_norm_op("FusedBatchNorm", kBatchNormOutputs),
    batch_norm_op("FusedBatchNormV2", kBatchNormOutputs),
    batch_norm_op("FusedBatchNormV3", kBatchNormV3Outputs),
    {.name = "LRN",
     .inputs = "input: T",
     .outputs = "output: T",
     .attrs = "depth_radius: int = 5, bias: float = 1, alpha: float = 1, beta: float = 0.5, T: "
              "float32 = float32",
     .shape = same_as_first_input,
     .kernel = local_response_kernel},
};

}  // namespace

std::span<const OpDef> normalization_ops() { return kNormalizationOps; }

}  // namespace tracelab::serving
