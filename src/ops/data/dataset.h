#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "graph/shape_context.h"

// tf.data. A dataset's op only records what it was given; the work happens in a cursor, when an
// iterator or a reduction asks for elements.
namespace tracelab::ops::data {

// The cardinalities that are no count.
inline constexpr std::int64_t kInfinite = -1;
inline constexpr std::int64_t kUnknown = -2;

class Cursor;
class Dataset;
class Pass;
using CursorPtr = std::unique_ptr<Cursor>;

// What a dataset's variant handle holds. Only `memory` changes once it is made.
class Dataset : public Opaque {
 public:
  using Opener = CursorPtr (*)(const Dataset&, Pass&);

  // Any other variant is an InvalidArgument.
  static const Dataset& of(const Tensor& handle);

  [[nodiscard]] std::int64_t integer(int input) const { return inputs[input].integer_at(0); }

  Tensors inputs;
  Attrs attrs;
  Opener open = nullptr;
  std::int64_t cardinality = kUnknown;
  // The length of the longest chain of datasets that ends in this one.
  int depth = 1;
  // What lasts from one pass to the next: a shuffle's seeds, a cache's elements.
  mutable OpaqueRef memory;
};

// What the cursors of one iterator or reduction share.
class Pass {
 public:
  explicit Pass(Host& host) : host_{host} {}

  // The dataset must outlive the cursor.
  CursorPtr open(const Tensor& dataset);
  // Seeded random ops in a function start over with each pass, as in TensorFlow.
  Tensors call(const GraphRef& function, Tensors arguments, std::span<const Tensor> captures);
  void count_step();

 private:
  Host& host_;
  std::map<GraphRef, GraphRef> instances_;
  std::int64_t steps_ = 0;
};

// A place in a dataset. An element is a list of tensors, its components.
class Cursor {
 public:
  Cursor(const Dataset& dataset, Pass& pass) : dataset_{dataset}, pass_{pass} {}
  virtual ~Cursor();
  Cursor(const Cursor&) = delete;
  Cursor& operator=(const Cursor&) = delete;

  // False from the end on. After an error, it goes on with the next element.
  bool next(Tensors& element);

 protected:
  // `element` starts empty.
  virtual bool advance(Tensors& element) = 0;

  const Dataset& dataset_;
  Pass& pass_;

 private:
  bool has_ended_ = false;
};

// A cursor whose dataset transforms that of its first input.
class Transformer : public Cursor {
 public:
  Transformer(const Dataset& dataset, Pass& pass);
  ~Transformer() override;

 protected:
  CursorPtr source_;
};

template <class Kind>
CursorPtr open_as(const Dataset& dataset, Pass& pass) {
  return CursorPtr{new Kind{dataset, pass}};
}

// The body of a dataset op's kernel.
void make_dataset(KernelContext& op, Dataset::Opener open, std::int64_t cardinality);
// A dataset whose elements are these tensors, each on its own.
Tensor dataset_of(Tensors items);

// Adds to a buffer of elements, within the budget for one allocation.
void keep_element(std::vector<Tensors>& buffer, Tensors element);

// The first dimension that these tensors must share, and their parts at one place along it.
std::int64_t row_count(std::span<const Tensor> components);
Tensors row_of(const Tensors& components, std::int64_t row);

// Of the dataset in an input.
std::int64_t cardinality_of(const KernelContext& op, int input = 0);
inline constexpr std::int64_t kAnyValue = std::numeric_limits<std::int64_t>::min();
// The value of a scalar input, which must be at least `least`.
std::int64_t size_argument(const KernelContext& op, int input, std::string_view name,
                           std::int64_t least = 1);
// Those of a node's inputs that its function captured, from `first` on.
std::span<const Tensor> captures_of(std::span<const Tensor> inputs, const Attrs& attrs, int first,
                                    std::string_view types = "Targuments");

inline constexpr std::string_view kElementAttrs =
    "output_types: list(type), output_shapes: list(shape), metadata: string = ''";

constexpr OpDef dataset_op(std::string_view name, std::string_view inputs,
                           void (*kernel)(KernelContext&), std::string_view attrs = kElementAttrs,
                           Trait traits = Trait::None) {
  return {.name = name,
          .inputs = inputs,
          .outputs = "handle: variant",
          .attrs = attrs,
          .traits = traits,
          .shape = scalar_outputs,
          .kernel = kernel,
          .gradient = no_gradient};
}

}  // namespace tracelab::ops::data
