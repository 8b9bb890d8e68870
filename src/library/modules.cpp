#include "library/embedded.h"
#include "library/library.h"
#include "library/numpy/arrays.h"
#include "library/stdlib/native_modules.h"
#include "library/tensorflow/_autograph/conversion.h"
#include "library/tensorflow/_control_flow/builders.h"
#include "library/tensorflow/_findings/findings.h"
#include "library/tensorflow/_function/function.h"
#include "library/tensorflow/_gradients/autodiff.h"
#include "library/tensorflow/_optimizer/passes.h"
#include "library/tensorflow/_random/graph_seeds.h"
#include "library/tensorflow/_saving/native.h"
#include "library/tensorflow/_values/core.h"
#include "library/tracelab/native_blocks.h"

namespace tracelab::library {
namespace {

// One line for each module written in C++. Those in Python need none.
// clang-format off
constexpr const python::ModuleSpec* kNativeModules[] = {
    &kOptimizerPassesModule,
    &kAutodiffModule,
    &kBlocksModule,
    &kControlFlowModule,
    &kConversionModule,
    &kCoreModule,
    &kFilesModule,
    &findings::kFindingsModule,
    &kFunctionModule,
    &kGraphSeedsModule,
    &kMathModule,
    &kOperatorModule,
    &serving::saving::kSavingModule,
    &kStreamsModule,
    &kTimeModule,
    &kTwisterModule,
    &numpy::kNativeModule,
};
// clang-format on

}  // namespace

python::Library modules() {
  return {.native_modules = kNativeModules,
          .python_modules = embedded_modules(),
          .make_exception = make_tensorflow_exception};
}

}  // namespace tracelab::library
