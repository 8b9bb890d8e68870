#include "codegen/variants.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/hash.h"
#include "codegen/heat.h"

namespace tracelab::codegen {
namespace {

// About what compiling costs: for a module, and for each op in it.
constexpr std::int64_t kHeatOfModule = 500'000;
constexpr std::int64_t kHeatOfCompiledOp = 10'000;

}  // namespace

bool Variants::Variant::fits(Arguments arguments) const {
  const std::int64_t* next = key.data();
  for (const Tensor* argument : arguments) {
    if (*next++ != std::to_underlying(argument->dtype())) return false;
    if (*next++ != argument->rank()) return false;
    for (const std::int64_t dim : argument->shape()) {
      if (*next++ != dim) return false;
    }
  }
  return true;
}

const Compiled* Variants::find(Arguments arguments,
                               FunctionRef<std::unique_ptr<Compiled>()> compile) {
  const int count = count_.load(std::memory_order_acquire);
  for (int index = 0; index < count; ++index) {
    if (variants_[index]->fits(arguments)) return variants_[index]->compiled.get();
  }
  if (count == kMostVariants) return nullptr;
  const std::unique_lock lock{mutex_, std::try_to_lock};
  return lock && count_ == count ? warm(arguments, compile) : nullptr;
}

const Compiled* Variants::warm(Arguments arguments,
                               FunctionRef<std::unique_ptr<Compiled>()> compile) {
  std::size_t hash = 0;
  std::int64_t elements = 0;
  for (const Tensor* argument : arguments) {
    hash = mix_hash(hash, argument->size());
    elements = std::max(elements, argument->size());
  }
  std::int32_t& heat = heat_[hash % heat_.size()];
  const std::int64_t reached = heat + heat_of(op_count_, elements);
  // Each further variant must earn more, so that shapes that keep changing leave room.
  if (reached < (kHeatOfModule + (op_count_ * kHeatOfCompiledOp)) * (1 + (count_ * count_))) {
    heat = static_cast<std::int32_t>(reached);
    return nullptr;
  }
  heat = 0;

  auto variant = std::make_unique<Variant>();
  for (const Tensor* argument : arguments) {
    variant->key.insert(variant->key.end(),
                        {std::to_underlying(argument->dtype()), argument->rank()});
    variant->key.insert(variant->key.end(), argument->shape().begin(), argument->shape().end());
  }
  try {
    variant->compiled = compile();
  } catch (const Declined&) {  // NOLINT(bugprone-empty-catch): it stays with the kernels
  } catch (const Error&) {     // NOLINT(bugprone-empty-catch): the kernels raise it, with its line
  }
  const Compiled* compiled = variant->compiled.get();
  variants_[count_] = std::move(variant);
  ++count_;
  return compiled;
}

}  // namespace tracelab::codegen
