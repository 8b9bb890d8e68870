#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>

#include "base/small_vector.h"

namespace tracelab {

// The dimensions of a tensor that exists; also any short list of axes or strides.
using Shape = SmallVector<std::int64_t, 4>;

// The product of the dimensions. One that overflows is past every budget, and halts the run.
std::int64_t element_count(const Shape& shape);
// Fails for more axes than TensorFlow allows.
void check_rank(std::int64_t rank);
// As Python prints the tuple: (2, 3), (2,), ().
std::string to_string(const Shape& shape);

inline constexpr std::int64_t kUnknownDim = -1;

// What is known of a shape while tracing: perhaps not every dimension, perhaps not even the rank.
class PartialShape {
 public:
  PartialShape() = default;
  PartialShape(Shape dims);
  PartialShape(std::initializer_list<std::int64_t> dims);
  static PartialShape unknown();
  static PartialShape scalar();
  static PartialShape of_rank(int rank);

  [[nodiscard]] bool has_rank() const { return has_rank_; }
  // -1 when unknown.
  [[nodiscard]] int rank() const { return has_rank_ ? static_cast<int>(dims_.size()) : -1; }
  // Empty when the rank is unknown.
  [[nodiscard]] const Shape& dims() const { return dims_; }
  // A negative axis counts from the end. Unknown when the rank is.
  [[nodiscard]] std::int64_t dim(int axis) const;
  [[nodiscard]] bool is_fully_defined() const;
  [[nodiscard]] std::optional<std::int64_t> element_count() const;

  // Whether every shape that fits this one fits `other`.
  [[nodiscard]] bool is_subtype_of(const PartialShape& other) const;
  // Whether some shape fits both.
  [[nodiscard]] bool is_compatible_with(const PartialShape& other) const;
  // What the two agree on.
  [[nodiscard]] PartialShape common_supertype(const PartialShape& other) const;
  // What either knows; nothing when they are not compatible.
  [[nodiscard]] std::optional<PartialShape> merged_with(const PartialShape& other) const;

  friend bool operator==(const PartialShape&, const PartialShape&) = default;

 private:
  Shape dims_;
  bool has_rank_ = false;
};

// As TensorFlow prints it: (None, 3), <unknown>.
std::string to_string(const PartialShape& shape);

}  // namespace tracelab
