#pragma once

#include <emscripten/val.h>

#include <memory>

#include "files/file_system.h"

namespace tracelab {

// The file system behind a `HostFiles` of bindings/js/wasm.ts.
std::shared_ptr<files::FileSystem> to_file_system(const emscripten::val& host);

}  // namespace tracelab
