#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "graph/attr.h"
#include "graph/op_def.h"

namespace tracelab {

// In the order of AttrValue's alternatives.
enum class AttrType : std::uint8_t {
  Int,
  Float,
  Bool,
  String,
  Type,
  Shape,
  Tensor,
  Function,
  Opaque,
  IntList,
  FloatList,
  StringList,
  TypeList,
  ShapeList,
  FunctionList,
};

struct AttrSchema {
  std::string_view name;
  AttrType type = AttrType::Int;
  // For a Type, a bit for each dtype that it may be.
  std::uint32_t allowed_dtypes = ~0U;
  std::optional<AttrValue> default_value;
  // Whether the inputs determine it.
  bool inferred = false;

  [[nodiscard]] bool allows(DType dtype) const {
    return (allowed_dtypes >> static_cast<int>(dtype) & 1U) != 0;
  }
};

// An input or output argument, which stands for one tensor or for a list of them.
struct ArgSchema {
  std::string_view name;
  // Either a fixed dtype, or the Type or TypeList attribute that gives it.
  std::optional<DType> dtype;
  const AttrSchema* type_attr = nullptr;
  // The N of `N * T`.
  const AttrSchema* length_attr = nullptr;

  [[nodiscard]] bool is_list() const;
  // How many tensors it stands for in a node with these attributes.
  [[nodiscard]] int length(const Attrs& attrs) const;
};

class OpSchema {
 public:
  explicit OpSchema(const OpDef& op);
  OpSchema(const OpSchema&) = delete;
  OpSchema& operator=(const OpSchema&) = delete;

  [[nodiscard]] std::span<const ArgSchema> inputs() const { return inputs_; }
  [[nodiscard]] std::span<const ArgSchema> outputs() const { return outputs_; }
  [[nodiscard]] std::span<const AttrSchema> attrs() const { return attrs_; }
  [[nodiscard]] const AttrSchema* find_attr(std::string_view name) const;

  // Adds to `attrs` what the inputs imply, and the defaults. Dtypes that disagree or are not
  // allowed are a TypeError. Where an op has two list inputs of different lengths, the caller sets
  // the length or type attribute of all but the last.
  void complete(Attrs& attrs, std::span<const DType> input_dtypes) const;
  [[nodiscard]] std::vector<DType> output_dtypes(const Attrs& attrs) const;
  [[nodiscard]] int output_count(const Attrs& attrs) const;

 private:
  [[nodiscard]] ArgSchema parse_arg(std::string_view text) const;
  void infer_from(const ArgSchema& arg, std::span<const DType> dtypes, Attrs& attrs) const;

  std::string_view op_name_;
  std::vector<AttrSchema> attrs_;
  std::vector<ArgSchema> inputs_;
  std::vector<ArgSchema> outputs_;
};

}  // namespace tracelab
