#include "engine/failure.h"

#include <new>

#include "base/error.h"
#include "base/usage.h"

namespace tracelab {
namespace {

using report::Failure;
using report::FailureKind;

Failure failure_of(const Halt& halt) {
  const FailureKind kind = halt.reason == HaltReason::Unsupported ? FailureKind::Unsupported
                           : halt.reason == HaltReason::Budget    ? FailureKind::Budget
                                                                  : FailureKind::Stopped;
  return {.kind = kind, .message = halt.message, .fix = halt.fix, .span = halt.span};
}

}  // namespace

Failure current_failure() {
  try {
    throw;
  } catch (const Halt& halt) {
    return failure_of(halt);
  } catch (const std::bad_alloc&) {
    return failure_of(out_of_memory());
  } catch (const std::exception& fault) {
    return {.kind = FailureKind::Unsupported,
            .message = concat("Tracelab has a fault of its own here: ", fault.what()),
            .fix = "Please report it, with this program."};
  }
}

}  // namespace tracelab
