// Runs a SavedModel that maps one row of floats to floats:
//
//   run_model FOLDER INPUT_NODE OUTPUT_NODE NUMBER...
//
// `tracelab model show --dir FOLDER --all` has the nodes' names, each with ":0" after it.
#include <stdio.h>
#include <stdlib.h>
#include <tensorflow/c/c_api.h>

static TF_Tensor* parse_row(char** numbers, int count) {
  const int64_t dims[] = {1, count};
  TF_Tensor* row = TF_AllocateTensor(TF_FLOAT, dims, 2, count * sizeof(float));
  float* values = TF_TensorData(row);
  for (int i = 0; i < count; i++) values[i] = strtof(numbers[i], NULL);
  return row;
}

static void print_floats(const TF_Tensor* tensor, TF_Status* status) {
  if (TF_TensorType(tensor) != TF_FLOAT) {
    TF_SetStatus(status, TF_INVALID_ARGUMENT, "The output is not of floats.");
    return;
  }
  const float* values = TF_TensorData(tensor);
  for (int64_t i = 0; i < TF_TensorElementCount(tensor); i++) printf("%.4f\n", values[i]);
}

int main(int argc, char** argv) {
  if (argc < 5) {
    fprintf(stderr, "usage: %s FOLDER INPUT_NODE OUTPUT_NODE NUMBER...\n", argv[0]);
    return 2;
  }
  TF_Status* status = TF_NewStatus();
  TF_Graph* graph = TF_NewGraph();
  TF_SessionOptions* options = TF_NewSessionOptions();
  const char* tag = "serve";
  TF_Session* session =
      TF_LoadSessionFromSavedModel(options, NULL, argv[1], &tag, 1, graph, NULL, status);

  if (session != NULL) {
    const TF_Output input = {TF_GraphOperationByName(graph, argv[2]), 0};
    const TF_Output output = {TF_GraphOperationByName(graph, argv[3]), 0};
    TF_Tensor* row = parse_row(argv + 4, argc - 4);
    TF_Tensor* result = NULL;
    TF_SessionRun(session, NULL, &input, &row, 1, &output, &result, 1, NULL, 0, NULL, status);
    if (result != NULL) print_floats(result, status);
    TF_DeleteTensor(result);
    TF_DeleteTensor(row);
  }

  const bool has_failed = TF_GetCode(status) != TF_OK;
  if (has_failed) fprintf(stderr, "%s\n", TF_Message(status));
  TF_DeleteSession(session, status);
  TF_DeleteSessionOptions(options);
  TF_DeleteGraph(graph);
  TF_DeleteStatus(status);
  return has_failed;
}
