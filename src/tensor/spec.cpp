#include "tensor/spec.h"

#include <utility>

#include "base/text.h"

namespace tracelab {

TensorSpec TensorSpec::handle(DType dtype, std::vector<TensorSpec> held) {
  TensorSpec spec{.dtype = dtype, .shape = PartialShape::scalar()};
  if (!held.empty()) spec.contents = std::make_shared<std::vector<TensorSpec>>(std::move(held));
  return spec;
}

const TensorSpec* TensorSpec::content() const {
  return contents != nullptr && !contents->empty() ? &contents->front() : nullptr;
}

TensorSpec TensorSpec::common_supertype(const TensorSpec& other) const {
  TensorSpec common{.dtype = dtype, .shape = shape.common_supertype(other.shape)};
  if (contents != nullptr && other.contents != nullptr &&
      contents->size() == other.contents->size()) {
    auto held = std::make_shared<std::vector<TensorSpec>>();
    for (std::size_t i = 0; i < contents->size(); ++i) {
      held->push_back((*contents)[i].common_supertype((*other.contents)[i]));
    }
    common.contents = std::move(held);
  }
  return common;
}

std::string to_string(const TensorSpec& spec, std::string_view name) {
  return concat("TensorSpec(shape=", to_string(spec.shape), ", dtype=tf.", name_of(spec.dtype),
                ", name=", name.empty() ? "None" : concat("'", name, "'"), ")");
}

}  // namespace tracelab
