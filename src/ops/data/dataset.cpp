#include "ops/data/dataset.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/budget.h"
#include "graph/host.h"
#include "kernels/strided.h"
#include "ops/shape_rules.h"

namespace tracelab::ops::data {
namespace {

constexpr std::int64_t kStepsBetweenReports = 4096;
// Reading a chain of datasets recurses along it, and so does freeing it.
constexpr int kLongestChain = DepthGuard::kLimit * 3 / 4;

bool draws_numbers(const GraphRef& function) {
  std::vector<GraphRef> graphs = library_of(*function);
  graphs.push_back(function);
  for (const GraphRef& graph : graphs) {
    for (const Node& node : graph->nodes) {
      const auto* seed = std::get_if<std::int64_t>(node.attrs.find("seed2"));
      if (seed != nullptr && (*seed != 0 || node.attrs.get<std::int64_t>("seed") != 0)) return true;
    }
  }
  return false;
}

class ItemCursor final : public Cursor {
 public:
  using Cursor::Cursor;

 private:
  bool advance(Tensors& element) override {
    if (place_ == dataset_.inputs.size()) return false;
    element.push_back(dataset_.inputs[place_++]);
    return true;
  }

  std::size_t place_ = 0;
};

Tensor handle_of(std::shared_ptr<Dataset> dataset) {
  for (const Tensor& input : dataset->inputs) {
    if (const auto* source = input.held<Dataset>()) {
      dataset->depth = std::max(dataset->depth, source->depth + 1);
    }
  }
  if (dataset->depth > kLongestChain) {
    unsupported("a dataset that is made by a chain of more than ", kLongestChain, " steps");
  }
  return Tensor::handle(DType::Variant, std::move(dataset));
}

}  // namespace

const Dataset& Dataset::of(const Tensor& handle) {
  const auto* dataset = handle.held<Dataset>();
  if (dataset == nullptr) reject("This tensor does not hold a dataset.");
  return *dataset;
}

CursorPtr Pass::open(const Tensor& dataset) {
  const DepthGuard guard;
  const Dataset& opened = Dataset::of(dataset);
  return opened.open(opened, *this);
}

Tensors Pass::call(const GraphRef& function, Tensors arguments, std::span<const Tensor> captures) {
  GraphRef& instance = instances_[function];
  if (instance == nullptr) {
    instance = draws_numbers(function) ? std::make_shared<Graph>(*function) : function;
  }
  for (const Tensor& capture : captures) arguments.push_back(capture);
  if (arguments.size() != function->inputs.size()) {
    reject("A dataset's elements do not have the structure that its function was traced for.");
  }
  return host_.run(instance, std::move(arguments));
}

void Pass::count_step() {
  if (++steps_ % kStepsBetweenReports == 0) host_.count_steps(kStepsBetweenReports);
}

Cursor::~Cursor() = default;

bool Cursor::next(Tensors& element) {
  const DepthGuard guard;
  pass_.count_step();
  element.clear();
  has_ended_ = has_ended_ || !advance(element);
  return !has_ended_;
}

Transformer::Transformer(const Dataset& dataset, Pass& pass)
    : Cursor{dataset, pass}, source_{pass.open(dataset.inputs[0])} {}

Transformer::~Transformer() = default;

void make_dataset(KernelContext& op, Dataset::Opener open, std::int64_t cardinality) {
  auto dataset = std::make_shared<Dataset>();
  for (const Tensor& input : op.inputs()) dataset->inputs.push_back(input);
  dataset->attrs = op.attrs();
  dataset->open = open;
  dataset->cardinality = cardinality;
  op.set_output(0, handle_of(std::move(dataset)));
}

Tensor dataset_of(Tensors items) {
  auto dataset = std::make_shared<Dataset>();
  dataset->cardinality = std::ssize(items);
  dataset->inputs = std::move(items);
  dataset->open = open_as<ItemCursor>;
  return handle_of(std::move(dataset));
}

void keep_element(std::vector<Tensors>& buffer, Tensors element) {
  constexpr std::int64_t kBytesOfHandle = 128;
  std::int64_t bytes = kBytesOfHandle;
  for (const Tensor& component : element) bytes += static_cast<std::int64_t>(component.byte_size());
  check_allocation(std::ssize(buffer) + 1, bytes);
  buffer.push_back(std::move(element));
}

std::int64_t row_count(std::span<const Tensor> components) {
  if (components.empty()) reject("There are no tensors to slice.");
  for (const Tensor& component : components) {
    expect_rank_at_least(component.shape(), 1, "A tensor that is sliced into elements");
    if (component.dim(0) != components[0].dim(0)) {
      reject("Tensors that are sliced together must be equally long, but these have ",
             components[0].dim(0), " and ", component.dim(0), " rows.");
    }
  }
  return components[0].dim(0);
}

Tensors row_of(const Tensors& components, std::int64_t row) {
  Tensors element;
  for (const Tensor& whole : components) {
    element.push_back(kernels::read(whole, kernels::View{whole.shape()}.at(0, row)));
  }
  return element;
}

std::int64_t cardinality_of(const KernelContext& op, int input) {
  return Dataset::of(op.input(input)).cardinality;
}

std::int64_t size_argument(const KernelContext& op, int input, std::string_view name,
                           std::int64_t least) {
  expect_rank(op.input(input).shape(), 0, name);
  const std::int64_t value = op.input(input).integer_at(0);
  if (value < least) reject(name, " must be at least ", least, ", not ", value, ".");
  return value;
}

std::span<const Tensor> captures_of(std::span<const Tensor> inputs, const Attrs& attrs, int first,
                                    std::string_view types) {
  return inputs.subspan(first, attrs.get<std::vector<DType>>(types).size());
}

}  // namespace tracelab::ops::data
