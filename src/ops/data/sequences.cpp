// Datasets that choose elements by their places, or put datasets together.

#include <algorithm>
#include <utility>
#include <vector>

#include "ops/data/dataset.h"
#include "ops/data/families.h"
#include "ops/op_table.h"
#include "ops/shape_rules.h"

namespace tracelab::ops::data {
namespace {

class TakeCursor final : public Transformer {
 public:
  using Transformer::Transformer;

 private:
  bool advance(Tensors& element) override {
    if (taken_ == dataset_.integer(1) || !source_->next(element)) return false;
    ++taken_;
    return true;
  }

  std::int64_t taken_ = 0;
};

void take_kernel(KernelContext& op) {
  const std::int64_t count = size_argument(op, 1, "count", kAnyValue);
  std::int64_t length = cardinality_of(op);
  if (count >= 0 && (length == kInfinite || length > count)) length = count;
  make_dataset(op, open_as<TakeCursor>, length);
}

class SkipCursor final : public Transformer {
 public:
  using Transformer::Transformer;

 private:
  bool advance(Tensors& element) override {
    if (dataset_.integer(1) < 0) return false;
    for (; skipped_ < dataset_.integer(1); ++skipped_) {
      if (!source_->next(element)) return false;
    }
    return source_->next(element);
  }

  std::int64_t skipped_ = 0;
};

void skip_kernel(KernelContext& op) {
  const std::int64_t count = size_argument(op, 1, "count", kAnyValue);
  std::int64_t length = cardinality_of(op);
  if (length >= 0) length = count < 0 ? 0 : length - std::min(count, length);
  make_dataset(op, open_as<SkipCursor>, length);
}

class ShardCursor final : public Transformer {
 public:
  using Transformer::Transformer;

 private:
  bool advance(Tensors& element) override {
    while (source_->next(element)) {
      if (place_++ % dataset_.integer(1) == dataset_.integer(2)) return true;
    }
    return false;
  }

  std::int64_t place_ = 0;
};

void shard_kernel(KernelContext& op) {
  const std::int64_t shards = size_argument(op, 1, "num_shards");
  const std::int64_t index = size_argument(op, 2, "index", 0);
  if (index >= shards) reject("There is no shard ", index, " among ", shards, ".");
  std::int64_t length = cardinality_of(op);
  if (length >= 0) length = length / shards + (index < length % shards ? 1 : 0);
  make_dataset(op, open_as<ShardCursor>, length);
}

class RepeatCursor final : public Transformer {
 public:
  using Transformer::Transformer;

 private:
  bool advance(Tensors& element) override {
    const std::int64_t count = dataset_.integer(1);
    while (rounds_ != count) {
      if (source_->next(element)) {
        has_read_ = true;
        return true;
      }
      if (count < 0 && !std::exchange(has_read_, false)) break;
      if (++rounds_ != count || opens_a_spare_round()) source_ = pass_.open(dataset_.inputs[0]);
    }
    return false;
  }

  // TensorFlow opens its input again after the last round, which uses up a shuffle's seeds, unless
  // its optimizer has removed the repetition or fused it with the shuffle.
  [[nodiscard]] bool opens_a_spare_round() const {
    const Attrs& source = Dataset::of(dataset_.inputs[0]).attrs;
    return rounds_ > 1 && source.find("reshuffle_each_iteration") == nullptr;
  }

  std::int64_t rounds_ = 0;
  // An endless repetition ends with an empty round.
  bool has_read_ = false;
};

void repeat_kernel(KernelContext& op) {
  const std::int64_t count = size_argument(op, 1, "count", kAnyValue);
  std::int64_t length = cardinality_of(op);
  if (count == 0 || length == 0) {
    length = 0;
  } else if (count < 0 || (length > 0 && __builtin_mul_overflow(length, count, &length))) {
    length = kInfinite;
  }
  make_dataset(op, open_as<RepeatCursor>, length);
}

class ConcatenateCursor final : public Transformer {
 public:
  using Transformer::Transformer;

 private:
  bool advance(Tensors& element) override {
    return source_->next(element) || second_->next(element);
  }

  CursorPtr second_ = pass_.open(dataset_.inputs[1]);
};

void concatenate_dataset_kernel(KernelContext& op) {
  const std::int64_t first = cardinality_of(op, 0);
  const std::int64_t second = cardinality_of(op, 1);
  std::int64_t length = kUnknown;
  if (first == kInfinite || second == kInfinite ||
      (first >= 0 && second >= 0 && __builtin_add_overflow(first, second, &length))) {
    length = kInfinite;
  }
  make_dataset(op, open_as<ConcatenateCursor>, length);
}

class ZipCursor final : public Cursor {
 public:
  ZipCursor(const Dataset& dataset, Pass& pass) : Cursor{dataset, pass} {
    for (const Tensor& input : dataset.inputs) sources_.push_back(pass.open(input));
  }

 private:
  bool advance(Tensors& element) override {
    Tensors part;
    for (const CursorPtr& source : sources_) {
      if (!source->next(part)) return false;
      for (Tensor& component : part) element.push_back(std::move(component));
    }
    return true;
  }

  std::vector<CursorPtr> sources_;
};

void zip_kernel(KernelContext& op) {
  std::int64_t shortest = kInfinite;
  for (int i = 0; i < op.input_count(); ++i) {
    const std::int64_t length = cardinality_of(op, i);
    if (length != kInfinite && (shortest == kInfinite || length < shortest)) shortest = length;
  }
  make_dataset(op, open_as<ZipCursor>, shortest);
}

// Elements are made when they are asked for, so a step that only tunes the pipeline passes them on.
CursorPtr open_source(const Dataset& dataset, Pass& pass) { return pass.open(dataset.inputs[0]); }

void same_elements_kernel(KernelContext& op) { make_dataset(op, open_source, cardinality_of(op)); }

void prefetch_kernel(KernelContext& op) {
  size_argument(op, 1, "buffer_size", -1);
  same_elements_kernel(op);
}

constexpr std::string_view kCountedInputs = "input_dataset: variant, count: int64";

constinit const OpDef kSequenceOps[] = {
    dataset_op("TakeDataset", kCountedInputs, take_kernel),
    dataset_op("SkipDataset", kCountedInputs, skip_kernel),
    dataset_op("RepeatDataset", kCountedInputs, repeat_kernel),
    dataset_op("ShardDataset", "input_dataset: variant, num_shards: int64, index: int64",
               shard_kernel),
    dataset_op("ConcatenateDataset", "input_dataset: variant, another_dataset: variant",
               concatenate_dataset_kernel),
    dataset_op(
        "ZipDataset", "input_datasets: N * variant", zip_kernel,
        "N: int, output_types: list(type), output_shapes: list(shape), metadata: string = ''"),
    dataset_op("PrefetchDataset", "input_dataset: variant, buffer_size: int64", prefetch_kernel),
    dataset_op("RewriteDataset", "input_dataset: variant, rewrite_name: string",
               same_elements_kernel),
};

}  // namespace

std::span<const OpDef* const> sequence_ops() {
  static constexpr auto kOps = list_ops(kSequenceOps);
  return kOps;
}

}  // namespace tracelab::ops::data
