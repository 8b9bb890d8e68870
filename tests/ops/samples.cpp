#include "tests/ops/samples.h"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <ranges>
#include <set>

#include "autodiff/differentiator.h"
#include "autodiff/tape.h"
#include "base/error.h"
#include "graph/shape_context.h"
#include "graph/variable.h"
#include "ops/list_value.h"
#include "ops/registry.h"
#include "tensor/printing.h"
#include "tests/ops/ingredients.h"

namespace tracelab::test {
namespace {

constexpr std::size_t kSamplesPerOp = 12;
constexpr int kTries = 200;
// For an op that would otherwise have no sample at all.
constexpr int kPatientTries = 20'000;

using SamplesByOp = std::map<const OpDef*, std::vector<Sample>>;

Tensor private_copy(const Tensor& tensor) { return transformed(tensor, std::identity{}); }

// Picks attributes and inputs at random until the op accepts them. From then on it changes only
// a few of the picks that last worked, which are far more likely to work again.
class Search {
 public:
  explicit Search(const OpDef& op) : op_{op} {
    for (const AttrSchema& attr : op.schema().attrs()) attr_values_.push_back(values_of(attr));
  }

  std::vector<Sample> run(int tries_for_first) && {
    for (int i = 0; i < tries_for_first && found_.empty(); ++i) try_changing_one_in(1);
    for (int i = 0; i < kTries && found_.size() < kSamplesPerOp; ++i) {
      try_changing_one_in(2 + (i % 3));
    }
    return std::move(found_);
  }

 private:
  using Picks = std::array<std::size_t, 32>;

  void try_changing_one_in(unsigned odds) {
    Picks picks = working_;
    for (std::size_t& pick : picks) {
      if (random_() % odds == 0) pick = random_();
    }
    Sample sample = assemble(picks);
    if (!is_well_formed(op_, sample.inputs)) return;
    try {
      // As in TensorFlow, an eager call may get away with what a graph refuses.
      ShapeContext::infer(op_, sample.attrs, sample.inputs);
      bench_.run(sample);
    } catch (const Problem&) {
      return;
    }
    working_ = picks;
    if (seen_.insert(sample.description()).second) found_.push_back(std::move(sample));
  }

  [[nodiscard]] Sample assemble(const Picks& picks) const {
    Sample sample{.op = &op_, .attrs = {}, .inputs = {}};
    std::size_t next = 0;
    for (const AttrSchema& attr : op_.schema().attrs()) {
      const std::vector<AttrValue>& values = attr_values_[next];
      const std::size_t pick = picks.at(next++);
      const bool keeps_default = attr.default_value && attr.type != AttrType::Type && pick % 2 == 0;
      sample.attrs.set(attr.name,
                       keeps_default ? *attr.default_value : values[pick / 2 % values.size()]);
    }
    for (const ArgSchema& input : op_.schema().inputs()) {
      for (int i = 0; i < input.length(sample.attrs); ++i) {
        const Tensors& tensors = tensors_of(dtype_of_input(input, sample.attrs, i));
        sample.inputs.push_back(tensors[picks.at(next++) % tensors.size()]);
      }
    }
    return sample;
  }

  static DType dtype_of_input(const ArgSchema& input, const Attrs& attrs, int index) {
    if (input.dtype) return *input.dtype;
    if (input.type_attr->type == AttrType::Type) return attrs.get<DType>(input.type_attr->name);
    return attrs.get<std::vector<DType>>(input.type_attr->name)[index];
  }

  const OpDef& op_;
  std::vector<std::vector<AttrValue>> attr_values_;
  Bench bench_;
  Random random_;
  Picks working_{};
  std::set<std::string> seen_;
  std::vector<Sample> found_;
};

// Keeps what gradients apply as samples.
class Gleaner final : public Recorder {
 public:
  explicit Gleaner(SamplesByOp& samples) : samples_{samples} {}

  void glean_from(const Sample& sample) {
    Bench bench;
    autodiff::Differentiator differentiator{bench.runtime()};
    autodiff::Tape tape{differentiator, {}};
    autodiff::Query query;
    query.sources = bench.eager_inputs(sample);
    tape.start();
    for (const Operand& source : query.sources) tape.watch(source);
    query.targets = bench.runtime().apply(*sample.op, query.sources, sample.attrs);
    tape.stop();
    query.seeds.resize(query.targets.size());
    bench.runtime().add_recorder(*this);
    try {
      tape.gradient(query);
    } catch (const Problem&) {
      // The test of gradients reports it.
      return;
    }
  }

  void record(const OpDef& op, const Attrs& attrs, std::span<const Operand> inputs,
              std::span<const Operand> /*outputs*/) override {
    Sample sample{.op = &op, .attrs = attrs, .inputs = {}};
    for (const Operand& input : inputs) sample.inputs.push_back(input.value());
    if (is_well_formed(op, sample.inputs)) samples_[&op].push_back(std::move(sample));
  }

  GraphRef graph_to_run(const GraphRef& /*graph*/, std::span<const Operand> /*inputs*/) override {
    return nullptr;
  }

 private:
  SamplesByOp& samples_;
};

SamplesByOp find_all_samples() {
  SamplesByOp samples;
  SamplesByOp gleaned;
  Gleaner gleaner{gleaned};
  // In order of name, so a backward op comes after the op that it is gleaned from.
  for (const OpDef* op : ops::all_ops()) {
    if (!can_sample(*op)) continue;
    std::vector<Sample>& found = samples[op];
    found = Search{*op}.run(gleaned[op].empty() ? kPatientTries : kTries);
    found.append_range(gleaned[op] | std::views::take(kSamplesPerOp - found.size()));
    for (const Sample& sample : found) gleaner.glean_from(sample);
  }
  return samples;
}

std::string attr_text(const AttrValue& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value)) return concat(*number);
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* dtype = std::get_if<DType>(&value)) return concat(name_of(*dtype));
  if (const auto* shape = std::get_if<PartialShape>(&value)) return to_string(*shape);
  if (const auto* list = std::get_if<std::vector<std::int64_t>>(&value)) return join(*list, ",");
  return "...";
}

std::string input_text(const Tensor& input) {
  if (is_handle(input.dtype())) {
    const TensorSpec spec = input.spec();
    return concat("handle of ", spec.content() != nullptr ? to_string(*spec.content()) : "data");
  }
  if (!is_float(input.dtype()) || input.size() == 0) {
    return concat(to_string(input.shape()), " ", array_str(input.reshaped({input.size()})));
  }
  return concat(to_string(input.shape()), " [", scalar_str(input), " ...]");
}

TensorSpec known_part(TensorSpec spec, Knowledge knowledge) {
  if (const TensorSpec* content = spec.content()) {
    return TensorSpec::handle(spec.dtype, {known_part(*content, knowledge)});
  }
  if (knowledge == Knowledge::DType || !spec.shape.has_rank()) {
    spec.shape = PartialShape::unknown();
  } else if (knowledge == Knowledge::Rank) {
    spec.shape = PartialShape::of_rank(spec.shape.rank());
  } else if (knowledge == Knowledge::AllButFirstDim && spec.shape.rank() > 0) {
    Shape dims = spec.shape.dims();
    dims[0] = kUnknownDim;
    spec.shape = dims;
  }
  return spec;
}

}  // namespace

std::string Sample::description() const {
  return concat(op->name, "(", join(inputs, "; ", input_text), ") ",
                join(attrs, " ", [](const Attr& attr) {
                  return concat(attr.name, "=", attr_text(attr.value));
                }));
}

bool can_sample(const OpDef& op) {
  return op.kernel != nullptr && !op.outputs.empty() &&
         std::ranges::none_of(op.schema().attrs(),
                              [](const AttrSchema& attr) { return values_of(attr).empty(); });
}

const std::vector<Sample>& samples_of(const OpDef& op) {
  static const SamplesByOp kSamples = find_all_samples();
  return kSamples.at(&op);
}

Tensor transformed(const Tensor& tensor, const std::function<Tensor(const Tensor&)>& change) {
  if (const auto* variable = tensor.held<VariableState>()) {
    auto copy = std::make_shared<VariableState>(*variable);
    copy->value = change(variable->value);
    return Tensor::handle(DType::Resource, copy);
  }
  if (const auto* list = tensor.held<ops::TensorList>()) {
    auto copy = std::make_shared<ops::TensorList>(*list);
    for (Tensor& item : copy->items) item = item ? change(item) : item;
    return Tensor::handle(DType::Variant, copy);
  }
  return change(tensor);
}

Bench::Bench() { runtime_.options().optimizer.disable_all(); }

Operands Bench::eager_inputs(const Sample& sample) {
  Operands inputs;
  for (const Tensor& input : sample.inputs) inputs.push_back(runtime_.eager(private_copy(input)));
  return inputs;
}

Tensors Bench::run(const Sample& sample) {
  Tensors results;
  for (const Operand& result : runtime_.apply(*sample.op, eager_inputs(sample), sample.attrs)) {
    results.push_back(result.value());
  }
  return results;
}

void Bench::begin_graph() {
  runtime_.unwind_to(1);
  runtime_.begin_graph("sample");
  arguments_.clear();
}

Operand Bench::graph_input(const Tensor& value, Knowledge knowledge) {
  if (knowledge == Knowledge::Value && !is_handle(value.dtype())) return runtime_.constant(value);
  Operand input = runtime_.builder()->add_placeholder(known_part(value.spec(), knowledge));
  runtime_.builder()->add_argument(input);
  arguments_.push_back(private_copy(value));
  return input;
}

Tensors Bench::finish_graph(const Operands& results) {
  for (const Operand& result : results) runtime_.builder()->add_result(result);
  const std::unique_ptr<GraphBuilder> builder = runtime_.end_graph();
  builder->finish();
  return runtime_.run(builder->graph(), std::move(arguments_));
}

}  // namespace tracelab::test
