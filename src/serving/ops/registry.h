#pragma once

#include <span>
#include <string_view>

#include "graph/op_def.h"

// Ops that saved graphs hold and traced programs do not, so their code is fetched with a model's.
namespace tracelab::serving {

// An op that declares this attribute is given a resource handle in it: see Referents::state_of.
inline constexpr std::string_view kStateAttr = "_state";

// The name of the op that does what this one does, if TensorFlow has had several for it.
std::string_view current_op_name(std::string_view name);
// By any of its names, among these ops and the usual ones. Null if Tracelab lacks it.
const OpDef* find_model_op(std::string_view name);

// Whether the first input or the output is one of TensorFlow 1's variables, rather than its value.
bool takes_reference(const OpDef& op);
bool gives_reference(const OpDef& op);

std::span<const OpDef> resource_variable_ops();
std::span<const OpDef> reference_variable_ops();
std::span<const OpDef> file_ops();
std::span<const OpDef> lookup_ops();
std::span<const OpDef> old_form_ops();
std::span<const OpDef> tensor_array_ops();
std::span<const OpDef> normalization_ops();
std::span<const OpDef> block_ops();
std::span<const OpDef> image_ops();
std::span<const OpDef> feature_ops();
std::span<const OpDef> example_ops();
std::span<const OpDef> text_ops();
std::span<const OpDef> ragged_ops();
std::span<const OpDef> volume_ops();

}  // namespace tracelab::serving
