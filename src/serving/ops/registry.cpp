#include "serving/ops/registry.h"

#include <algorithm>
#include <array>

#include "ops/registry.h"

namespace tracelab::serving {
namespace {

constexpr std::array kModelFamilies{resource_variable_ops,
                                    reference_variable_ops,
                                    file_ops,
                                    lookup_ops,
                                    old_form_ops,
                                    tensor_array_ops,
                                    normalization_ops,
                                    block_ops,
                                    image_ops,
                                    feature_ops,
                                    example_ops,
                                    text_ops,
                                    ragged_ops,
                                    volume_ops};

struct Synonym {
  std::string_view name;
  std::string_view current;
};

constexpr auto kSynonyms = std::to_array<Synonym>({
    {"BatchMatMul", "BatchMatMulV2"},
    {"BiasAddV1", "BiasAdd"},
    {"DeepCopy", "StopGradient"},
    {"HashTable", "HashTableV2"},
    {"InitializeTable", "InitializeTableV2"},
    {"InitializeTableFromTextFile", "InitializeTableFromTextFileV2"},
    {"Inv", "Reciprocal"},
    {"LookupTableFind", "LookupTableFindV2"},
    {"LookupTableSize", "LookupTableSizeV2"},
    {"Mod", "TruncateMod"},
    {"ParallelDynamicStitch", "DynamicStitch"},
    {"PlaceholderV2", "Placeholder"},
    {"PreventGradient", "StopGradient"},
    {"RefEnter", "Enter"},
    {"RefIdentity", "Identity"},
    {"RefSwitch", "Switch"},
    {"Snapshot", "StopGradient"},
    {"Variable", "VariableV2"},
});

bool is_reference_op(const OpDef& op) {
  return std::ranges::any_of(reference_variable_ops(),
                             [&](const OpDef& own) { return &own == &op; });
}

}  // namespace

std::string_view current_op_name(std::string_view name) {
  const auto found = std::ranges::find(kSynonyms, name, &Synonym::name);
  return found == kSynonyms.end() ? name : found->current;
}

const OpDef* find_model_op(std::string_view name) {
  name = current_op_name(name);
  if (const OpDef* usual = ops::find_op(name)) return usual;
  for (const auto family : kModelFamilies) {
    for (const OpDef& op : family()) {
      if (op.name == name) return &op;
    }
  }
  return nullptr;
}

bool takes_reference(const OpDef& op) { return is_reference_op(op) && !op.inputs.empty(); }
bool gives_reference(const OpDef& op) {
  return op.outputs.ends_with(": resource") && is_reference_op(op);
}

}  // namespace tracelab::serving
