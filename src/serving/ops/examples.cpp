#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "formats/field_tables.h"
#include "formats/parsing.h"
#include "ops/shape_rules.h"
#include "serving/ops/compose.h"
#include "serving/ops/registry.h"

// Parsing of tf.Example messages, which the signatures of many older models take.
namespace tracelab::serving {
namespace {

using formats::FieldKind;
using formats::FieldType;
using formats::MessageType;

constexpr FieldType kBytesFeatureFields[] = {{"value", 1, FieldKind::Bytes, formats::kRepeated}};
constexpr FieldType kFloatFeatureFields[] = {{"value", 1, FieldKind::Float, formats::kRepeated}};
constexpr FieldType kInt64FeatureFields[] = {{"value", 1, FieldKind::Int, formats::kRepeated}};
constexpr MessageType kFeatureListTypes[] = {{"BytesList", kBytesFeatureFields},
                                             {"FloatList", kFloatFeatureFields},
                                             {"Int64List", kInt64FeatureFields}};
// Named here by the dtypes that they hold.
constexpr FieldType kFeatureFields[] = {formats::nested("string", 1, kFeatureListTypes[0]),
                                        formats::nested("float32", 2, kFeatureListTypes[1]),
                                        formats::nested("int64", 3, kFeatureListTypes[2])};
constexpr MessageType kFeatureType{"Feature", kFeatureFields};
constexpr FieldType kFeatureEntryFields[] = {{"key", 1, FieldKind::String},
                                             formats::nested("value", 2, kFeatureType)};
constexpr MessageType kFeatureEntryType{"Entry", kFeatureEntryFields};
constexpr FieldType kFeaturesFields[] = {
    formats::nested("feature", 1, kFeatureEntryType, formats::kMap)};
constexpr MessageType kFeaturesType{"Features", kFeaturesFields};
constexpr FieldType kExampleFields[] = {formats::nested("features", 1, kFeaturesType)};
constexpr MessageType kExampleType{"Example", kExampleFields};

class ExampleParser {
 public:
  explicit ExampleParser(KernelContext& op) : op_{op}, batch_{op.input(0).shape()} {
    if (batch_.size() > 1) ops::reject("The examples must be one string or a vector of them.");
    for (const std::string& bytes : op.input(0).elements<std::string>()) {
      examples_.push_back(parse_binary(kExampleType, bytes, "An Example"));
    }
  }

  // The keys follow the examples and their names: each in an input of its own, or in vectors.
  void run() {
    const auto& sparse_dtypes = op_.attr<std::vector<DType>>("sparse_types");
    const auto& shapes = op_.attr<std::vector<PartialShape>>("dense_shapes");
    const int sparse = static_cast<int>(sparse_dtypes.size());
    const int dense = static_cast<int>(op_.attr<std::vector<DType>>("Tdense").size());
    const int first_default = op_.input_count() - dense;
    std::vector<std::string_view> keys;
    for (const Tensor& input : op_.inputs().subspan(2, first_default - 2)) {
      for (const std::string& key : input.elements<std::string>()) keys.emplace_back(key);
    }
    if (std::ssize(keys) != sparse + dense || std::ssize(shapes) != dense ||
        op_.output_count() != (3 * sparse) + dense) {
      ops::reject("The keys, shapes and dtypes of the features differ in number.");
    }
    for (int index = 0; index < sparse; ++index) {
      read_sparse(keys[index], sparse_dtypes[index], index, sparse);
    }
    for (int index = 0; index < dense; ++index) {
      op_.set_output((3 * sparse) + index, read_dense(keys[sparse + index], shapes[index].dims(),
                                                      op_.input(first_default + index)));
    }
  }

 private:
  // A vector, or no tensor if the example lacks the feature.
  static Tensor feature_of(const formats::Message& example, std::string_view key, DType dtype) {
    const formats::Message* feature = example.message("features").entry("feature", key);
    if (feature == nullptr || feature->fields().empty()) return {};
    const formats::Field& list = feature->fields().back();
    if (list.type->name != name_of(dtype)) {
      ops::reject("The feature '", key, "' is ", list.type->name, ", not ", name_of(dtype), ".");
    }
    Tensor values{dtype, {std::ssize(list.message.fields())}};
    for (std::int64_t index = 0; index < values.size(); ++index) {
      const formats::Field& value = list.message.fields()[index];
      if (dtype == DType::String) values.data<std::string>()[index] = value.text;
      if (dtype == DType::Float32) values.set_number(index, value.real);
      if (dtype == DType::Int64) values.set_integer(index, value.integer);
    }
    return values;
  }

  // An empty default means that the feature is required.
  Tensor read_dense(std::string_view key, const Shape& shape, const Tensor& fallback) {
    const std::int64_t size = element_count(shape);
    Tensor dense{fallback.dtype(), ops::concatenate_shapes(batch_, shape).dims()};
    std::int64_t filled = 0;
    for (const formats::Message& example : examples_) {
      const Tensor found = feature_of(example, key, fallback.dtype());
      const Tensor& values = found ? found : fallback;
      if (values.size() != size) {
        ops::reject("The feature '", key, "' needs ", size, " values, but an example has ",
                    values.size(), ".");
      }
      dense.copy_from(std::exchange(filled, filled + size), values, 0, size);
    }
    return dense;
  }

  // Its indices, values and shape are outputs that lie `stride` apart.
  void read_sparse(std::string_view key, DType dtype, int output, int stride) {
    Tensors parts{Tensor{dtype, {0}}};
    Shape indices;
    std::int64_t longest = 0;
    for (std::int64_t row = 0; row < std::ssize(examples_); ++row) {
      const Tensor values = feature_of(examples_[row], key, dtype);
      if (!values) continue;
      parts.push_back(values);
      longest = std::max(longest, values.size());
      for (std::int64_t column = 0; column < values.size(); ++column) {
        if (!batch_.empty()) indices.push_back(row);
        indices.push_back(column);
      }
    }
    parts.push_back(Tensor::scalar(0));
    const Tensor values = compute(op_, "ConcatV2", std::move(parts));
    Shape shape = batch_;
    shape.push_back(longest);
    op_.set_output(
        output,
        Tensor::of_integers(DType::Int64, indices).reshaped({values.size(), std::ssize(shape)}));
    op_.set_output(output + stride, values);
    op_.set_output(output + (2 * stride), Tensor::of_integers(DType::Int64, shape));
  }

  KernelContext& op_;
  Shape batch_;
  std::vector<formats::Message> examples_;
};

// It gives no shapes, but refuses at import what the kernel cannot do.
void check_parsed_features(ShapeContext& op) {
  for (const PartialShape& shape : op.attr<std::vector<PartialShape>>("dense_shapes")) {
    if (!shape.is_fully_defined()) unsupported("padded features of varying length");
  }
  const auto count =
      op.attr<std::int64_t>(op.op().name == "ParseExample" ? "Nsparse" : "num_sparse");
  if (count != std::ssize(op.attr<std::vector<DType>>("sparse_types"))) {
    ops::reject("Each sparse feature needs a dtype.");
  }
  const auto* ragged = std::get_if<std::vector<DType>>(op.attrs().find("ragged_value_types"));
  if (ragged != nullptr && !ragged->empty()) unsupported("ragged features");
}

void parse_examples_kernel(KernelContext& op) { ExampleParser{op}.run(); }

constinit const OpDef kExampleOps[]{
    {.name = "ParseExample",
     .inputs =
         "serialized: string, names: string, sparse_keys: Nsparse * string, dense_keys: Ndense * "
         "string, dense_defaults: Tdense",
     .outputs =
         "sparse_indices: Nsparse * int64, sparse_values: sparse_types, sparse_shapes: Nsparse * "
         "int64, dense_values: Tdense",
     .attrs = "Nsparse: int, Ndense: int, sparse_types: list(type), Tdense: list(type), "
              "dense_shapes: list(shape)",
     .shape = check_parsed_features,
     .kernel = parse_examples_kernel},
    {.name = "ParseExampleV2",
     .inputs =
         "serialized: string, names: string, sparse_keys: string, dense_keys: string, ragged_keys: "
         "string, dense_defaults: Tdense",
     .outputs = "sparse_indices: num_sparse * int64, sparse_values: sparse_types, sparse_shapes: "
                "num_sparse * int64, dense_values: Tdense, ragged_values: ragged_value_types, "
                "ragged_row_splits: ragged_split_types",
     .attrs = "Tdense: list(type), num_sparse: int, sparse_types: list(type), ragged_value_types: "
              "list(type), ragged_split_types: list(type), dense_shapes: list(shape)",
     .shape = check_parsed_features,
     .kernel = parse_examples_kernel},
};

}  // namespace

std::span<const OpDef> example_ops() { return kExampleOps; }

}  // namespace tracelab::serving
