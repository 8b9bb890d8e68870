#include "ops/list_value.h"

#include <memory>

#include "base/budget.h"
#include "kernels/elementwise.h"
#include "ops/shape_rules.h"

namespace tracelab::ops {

const TensorList& TensorList::of(const Tensor& handle) {
  const auto* list = handle.held<TensorList>();
  if (list == nullptr) reject("This handle does not lead to a list of tensors.");
  return *list;
}

TensorList& TensorList::edit(Tensor& handle) {
  const TensorList& list = of(handle);
  if (!handle.is_unique() || handle.data<OpaqueRef>()->use_count() > 1) {
    handle = Tensor::handle(DType::Variant, std::make_shared<TensorList>(list));
  }
  return *handle.held<TensorList>();
}

void TensorList::resize(std::int64_t count) {
  if (count < 0) reject("A list cannot have ", count, " elements.");
  check_allocation(count, sizeof(Tensor));
  items.resize(count);
}

const Tensor& TensorList::at(std::int64_t index) const {
  if (index < 0 || index >= size()) {
    throw Error{ErrorKind::InvalidArgument,
                concat("There is no element ", index, " in a list of ", size(), "."),
                "Give the TensorArray a larger size, or dynamic_size=True to write past its end."};
  }
  return items[index];
}

void TensorList::set(std::int64_t index, Tensor item) {
  static_cast<void>(at(index));
  if (item.dtype() != element.dtype) {
    throw Error{
        ErrorKind::InvalidArgument,
        concat("A list of ", name_of(element.dtype), " cannot hold ", name_of(item.dtype()), "."),
        "Cast the value. For tf.map_fn, give the dtype as fn_output_signature."};
  }
  if (!element.shape.is_compatible_with(item.shape())) {
    merge_shapes(element.shape, item.shape(), "The elements of a list");
  }
  items[index] = std::move(item);
}

Tensor zeroed(const Tensor& x) {
  if (x.held<TensorList>() == nullptr) return Tensor::zeros(x.dtype(), x.shape());
  const DepthGuard guard;
  Tensor result = x;
  for (Tensor& item : TensorList::edit(result).items) {
    if (item) item = zeroed(item);
  }
  return result;
}

Tensor add_lists(Tensor a, const Tensor& b) {
  // A variant that was never written holds nothing, and counts as zero.
  if (b.held<Opaque>() == nullptr) return a;
  if (a.held<Opaque>() == nullptr) return b;
  const DepthGuard guard;
  TensorList& sum = TensorList::edit(a);
  const TensorList& terms = TensorList::of(b);
  if (sum.size() != terms.size() || sum.element.dtype != terms.element.dtype) {
    reject("Only lists of one length and dtype can be added.");
  }
  for (std::int64_t i = 0; i < sum.size(); ++i) {
    Tensor& item = sum.items[i];
    const Tensor& term = terms.items[i];
    if (!item) {
      item = term;
    } else if (term && term.dtype() == DType::Variant) {
      item = add_lists(std::move(item), term);
    } else if (term) {
      item = kernels::binary(kernels::Binary::Add, std::move(item), term);
    }
  }
  return a;
}

}  // namespace tracelab::ops
