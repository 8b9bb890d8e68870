#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <type_traits>

namespace tracelab {

// A vector of plain values that allocates only beyond `InlineCapacity` of them.
template <class T, std::size_t InlineCapacity>
  requires std::is_trivially_copyable_v<T>
class SmallVector {
 public:
  using value_type = T;

  SmallVector() = default;
  SmallVector(std::initializer_list<T> items) { append({items.begin(), items.size()}); }
  SmallVector(std::span<const T> items) { append(items); }
  SmallVector(const SmallVector& other) { append(other); }
  SmallVector(SmallVector&& other) noexcept { take(other); }
  ~SmallVector() { delete[] heap_; }

  SmallVector& operator=(SmallVector other) noexcept {
    delete[] heap_;
    take(other);
    return *this;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  T* data() { return heap_ != nullptr ? heap_ : inline_; }
  [[nodiscard]] const T* data() const { return heap_ != nullptr ? heap_ : inline_; }
  T* begin() { return data(); }
  T* end() { return data() + size_; }
  [[nodiscard]] const T* begin() const { return data(); }
  [[nodiscard]] const T* end() const { return data() + size_; }
  T& operator[](std::size_t index) { return data()[index]; }
  const T& operator[](std::size_t index) const { return data()[index]; }
  T& back() { return data()[size_ - 1]; }
  [[nodiscard]] const T& back() const { return data()[size_ - 1]; }

  void push_back(T item) { insert(size_, item); }
  void pop_back() { --size_; }
  void append(std::span<const T> items) {
    reserve(size_ + items.size());
    std::copy_n(items.data(), items.size(), end());
    size_ += items.size();
  }
  void insert(std::size_t index, T item) {
    reserve(size_ + 1);
    std::copy_backward(begin() + index, end(), end() + 1);
    data()[index] = item;
    ++size_;
  }
  void erase(std::size_t index) {
    std::copy(begin() + index + 1, end(), begin() + index);
    --size_;
  }
  void resize(std::size_t size, T filler = {}) {
    reserve(size);
    if (size > size_) std::fill(end(), begin() + size, filler);
    size_ = size;
  }

  friend bool operator==(const SmallVector& a, const SmallVector& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

 private:
  void reserve(std::size_t capacity) {
    if (capacity <= capacity_) return;
    T* larger = new T[capacity * 2];
    std::copy(begin(), end(), larger);
    delete[] heap_;
    heap_ = larger;
    capacity_ = capacity * 2;
  }

  void take(SmallVector& other) {
    heap_ = other.heap_;
    size_ = other.size_;
    capacity_ = other.capacity_;
    if (heap_ == nullptr) std::copy_n(other.inline_, size_, inline_);
    other.heap_ = nullptr;
    other.size_ = 0;
    other.capacity_ = InlineCapacity;
  }

  T* heap_ = nullptr;
  std::uint32_t size_ = 0;
  std::uint32_t capacity_ = InlineCapacity;
  T inline_[InlineCapacity];
};

}  // namespace tracelab
