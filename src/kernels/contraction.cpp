#include "kernels/contraction.h"

#include <algorithm>

#include "base/function_ref.h"
#include "kernels/matmul.h"
#include "kernels/reduce.h"
#include "kernels/strided.h"

namespace tracelab::kernels {
namespace {

// Each label that passes, once.
std::string labels_where(std::string_view labels, FunctionRef<bool(char)> passes) {
  std::string chosen;
  for (const char label : labels) {
    if (!chosen.contains(label) && passes(label)) chosen += label;
  }
  return chosen;
}

Shape sizes_of(const Labelled& term, std::string_view labels) {
  Shape sizes;
  for (const char label : labels) sizes.push_back(term.tensor.shape()[term.labels.find(label)]);
  return sizes;
}

// One axis for each of `labels`, in that order. Adding strides walks along a diagonal.
View view_by_labels(const Labelled& term, std::string_view labels) {
  const View whole{term.tensor.shape()};
  View view{sizes_of(term, labels)};
  std::ranges::fill(view.strides, 0);
  for (std::size_t axis = 0; axis < term.labels.size(); ++axis) {
    view.strides[labels.find(term.labels[axis])] += whole.strides[axis];
  }
  return view;
}

// The term with its axes in the order of `kept`, summed over its other labels.
Tensor summed_to(const Labelled& term, const std::string& kept, ThreadPool* pool) {
  const std::string dropped =
      labels_where(term.labels, [&](char label) { return !kept.contains(label); });
  const Tensor ordered = read(term.tensor, view_by_labels(term, kept + dropped));
  Shape axes;
  for (int axis = static_cast<int>(kept.size()); axis < ordered.rank(); ++axis)
    axes.push_back(axis);
  return reduce(Binary::Add, ordered, axes, pool).reshaped(sizes_of(term, kept));
}

// A batch of matrix products.
Labelled product_of(const Labelled& a, const Labelled& b, std::string_view result,
                    ThreadPool* pool) {
  const auto in_a = [&](char label) { return a.labels.contains(label); };
  const auto in_b = [&](char label) { return b.labels.contains(label); };
  const std::string batch =
      labels_where(result, [&](char label) { return in_a(label) && in_b(label); });
  const std::string rows = labels_where(result, [&](char label) { return !in_b(label); });
  const std::string columns = labels_where(result, [&](char label) { return !in_a(label); });
  const std::string depth =
      labels_where(a.labels, [&](char label) { return in_b(label) && !result.contains(label); });

  const auto matrices = [&](const Labelled& term, const std::string& down,
                            const std::string& across) {
    Shape shape;
    for (const std::string* group : {&batch, &down, &across})
      shape.push_back(element_count(sizes_of(term, *group)));
    return summed_to(term, batch + down + across, pool).reshaped(shape);
  };
  Shape shape = sizes_of(a, batch + rows);
  shape.append(sizes_of(b, columns));
  return {matmul(matrices(a, rows, depth), matrices(b, depth, columns), {}, pool).reshaped(shape),
          batch + rows + columns};
}

}  // namespace

Tensor contract(std::span<const Labelled> terms, std::string_view result, ThreadPool* pool) {
  const Labelled term = terms.size() == 1 ? terms[0] : product_of(terms[0], terms[1], result, pool);
  const std::string distinct = labels_where(result, [](char /*label*/) { return true; });
  Tensor values = summed_to(term, distinct, pool);
  if (distinct.size() == result.size()) return values;
  Labelled inflated{Tensor::zeros(values.dtype(), sizes_of(term, result)), std::string{result}};
  write(inflated.tensor, view_by_labels(inflated, distinct), values);
  return inflated.tensor;
}

}  // namespace tracelab::kernels
