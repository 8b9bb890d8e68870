#include "execute/generator.h"

#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>

// clang-format off
EM_JS(bool, tracelab_load_generator, (), {
  try {
    if (typeof loadPart == "function") loadPart("codegen");
    return true;
  } catch {
    return false;
  }
});
// clang-format on

bool tracelab::load_generator() { return tracelab_load_generator(); }
#else
bool tracelab::load_generator() { return false; }
#endif
