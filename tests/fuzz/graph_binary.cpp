// A GraphDef in the binary format, alone or inside a SavedModel.

#include "formats/parsing.h"
#include "formats/saved_model_types.h"
#include "tests/fuzz/model_exercise.h"
#include "tests/fuzz/target.h"

namespace tracelab::fuzz {
namespace {

// A SavedModel starts with its version, which is a number; a GraphDef with a node.
constexpr char kVersionTag = 0x08;

void check_binary(std::string_view bytes) {
  if (bytes.starts_with(kVersionTag)) {
    exercise_saved_model(formats::parse_binary(formats::kSavedModelType, bytes, "model"));
  } else {
    exercise_graph(bytes);
  }
}

}  // namespace
}  // namespace tracelab::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return tracelab::fuzz::run(data, size, tracelab::fuzz::check_binary);
}
