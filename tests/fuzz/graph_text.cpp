// A GraphDef in the text format.

#include "formats/message_types.h"
#include "formats/parsing.h"
#include "tests/fuzz/model_exercise.h"
#include "tests/fuzz/target.h"

namespace tracelab::fuzz {
namespace {

void check_text(std::string_view text) {
  to_text(formats::parse_text(formats::kGraphDefType, text, "graph"));
  exercise_graph(text);
}

}  // namespace
}  // namespace tracelab::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return tracelab::fuzz::run(data, size, tracelab::fuzz::check_text);
}
