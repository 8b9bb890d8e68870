#include "c_tensor.h"

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <utility>

#include "base/error.h"
#include "formats/data_types.h"
#include "formats/tensor_proto.h"
#include "string_layout.h"

namespace tracelab::c_api {
namespace {

// Nothing for a shape that no tensor can have.
std::optional<std::uint64_t> bytes_needed(TF_DataType type, std::span<const std::int64_t> dims) {
  std::int64_t product = 1;
  bool is_empty = false;
  for (const std::int64_t dim : dims) {
    is_empty |= dim == 0;
    if (dim < 0 || (dim > 0 && __builtin_mul_overflow(product, dim, &product))) return std::nullopt;
  }
  std::uint64_t bytes = 0;
  if (!is_empty && __builtin_mul_overflow(product, TF_DataTypeSize(type), &bytes))
    return std::nullopt;
  return bytes;
}

}  // namespace

Tensor from_c(const TF_Tensor& tensor) {
  const DType dtype = formats::read_dtype(tensor.type);
  if (is_handle(dtype)) unsupported("feeding a ", name_of(dtype), " tensor");
  const std::string_view bytes{static_cast<const char*>(tensor.data.get()), tensor.length};
  if (dtype == DType::String) return decode_strings(tensor.shape, bytes);
  const std::uint64_t used = *bytes_needed(tensor.type, tensor.shape);
  return formats::read_raw_tensor(dtype, tensor.shape, bytes.substr(0, used));
}

std::unique_ptr<TF_Tensor> to_c(Tensor tensor) {
  if (is_handle(tensor.dtype())) unsupported("fetching a ", name_of(tensor.dtype()), " tensor");
  auto made = std::make_unique<TF_Tensor>(static_cast<TF_DataType>(tensor.dtype()), tensor.shape());
  if (tensor.dtype() == DType::String) tensor = encode_strings(tensor);
  const auto owner =
      std::make_shared<Tensor>(tensor.is_unique() ? std::move(tensor) : tensor.clone());
  made->data = {owner, owner->data()};
  made->length = owner->byte_size();
  return made;
}

}  // namespace tracelab::c_api

size_t TF_DataTypeSize(TF_DataType type) {
  switch (type) {
    case TF_QINT8:
    case TF_QUINT8: return 1;
    case TF_BFLOAT16:
    case TF_QINT16:
    case TF_QUINT16: return 2;
    case TF_QINT32: return 4;
    case TF_COMPLEX64: return 8;
    case TF_COMPLEX128: return 16;
    default:
      const auto dtype = tracelab::formats::find_dtype(type);
      return dtype && is_plain(*dtype) ? size_of(*dtype) : 0;
  }
}

TF_Tensor* TF_NewTensor(TF_DataType type, const int64_t* dims, int rank, void* data, size_t length,
                        void (*deallocator)(void* data, size_t length, void* argument),
                        void* deallocator_argument) {
  std::shared_ptr<void> owned{data, [=](void* bytes) {
                                if (deallocator != nullptr)
                                  deallocator(bytes, length, deallocator_argument);
                              }};
  if (rank < 0 || (data == nullptr && length > 0)) return nullptr;
  const std::span<const std::int64_t> shape{dims, static_cast<size_t>(rank)};
  const auto needed = tracelab::c_api::bytes_needed(type, shape);
  if (!needed || *needed > length) return nullptr;
  return new TF_Tensor{type, shape, std::move(owned), length};
}

TF_Tensor* TF_AllocateTensor(TF_DataType type, const int64_t* dims, int rank, size_t length) {
  return TF_NewTensor(
      type, dims, rank, std::calloc(length, 1), length,
      [](void* data, size_t, void*) { std::free(data); }, nullptr);
}

void TF_DeleteTensor(TF_Tensor* tensor) { delete tensor; }

TF_DataType TF_TensorType(const TF_Tensor* tensor) { return tensor->type; }
int TF_NumDims(const TF_Tensor* tensor) { return static_cast<int>(tensor->shape.size()); }

int64_t TF_Dim(const TF_Tensor* tensor, int axis) {
  return axis >= 0 && axis < TF_NumDims(tensor) ? tensor->shape[axis] : -1;
}

int64_t TF_TensorElementCount(const TF_Tensor* tensor) {
  int64_t count = 1;
  for (const int64_t dim : tensor->shape) count *= dim;
  return count;
}

size_t TF_TensorByteSize(const TF_Tensor* tensor) { return tensor->length; }
void* TF_TensorData(const TF_Tensor* tensor) { return tensor->data.get(); }
