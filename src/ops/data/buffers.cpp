// Datasets that remember elements: shuffle, cache and unique.

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "ops/data/dataset.h"
#include "ops/data/families.h"
#include "ops/op_table.h"
#include "ops/random.h"
#include "ops/shape_rules.h"

namespace tracelab::ops::data {
namespace {

// A Philox stream, 32 bits at a time.
class RandomWords : public Opaque {
 public:
  RandomWords(std::int64_t seed, std::int64_t seed2) : generator_{seeded_generator(seed, seed2)} {}

  std::uint32_t next() {
    if (used_ % block_.size() == 0) block_ = generator_.next();
    return block_[used_++ % block_.size()];
  }

 private:
  kernels::Philox generator_;
  kernels::Philox::Block block_{};
  std::size_t used_ = 0;
};

// The dataset's seeds give each pass its own, or the same one every time.
RandomWords words_for_shuffle(const Dataset& dataset) {
  if (dataset.memory == nullptr) {
    dataset.memory = std::make_shared<RandomWords>(dataset.integer(2), dataset.integer(3));
  }
  auto& seeds = static_cast<RandomWords&>(*dataset.memory);
  if (!dataset.attrs.get<bool>("reshuffle_each_iteration")) return seeds;
  const std::uint32_t first = seeds.next();
  return {first, seeds.next()};
}

// Fills a ring, takes any element from it, and moves the oldest into that place.
class ShuffleCursor final : public Transformer {
 public:
  using Transformer::Transformer;

 private:
  bool advance(Tensors& element) override {
    const std::int64_t capacity = dataset_.integer(1);
    while ((capacity == kUnknown || count_ < capacity) && source_->next(element)) {
      if (oldest_ == 0 && count_ == std::ssize(ring_)) keep_element(ring_, {});
      place(count_++) = std::move(element);
    }
    if (count_ == 0) return false;
    Tensors& chosen = place(words_.next() % count_);
    std::swap(chosen, place(0));
    element = std::move(place(0));
    oldest_ = (oldest_ + 1) % std::ssize(ring_);
    --count_;
    return true;
  }

  Tensors& place(std::int64_t offset) { return ring_[(oldest_ + offset) % std::ssize(ring_)]; }

  RandomWords words_ = words_for_shuffle(dataset_);
  std::vector<Tensors> ring_;
  std::int64_t oldest_ = 0;
  std::int64_t count_ = 0;
};

void shuffle_dataset_kernel(KernelContext& op) {
  if (size_argument(op, 1, "buffer_size", kAnyValue) != kUnknown)
    size_argument(op, 1, "buffer_size");
  size_argument(op, 2, "seed", kAnyValue);
  size_argument(op, 3, "seed2", kAnyValue);
  make_dataset(op, open_as<ShuffleCursor>, cardinality_of(op));
}

struct Cache : Opaque {
  std::vector<Tensors> elements;
};

// The elements are kept only once a pass has seen them all.
class CachingCursor final : public Transformer {
 public:
  using Transformer::Transformer;

 private:
  bool advance(Tensors& element) override {
    const bool has_more = source_->next(element);
    if (dataset_.memory != nullptr) return has_more;
    if (has_more) keep_element(cache_->elements, element);
    if (!has_more || std::ssize(cache_->elements) == dataset_.cardinality) dataset_.memory = cache_;
    return has_more;
  }

  std::shared_ptr<Cache> cache_ = std::make_shared<Cache>();
};

class CachedCursor final : public Cursor {
 public:
  using Cursor::Cursor;

 private:
  bool advance(Tensors& element) override {
    const auto& elements = static_cast<const Cache&>(*dataset_.memory).elements;
    if (place_ == elements.size()) return false;
    element = elements[place_++];
    return true;
  }

  std::size_t place_ = 0;
};

CursorPtr open_cache(const Dataset& dataset, Pass& pass) {
  return (dataset.memory == nullptr ? open_as<CachingCursor> : open_as<CachedCursor>)(dataset,
                                                                                      pass);
}

void cache_kernel(KernelContext& op) {
  if (op.input(1).size() != 1 || !op.input(1).data<std::string>()->empty()) {
    unsupported("caching a dataset in a file");
  }
  make_dataset(op, open_cache, cardinality_of(op));
}

class UniqueCursor final : public Transformer {
 public:
  using Transformer::Transformer;

 private:
  bool advance(Tensors& element) override {
    while (source_->next(element)) {
      Tensors& alike = seen_[element[0].hash()];
      if (std::ranges::any_of(alike,
                              [&](const Tensor& x) { return x.is_identical_to(element[0]); }))
        continue;
      alike.push_back(element[0]);
      return true;
    }
    return false;
  }

  std::map<std::size_t, Tensors> seen_;
};

void unique_dataset_kernel(KernelContext& op) {
  if (op.attr<std::vector<DType>>("output_types").size() != 1) {
    reject("Dataset.unique needs elements that are one tensor each.");
  }
  make_dataset(op, open_as<UniqueCursor>, kUnknown);
}

// TensorFlow passes these handles where the dataset is to keep its own state.
constexpr OpDef empty_resource_op(std::string_view name) {
  return {.name = name,
          .outputs = "handle: resource",
          .traits = Trait::Stateful,
          .shape = scalar_outputs,
          .kernel =
              [](KernelContext& op) {
                op.set_output(0, Tensor::handle(DType::Resource, std::make_shared<Opaque>()));
              },
          .gradient = no_gradient};
}

constinit const OpDef kBufferOps[] = {
    empty_resource_op("DummySeedGenerator"),
    empty_resource_op("DummyMemoryCache"),
    dataset_op("ShuffleDatasetV3",
               "input_dataset: variant, buffer_size: int64, seed: int64, seed2: int64, "
               "seed_generator: resource",
               shuffle_dataset_kernel,
               "reshuffle_each_iteration: bool = true, output_types: list(type), output_shapes: "
               "list(shape), metadata: string = ''",
               Trait::Stateful),
    dataset_op("CacheDatasetV2", "input_dataset: variant, filename: string, cache: resource",
               cache_kernel, kElementAttrs, Trait::Stateful),
    dataset_op("UniqueDataset", "input_dataset: variant", unique_dataset_kernel),
};

}  // namespace

std::span<const OpDef* const> buffer_ops() {
  static constexpr auto kOps = list_ops(kBufferOps);
  return kOps;
}

}  // namespace tracelab::ops::data
