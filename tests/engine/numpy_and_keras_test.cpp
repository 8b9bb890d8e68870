#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <string>

#include "tests/engine/run_program.h"

namespace tracelab {
namespace {

TEST_CASE("what NumPy and Keras have and Tracelab lacks is refused, past any except", "[library]") {
  const std::string use =
      GENERATE("np.fft", "np.ones(2).flags", "np.sum([1], where=True)", "np.zeros(2, 'complex64')",
               "np.random.beta(1, 1)", "np.random.default_rng(0).poisson(50)", "keras.layers.LSTM",
               "keras.Model().fit()", "keras.Model().save", "keras.layers.Dense(1, lora_rank=2)",
               "keras.layers.Dense(1, kernel_initializer='orthogonal')",
               "keras.layers.Embedding(2, 2, mask_zero=True)",
               "keras.layers.Conv2D(1, 1, data_format='channels_first')",
               "keras.optimizers.SGD(use_ema=True)");
  CAPTURE(use);
  const auto report = run_program("import keras, numpy as np\ntry:\n    " + use +
                                  "\nexcept BaseException:\n    pass\n");
  REQUIRE(report.failure);
  CHECK(report.failure->kind == report::FailureKind::Unsupported);
  CHECK(report.failure->span.line == 3);
}

}  // namespace
}  // namespace tracelab
