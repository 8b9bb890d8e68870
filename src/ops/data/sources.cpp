// The datasets that start a pipeline.

#include <limits>
#include <utility>

#include "ops/data/dataset.h"
#include "ops/data/families.h"
#include "ops/op_table.h"
#include "ops/shape_rules.h"

namespace tracelab::ops::data {
namespace {

// Unsigned, since the distance between two int64 may not fit in one.
std::uint64_t range_length(std::int64_t start, std::int64_t stop, std::int64_t step) {
  if (step > 0 ? start >= stop : start <= stop) return 0;
  const auto from = static_cast<std::uint64_t>(start);
  const auto to = static_cast<std::uint64_t>(stop);
  const auto stride = static_cast<std::uint64_t>(step);
  return (step > 0 ? (to - from - 1) / stride : (from - to - 1) / -stride) + 1;
}

class RangeCursor final : public Cursor {
 public:
  using Cursor::Cursor;

 private:
  bool advance(Tensors& element) override {
    if (place_ == length_) return false;
    const std::uint64_t value = dataset_.integer(0) + place_++ * dataset_.integer(2);
    element.emplace_back(dtype_, Shape{}).set_integer(0, static_cast<std::int64_t>(value));
    return true;
  }

  DType dtype_ = dataset_.attrs.get<std::vector<DType>>("output_types").at(0);
  std::uint64_t length_ =
      range_length(dataset_.integer(0), dataset_.integer(1), dataset_.integer(2));
  std::uint64_t place_ = 0;
};

void range_dataset_kernel(KernelContext& op) {
  const std::int64_t start = size_argument(op, 0, "start", kAnyValue);
  const std::int64_t stop = size_argument(op, 1, "stop", kAnyValue);
  const std::int64_t step = size_argument(op, 2, "step", kAnyValue);
  if (step == 0) reject("The step of a range must not be 0.");
  const bool is_endless = stop == std::numeric_limits<std::int64_t>::max();
  make_dataset(op, open_as<RangeCursor>,
               is_endless ? kInfinite : static_cast<std::int64_t>(range_length(start, stop, step)));
}

class TensorCursor final : public Cursor {
 public:
  using Cursor::Cursor;

 private:
  bool advance(Tensors& element) override {
    element = dataset_.inputs;
    return !std::exchange(is_done_, true);
  }

  bool is_done_ = false;
};

class SliceCursor final : public Cursor {
 public:
  using Cursor::Cursor;

 private:
  bool advance(Tensors& element) override {
    if (row_ == dataset_.cardinality) return false;
    element = row_of(dataset_.inputs, row_++);
    return true;
  }

  std::int64_t row_ = 0;
};

// Its first function starts a generator and gives its number. The second tells, before the
// components, whether there was another element. The third is called at the end.
class GeneratorCursor final : public Cursor {
 public:
  using Cursor::Cursor;

 private:
  bool advance(Tensors& element) override {
    if (generator_.empty()) generator_ = call("init_func", dataset_.inputs);
    element = call("next_func", generator_);
    if (element[0].integer_at(0) == 0) {
      call("finalize_func", generator_);
      return false;
    }
    element.erase(element.begin());
    return true;
  }

  Tensors call(std::string_view function, const Tensors& arguments) {
    return pass_.call(dataset_.attrs.get<GraphRef>(function), arguments, {});
  }

  Tensors generator_;
};

constexpr std::string_view kComponentAttrs =
    "Toutput_types: list(type), output_shapes: list(shape), metadata: string = ''";

constinit const OpDef kSourceOps[] = {
    dataset_op("RangeDataset", "start: int64, stop: int64, step: int64", range_dataset_kernel,
               kElementAttrs, Trait::Stateful),
    dataset_op(
        "TensorDataset", "components: Toutput_types",
        [](KernelContext& op) { make_dataset(op, open_as<TensorCursor>, 1); }, kComponentAttrs,
        Trait::Stateful),
    dataset_op(
        "TensorSliceDataset", "components: Toutput_types",
        [](KernelContext& op) { make_dataset(op, open_as<SliceCursor>, row_count(op.inputs())); },
        kComponentAttrs, Trait::Stateful),
    dataset_op(
        "GeneratorDataset", "init_func_other_args: Tinit_func_args",
        [](KernelContext& op) { make_dataset(op, open_as<GeneratorCursor>, kUnknown); },
        "init_func: func, next_func: func, finalize_func: func, Tinit_func_args: list(type), "
        "output_types: list(type), output_shapes: list(shape), metadata: string = ''",
        Trait::Stateful),
};

}  // namespace

std::span<const OpDef* const> source_ops() {
  static constexpr auto kOps = list_ops(kSourceOps);
  return kOps;
}

}  // namespace tracelab::ops::data
