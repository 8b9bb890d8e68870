#include "python/types/repr_guard.h"

#include <algorithm>

#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

struct OpenContainers {
  std::vector<const Object*> objects;
};

}  // namespace

ReprGuard::ReprGuard(Interpreter& py, const Value& container)
    : open_{py.state<OpenContainers>().objects} {
  open_.push_back(container.object());
}

bool ReprGuard::is_repeat() const { return std::ranges::count(open_, open_.back()) > 1; }

}  // namespace tracelab::python
