// Datasets that run a traced function on each element.

#include <algorithm>
#include <utility>
#include <vector>

#include "base/budget.h"
#include "ops/data/dataset.h"
#include "ops/data/families.h"
#include "ops/op_table.h"
#include "ops/shape_rules.h"

namespace tracelab::ops::data {
namespace {

class Mapper : public Transformer {
 public:
  using Transformer::Transformer;

 protected:
  Tensors call(std::string_view function, Tensors arguments, int first_capture = 1) {
    return pass_.call(dataset_.attrs.get<GraphRef>(function), std::move(arguments),
                      captures_of(dataset_.inputs, dataset_.attrs, first_capture));
  }

  bool accepts(const Tensors& element) {
    const Tensor answer = call("predicate", element).at(0);
    expect_rank(answer.shape(), 0, "The result of a dataset's predicate");
    return answer.integer_at(0) != 0;
  }
};

class MapCursor final : public Mapper {
 public:
  using Mapper::Mapper;

 private:
  bool advance(Tensors& element) override {
    if (!source_->next(element)) return false;
    element = call("f", std::move(element));
    return true;
  }
};

void map_kernel(KernelContext& op) { make_dataset(op, open_as<MapCursor>, cardinality_of(op)); }

void parallel_map_kernel(KernelContext& op) {
  constexpr std::int64_t kAutotune = -1;
  const int last = op.input_count() - 1;
  if (size_argument(op, last, "num_parallel_calls", kAnyValue) != kAutotune) {
    size_argument(op, last, "num_parallel_calls");
  }
  map_kernel(op);
}

class FilterCursor final : public Mapper {
 public:
  using Mapper::Mapper;

 private:
  bool advance(Tensors& element) override {
    while (source_->next(element)) {
      if (accepts(element)) return true;
    }
    return false;
  }
};

class TakeWhileCursor final : public Mapper {
 public:
  using Mapper::Mapper;

 private:
  bool advance(Tensors& element) override { return source_->next(element) && accepts(element); }
};

// Its function takes the state and an element, and gives the next state and an element.
class ScanCursor final : public Mapper {
 public:
  ScanCursor(const Dataset& dataset, Pass& pass) : Mapper{dataset, pass} {
    for (const Tensor& part : captures_of(dataset.inputs, dataset.attrs, 1, "Tstate"))
      state_.push_back(part);
  }

 private:
  bool advance(Tensors& element) override {
    if (!source_->next(element)) return false;
    const auto width = static_cast<int>(state_.size());
    element.insert(element.begin(), state_.begin(), state_.end());
    element = call("f", std::move(element), 1 + width);
    std::ranges::move(element.begin(), element.begin() + width, state_.begin());
    element.erase(element.begin(), element.begin() + width);
    return true;
  }

  Tensors state_;
};

// Takes blocks in turn from a cycle of open datasets. A flat_map is a cycle of one.
class InterleaveCursor final : public Mapper {
 public:
  InterleaveCursor(const Dataset& dataset, Pass& pass) : Mapper{dataset, pass} {
    const int sizes = 1 + static_cast<int>(captures_of(dataset.inputs, dataset.attrs, 1).size());
    const bool has_cycle = sizes < std::ssize(dataset.inputs);
    const std::int64_t length = has_cycle ? dataset.integer(sizes) : 1;
    check_allocation(length, sizeof(Slot));
    cycle_ = std::vector<Slot>(length);
    block_length_ = has_cycle ? dataset.integer(sizes + 1) : 1;
  }

 private:
  struct Slot {
    Tensor dataset;
    CursorPtr cursor;
  };

  bool advance(Tensors& element) override {
    while (has_input_ || open_count_ > 0) {
      Slot& slot = cycle_[turn_];
      if (slot.cursor == nullptr && has_input_) {
        has_input_ = source_->next(element);
        if (!has_input_) continue;
        slot.dataset = call("f", std::move(element)).at(0);
        slot.cursor = pass_.open(slot.dataset);
        ++open_count_;
      }
      if (slot.cursor != nullptr) {
        if (slot.cursor->next(element)) {
          if (++taken_ == block_length_) end_turn();
          return true;
        }
        slot.cursor.reset();
        --open_count_;
      }
      end_turn();
    }
    return false;
  }

  void end_turn() {
    taken_ = 0;
    turn_ = (turn_ + 1) % cycle_.size();
  }

  std::vector<Slot> cycle_;
  std::int64_t block_length_;
  std::int64_t taken_ = 0;
  std::size_t turn_ = 0;
  std::size_t open_count_ = 0;
  bool has_input_ = true;
};

void flat_map_kernel(KernelContext& op) { make_dataset(op, open_as<InterleaveCursor>, kUnknown); }

void interleave_kernel(KernelContext& op) {
  const int sizes = 1 + static_cast<int>(captures_of(op.inputs(), op.attrs(), 1).size());
  if (size_argument(op, sizes, "cycle_length", kAnyValue) == -1) {
    unsupported(
        "Dataset.interleave without a cycle_length, whose order depends on the number of cores");
  }
  size_argument(op, sizes, "cycle_length");
  size_argument(op, sizes + 1, "block_length");
  flat_map_kernel(op);
}

constexpr std::string_view kMapInputs = "input_dataset: variant, other_arguments: Targuments";
constexpr std::string_view kMapAttrs =
    "f: func, Targuments: list(type), output_types: list(type), output_shapes: list(shape), "
    "metadata: string = ''";
constexpr std::string_view kPredicateAttrs =
    "predicate: func, Targuments: list(type), output_types: list(type), output_shapes: "
    "list(shape), metadata: string = ''";

constinit const OpDef kMappingOps[] = {
    dataset_op("MapDataset", kMapInputs, map_kernel, kMapAttrs),
    dataset_op("ParallelMapDatasetV2",
               "input_dataset: variant, other_arguments: Targuments, num_parallel_calls: int64",
               parallel_map_kernel, kMapAttrs),
    dataset_op(
        "FilterDataset", kMapInputs,
        [](KernelContext& op) { make_dataset(op, open_as<FilterCursor>, kUnknown); },
        kPredicateAttrs),
    dataset_op(
        "TakeWhileDataset", kMapInputs,
        [](KernelContext& op) { make_dataset(op, open_as<TakeWhileCursor>, kUnknown); },
        kPredicateAttrs),
    dataset_op(
        "ScanDataset", "input_dataset: variant, initial_state: Tstate, other_arguments: Targuments",
        [](KernelContext& op) { make_dataset(op, open_as<ScanCursor>, cardinality_of(op)); },
        "Tstate: list(type), f: func, Targuments: list(type), output_types: list(type), "
        "output_shapes: list(shape), metadata: string = ''"),
    dataset_op("FlatMapDataset", kMapInputs, flat_map_kernel, kMapAttrs),
    dataset_op("InterleaveDataset",
               "input_dataset: variant, other_arguments: Targuments, cycle_length: int64, "
               "block_length: int64",
               interleave_kernel, kMapAttrs),
    dataset_op("ParallelInterleaveDatasetV4",
               "input_dataset: variant, other_arguments: Targuments, cycle_length: int64, "
               "block_length: int64, buffer_output_elements: int64, prefetch_input_elements: "
               "int64, num_parallel_calls: int64",
               interleave_kernel, kMapAttrs),
};

}  // namespace

std::span<const OpDef* const> mapping_ops() {
  static constexpr auto kOps = list_ops(kMappingOps);
  return kOps;
}

}  // namespace tracelab::ops::data
