#pragma once

#include <span>
#include <string_view>

#include "graph/context.h"

// Ops on the lists behind TensorArray. A list is a value: a write gives another list.
namespace tracelab::ops {

extern const OpDef kEmptyTensorList;
extern const OpDef kTensorListReserve;
extern const OpDef kTensorListFromTensor;
extern const OpDef kTensorListLength;
extern const OpDef kTensorListElementShape;
extern const OpDef kTensorListResize;
extern const OpDef kTensorListGetItem;
extern const OpDef kTensorListSetItem;
extern const OpDef kTensorListPushBack;
extern const OpDef kTensorListPopBack;
extern const OpDef kTensorListStack;
extern const OpDef kTensorListGather;
extern const OpDef kTensorListScatterIntoExistingList;
extern const OpDef kTensorListConcatV2;
extern const OpDef kTensorListSplit;

std::span<const OpDef* const> tensor_list_ops();

// A list of `element`s with none in it yet, such as a loop keeps for its gradient.
Operand empty_list(Context& context, const TensorSpec& element, std::string_view name = {});
Operand push_back(const Operand& list, const Operand& item);
struct Popped {
  Operand list;
  Operand item;
};
Popped pop_back(const Operand& list, const TensorSpec& element);

}  // namespace tracelab::ops
