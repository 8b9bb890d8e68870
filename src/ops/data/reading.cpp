// The ops that take elements out of datasets: iterators, optionals and reductions.

#include <algorithm>
#include <utility>
#include <vector>

#include "base/scope_exit.h"
#include "base/usage.h"
#include "graph/graph.h"
#include "ops/data/dataset.h"
#include "ops/data/families.h"
#include "ops/data/position.h"
#include "ops/op_table.h"
#include "ops/shape_rules.h"

namespace tracelab::ops::data {
namespace {

constexpr Trait kReadsElements = Trait::Stateful | Trait::CallerThread;

// Whether every pass over it gives the same elements, and changes nothing.
bool is_repeatable(const Tensor& dataset) {
  std::vector<const Tensor*> pending{&dataset};
  while (!pending.empty()) {
    const Tensor& input = *pending.back();
    pending.pop_back();
    count_work(1);
    if (!is_handle(input.dtype())) continue;
    const auto* source = input.held<Dataset>();
    if (source == nullptr || source->memory != nullptr) return false;
    for (const Attr& attr : source->attrs) {
      const auto* function = std::get_if<GraphRef>(&attr.value);
      if (function != nullptr && is_stateful(**function)) return false;
    }
    for (const Tensor& next : source->inputs) pending.push_back(&next);
  }
  return true;
}

// What an iterator's resource handle holds.
class Iterator : public Opaque {
 public:
  explicit Iterator(Host& host) : pass_{host} {}

  static Iterator& of(const Tensor& handle) {
    auto* iterator = handle.held<Iterator>();
    if (iterator == nullptr) reject("This tensor does not hold an iterator.");
    return *iterator;
  }

  void start(Tensor dataset) {
    if (cursor_ != nullptr) unsupported("starting an iterator again");
    dataset_ = std::move(dataset);
    cursor_ = pass_.open(dataset_);
  }

  bool next(Tensors& element) {
    if (cursor_ == nullptr) fail(ErrorKind::FailedPrecondition, "This iterator has no dataset.");
    if (is_reading_)
      fail(ErrorKind::FailedPrecondition, "A dataset's function reads the iterator that runs it.");
    is_reading_ = true;
    const ScopeExit done{[this] { is_reading_ = false; }};
    const bool has_element = cursor_->next(element);
    position_ += has_element ? 1 : 0;
    return has_element;
  }

  [[nodiscard]] std::int64_t position() const {
    if (!is_repeatable(dataset_)) {
      unsupported("saving the iterator of a dataset that shuffles, caches or calls Python");
    }
    return position_;
  }

  void move_to(std::int64_t wanted) {
    if (position() > wanted && !is_reading_) {
      cursor_ = pass_.open(dataset_);
      position_ = 0;
    }
    for (Tensors skipped; position_ < wanted && next(skipped);) skipped.clear();
  }

  Pass& pass() { return pass_; }

 private:
  Pass pass_;
  Tensor dataset_;
  CursorPtr cursor_;
  std::int64_t position_ = 0;
  bool is_reading_ = false;
};

// An optional without a value holds nothing.
struct OptionalValue : Opaque {
  explicit OptionalValue(Tensors value) : components{std::move(value)} {}

  Tensors components;
};

void set_optional(KernelContext& op, bool has_value, Tensors components) {
  OpaqueRef value = has_value ? std::make_shared<OptionalValue>(std::move(components)) : nullptr;
  op.set_output(0, Tensor::handle(DType::Variant, std::move(value)));
}

void declared_shapes(ShapeContext& op) {
  const auto& shapes = op.attr<std::vector<PartialShape>>("output_shapes");
  for (int i = 0; i < op.output_count(); ++i) op.set_shape(i, shapes.at(i));
}

// The graph that follows was traced for the declared dtypes and shapes.
void set_components(KernelContext& op, Tensors element) {
  if (std::ssize(element) != op.output_count())
    reject("An element has the wrong number of components.");
  const auto& dtypes = op.attr<std::vector<DType>>("output_types");
  const auto& shapes = op.attr<std::vector<PartialShape>>("output_shapes");
  for (int i = 0; i < op.output_count(); ++i) {
    if (element[i].dtype() != dtypes[i] || !shapes.at(i).is_compatible_with(element[i].shape())) {
      reject("The dataset promises ", to_string(TensorSpec{dtypes[i], shapes[i], {}}),
             ", but gave ", to_string(element[i].spec()), ".");
    }
    op.set_output(i, std::move(element[i]));
  }
}

void get_next_kernel(KernelContext& op) {
  Tensors element;
  if (!Iterator::of(op.input(0)).next(element)) {
    throw Error{ErrorKind::OutOfRange, "End of sequence: the iterator has no more elements.",
                "Loop over it with 'for', or use get_next_as_optional() or Dataset.repeat()."};
  }
  set_components(op, std::move(element));
}

void get_next_as_optional_kernel(KernelContext& op) {
  Tensors element;
  const bool has_value = Iterator::of(op.input(0)).next(element);
  set_optional(op, has_value, std::move(element));
}

void reduce_dataset_kernel(KernelContext& op) {
  Iterator iterator{op.host()};
  iterator.start(op.input(0));
  const auto initial = captures_of(op.inputs(), op.attrs(), 1, "Tstate");
  const auto captures = op.inputs().subspan(1 + initial.size());
  Tensors state{initial.begin(), initial.end()};
  for (Tensors element; iterator.next(element);) {
    for (Tensor& component : element) state.push_back(std::move(component));
    state = iterator.pass().call(op.attr<GraphRef>("f"), std::move(state), captures);
  }
  set_components(op, std::move(state));
}

void single_element_kernel(KernelContext& op) {
  Iterator iterator{op.host()};
  iterator.start(op.input(0));
  Tensors element;
  if (Tensors second; !iterator.next(element) || iterator.next(second)) {
    reject("get_single_element needs a dataset of exactly one element.");
  }
  set_components(op, std::move(element));
}

void optional_value_kernel(KernelContext& op) {
  const auto* value = op.input(0).held<OptionalValue>();
  if (value == nullptr) reject("This optional has no value.");
  set_components(op, value->components);
}

constexpr std::string_view kComponents = "components: output_types";
constexpr std::string_view kOptional = "optional: variant";
constexpr std::string_view kSpecAttrs = "output_types: list(type), output_shapes: list(shape)";

constexpr OpDef reading_op(std::string_view name, std::string_view inputs, std::string_view outputs,
                           std::string_view attrs, void (*kernel)(KernelContext&),
                           Trait traits = Trait::None) {
  return {.name = name,
          .inputs = inputs,
          .outputs = outputs,
          .attrs = attrs,
          .traits = traits,
          .shape = outputs == kComponents ? declared_shapes : scalar_outputs,
          .kernel = kernel,
          .gradient = no_gradient};
}

constinit const OpDef kReadingOps[] = {
    reading_op("IteratorGetNext", "iterator: resource", kComponents, kSpecAttrs, get_next_kernel,
               kReadsElements),
    reading_op("IteratorGetNextAsOptional", "iterator: resource", kOptional, kSpecAttrs,
               get_next_as_optional_kernel, kReadsElements),
    reading_op("DatasetToSingleElement", "dataset: variant", kComponents, kElementAttrs,
               single_element_kernel, kReadsElements),
    reading_op("ReduceDataset",
               "input_dataset: variant, initial_state: Tstate, other_arguments: Targuments",
               kComponents,
               "Tstate: list(type), f: func, Targuments: list(type), output_types: list(type), "
               "output_shapes: list(shape), metadata: string = ''",
               reduce_dataset_kernel, kReadsElements),
    reading_op(
        "AnonymousIteratorV3", "", "handle: resource", kSpecAttrs,
        [](KernelContext& op) {
          op.set_output(0, Tensor::handle(DType::Resource, std::make_shared<Iterator>(op.host())));
        },
        Trait::Stateful),
    reading_op("DatasetCardinality", "input_dataset: variant", "cardinality: int64", "",
               [](KernelContext& op) { op.set_output(0, Tensor::scalar(cardinality_of(op))); }),
    reading_op("OptionalNone", "", kOptional, "",
               [](KernelContext& op) { set_optional(op, false, {}); }),
    reading_op("OptionalFromValue", "components: Toutput_types", kOptional,
               "Toutput_types: list(type)",
               [](KernelContext& op) {
                 set_optional(op, true, {op.inputs().begin(), op.inputs().end()});
               }),
    reading_op("OptionalHasValue", kOptional, "has_value: bool", "",
               [](KernelContext& op) {
                 op.set_output(0, Tensor::scalar(op.input(0).held<OptionalValue>() != nullptr));
               }),
    reading_op("OptionalGetValue", kOptional, kComponents, kSpecAttrs, optional_value_kernel),
};

}  // namespace

constinit const OpDef kMakeIterator = reading_op(
    "MakeIterator", "dataset: variant, iterator: resource", "", "",
    [](KernelContext& op) { Iterator::of(op.input(1)).start(op.input(0)); }, kReadsElements);

std::int64_t position_of(const Tensor& iterator) { return Iterator::of(iterator).position(); }

void move_to_position(const Tensor& iterator, std::int64_t position) {
  Iterator::of(iterator).move_to(position);
}

bool reads_elements(const OpDef& op) {
  return op.has(Trait::CallerThread) &&
         std::ranges::any_of(kReadingOps, [&](const OpDef& other) { return &other == &op; });
}

std::span<const OpDef* const> reading_ops() {
  static constexpr auto kOps = list_ops(kReadingOps, &kMakeIterator);
  return kOps;
}

}  // namespace tracelab::ops::data
