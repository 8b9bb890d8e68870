#pragma once

#include <vector>

#include "base/budget.h"
#include "python/object/value.h"

namespace tracelab::python {

// Marks a container as being printed, so that one which holds itself prints "..." there.
class ReprGuard {
 public:
  ReprGuard(Interpreter& py, const Value& container);
  ~ReprGuard() { open_.pop_back(); }
  ReprGuard(const ReprGuard&) = delete;
  ReprGuard& operator=(const ReprGuard&) = delete;

  [[nodiscard]] bool is_repeat() const;

 private:
  DepthGuard depth_;
  std::vector<const Object*>& open_;
};

}  // namespace tracelab::python
