#include "values.h"

#include <new>

#include "base/error.h"

namespace tracelab {

emscripten::val result_or_refusal(FunctionRef<emscripten::val()> compute) {
  emscripten::val refusal = emscripten::val::object();
  try {
    return compute();
  } catch (const Problem& problem) {
    refusal.set("refusal", problem.message);
  } catch (const std::bad_alloc&) {
    refusal.set("refusal", "The engine is out of memory.");
  }
  return refusal;
}

}  // namespace tracelab
