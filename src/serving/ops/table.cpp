#include "serving/ops/table.h"

#include <algorithm>

#include "ops/shape_rules.h"

namespace tracelab::serving {

Table::Table(std::string_view name, DType table_key_dtype, DType table_value_dtype, bool is_mutable)
    : key_dtype{table_key_dtype},
      value_dtype{table_value_dtype},
      name_{name},
      is_mutable_{is_mutable} {}

Table& Table::of(const Tensor& handle) {
  auto* table = handle.held<Table>();
  if (table == nullptr) ops::reject("This handle does not lead to a lookup table.");
  return *table;
}

void Table::import_entries(const Tensor& keys, const Tensor& values) {
  if (is_mutable_) entries_.clear();
  insert(keys, values);
}

void Table::insert(const Tensor& keys, const Tensor& values) {
  check_dtypes(keys, values);
  ops::merge_shapes(keys.shape(), values.shape(), "A table's keys and values");
  for (std::int64_t index = 0; index < keys.size(); ++index) {
    const std::string_view value = bytes_at(values, index);
    const auto [entry, is_new] = entries_.emplace(bytes_at(keys, index), value);
    if (is_mutable_) {
      entry->second = value;
    } else if (is_new ? is_filled_ : entry->second != value) {
      if (is_new) entries_.erase(entry);
      fail(ErrorKind::FailedPrecondition, "The table ", name_,
           " cannot change, but was given entries that differ from those that it has.");
    }
  }
  is_filled_ = true;
}

Tensor Table::find(const Tensor& keys, const Tensor& fallback) const {
  check_dtypes(keys, fallback);
  if (!is_mutable_ && !is_filled_) {
    fail(ErrorKind::FailedPrecondition, "The table ", name_, " has not been initialized.");
  }
  if (fallback.rank() != 0 && (!is_mutable_ || fallback.shape() != keys.shape())) {
    ops::reject("A table's default value cannot have the shape ", to_string(fallback.shape()), ".");
  }
  Tensor values{value_dtype, keys.shape()};
  for (std::int64_t index = 0; index < keys.size(); ++index) {
    const auto entry = entries_.find(std::string{bytes_at(keys, index)});
    if (entry == entries_.end()) {
      values.copy_from(index, fallback, fallback.rank() == 0 ? 0 : index, 1);
    } else if (value_dtype == DType::String) {
      values.data<std::string>()[index] = entry->second;
    } else {
      std::ranges::copy(entry->second, values.data<char>() + (index * entry->second.size()));
    }
  }
  return values;
}

std::string_view Table::bytes_at(const Tensor& tensor, std::int64_t index) {
  if (tensor.dtype() == DType::String) return tensor.data<std::string>()[index];
  const std::size_t width = size_of(tensor.dtype());
  return {tensor.data<char>() + (index * width), width};
}

void Table::check_dtypes(const Tensor& keys, const Tensor& values) const {
  if (keys.dtype() == key_dtype && values.dtype() == value_dtype) return;
  ops::reject("The table ", name_, " maps ", name_of(key_dtype), " to ", name_of(value_dtype),
              ", not ", name_of(keys.dtype()), " to ", name_of(values.dtype()), ".");
}

}  // namespace tracelab::serving
