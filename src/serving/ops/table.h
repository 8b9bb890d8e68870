#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

#include "tensor/tensor.h"

namespace tracelab::serving {

// What a lookup table's handle holds: a scalar for each key.
class Table final : public Opaque {
 public:
  Table(std::string_view name, DType key_dtype, DType value_dtype, bool is_mutable);

  // What the handle holds. Any other resource is an InvalidArgument error.
  static Table& of(const Tensor& handle);

  // A mutable table forgets what it had. Any other is filled once, and takes the same entries
  // again.
  void import_entries(const Tensor& keys, const Tensor& values);
  void insert(const Tensor& keys, const Tensor& values);
  // `fallback` is a scalar or, for a mutable table, one for each key.
  [[nodiscard]] Tensor find(const Tensor& keys, const Tensor& fallback) const;
  [[nodiscard]] std::int64_t size() const { return std::ssize(entries_); }

  const DType key_dtype;
  const DType value_dtype;

 private:
  // The element's bytes.
  static std::string_view bytes_at(const Tensor& tensor, std::int64_t index);
  void check_dtypes(const Tensor& keys, const Tensor& values) const;

  std::string name_;
  bool is_mutable_;
  bool is_filled_ = false;
  std::unordered_map<std::string, std::string> entries_;
};

}  // namespace tracelab::serving
