#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <string_view>

#include "base/function_ref.h"
#include "engine/engine.h"

namespace tracelab {

void for_each_item(const emscripten::val& array, FunctionRef<void(const emscripten::val&)> visit);
Budgets to_budgets(const emscripten::val& given);
GraphRequest to_request(const emscripten::val& given);

// A C++ exception reaches JavaScript without its message, so a refusal goes as a value.
emscripten::val result_or_refusal(FunctionRef<emscripten::val()> compute);

// A Uint8Array over the Wasm memory: valid only for as long as the bytes are.
inline emscripten::val view_of_bytes(std::string_view bytes) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return emscripten::val{emscripten::typed_memory_view(bytes.size(), data)};
}

}  // namespace tracelab
