#include "tests/ops/ingredients.h"

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <string>

#include "graph/variable.h"
#include "kernels/cast.h"
#include "ops/list_value.h"
#include "ops/registry.h"
#include "tests/ops/samples.h"

namespace tracelab::test {
namespace {

using Integers = std::vector<std::int64_t>;
using Texts = std::vector<std::string>;

Tensor class_probabilities() {
  return Tensor::of<double>({2, 3}, {0.2, 0.3, 0.5, 0.6, 0.25, 0.15});
}

// Shapes that broadcast, multiply, convolve and pool with each other.
Tensors numbers() {
  Random random;
  Tensors tensors;
  for (const Shape& shape : std::vector<Shape>{
           {}, {3}, {2, 3}, {3, 3}, {2, 1, 3}, {2, 3, 3}, {1, 5, 4, 2}, {2, 2, 2, 3}}) {
    tensors.push_back(random_tensor(shape, random, -2, 2));
  }
  // Within the domains of the logarithm, the inverse sine and the inverse hyperbolic cosine.
  tensors.push_back(random_tensor({}, random, 0.1, 0.9));
  tensors.push_back(random_tensor({2, 3}, random, 0.1, 0.9));
  tensors.push_back(random_tensor({3}, random, 1.1, 3));
  tensors.push_back(class_probabilities());
  tensors.push_back(Tensor::zeros(DType::Float64, {0, 3}));
  return tensors;
}

// Axes, counts, shapes, permutations, indices and paddings.
Tensors integers() {
  Tensors tensors;
  for (const std::int64_t scalar : {0, 0, 1, 1, 2, 3, -1, -1}) {
    tensors.push_back(Tensor::scalar(scalar));
  }
  for (const Integers& vector : std::vector<Integers>{{},
                                                      {0},
                                                      {1},
                                                      {3},
                                                      {-1},
                                                      {0, 1},
                                                      {1, 0},
                                                      {1, 1},
                                                      {1, 2},
                                                      {2, 3},
                                                      {-1, 2},
                                                      {0, 0, 2},
                                                      {2, 0, 1}}) {
    tensors.push_back(Tensor::of_integers(DType::Int64, vector));
  }
  tensors.push_back(Tensor::of<std::int64_t>({2, 1}, {1, 0}));
  tensors.push_back(Tensor::of<std::int64_t>({2, 2}, {1, 0, 0, 2}));
  tensors.push_back(Tensor::of<std::int64_t>({1, 2}, {1, 2}));
  return tensors;
}

Tensors bools() {
  return {Tensor::scalar(true), Tensor::scalar(false), Tensor::of<bool>({3}, {true, false, true}),
          Tensor::of<bool>({2}, {false, true}),
          Tensor::of<bool>({2, 3}, {true, false, false, true, true, false})};
}

Tensors strings() {
  return {Tensor::scalar<std::string>("12"), Tensor::scalar<std::string>(" "),
          Tensor::scalar<std::string>(""),
          Tensor::of<std::string>({3}, {"a rose", "", "Is A Rose"}),
          Tensor::of<std::string>({2, 1}, {"1234", "5678"})};
}

Tensors variables() {
  Tensors handles;
  Tensors values = numbers();
  // The state of a random generator.
  values.push_back(Tensor::of<std::int64_t>({3}, {1, 2, 3}));
  for (const Tensor& value : values) {
    if (value.rank() > 2) continue;
    auto state = std::make_shared<VariableState>("v", value.spec(), true);
    state->value = value;
    handles.push_back(Tensor::handle(DType::Resource, state));
  }
  return handles;
}

Tensors lists() {
  Random random;
  Tensors handles;
  for (const Shape& shape : {Shape{}, Shape{3}}) {
    auto list = std::make_shared<ops::TensorList>(DType::Float64, shape);
    for (int i = 0; i < 3; ++i) list->items.push_back(random_tensor(shape, random));
    handles.push_back(Tensor::handle(DType::Variant, list));
  }
  return handles;
}

Tensor made_by(std::string_view op, const Tensors& inputs, const Attrs& attrs) {
  // It outlives the iterator, which refers to it.
  static Bench bench;
  const Tensors results = bench.run({.op = ops::find_op(op), .attrs = attrs, .inputs = inputs});
  return results.empty() ? Tensor{} : results[0];
}

Attrs of_int64_scalars() {
  return {{"output_types", std::vector{DType::Int64}},
          {"output_shapes", std::vector{PartialShape::scalar()}}};
}

Tensor range_dataset(std::int64_t count) {
  const auto number = Tensor::scalar<std::int64_t>;
  return made_by("RangeDataset", {number(0), number(count), number(1)}, of_int64_scalars());
}

// The variables, and an iterator that never runs out.
Tensors resources() {
  Tensors handles = variables();
  handles.push_back(made_by("AnonymousIteratorV3", {}, of_int64_scalars()));
  made_by("MakeIterator", {range_dataset(std::int64_t{1} << 40), handles.back()}, {});
  return handles;
}

Tensors variants() {
  Tensors handles = lists();
  handles.push_back(range_dataset(1));
  handles.push_back(made_by("OptionalFromValue", {Tensor::scalar<std::int64_t>(1)}, {}));
  return handles;
}

Tensors make_tensors(DType dtype) {
  if (dtype == DType::Bool) return bools();
  if (dtype == DType::String) return strings();
  if (dtype == DType::Resource) return resources();
  if (dtype == DType::Variant) return variants();
  Tensors tensors = is_float(dtype) ? numbers() : integers();
  for (Tensor& tensor : tensors) tensor = kernels::cast(tensor, dtype);
  return tensors;
}

template <class T>
std::vector<AttrValue> each_of(const std::vector<T>& values) {
  return {values.begin(), values.end()};
}

// For the attributes that take only a few values of their type.
std::vector<AttrValue> values_by_name(std::string_view name) {
  if (name == "padding") return each_of(Texts{"SAME", "VALID"});
  if (name == "mode") return each_of(Texts{"REFLECT", "SYMMETRIC"});
  if (name == "data_format") return each_of(Texts{"NHWC", "NCHW"});
  if (name == "input_encoding") return each_of(Texts{"UTF-8"});
  if (const Attrs elements = of_int64_scalars(); elements.find(name) != nullptr)
    return {*elements.find(name)};
  if (name == "equation") {
    return each_of(Texts{"ij,jk->ik", "...j,j->...", "bij,bkj->bik", "ij,k->ki", "ii->i", "ij->",
                         "...ij->...ji"});
  }
  if (name == "strides" || name == "ksize" || name == "dilations") {
    return each_of(std::vector<Integers>{{1, 1, 1, 1}, {1, 2, 2, 1}, {1, 3, 1, 1}});
  }
  return {};
}

std::vector<AttrValue> dtypes_for(const AttrSchema& attr) {
  std::vector<AttrValue> dtypes;
  for (const DType dtype : {DType::Float64, DType::Int32, DType::Int64, DType::Float32, DType::Bool,
                            DType::String, DType::UInt64}) {
    if (attr.allows(dtype)) dtypes.emplace_back(dtype);
  }
  // Mostly float64, since finite differences need its digits.
  if (attr.allows(DType::Float64)) dtypes.resize(4 * dtypes.size(), DType::Float64);
  return dtypes;
}

bool are_distinct(const Tensor& indices) {
  const Shape all = indices.integers();
  return std::ssize(std::set<std::int64_t>{all.begin(), all.end()}) == indices.size();
}

struct Precondition {
  // Of the op's name.
  std::string_view prefix;
  bool (*holds)(const Tensors& inputs);
};

constexpr Precondition kPreconditions[]{
    {"SoftmaxCrossEntropy",
     [](const Tensors& in) {
       return in[0].shape() == in[1].shape() && in[1].is_identical_to(class_probabilities());
     }},
    {"TensorListGather", [](const Tensors& in) { return are_distinct(in[1]); }},
    {"TensorListScatter", [](const Tensors& in) { return are_distinct(in[2]); }},
    {"TensorScatter", [](const Tensors& in) { return in[1].rank() > 1; }},
    {"ScatterNd", [](const Tensors& in) { return in[0].rank() > 1; }},
    {"StridedSliceGrad",
     [](const Tensors& in) { return !std::ranges::contains(in[0].integers(), 0); }},
    // As in TensorFlow, its gradient refuses axes that count from the end.
    {"Transpose", [](const Tensors& in) { return !std::ranges::contains(in[1].integers(), -1); }},
    {"GatherNd", [](const Tensors& in) { return in[1].rank() > 1; }},
    {"ResourceGatherNd", [](const Tensors& in) { return in[1].rank() > 1; }},
};

}  // namespace

bool is_well_formed(const OpDef& op, const Tensors& inputs) {
  return std::ranges::all_of(kPreconditions, [&](const Precondition& precondition) {
    return !op.name.starts_with(precondition.prefix) || precondition.holds(inputs);
  });
}

Tensor random_tensor(const Shape& shape, Random& random, double low, double high) {
  Tensor tensor{DType::Float64, shape};
  for (double& element : tensor.elements<double>()) {
    element = low + ((high - low) * static_cast<double>(random()) / Random::max());
  }
  return tensor;
}

const Tensors& tensors_of(DType dtype) {
  static const auto kByDType = [] {
    std::map<DType, Tensors> by_dtype;
    for (const DTypeInfo& info : all_dtypes()) by_dtype[info.dtype] = make_tensors(info.dtype);
    return by_dtype;
  }();
  return kByDType.at(dtype);
}

std::vector<AttrValue> values_of(const AttrSchema& attr) {
  if (auto named = values_by_name(attr.name); !named.empty()) return named;
  switch (attr.type) {
    case AttrType::Int: return each_of(attr.inferred ? Integers{2, 3} : Integers{0, 1, 2, 3, -1});
    case AttrType::Float: return {0.25F};
    case AttrType::Bool: return {false, true};
    case AttrType::String: return {attr.default_value.value_or(std::string{"text"})};
    case AttrType::Type: return dtypes_for(attr);
    case AttrType::Shape:
      return {PartialShape{3}, PartialShape{kUnknownDim, 3}, PartialShape::unknown()};
    case AttrType::Tensor: return each_of(tensors_of(DType::Float64));
    case AttrType::IntList: return {Integers{}, Integers{1}, Integers{-2}};
    case AttrType::TypeList:
      return {std::vector{DType::Float64}, std::vector{DType::Int32, DType::Float64}};
    default:
      return attr.default_value ? std::vector{*attr.default_value} : std::vector<AttrValue>{};
  }
}

}  // namespace tracelab::test
