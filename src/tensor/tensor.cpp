#include "tensor/tensor.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <new>

#include "base/budget.h"
#include "base/error.h"
#include "base/hash.h"

namespace tracelab {
namespace {

constexpr std::align_val_t kTensorAlignment{16};

// Calls `use` with a pointer to the element, typed as it is stored.
template <class Use>
auto with_element(DType dtype, void* data, std::int64_t index, Use use) {
  switch (dtype) {
    case DType::Float32: return use(static_cast<float*>(data) + index);
    case DType::Float64: return use(static_cast<double*>(data) + index);
    case DType::Int8: return use(static_cast<std::int8_t*>(data) + index);
    case DType::Int16: return use(static_cast<std::int16_t*>(data) + index);
    case DType::Int32: return use(static_cast<std::int32_t*>(data) + index);
    case DType::Int64: return use(static_cast<std::int64_t*>(data) + index);
    case DType::UInt8: return use(static_cast<std::uint8_t*>(data) + index);
    case DType::UInt16: return use(static_cast<std::uint16_t*>(data) + index);
    case DType::UInt32: return use(static_cast<std::uint32_t*>(data) + index);
    case DType::UInt64: return use(static_cast<std::uint64_t*>(data) + index);
    case DType::Bool: return use(static_cast<bool*>(data) + index);
    default: fail(ErrorKind::InvalidArgument, "Expected a number, got ", name_of(dtype));
  }
}

// Out of range, the cast would be undefined; x86 gives the lowest value.
std::int64_t truncate_to_integer(double value) {
  return value > -0x1p63 && value < 0x1p63 ? static_cast<std::int64_t>(value)
                                           : std::numeric_limits<std::int64_t>::min();
}

std::string_view bytes_of(const Tensor& tensor) {
  return {tensor.data<char>(), tensor.byte_size()};
}

}  // namespace

Opaque::~Opaque() = default;

std::vector<TensorSpec> Opaque::contents() const { return {}; }

Tensor::Tensor(DType dtype, Shape shape) {
  if (std::ranges::any_of(shape, [](std::int64_t dim) { return dim < 0; })) {
    fail(ErrorKind::InvalidArgument, "A dimension cannot be negative: ", to_string(shape));
  }
  check_rank(std::ssize(shape));
  const std::int64_t count = element_count(shape);
  check_allocation(count, static_cast<std::int64_t>(size_of(dtype)));
  const std::uint64_t bytes =
      sizeof(Storage) + (static_cast<std::uint64_t>(count) * size_of(dtype));
  if (bytes > std::numeric_limits<std::size_t>::max() / 2) throw std::bad_alloc{};

  auto* memory = static_cast<Storage*>(::operator new(bytes, kTensorAlignment));
  storage_ = new (memory) Storage{1, dtype, count, memory + 1, nullptr, std::move(shape)};
  if (dtype == DType::String) std::uninitialized_value_construct_n(data<std::string>(), count);
  if (is_handle(dtype)) std::uninitialized_value_construct_n(data<OpaqueRef>(), count);
}

void Tensor::release(Storage* storage) noexcept {
  while (storage != nullptr && storage->references.fetch_sub(1, std::memory_order_acq_rel) == 1) {
    Storage* owner = storage->owner;
    if (owner == nullptr && storage->dtype == DType::String) {
      std::destroy_n(static_cast<std::string*>(storage->data), storage->size);
    } else if (owner == nullptr && is_handle(storage->dtype)) {
      std::destroy_n(static_cast<OpaqueRef*>(storage->data), storage->size);
    }
    storage->~Storage();
    ::operator delete(storage, kTensorAlignment);
    storage = owner;
  }
}

Tensor Tensor::zeros(DType dtype, Shape shape) {
  Tensor tensor{dtype, std::move(shape)};
  if (is_plain(dtype)) std::memset(tensor.data(), 0, tensor.byte_size());
  return tensor;
}

Tensor Tensor::full(DType dtype, Shape shape, double value) {
  Tensor tensor{dtype, std::move(shape)};
  if (tensor.size() > 0) tensor.set_number(0, value);
  for (std::int64_t filled = 1; filled < tensor.size(); filled *= 2) {
    tensor.copy_from(filled, tensor, 0, std::min(filled, tensor.size() - filled));
  }
  return tensor;
}

Tensor Tensor::of_integers(DType dtype, std::span<const std::int64_t> values) {
  Tensor tensor{dtype, {static_cast<std::int64_t>(values.size())}};
  for (std::int64_t i = 0; i < tensor.size(); ++i) tensor.set_integer(i, values[i]);
  return tensor;
}

Tensor Tensor::handle(DType dtype, OpaqueRef object) {
  Tensor tensor{dtype, {}};
  *tensor.data<OpaqueRef>() = std::move(object);
  return tensor;
}

std::size_t Tensor::byte_size() const {
  return static_cast<std::size_t>(size()) * size_of(dtype());
}

TensorSpec Tensor::spec() const {
  if (const auto* object = held<Opaque>(); object != nullptr && rank() == 0) {
    return TensorSpec::handle(dtype(), object->contents());
  }
  return {.dtype = dtype(), .shape = shape()};
}

double Tensor::number_at(std::int64_t index) const {
  if (dtype() == DType::Float16) return data<Half>()[index].to_float();
  return with_element(dtype(), storage_->data, index,
                      [](const auto* element) { return static_cast<double>(*element); });
}

std::int64_t Tensor::integer_at(std::int64_t index) const {
  if (is_float(dtype())) return truncate_to_integer(number_at(index));
  return with_element(dtype(), storage_->data, index,
                      [](const auto* element) { return static_cast<std::int64_t>(*element); });
}

void Tensor::set_number(std::int64_t index, double value) {
  switch (dtype()) {
    case DType::Float16: data<Half>()[index] = Half::from(value); break;
    case DType::Float32: data<float>()[index] = static_cast<float>(value); break;
    case DType::Float64: data<double>()[index] = value; break;
    case DType::Bool: data<bool>()[index] = value != 0; break;
    default: set_integer(index, truncate_to_integer(value));
  }
}

void Tensor::set_integer(std::int64_t index, std::int64_t value) {
  if (dtype() == DType::Float16) {
    data<Half>()[index] = Half::from(static_cast<double>(value));
    return;
  }
  with_element(dtype(), storage_->data, index,
               [value]<class T>(T* element) { *element = static_cast<T>(value); });
}

Shape Tensor::integers() const {
  Shape values;
  values.resize(size());
  for (std::int64_t i = 0; i < size(); ++i) values[i] = integer_at(i);
  return values;
}

bool Tensor::is_unique() const {
  const auto alone = [](const Storage* storage) {
    return storage->references.load(std::memory_order_acquire) == 1;
  };
  return alone(storage_) && (storage_->owner == nullptr || alone(storage_->owner));
}

Tensor Tensor::reshaped(Shape shape) const {
  if (shape == storage_->shape) return *this;
  if (element_count(shape) != size()) {
    fail(ErrorKind::InvalidArgument, "Cannot give ", size(), " elements the shape ",
         to_string(shape));
  }
  check_rank(std::ssize(shape));
  Storage* owner = storage_->owner != nullptr ? storage_->owner : storage_;
  Tensor view;
  view.storage_ = new (::operator new(sizeof(Storage), kTensorAlignment))
      Storage{1, dtype(), size(), storage_->data, owner, std::move(shape)};
  owner->references.fetch_add(1, std::memory_order_relaxed);
  return view;
}

Tensor Tensor::clone() const {
  Tensor copy{dtype(), shape()};
  copy.copy_from(0, *this, 0, size());
  return copy;
}

void Tensor::copy_from(std::int64_t to, const Tensor& source, std::int64_t from,
                       std::int64_t count) {
  if (dtype() == DType::String) {
    std::copy_n(source.data<std::string>() + from, count, data<std::string>() + to);
  } else if (is_handle(dtype())) {
    std::copy_n(source.data<OpaqueRef>() + from, count, data<OpaqueRef>() + to);
  } else {
    const std::size_t width = size_of(dtype());
    std::memmove(data() + (to * width), source.data() + (from * width), count * width);
  }
}

bool Tensor::is_identical_to(const Tensor& other) const {
  if (storage_ == other.storage_) return true;
  if (!*this || !other || dtype() != other.dtype() || shape() != other.shape()) return false;
  if (dtype() == DType::String) {
    return std::ranges::equal(elements<std::string>(), other.elements<std::string>());
  }
  if (is_handle(dtype())) {
    return std::ranges::equal(elements<OpaqueRef>(), other.elements<OpaqueRef>());
  }
  return bytes_of(*this) == bytes_of(other);
}

std::size_t Tensor::hash() const {
  std::size_t hash = mix_hash(static_cast<std::size_t>(dtype()), size());
  if (is_plain(dtype())) return mix_hash(hash, bytes_of(*this));
  if (dtype() == DType::String) {
    for (const std::string& text : elements<std::string>()) hash = mix_hash(hash, text);
  }
  return hash;
}

}  // namespace tracelab
