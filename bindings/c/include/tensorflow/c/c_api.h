// Tracelab's implementation of the part of TensorFlow's C API that loads and runs saved graphs.
// Names, types and numbers are TensorFlow's; string tensors have the layout of its version 1.13.
//
// What a TF_New... function returns belongs to the caller, and the TF_Delete... functions take
// null. A function with a TF_Status sets it, to TF_OK if all went well.
#ifndef TENSORFLOW_C_C_API_H_
#define TENSORFLOW_C_C_API_H_

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)
// NOLINTBEGIN(modernize-use-using): this is C.

// The version of TensorFlow whose results it gives.
const char* TF_Version(void);

// Status

typedef enum TF_Code {
  TF_OK = 0,
  TF_CANCELLED = 1,
  TF_UNKNOWN = 2,
  TF_INVALID_ARGUMENT = 3,
  TF_DEADLINE_EXCEEDED = 4,
  TF_NOT_FOUND = 5,
  TF_ALREADY_EXISTS = 6,
  TF_PERMISSION_DENIED = 7,
  TF_RESOURCE_EXHAUSTED = 8,
  TF_FAILED_PRECONDITION = 9,
  TF_ABORTED = 10,
  TF_OUT_OF_RANGE = 11,
  // Also for all that TensorFlow can do and Tracelab cannot.
  TF_UNIMPLEMENTED = 12,
  TF_INTERNAL = 13,
  TF_UNAVAILABLE = 14,
  TF_DATA_LOSS = 15,
  TF_UNAUTHENTICATED = 16,
} TF_Code;

typedef struct TF_Status TF_Status;

TF_Status* TF_NewStatus(void);
void TF_DeleteStatus(TF_Status* status);
void TF_SetStatus(TF_Status* status, TF_Code code, const char* message);
TF_Code TF_GetCode(const TF_Status* status);
// Empty for TF_OK. It lasts until the status is next set.
const char* TF_Message(const TF_Status* status);

// Buffers

typedef struct TF_Buffer {
  const void* data;
  size_t length;
  // Called by TF_DeleteBuffer, unless it is null.
  void (*data_deallocator)(void* data, size_t length);
} TF_Buffer;

TF_Buffer* TF_NewBuffer(void);
// Copies the bytes.
TF_Buffer* TF_NewBufferFromString(const void* bytes, size_t length);
void TF_DeleteBuffer(TF_Buffer* buffer);
TF_Buffer TF_GetBuffer(TF_Buffer* buffer);

// Tensors

// Tracelab cannot run a graph on the complex and quantized types or on TF_BFLOAT16.
typedef enum TF_DataType {
  TF_FLOAT = 1,
  TF_DOUBLE = 2,
  TF_INT32 = 3,
  TF_UINT8 = 4,
  TF_INT16 = 5,
  TF_INT8 = 6,
  TF_STRING = 7,
  TF_COMPLEX64 = 8,
  TF_COMPLEX = 8,
  TF_INT64 = 9,
  TF_BOOL = 10,
  TF_QINT8 = 11,
  TF_QUINT8 = 12,
  TF_QINT32 = 13,
  TF_BFLOAT16 = 14,
  TF_QINT16 = 15,
  TF_QUINT16 = 16,
  TF_UINT16 = 17,
  TF_COMPLEX128 = 18,
  TF_HALF = 19,
  TF_RESOURCE = 20,
  TF_VARIANT = 21,
  TF_UINT32 = 22,
  TF_UINT64 = 23,
} TF_DataType;

// The bytes of one element, or 0 if that is not fixed.
size_t TF_DataTypeSize(TF_DataType type);

typedef struct TF_Tensor TF_Tensor;

// A tensor over `data`, in row-major order. The deallocator is called once: by TF_DeleteTensor, or
// at once if `length` is too small for the shape, and then the result is null. With a null
// deallocator the caller keeps the data, which must outlast the tensor.
TF_Tensor* TF_NewTensor(TF_DataType type, const int64_t* dims, int rank, void* data, size_t length,
                        void (*deallocator)(void* data, size_t length, void* argument),
                        void* deallocator_argument);
// A tensor with `length` bytes of its own, to be filled through TF_TensorData.
TF_Tensor* TF_AllocateTensor(TF_DataType type, const int64_t* dims, int rank, size_t length);
void TF_DeleteTensor(TF_Tensor* tensor);

TF_DataType TF_TensorType(const TF_Tensor* tensor);
int TF_NumDims(const TF_Tensor* tensor);
int64_t TF_Dim(const TF_Tensor* tensor, int axis);
int64_t TF_TensorElementCount(const TF_Tensor* tensor);
size_t TF_TensorByteSize(const TF_Tensor* tensor);
void* TF_TensorData(const TF_Tensor* tensor);

// The data of a TF_STRING tensor is a uint64_t offset for each string, then the encoded strings.
// Offsets count from the end of that table.

size_t TF_StringEncodedSize(size_t length);
// Returns the number of bytes written.
size_t TF_StringEncode(const char* text, size_t length, char* destination, size_t room,
                       TF_Status* status);
// Returns the number of bytes read. `*text` points into `source`, and no zero ends it.
size_t TF_StringDecode(const char* source, size_t available, const char** text, size_t* length,
                       TF_Status* status);

// Graphs

typedef struct TF_Graph TF_Graph;
// It lasts as long as its graph, or any session of that graph.
typedef struct TF_Operation TF_Operation;

typedef struct TF_Input {
  TF_Operation* oper;
  int index;
} TF_Input;

typedef struct TF_Output {
  TF_Operation* oper;
  int index;
} TF_Output;

TF_Graph* TF_NewGraph(void);
// It may come before TF_DeleteSession.
void TF_DeleteGraph(TF_Graph* graph);

typedef struct TF_ImportGraphDefOptions TF_ImportGraphDefOptions;

TF_ImportGraphDefOptions* TF_NewImportGraphDefOptions(void);
void TF_DeleteImportGraphDefOptions(TF_ImportGraphDefOptions* options);
// The node "x" then becomes "PREFIX/x".
void TF_ImportGraphDefOptionsSetPrefix(TF_ImportGraphDefOptions* options, const char* prefix);
// Adds the nodes of a binary GraphDef. An op that Tracelab lacks fails only a run that needs it.
void TF_GraphImportGraphDef(TF_Graph* graph, const TF_Buffer* graph_def,
                            const TF_ImportGraphDefOptions* options, TF_Status* status);

// Null when there is none.
TF_Operation* TF_GraphOperationByName(TF_Graph* graph, const char* name);
// Start with `*position` at 0. Null after the last.
TF_Operation* TF_GraphNextOperation(TF_Graph* graph, size_t* position);

// For these two, -1 stands for a rank or a size that is not known.
int TF_GraphGetTensorNumDims(TF_Graph* graph, TF_Output output, TF_Status* status);
void TF_GraphGetTensorShape(TF_Graph* graph, TF_Output output, int64_t* dims, int rank,
                            TF_Status* status);

const char* TF_OperationName(TF_Operation* operation);
const char* TF_OperationOpType(TF_Operation* operation);
const char* TF_OperationDevice(TF_Operation* operation);
// Of an op that Tracelab lacks, only the outputs that the graph reads count, and their type is 0.
int TF_OperationNumOutputs(TF_Operation* operation);
TF_DataType TF_OperationOutputType(TF_Output output);
int TF_OperationNumInputs(TF_Operation* operation);
TF_DataType TF_OperationInputType(TF_Input input);
// The output that feeds it.
TF_Output TF_OperationInput(TF_Input input);
int TF_OperationNumControlInputs(TF_Operation* operation);
// Returns how many it wrote.
int TF_OperationGetControlInputs(TF_Operation* operation, TF_Operation** controls, int room);

// Sessions

typedef struct TF_SessionOptions TF_SessionOptions;

TF_SessionOptions* TF_NewSessionOptions(void);
void TF_DeleteSessionOptions(TF_SessionOptions* options);
// Takes a binary ConfigProto, of which intra_op_parallelism_threads sets the number of threads.
void TF_SetConfig(TF_SessionOptions* options, const void* config, size_t length, TF_Status* status);

typedef struct TF_Session TF_Session;

TF_Session* TF_NewSession(TF_Graph* graph, const TF_SessionOptions* options, TF_Status* status);
// Fills the empty `graph` with the meta graph that has just these tags, restores its variables and
// runs its init op. `meta_graph_def` is null, or an empty buffer that receives the MetaGraphDef.
TF_Session* TF_LoadSessionFromSavedModel(const TF_SessionOptions* options,
                                         const TF_Buffer* run_options, const char* folder,
                                         const char* const* tags, int tag_count, TF_Graph* graph,
                                         TF_Buffer* meta_graph_def, TF_Status* status);

// Feeds the inputs, computes the outputs and runs the targets. The caller keeps the input values
// and owns the output values, which are null after a failure. It is safe from several threads at
// once. `run_options` and `run_metadata` may be null; no metadata is recorded.
void TF_SessionRun(TF_Session* session, const TF_Buffer* run_options, const TF_Output* inputs,
                   TF_Tensor* const* input_values, int input_count, const TF_Output* outputs,
                   TF_Tensor** output_values, int output_count, const TF_Operation* const* targets,
                   int target_count, TF_Buffer* run_metadata, TF_Status* status);

// Later runs fail with TF_CANCELLED.
void TF_CloseSession(TF_Session* session, TF_Status* status);
void TF_DeleteSession(TF_Session* session, TF_Status* status);

// NOLINTEND(modernize-use-using)
#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
