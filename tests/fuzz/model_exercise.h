#pragma once

#include <string_view>

#include "formats/message.h"

namespace tracelab::fuzz {

// Does with a GraphDef what a user can: imports it, prints it, optimizes it and runs it on zeros.
void exercise_graph(std::string_view bytes);

// The same for each signature of a SavedModel without variables.
void exercise_saved_model(formats::Message saved_model);

}  // namespace tracelab::fuzz
