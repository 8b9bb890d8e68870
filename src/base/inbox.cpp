#include "base/inbox.h"

#include <utility>

namespace tracelab {

const std::shared_ptr<Inbox>& Inbox::of_this_thread() {
  thread_local const auto kInbox = std::make_shared<Inbox>();
  return kInbox;
}

void Inbox::post(std::unique_ptr<Errand> errand) {
  if (this == of_this_thread().get()) {
    errand->run();
    return;
  }
  const std::lock_guard lock{mutex_};
  errand->next_ = std::move(errands_);
  errands_ = std::move(errand);
  is_empty_ = false;
  if (bell_ != nullptr) bell_->ring();
}

void Inbox::run_errands() {
  const std::lock_guard lock{mutex_};
  for (; errands_ != nullptr; errands_ = std::move(errands_->next_)) errands_->run();
  is_empty_ = true;
}

void Inbox::set_bell(Bell* bell) {
  const std::lock_guard lock{mutex_};
  bell_ = bell;
}

}  // namespace tracelab
