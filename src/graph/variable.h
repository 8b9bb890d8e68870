#pragma once

#include <string>
#include <utility>
#include <vector>

#include "tensor/tensor.h"

namespace tracelab {

// What a variable's resource handle holds. Control edges order its readers and writers, so it
// needs no lock.
class VariableState : public Opaque {
 public:
  VariableState(std::string variable_name, TensorSpec value_spec, bool is_trainable)
      : name{std::move(variable_name)}, spec{std::move(value_spec)}, trainable{is_trainable} {}

  [[nodiscard]] std::vector<TensorSpec> contents() const override { return {spec}; }

  const std::string name;
  // Every value must fit it.
  const TensorSpec spec;
  const bool trainable;
  // No tensor until it is first assigned.
  Tensor value;
};

}  // namespace tracelab
