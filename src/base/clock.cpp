#include "base/clock.h"

#ifdef __EMSCRIPTEN__
#include <emscripten/emscripten.h>
#endif

namespace tracelab {

Clock::time_point Clock::now() {
#ifdef __EMSCRIPTEN__
  // The standard clock gives the same reading, but makes a BigInt of it on the way.
  const std::chrono::duration<double, std::milli> time{emscripten_get_now()};
  return time_point{std::chrono::duration_cast<duration>(time)};
#else
  return std::chrono::steady_clock::now();
#endif
}

}  // namespace tracelab
