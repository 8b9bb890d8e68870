#pragma once

#include <span>

#include "graph/op_def.h"

namespace tracelab::ops::data {

std::span<const OpDef* const> source_ops();
std::span<const OpDef* const> sequence_ops();
std::span<const OpDef* const> buffer_ops();
std::span<const OpDef* const> batching_ops();
std::span<const OpDef* const> mapping_ops();
std::span<const OpDef* const> reading_ops();

extern const OpDef kMakeIterator;

// Whether the op takes elements from the dataset or iterator in its first input, and so runs the
// functions of the whole pipeline.
bool reads_elements(const OpDef& op);

}  // namespace tracelab::ops::data
