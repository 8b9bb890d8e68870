#pragma once

namespace tracelab {

// Fetches the code generator where it is a download of its own. False if that fails, and in a
// native build, which could not run what it generates.
bool load_generator();

}  // namespace tracelab
