#include "optimize/fused_ops.h"

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/thread_pool.h"
#include "graph/kernel_context.h"
#include "graph/shape_context.h"
#include "kernels/broadcast_reader.h"
#include "kernels/elementwise.h"
#include "kernels/matmul.h"
#include "ops/broadcasting.h"

namespace tracelab::ops {
namespace {

using kernels::BroadcastReader;
using Integers = std::vector<std::int64_t>;

// Of one instruction on one element, in arithmetic operations: between an addition's and a tanh's.
constexpr std::int64_t kCostOfInstruction = 4;

// Runs fused code on a part of the result, with a row of scratch memory for each value.
class FusedRun {
 public:
  FusedRun(std::span<const Tensor> inputs, const Integers& code, Tensor& result)
      : inputs_{inputs},
        code_{code},
        result_{result},
        element_size_{size_of(result.dtype())},
        row_length_{std::min(result.size(), BroadcastReader::kChunk)} {
    const std::size_t values = inputs.size() + (code.size() / FusedInstruction::kLength);
    const std::size_t bytes = values * row_length_ * element_size_;
    if (bytes > small_scratch_.size()) {
      large_scratch_ = std::make_unique_for_overwrite<std::byte[]>(bytes);
    }
    for (std::size_t index = 0; index < inputs.size(); ++index) {
      const Tensor& input = inputs[index];
      if (input.size() == result.size()) continue;
      if (input.size() == 1) {
        kernels::repeat_element(input.data(), element_size_, scratch_row(index), row_length_);
      } else {
        readers_.resize(inputs.size());
        readers_[index] = std::make_unique<BroadcastReader>(input, result.shape());
      }
    }
  }

  void run_chunk(std::int64_t at, std::int64_t count) {
    std::size_t value = inputs_.size();
    for (std::size_t next = 0; next < code_.size(); next += FusedInstruction::kLength, ++value) {
      const FusedInstruction step{code_[next], code_[next + 1], code_[next + 2]};
      const bool is_last = next + FusedInstruction::kLength == code_.size();
      void* out = is_last ? result_.data() + (at * element_size_) : scratch_row(value);
      const void* x = read(step.x, at, count);
      if (step.y == FusedInstruction::kNoOperand) {
        kernels::unary_row(static_cast<kernels::Unary>(step.loop), result_.dtype())(x, out, count);
      } else {
        const void* y = step.y == step.x ? x : read(step.y, at, count);
        kernels::binary_row(static_cast<kernels::Binary>(step.loop), result_.dtype())(x, y, out,
                                                                                      count);
      }
    }
  }

 private:
  std::byte* scratch_row(std::size_t value) {
    std::byte* scratch = large_scratch_ != nullptr ? large_scratch_.get() : small_scratch_.data();
    return scratch + (value * row_length_ * element_size_);
  }

  const void* read(std::size_t value, std::int64_t at, std::int64_t count) {
    if (value >= inputs_.size()) return scratch_row(value);
    const Tensor& input = inputs_[value];
    if (input.size() == result_.size()) return input.data() + (at * element_size_);
    return input.size() == 1 ? scratch_row(value) : readers_[value]->read(at, count);
  }

  std::span<const Tensor> inputs_;
  const Integers& code_;
  Tensor& result_;
  std::size_t element_size_;
  std::int64_t row_length_;
  std::vector<std::unique_ptr<BroadcastReader>> readers_;
  std::unique_ptr<std::byte[]> large_scratch_;
  alignas(16) std::array<std::byte, 1024> small_scratch_;
};

// Only a chunk's last instruction writes to the result, which can therefore be a dying input.
void fused_elementwise_kernel(KernelContext& op) {
  const std::span<const Tensor> inputs = op.inputs();
  Shape shape = inputs[0].shape();
  for (const Tensor& input : inputs.subspan(1)) {
    if (input.rank() != 0 && input.shape() != shape) {
      shape = kernels::broadcast_dims(shape, input.shape());
    }
  }
  const auto dying = std::ranges::find_if(
      inputs, [&](const Tensor& input) { return input.is_unique() && input.shape() == shape; });
  Tensor result = dying != inputs.end() ? *dying : Tensor{inputs[0].dtype(), std::move(shape)};
  const auto& code = op.attr<Integers>("code");
  const std::int64_t cost = kCostOfInstruction * (code.size() / FusedInstruction::kLength);
  parallel_for(op.pool(), result.size(), cost, [&](std::int64_t begin, std::int64_t end) {
    if (begin == end) return;
    FusedRun run{inputs, code, result};
    for (std::int64_t at = begin; at < end; at += BroadcastReader::kChunk) {
      run.run_chunk(at, std::min(BroadcastReader::kChunk, end - at));
    }
  });
  op.set_output(0, std::move(result));
}

void fused_elementwise_shape(ShapeContext& op) {
  PartialShape shape = op.shape(0);
  for (int i = 1; i < op.input_count(); ++i) shape = broadcast_shapes(shape, op.shape(i));
  op.set_shape(0, std::move(shape));
}

Tensor through_loops(const KernelContext& op, Tensor x) {
  for (const std::int64_t loop : op.attr<Integers>("loops")) {
    x = kernels::unary(static_cast<kernels::Unary>(loop), std::move(x), op.pool());
  }
  return x;
}

void fused_matmul_kernel(KernelContext& op) {
  const kernels::Transposes transposes{op.attr<bool>("transpose_a"), op.attr<bool>("transpose_b")};
  const Tensor& a = op.input(0);
  const Tensor& b = op.input(1);
  if (a.rank() != 2 || b.rank() != 2 ||
      a.dim(transposes.a ? 0 : 1) != b.dim(transposes.b ? 1 : 0)) {
    fail(ErrorKind::InvalidArgument, "Matrices of the shapes ", to_string(a.shape()), " and ",
         to_string(b.shape()), " cannot be multiplied.");
  }
  Tensor sum = kernels::binary(kernels::Binary::Add, kernels::matmul(a, b, transposes, op.pool()),
                               op.input(2), op.pool());
  op.set_output(0, through_loops(op, std::move(sum)));
}

void fused_matmul_shape(ShapeContext& op) {
  op.set_shape(0, {op.shape(0).dim(op.attr<bool>("transpose_a") ? 1 : 0),
                   op.shape(1).dim(op.attr<bool>("transpose_b") ? 0 : 1)});
}

}  // namespace

const std::vector<std::string>* fused_op_types(const Attrs& attrs) {
  const AttrValue* names = attrs.find("fused_ops");
  return std::get_if<std::vector<std::string>>(names != nullptr ? names : attrs.find("op_names"));
}

constinit const OpDef kFusedElementwise{
    .name = "_FusedElementwise",
    .inputs = "args: N * T",
    .outputs = "result: T",
    .attrs = "N: int, T: numeric, fused_ops: list(string), code: list(int)",
    .traits = Trait::Elementwise,
    .shape = fused_elementwise_shape,
    .kernel = fused_elementwise_kernel,
};

constinit const OpDef kFusedMatMul{
    .name = "_FusedMatMul",
    .inputs = "a: T, b: T, bias: T",
    .outputs = "product: T",
    .attrs =
        "transpose_a: bool, transpose_b: bool, T: floating, fused_ops: list(string), loops: "
        "list(int) = []",
    .shape = fused_matmul_shape,
    .kernel = fused_matmul_kernel,
};

constinit const OpDef kUnaryOpsComposition{
    .name = "_UnaryOpsComposition",
    .inputs = "x: T",
    .outputs = "y: T",
    .attrs = "T: floating, op_names: list(string), loops: list(int)",
    .traits = Trait::Elementwise,
    .shape = same_as_first_input,
    .kernel = [](KernelContext& op) { op.set_output(0, through_loops(op, op.take_input(0))); },
};

}  // namespace tracelab::ops
