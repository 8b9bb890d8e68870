#pragma once

#include <string_view>

#include "formats/message.h"

// A bare GraphDef as a model.
namespace tracelab::serving {

// Binary or text. What has no node, as a file of another kind does not, is an InvalidArgument
// error.
formats::Message parse_graph_def(std::string_view bytes, std::string_view source);

// A SavedModel message, as Model::of_graph_def describes it.
formats::Message saved_model_around(formats::Message graph_def);

}  // namespace tracelab::serving
