#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "base/function_ref.h"
#include "codegen/compiled.h"

namespace tracelab::codegen {

// The code of one region or loop, for each of the few sets of shapes that have turned hot. Any
// number of threads may use it at once.
class Variants {
 public:
  explicit Variants(std::int64_t op_count) : op_count_{op_count} {}

  // Null while these shapes are cold, and if `compile` has thrown Declined or an Error for them.
  const Compiled* find(Arguments arguments, FunctionRef<std::unique_ptr<Compiled>()> compile);

 private:
  static constexpr int kMostVariants = 16;

  struct Variant {
    // Of each argument: its dtype, its rank and its dimensions.
    std::vector<std::int64_t> key;
    std::unique_ptr<Compiled> compiled;

    [[nodiscard]] bool fits(Arguments arguments) const;
  };

  const Compiled* warm(Arguments arguments, FunctionRef<std::unique_ptr<Compiled>()> compile);

  std::int64_t op_count_;
  // Those below `count_` never change.
  std::array<std::unique_ptr<Variant>, kMostVariants> variants_;
  std::atomic<int> count_ = 0;
  std::mutex mutex_;
  // By a hash of the shapes.
  std::array<std::int32_t, 31> heat_{};
};

}  // namespace tracelab::codegen
