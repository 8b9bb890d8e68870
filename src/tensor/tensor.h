#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "tensor/dtype.h"
#include "tensor/shape.h"
#include "tensor/spec.h"

namespace tracelab {

// What a resource or variant tensor holds: a variable, a tensor list, a dataset.
class Opaque {
 public:
  virtual ~Opaque();
  // Becomes the `contents` of the handle's spec.
  [[nodiscard]] virtual std::vector<TensorSpec> contents() const;
};
using OpaqueRef = std::shared_ptr<Opaque>;

// The dtype whose elements are stored as T.
template <class T>
consteval DType dtype_of() {
  if (std::is_same_v<T, float>) return DType::Float32;
  if (std::is_same_v<T, double>) return DType::Float64;
  if (std::is_same_v<T, Half>) return DType::Float16;
  if (std::is_same_v<T, std::int8_t>) return DType::Int8;
  if (std::is_same_v<T, std::int16_t>) return DType::Int16;
  if (std::is_same_v<T, std::int32_t>) return DType::Int32;
  if (std::is_same_v<T, std::int64_t>) return DType::Int64;
  if (std::is_same_v<T, std::uint8_t>) return DType::UInt8;
  if (std::is_same_v<T, std::uint16_t>) return DType::UInt16;
  if (std::is_same_v<T, std::uint32_t>) return DType::UInt32;
  if (std::is_same_v<T, std::uint64_t>) return DType::UInt64;
  if (std::is_same_v<T, bool>) return DType::Bool;
  if (std::is_same_v<T, std::string>) return DType::String;
  std::unreachable();
}

// A cheap handle to a dense, row-major array, safe to share between threads. Strings are stored as
// std::string and handles as OpaqueRef. Write only to a tensor that is new, or `is_unique()`.
class Tensor {
 public:
  // No tensor.
  Tensor() = default;
  // Plain elements are left uninitialized.
  Tensor(DType dtype, Shape shape);

  static Tensor zeros(DType dtype, Shape shape);
  // Numeric or bool; the values are converted as by a C++ cast.
  static Tensor full(DType dtype, Shape shape, double value);
  // A vector of any numeric dtype: a shape, axes, indices.
  static Tensor of_integers(DType dtype, std::span<const std::int64_t> values);
  static Tensor handle(DType dtype, OpaqueRef object);
  template <class T>
  static Tensor scalar(T value) {
    Tensor tensor{dtype_of<T>(), {}};
    *tensor.data<T>() = std::move(value);
    return tensor;
  }
  template <class T>
  static Tensor of(Shape shape, const std::vector<T>& values) {
    Tensor tensor{dtype_of<T>(), std::move(shape)};
    for (std::int64_t i = 0; i < tensor.size(); ++i) tensor.data<T>()[i] = values.at(i);
    return tensor;
  }

  Tensor(const Tensor& other) noexcept : storage_{other.storage_} {
    if (storage_ != nullptr) storage_->references.fetch_add(1, std::memory_order_relaxed);
  }
  Tensor(Tensor&& other) noexcept : storage_{std::exchange(other.storage_, nullptr)} {}
  Tensor& operator=(Tensor other) noexcept {
    std::swap(storage_, other.storage_);
    return *this;
  }
  ~Tensor() {
    if (storage_ != nullptr) release(storage_);
  }

  explicit operator bool() const { return storage_ != nullptr; }
  [[nodiscard]] DType dtype() const { return storage_->dtype; }
  [[nodiscard]] const Shape& shape() const { return storage_->shape; }
  [[nodiscard]] int rank() const { return static_cast<int>(shape().size()); }
  // A negative axis counts from the end.
  [[nodiscard]] std::int64_t dim(int axis) const {
    return shape()[axis < 0 ? axis + rank() : axis];
  }
  // The number of elements.
  [[nodiscard]] std::int64_t size() const { return storage_->size; }
  [[nodiscard]] std::size_t byte_size() const;
  [[nodiscard]] TensorSpec spec() const;

  // Aligned to 16 bytes.
  template <class T = std::byte>
  [[nodiscard]] T* data() {
    return static_cast<T*>(storage_->data);
  }
  template <class T = std::byte>
  [[nodiscard]] const T* data() const {
    return static_cast<const T*>(storage_->data);
  }
  template <class T>
  [[nodiscard]] std::span<T> elements() {
    return {data<T>(), static_cast<std::size_t>(size())};
  }
  template <class T>
  [[nodiscard]] std::span<const T> elements() const {
    return {data<T>(), static_cast<std::size_t>(size())};
  }

  // One element of any numeric or bool dtype, for code that is not hot.
  [[nodiscard]] double number_at(std::int64_t index) const;
  [[nodiscard]] std::int64_t integer_at(std::int64_t index) const;
  void set_number(std::int64_t index, double value);
  void set_integer(std::int64_t index, std::int64_t value);
  // Every element, by integer_at.
  [[nodiscard]] Shape integers() const;
  // What a scalar handle holds, or null when it is no T.
  template <class T>
  [[nodiscard]] T* held() const {
    return is_handle(dtype()) && size() == 1 ? dynamic_cast<T*>(data<OpaqueRef>()->get()) : nullptr;
  }

  // Whether nothing else can see the elements.
  [[nodiscard]] bool is_unique() const;
  // The same elements, shared, in another shape of the same size.
  [[nodiscard]] Tensor reshaped(Shape shape) const;
  [[nodiscard]] Tensor clone() const;
  // Copies `count` elements from a tensor of the same dtype, whichever that is.
  void copy_from(std::int64_t to, const Tensor& source, std::int64_t from, std::int64_t count);

  // Equal dtype, shape and bits; handles must hold the same objects.
  [[nodiscard]] bool is_identical_to(const Tensor& other) const;
  [[nodiscard]] std::size_t hash() const;

 private:
  // One allocation: this header, then the elements, unless `owner` has them.
  struct alignas(16) Storage {
    std::atomic<std::int32_t> references;
    DType dtype;
    std::int64_t size;
    void* data;
    Storage* owner;
    Shape shape;
  };

  static void release(Storage* storage) noexcept;

  Storage* storage_ = nullptr;
};

using Tensors = std::vector<Tensor>;

}  // namespace tracelab
