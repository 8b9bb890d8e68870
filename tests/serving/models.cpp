#include "tests/serving/models.h"

#include <filesystem>
#include <utility>
#include <vector>

#include "base/text.h"
#include "serving/standalone_host.h"

namespace tracelab::testing {

std::shared_ptr<formats::MemoryFolder> edited_model(
    std::string_view name, FunctionRef<void(const std::string& file, std::string& bytes)> edit) {
  const formats::DiskFolder disk{concat(kModels, "/", name)};
  auto folder = std::make_shared<formats::MemoryFolder>("model");
  for (const auto& entry : std::filesystem::recursive_directory_iterator{disk.path()}) {
    if (!entry.is_regular_file()) continue;
    const std::string file = entry.path().lexically_relative(disk.path());
    std::string bytes = *disk.read(file);
    edit(file, bytes);
    if (!bytes.empty()) folder->add(file, std::move(bytes));
  }
  return folder;
}

serving::Session serve(std::shared_ptr<const formats::Folder> folder) {
  return {serving::Model::open(std::move(folder)), std::vector<std::string>{"serve"}};
}

serving::Session serve(std::string_view name) {
  return serve(std::make_shared<formats::DiskFolder>(concat(kModels, "/", name)));
}

serving::Session session_of_text(std::string_view graph_def) {
  return {serving::Model::of_graph_def(graph_def, "graph.pbtxt"), {}};
}

std::string float_input(std::string_view name) {
  return concat("node { name: '", name,
                "' op: 'Placeholder' attr { key: 'dtype' value { type: DT_FLOAT } } }");
}

Host& test_host() {
  static serving::StandaloneHost host{2};
  return host;
}

Tensors call(serving::Session& session, std::string_view signature,
             const serving::NamedTensors& inputs) {
  return session.run(call_of(session.meta_graph().signature(signature), inputs), test_host());
}

}  // namespace tracelab::testing
