// Holds every registered op to its own kernel. A new op joins by being registered; one that accepts
// nothing in ingredients.cpp fails here until that has a row for it.

#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <optional>
#include <utility>

#include "autodiff/differentiator.h"
#include "autodiff/gradient.h"
#include "autodiff/tape.h"
#include "base/error.h"
#include "graph/variable.h"
#include "ops/list_value.h"
#include "ops/registry.h"
#include "tests/ops/ingredients.h"
#include "tests/ops/samples.h"

namespace tracelab::test {
namespace {

constexpr std::array kKnowledge{Knowledge::Value, Knowledge::Shape, Knowledge::AllButFirstDim,
                                Knowledge::Rank, Knowledge::DType};

// Reports what `check` throws and goes on, so that one run names every faulty op.
template <class Check>
void guarded(Check check) {
  try {
    check();
  } catch (const Problem& problem) {
    FAIL_CHECK(problem.message);
  }
}

// ---- Shape rules

void check_spec(const TensorSpec& inferred, const TensorSpec& actual) {
  if (inferred.dtype != actual.dtype || !actual.shape.is_subtype_of(inferred.shape)) {
    FAIL_CHECK("the rule gives " << to_string(inferred) << ", the kernel " << to_string(actual));
  }
  if (inferred.content() != nullptr && actual.content() != nullptr) {
    CHECK(actual.content()->shape.is_compatible_with(inferred.content()->shape));
  }
}

// One input, or all if `only` is none, is known only so far; the others are constants.
void check_shape_rule(Bench& bench, const Sample& sample, const Tensors& results,
                      Knowledge knowledge, std::optional<std::size_t> only) {
  CAPTURE(knowledge, only.value_or(sample.inputs.size()));
  bench.begin_graph();
  Operands inputs;
  for (std::size_t i = 0; i < sample.inputs.size(); ++i) {
    inputs.push_back(
        bench.graph_input(sample.inputs[i], only.value_or(i) == i ? knowledge : Knowledge::Value));
  }
  const Operands outputs = bench.runtime().apply(*sample.op, inputs, sample.attrs);
  REQUIRE(outputs.size() == results.size());
  for (std::size_t i = 0; i < outputs.size(); ++i) check_spec(outputs[i].spec(), results[i].spec());
}

void check_shape_rule(const Sample& sample) {
  Bench bench;
  const Tensors results = bench.run(sample);
  for (const Knowledge knowledge : kKnowledge) {
    check_shape_rule(bench, sample, results, knowledge, std::nullopt);
  }
  for (std::size_t i = 0; sample.inputs.size() > 1 && i < sample.inputs.size(); ++i) {
    check_shape_rule(bench, sample, results, Knowledge::Rank, i);
    check_shape_rule(bench, sample, results, Knowledge::DType, i);
  }
}

// ---- Gradients

// As in TensorFlow, no gradient flows to these inputs, though the result depends on them.
constexpr std::array<std::string_view, 2> kHeldConstant{"constant_values", "padding_value"};

bool holds_float64(const Tensor& tensor) {
  const TensorSpec spec = tensor.spec();
  return (spec.content() != nullptr ? spec.content()->dtype : spec.dtype) == DType::Float64;
}

// The sum of the products of matching elements. No tensor stands for zeros.
double dot(const Tensor& a, const Tensor& b) {
  if (!a || !b) return 0;
  if (const auto* variable = a.held<VariableState>()) return dot(variable->value, b);
  double sum = 0;
  if (const auto* list = a.held<ops::TensorList>()) {
    const Tensors& others = ops::TensorList::of(b).items;
    if (others.size() != list->items.size()) fail(ErrorKind::Value, "The lists differ in length");
    for (std::size_t i = 0; i < others.size(); ++i) sum += dot(list->items[i], others[i]);
    return sum;
  }
  if (a.shape() != b.shape())
    fail(ErrorKind::Value, to_string(b.shape()), " is not ", to_string(a.shape()));
  for (std::int64_t i = 0; i < a.size(); ++i) sum += a.number_at(i) * b.number_at(i);
  return sum;
}

// Compares slopes of a loss that weighs each output element at random, along a random direction
// for each input.
class GradientCheck {
 public:
  explicit GradientCheck(const Sample& sample) : sample_{sample} {
    const auto noise = [this](const Tensor& like) { return random_tensor(like.shape(), random_); };
    for (const Tensor& output : bench_.run(sample)) {
      weights_.push_back(holds_float64(output) ? transformed(output, noise) : Tensor{});
    }
    if (std::ranges::none_of(weights_, [](const Tensor& weight) { return bool{weight}; })) return;
    std::size_t input = 0;
    for (const ArgSchema& argument : sample.op->schema().inputs()) {
      const std::size_t end = input + argument.length(sample.attrs);
      for (; input < end; ++input) {
        if (!std::ranges::contains(kHeldConstant, argument.name)) measure_slope(input);
      }
    }
  }

  // False where the op is not finite and smooth, or has no float64 to differentiate.
  [[nodiscard]] bool has_slopes() const { return !slopes_.empty(); }

  void compare_eagerly() {
    const Operands inputs = bench_.eager_inputs(sample_);
    Tensors gradients;
    for (const Operand& gradient : differentiate(
             inputs, [this](const Tensor& weight) { return bench_.runtime().eager(weight); })) {
      gradients.push_back(gradient.value());
    }
    compare(gradients);
  }

  void compare_in_graph(Knowledge of_floats, Knowledge of_others) {
    CAPTURE(of_floats, of_others);
    bench_.begin_graph();
    Operands inputs;
    for (const Tensor& input : sample_.inputs) {
      inputs.push_back(bench_.graph_input(input, holds_float64(input) ? of_floats : of_others));
    }
    compare(bench_.finish_graph(differentiate(
        inputs, [&](const Tensor& weight) { return bench_.graph_input(weight, of_floats); })));
  }

 private:
  struct Slope {
    std::size_t input;
    Tensor direction;
    double value;
  };

  // The same seed gives the same direction.
  [[nodiscard]] Tensor moved(std::size_t input, double kept, double distance) const {
    Random random{static_cast<Random::result_type>(input + 1)};
    return transformed(sample_.inputs[input], [&](const Tensor& from) {
      Tensor to = random_tensor(from.shape(), random, -distance, distance);
      for (std::int64_t i = 0; i < to.size(); ++i) to.data<double>()[i] += kept * from.number_at(i);
      return to;
    });
  }

  double loss_after(std::size_t input, double distance) {
    Sample nearby = sample_;
    nearby.inputs[input] = moved(input, 1, distance);
    const Tensors outputs = bench_.run(nearby);
    double loss = 0;
    for (std::size_t i = 0; i < outputs.size(); ++i) loss += dot(weights_[i], outputs[i]);
    return loss;
  }

  void measure_slope(std::size_t input) {
    constexpr double kStep = 1e-6;
    if (!holds_float64(sample_.inputs[input])) return;
    const double here = loss_after(input, 0);
    const double ahead = (loss_after(input, kStep) - here) / kStep;
    const double behind = (here - loss_after(input, -kStep)) / kStep;
    if (std::abs(ahead - behind) < 1e-3 * (1 + std::abs(ahead))) {
      slopes_.push_back({input, moved(input, 0, 1), (ahead + behind) / 2});
    }
  }

  // A dense gradient for each slope.
  Operands differentiate(const Operands& inputs,
                         const std::function<Operand(const Tensor&)>& seed_of) {
    autodiff::Differentiator differentiator{bench_.runtime()};
    autodiff::Tape tape{differentiator, {}};
    autodiff::Query query;
    tape.start();
    for (const Slope& slope : slopes_) {
      query.sources.push_back(inputs[slope.input]);
      tape.watch(inputs[slope.input]);
    }
    const Operands outputs = bench_.runtime().apply(*sample_.op, inputs, sample_.attrs);
    tape.stop();
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      if (!weights_[i]) continue;
      query.targets.push_back(outputs[i]);
      query.seeds.emplace_back(seed_of(weights_[i]));
    }
    const Gradients gradients = tape.gradient(query);
    Operands dense;
    for (std::size_t i = 0; i < gradients.size(); ++i) {
      dense.push_back(autodiff::dense_or_zeros(gradients[i], query.sources[i]));
    }
    return dense;
  }

  void compare(const Tensors& gradients) const {
    for (std::size_t i = 0; i < slopes_.size(); ++i) {
      const Slope& slope = slopes_[i];
      const double by_gradient = dot(slope.direction, gradients[i]);
      CAPTURE(slope.input, slope.value, by_gradient);
      CHECK(std::abs(by_gradient - slope.value) < 1e-6 * (1 + std::abs(slope.value)));
    }
  }

  const Sample& sample_;
  Bench bench_;
  Random random_;
  // No tensor for an output that has no gradient.
  Tensors weights_;
  std::vector<Slope> slopes_;
};

// Graphs cost the most, so the samples take turns at what theirs knows of floats and other inputs.
int count_checked_gradients(const std::vector<Sample>& samples) {
  constexpr std::array<std::pair<Knowledge, Knowledge>, 4> kTurns{{
      {Knowledge::Shape, Knowledge::Value},
      {Knowledge::Rank, Knowledge::Shape},
      {Knowledge::AllButFirstDim, Knowledge::Value},
      {Knowledge::DType, Knowledge::Value},
  }};
  int checked = 0;
  for (const Sample& sample : samples) {
    INFO(sample.description());
    GradientCheck check{sample};
    if (!check.has_slopes()) continue;
    const auto [of_floats, of_others] = kTurns[checked++ % kTurns.size()];
    guarded([&] {
      check.compare_eagerly();
      check.compare_in_graph(of_floats, of_others);
    });
  }
  return checked;
}

TEST_CASE("every shape rule agrees with its kernel, however little it knows", "[ops]") {
  for (const OpDef* op : ops::all_ops()) {
    if (!can_sample(*op)) continue;
    CAPTURE(op->name);
    CHECK_FALSE(samples_of(*op).empty());
    for (const Sample& sample : samples_of(*op)) {
      INFO(sample.description());
      guarded([&] { check_shape_rule(sample); });
    }
  }
}

TEST_CASE("every gradient agrees with finite differences, eagerly and in graphs", "[ops]") {
  for (const OpDef* op : ops::all_ops()) {
    if (!can_sample(*op) || op->gradient == nullptr || op->gradient == no_gradient) continue;
    CAPTURE(op->name);
    CHECK(count_checked_gradients(samples_of(*op)) > 0);
  }
}

}  // namespace
}  // namespace tracelab::test
