#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "tensor/tensor.h"

namespace tracelab::ops {

// What a tensor list's variant handle holds.
class TensorList : public Opaque {
 public:
  TensorList(DType dtype, PartialShape shape)
      : element{.dtype = dtype, .shape = std::move(shape)} {}

  // What `handle` holds. Any other variant is an InvalidArgument.
  static const TensorList& of(const Tensor& handle);
  // The same to write to: `handle` gets a copy first if anything else can see the list.
  static TensorList& edit(Tensor& handle);

  [[nodiscard]] std::vector<TensorSpec> contents() const override { return {element}; }
  [[nodiscard]] std::int64_t size() const { return std::ssize(items); }
  void resize(std::int64_t count);
  // These fail unless there is such a place, and unless the item fits the list.
  [[nodiscard]] const Tensor& at(std::int64_t index) const;
  void set(std::int64_t index, Tensor item);

  TensorSpec element;
  // One that was never written is no tensor, and reads as zeros.
  Tensors items;
};

// Zeros in place of every number, also within lists.
Tensor zeroed(const Tensor& x);
// The sum of two lists of one length, as their gradients are summed. It may reuse `a`.
Tensor add_lists(Tensor a, const Tensor& b);

}  // namespace tracelab::ops
