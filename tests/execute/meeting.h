#pragma once

#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>

#include "base/error.h"
#include "graph/context.h"
#include "graph/kernel_context.h"
#include "graph/shape_context.h"

namespace tracelab {

// Lets threads pass only in pairs, so ops that attend one can finish only if they run at once.
class Meeting : public Opaque {
 public:
  void attend() {
    std::unique_lock lock{mutex_};
    const int pair = arrivals_++ / 2;
    arrived_.notify_all();
    if (!arrived_.wait_for(lock, std::chrono::seconds{30}, [&] { return arrivals_ / 2 > pair; })) {
      fail(ErrorKind::Runtime, "No second thread came.");
    }
  }

 private:
  std::mutex mutex_;
  std::condition_variable arrived_;
  int arrivals_ = 0;
};

inline constinit const OpDef kMeet{.name = "Meet",
                                   .inputs = "x: T",
                                   .outputs = "y: T",
                                   .attrs = "T: type, meeting: opaque",
                                   .shape = same_as_first_input,
                                   .kernel = [](KernelContext& op) {
                                     static_cast<Meeting&>(*op.attr<OpaqueRef>("meeting")).attend();
                                     op.set_output(0, op.input(0));
                                   }};

// `x`, once another thread has got as far.
inline Operand meet(const std::shared_ptr<Meeting>& meeting, const Operand& x) {
  return apply(kMeet, {x}, {{"meeting", OpaqueRef{meeting}}});
}

}  // namespace tracelab
