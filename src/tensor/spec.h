#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tensor/dtype.h"
#include "tensor/shape.h"

namespace tracelab {

// What is known of a tensor without its values.
struct TensorSpec {
  DType dtype = DType::Float32;
  PartialShape shape;
  // For a handle, what it leads to: a variable's value, a list's elements. Null when unknown.
  std::shared_ptr<const std::vector<TensorSpec>> contents;

  // A scalar resource or variant that leads to `held`.
  static TensorSpec handle(DType dtype, std::vector<TensorSpec> held);
  // The first of `contents`, or null.
  [[nodiscard]] const TensorSpec* content() const;
  // What is known of a tensor that is either this or `other`, which has the same dtype.
  [[nodiscard]] TensorSpec common_supertype(const TensorSpec& other) const;
};

// TensorSpec(shape=(2,), dtype=tf.float32, name=None)
std::string to_string(const TensorSpec& spec, std::string_view name = {});

}  // namespace tracelab
