#include "operation.h"

#include <algorithm>

const char* TF_OperationName(TF_Operation* operation) { return operation->name.c_str(); }
const char* TF_OperationOpType(TF_Operation* operation) { return operation->type.c_str(); }
const char* TF_OperationDevice(TF_Operation* operation) { return operation->device.c_str(); }

int TF_OperationNumOutputs(TF_Operation* operation) {
  return static_cast<int>(operation->outputs.size());
}

TF_DataType TF_OperationOutputType(TF_Output output) {
  const bool exists = output.oper != nullptr && output.index >= 0 &&
                      output.index < TF_OperationNumOutputs(output.oper);
  // A reference type has the number of its value's, plus 100.
  const std::int64_t type = exists ? output.oper->outputs[output.index] % 100 : 0;
  return static_cast<TF_DataType>(type >= 0 && type <= TF_UINT64 ? type : 0);
}

int TF_OperationNumInputs(TF_Operation* operation) {
  return static_cast<int>(operation->inputs.size());
}

TF_DataType TF_OperationInputType(TF_Input input) {
  return TF_OperationOutputType(TF_OperationInput(input));
}

TF_Output TF_OperationInput(TF_Input input) {
  const bool exists = input.index >= 0 && input.index < TF_OperationNumInputs(input.oper);
  return exists ? input.oper->inputs[input.index] : TF_Output{nullptr, -1};
}

int TF_OperationNumControlInputs(TF_Operation* operation) {
  return static_cast<int>(operation->controls.size());
}

int TF_OperationGetControlInputs(TF_Operation* operation, TF_Operation** controls, int room) {
  const int count = std::min(TF_OperationNumControlInputs(operation), std::max(room, 0));
  std::copy_n(operation->controls.begin(), count, controls);
  return count;
}
