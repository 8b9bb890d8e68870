#include "serving/node_def.h"

#include "base/error.h"
#include "formats/data_types.h"
#include "formats/tensor_proto.h"
#include "serving/ops/registry.h"

namespace tracelab::serving {
namespace {

// Before this version, a placeholder of unknown shape was written as a scalar.
constexpr std::int64_t kFirstVersionWithScalars = 22;
// Far more tensors than any real list of arguments has.
constexpr std::int64_t kLongestArgumentList = 1 << 20;

}  // namespace

const formats::Message& attr_of(const formats::Message& node, std::string_view name) {
  static const formats::Message kAbsent;
  const formats::Message* value = node.entry("attr", name);
  return value != nullptr ? *value : kAbsent;
}

bool is_placeholder(const formats::Message& node) {
  const std::string_view op = current_op_name(node.text("op"));
  return op == "Placeholder" || op == "PlaceholderWithDefault";
}

PartialShape placeholder_shape(const formats::Message& node, std::int64_t producer) {
  const formats::Message& value = attr_of(node, "shape");
  if (!value.has("shape")) return PartialShape::unknown();
  PartialShape shape = formats::read_shape(value.message("shape"));
  const bool is_vague = producer < kFirstVersionWithScalars && node.text("op") == "Placeholder";
  return is_vague && shape.rank() == 0 ? PartialShape::unknown() : shape;
}

std::vector<std::int64_t> argument_types(const formats::Message& node, const ArgSchema& argument) {
  std::int64_t type = argument.dtype ? static_cast<int>(*argument.dtype) : 0;
  if (const AttrSchema* attr = argument.type_attr) {
    const formats::Message& value = attr_of(node, attr->name);
    if (attr->type == AttrType::TypeList) {
      std::vector<std::int64_t> types;
      for (const auto& listed : value.message("list").values("type")) {
        types.push_back(listed.integer);
      }
      return types;
    }
    type = value.integer("type");
    if (type == 0 && attr->default_value) type = static_cast<int>(get<DType>(*attr->default_value));
  }
  if (argument.length_attr == nullptr) return {type};
  const std::int64_t length = attr_of(node, argument.length_attr->name).integer("i");
  if (length < 0 || length > kLongestArgumentList) {
    fail(ErrorKind::InvalidArgument, "The node '", node.text("name"), "' cannot have ", length,
         " tensors as its '", argument.name, "'.");
  }
  return std::vector<std::int64_t>(length, type);
}

std::optional<std::vector<std::int64_t>> output_types(const formats::Message& node) {
  const OpDef* op = find_model_op(node.text("op"));
  if (op == nullptr) return std::nullopt;
  if (gives_reference(*op)) {
    return {{attr_of(node, op->inputs.empty() ? "dtype" : "T").integer("type")}};
  }
  std::vector<std::int64_t> types;
  for (const ArgSchema& argument : op->schema().outputs()) {
    for (const std::int64_t type : argument_types(node, argument)) types.push_back(type);
  }
  return types;
}

DType dtype_standing_for(std::int64_t data_type) {
  return formats::find_dtype(data_type).value_or(DType::Variant);
}

}  // namespace tracelab::serving
