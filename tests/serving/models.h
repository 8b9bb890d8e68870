#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/function_ref.h"
#include "formats/folder.h"
#include "serving/session.h"

namespace tracelab::testing {

inline const std::string kModels = TRACELAB_TEST_MODELS;

// The files of one of tests/models, in memory, after `edit` has changed each. An empty one is left
// out.
std::shared_ptr<formats::MemoryFolder> edited_model(
    std::string_view name, FunctionRef<void(const std::string& file, std::string& bytes)> edit);

// Of the meta graph tagged "serve".
serving::Session serve(std::shared_ptr<const formats::Folder> folder);
serving::Session serve(std::string_view name);
// Of a GraphDef in the text format.
serving::Session session_of_text(std::string_view graph_def);
// A Placeholder in that format.
std::string float_input(std::string_view name);

Host& test_host();
Tensors call(serving::Session& session, std::string_view signature,
             const serving::NamedTensors& inputs = {});

}  // namespace tracelab::testing
