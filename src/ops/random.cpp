#include "ops/random.h"

#include <array>
#include <cstdint>
#include <memory>
#include <random>
#include <string_view>
#include <utility>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "ops/gathering.h"
#include "ops/op_table.h"
#include "ops/shape_rules.h"
#include "ops/variables.h"

namespace tracelab::ops {
namespace {

using kernels::Philox;

constexpr Trait kDraws = Trait::Stateful | Trait::Unordered;
constexpr std::int64_t kPhiloxAlgorithm = 1;
constexpr std::int64_t kDefaultAlgorithm = 3;

struct RandomState : Opaque {
  explicit RandomState(Philox start) : generator{start} {}

  Philox generator;
};

// Sets aside `blocks` of a stateful op's stream, which it goes on from in its next run.
Philox reserve_blocks(KernelContext& op, std::uint64_t blocks) {
  if (op.state() == nullptr) {
    op.state() = std::make_shared<RandomState>(
        seeded_generator(op.attr<std::int64_t>("seed"), op.attr<std::int64_t>("seed2")));
  }
  Philox& generator = static_cast<RandomState&>(*op.state()).generator;
  const Philox reserved = generator;
  generator.skip(blocks);
  return reserved;
}

void expect_philox(const Tensor& algorithm) {
  const std::int64_t number = only_integer(algorithm, "The algorithm");
  if (number != kPhiloxAlgorithm && number != kDefaultAlgorithm) {
    unsupported("random algorithms other than Philox");
  }
}

// A stateless op has its key, counter and algorithm as inputs 1 to 3.
Philox generator_for(KernelContext& op, std::uint64_t blocks) {
  if (op.op().has(Trait::Stateful)) return reserve_blocks(op, blocks);
  expect_philox(op.input(3));
  if (op.input(1).size() != 1 || op.input(2).size() < 2) reject("The key or counter is too short.");
  const auto* counter = op.input(2).data<std::uint64_t>();
  return {*op.input(1).data<std::uint64_t>(), counter[0], counter[1]};
}

Shape drawn_shape(const KernelContext& op) {
  if (op.input(0).rank() == 0) {
    throw Error{ErrorKind::InvalidArgument,
                "The shape of random values must be a list, not a number.",
                "Write [n] for n values, and [] for one."};
  }
  return shape_argument(op.input(0));
}

Philox generator_from_seeds(const Tensor& seeds) {
  merge_shapes(seeds.shape(), {2}, "A stateless seed and a pair of numbers");
  return Philox::from_stateless_seeds(seeds.integer_at(0), seeds.integer_at(1));
}

template <void (*Draw)(Philox, Tensor&)>
void draw_floats_kernel(KernelContext& op) {
  Tensor& out = op.allocate(0, op.attr<DType>("dtype"), drawn_shape(op));
  Draw(generator_for(op, out.size() * kernels::kBlocksPerValue), out);
}

// The bounds are the last two inputs.
void draw_integers_shape(ShapeContext& op) {
  for (const int back : {1, 2})
    expect_rank(op.shape(op.input_count() - back), 0, "A bound of random integers");
  shape_from_first_input(op);
}

void draw_integers_kernel(KernelContext& op) {
  Tensor& out = op.allocate_by_rule();
  const std::int64_t low = op.input(op.input_count() - 2).integer_at(0);
  const std::int64_t high = op.inputs().back().integer_at(0);
  if (out.size() == 0) return;
  if (low >= high) reject("Random integers need minval < maxval, not ", low, " and ", high, ".");
  kernels::draw_integers(generator_for(op, out.size() * kernels::kBlocksPerValue), low, high, out);
}

void draw_bits_kernel(KernelContext& op) {
  kernels::draw_integers(generator_for(op, 0), 0, 0, op.allocate_by_rule());
}

void shuffle_kernel(KernelContext& op) {
  const Tensor& x = op.input(0);
  if (x.size() <= 1 || x.dim(0) <= 1) {
    op.set_output(0, x);
    return;
  }
  const Shape order = kernels::draw_permutation(generator_for(op, (x.dim(0) + 2) / 4), x.dim(0));
  op.set_output(0, gathered(x, Tensor::of_integers(DType::Int64, order), 0, 0));
}

void classes_shape(ShapeContext& op) {
  expect_rank(op.shape(0), 2, "The logits");
  expect_rank(op.shape(1), 0, "The number of samples");
  const Tensor count = op.constant(1);
  op.set_shape(0, {op.shape(0).dim(0), count ? shape_argument(count)[0] : kUnknownDim});
}

void classes_kernel(KernelContext& op) {
  const Tensor& logits = op.input(0);
  Tensor& out = op.allocate_by_rule();
  if (logits.dim(1) == 0) reject("There are no classes to draw from.");
  if (out.size() == 0) return;
  constexpr std::int64_t kWordsPerDouble = 2;
  const std::int64_t values = out.dim(0) * ((out.dim(1) + 3) / 4 * 4) * kWordsPerDouble;
  kernels::draw_classes(op.input_count() > 2
                            ? generator_from_seeds(op.input(2))
                            : reserve_blocks(op, values * kernels::kBlocksPerValue),
                        logits, out);
}

void key_counter_shape(ShapeContext& op) {
  merge_shapes(op.shape(0), {2}, "A stateless seed and a pair of numbers");
  op.set_shape(0, {1});
  op.set_shape(1, {2});
}

void key_counter_kernel(KernelContext& op) {
  const Philox generator = generator_from_seeds(op.input(0));
  op.set_output(0, Tensor::of<std::uint64_t>({1}, {generator.key()}));
  op.set_output(
      1, Tensor::of<std::uint64_t>({2}, {generator.counter_low(), generator.counter_high()}));
}

// The state of a tf.random.Generator is its counter, then its key.
void read_and_skip_kernel(KernelContext& op) {
  expect_philox(op.input(1));
  Tensor& state = variable_value(op.input(0));
  if (state.dtype() != DType::Int64 || state.size() != 3)
    reject("A generator's state is three int64s.");
  const auto* words = state.data<std::uint64_t>();
  Philox generator{words[2], words[0], words[1]};
  generator.skip(static_cast<std::uint64_t>(only_integer(op.input(2), "The distance to skip")) *
                 kernels::kBlocksPerValue);
  op.set_output(0, state);
  state = state.clone();
  state.data<std::uint64_t>()[0] = generator.counter_low();
  state.data<std::uint64_t>()[1] = generator.counter_high();
}

constexpr OpDef stateful_floats_op(std::string_view name, void (*kernel)(KernelContext&)) {
  return {.name = name,
          .inputs = "shape: T",
          .outputs = "output: dtype",
          .attrs = "seed: int = 0, seed2: int = 0, dtype: floating, T: int32|int64",
          .traits = kDraws,
          .shape = shape_from_first_input,
          .kernel = kernel,
          .gradient = no_gradient};
}

constexpr OpDef stateless_op(
    std::string_view name, void (*kernel)(KernelContext&),
    std::string_view attrs = "dtype: floating = float32, Tshape: int32|int64 = int32") {
  return {.name = name,
          .inputs = "shape: Tshape, key: uint64, counter: uint64, alg: int32",
          .outputs = "output: dtype",
          .attrs = attrs,
          .shape = shape_from_first_input,
          .kernel = kernel,
          .gradient = no_gradient};
}

constinit const OpDef kRandomOps[]{
    stateful_floats_op("RandomUniform", draw_floats_kernel<kernels::draw_uniform>),
    stateful_floats_op("RandomStandardNormal", draw_floats_kernel<kernels::draw_normal>),
    stateful_floats_op("TruncatedNormal", draw_floats_kernel<kernels::draw_truncated_normal>),
    stateless_op("StatelessRandomUniformV2", draw_floats_kernel<kernels::draw_uniform>),
    stateless_op("StatelessRandomNormalV2", draw_floats_kernel<kernels::draw_normal>),
    stateless_op("StatelessTruncatedNormalV2", draw_floats_kernel<kernels::draw_truncated_normal>),
    stateless_op("StatelessRandomUniformFullIntV2", draw_bits_kernel,
                 "dtype: int32|int64|uint32|uint64 = uint64, Tshape: int32|int64 = int32"),
    {.name = "RandomUniformInt",
     .inputs = "shape: T, minval: Tout, maxval: Tout",
     .outputs = "output: Tout",
     .attrs = "seed: int = 0, seed2: int = 0, Tout: int32|int64, T: int32|int64",
     .traits = kDraws,
     .shape = draw_integers_shape,
     .kernel = draw_integers_kernel,
     .gradient = no_gradient},
    {.name = "StatelessRandomUniformIntV2",
     .inputs =
         "shape: Tshape, key: uint64, counter: uint64, alg: int32, minval: dtype, maxval: dtype",
     .outputs = "output: dtype",
     .attrs = "dtype: int32|int64|uint32, Tshape: int32|int64 = int32",
     .shape = draw_integers_shape,
     .kernel = draw_integers_kernel,
     .gradient = no_gradient},
    {.name = "RandomShuffle",
     .inputs = "value: T",
     .outputs = "output: T",
     .attrs = "seed: int = 0, seed2: int = 0, T: type",
     .traits = kDraws,
     .shape = same_as_first_input,
     .kernel = shuffle_kernel},
    {.name = "StatelessShuffle",
     .inputs = "value: T, key: uint64, counter: uint64, alg: int32",
     .outputs = "output: T",
     .attrs = "T: type",
     .shape = same_as_first_input,
     .kernel = shuffle_kernel},
    {.name = "Multinomial",
     .inputs = "logits: T, num_samples: int32",
     .outputs = "output: output_dtype",
     .attrs = "seed: int = 0, seed2: int = 0, T: floating, output_dtype: int32|int64 = int64",
     .traits = kDraws,
     .shape = classes_shape,
     .kernel = classes_kernel,
     .gradient = no_gradient},
    {.name = "StatelessMultinomial",
     .inputs = "logits: T, num_samples: int32, seed: Tseed",
     .outputs = "output: output_dtype",
     .attrs = "T: floating, Tseed: int32|int64 = int64, output_dtype: int32|int64 = int64",
     .shape = classes_shape,
     .kernel = classes_kernel,
     .gradient = no_gradient},
    {.name = "StatelessRandomGetKeyCounter",
     .inputs = "seed: Tseed",
     .outputs = "key: uint64, counter: uint64",
     .attrs = "Tseed: int32|int64 = int64",
     .shape = key_counter_shape,
     .kernel = key_counter_kernel,
     .gradient = no_gradient},
    {.name = "RngReadAndSkip",
     .inputs = "resource: resource, alg: int32, delta: uint64",
     .outputs = "value: int64",
     .traits = Trait::Stateful,
     .shape = [](ShapeContext& op) { op.set_shape(0, {3}); },
     .kernel = read_and_skip_kernel,
     .gradient = no_gradient},
};

}  // namespace

std::span<const OpDef* const> random_ops() {
  static constexpr auto kOps = list_ops(kRandomOps);
  return kOps;
}

Philox seeded_generator(std::int64_t seed, std::int64_t seed2) {
  if (seed != 0 || seed2 != 0) {
    return {static_cast<std::uint64_t>(seed), 0, static_cast<std::uint64_t>(seed2)};
  }
  std::random_device entropy;
  return {entropy(), entropy(), entropy()};
}

}  // namespace tracelab::ops
