#include "serving/importer.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "base/error.h"
#include "formats/tensor_proto.h"
#include "serving/assembly.h"
#include "serving/control_flow.h"
#include "serving/node_index.h"
#include "serving/outliner.h"
#include "serving/resources.h"

namespace tracelab::serving {

struct Importer::State final : Referents {
  State(const formats::Message& graph_def, std::shared_ptr<const formats::Folder> folder)
      : nodes{graph_def.values("node")},
        producer{graph_def.message("versions").integer("producer")},
        resources{std::move(folder)} {
    for (const formats::Field& function : graph_def.message("library").values("function")) {
      definitions[function.message.message("signature").text("name")] = &function.message;
    }
  }

  GraphRef function(std::string_view name) override {
    const auto found = functions.find(&definition_of(name));
    return found == functions.end() ? nullptr : found->second;
  }

  [[nodiscard]] const formats::Message* function_def(std::string_view name) const override {
    const auto found = definitions.find(name);
    return found == definitions.end() ? nullptr : found->second;
  }

  Tensor constant(const formats::Message& tensor) override {
    Tensor& value = constants[&tensor];
    if (!value) value = formats::read_tensor(tensor);
    return value;
  }

  Tensor state_of(const formats::Message& node, const Attrs& attrs) override {
    return resources.state_of(node, attrs);
  }

  [[nodiscard]] const formats::Message& definition_of(std::string_view name) const {
    if (const formats::Message* definition = function_def(name)) return *definition;
    fail(ErrorKind::NotFound, "The graph's library has no function '", name, "'.");
  }

  [[nodiscard]] std::vector<const formats::Message*> callees_of(const Outline& outline) const {
    std::vector<const formats::Message*> callees;
    for (const Item& item : outline.items) {
      if (item.definition == nullptr) continue;
      if (const formats::Message* callee = function_def(item.op)) callees.push_back(callee);
      for (const formats::Field& entry : item.definition->values("attr")) {
        if (entry.message.text("key").starts_with('_')) continue;
        const formats::Message& value = entry.message.message("value");
        for (const formats::Message* holder : {&value, &value.message("list")}) {
          for (const formats::Field& named : holder->values("func")) {
            callees.push_back(&definition_of(named.message.text("name")));
          }
        }
      }
    }
    return callees;
  }

  // Callees come first. They wait on a list, as a chain of calls can be of any length.
  GraphRef import(Outline whole) {
    struct Pending {
      const formats::Message* definition;
      Outline outline;
      std::vector<const formats::Message*> callees;
    };
    std::vector<Pending> pending;
    std::unordered_set<const formats::Message*> begun;
    const auto begin = [&](const formats::Message* definition, Outline outline) {
      std::vector<const formats::Message*> callees = callees_of(outline);
      pending.push_back({definition, std::move(outline), std::move(callees)});
    };
    for (begin(nullptr, std::move(whole));;) {
      Pending& top = pending.back();
      if (!top.callees.empty()) {
        const formats::Message* callee = top.callees.back();
        top.callees.pop_back();
        if (!functions.contains(callee) && begun.insert(callee).second) {
          begin(callee, outline_function(*callee));
        }
        continue;
      }
      structure_control_flow(top.outline);
      GraphRef graph = assemble(top.outline, *this);
      if (top.definition == nullptr) return graph;
      functions[top.definition] = std::move(graph);
      pending.pop_back();
    }
  }

  const NodeIndex nodes;
  const std::int64_t producer;
  Resources resources;
  std::unordered_map<std::string_view, const formats::Message*> definitions;
  std::unordered_map<const formats::Message*, GraphRef> functions;
  // Graphs share their weights.
  std::unordered_map<const formats::Message*, Tensor> constants;
};

Importer::Importer(const formats::Message& graph_def, std::shared_ptr<const formats::Folder> folder)
    : state_{std::make_unique<State>(graph_def, std::move(folder))} {}

Importer::~Importer() = default;

GraphRef Importer::function(std::string_view name) {
  if (GraphRef known = state_->function(name)) return known;
  const formats::Message& definition = state_->definition_of(name);
  GraphRef graph = state_->import(outline_function(definition));
  return state_->functions[&definition] = std::move(graph);
}

GraphRef Importer::function(std::string_view name, const std::vector<TensorSpec>& inputs) {
  Outline outline = outline_function(state_->definition_of(name));
  if (!std::ranges::equal(outline.inputs, inputs, {}, &TensorSpec::dtype, &TensorSpec::dtype)) {
    fail(ErrorKind::InvalidArgument, "The function ", name, " takes (",
         join(outline.inputs, ", ", [](const TensorSpec& spec) { return name_of(spec.dtype); }),
         "), which is not what the model says of it elsewhere.");
  }
  outline.inputs = inputs;
  return state_->import(std::move(outline));
}

GraphRef Importer::subgraph(const Request& request, std::string_view name,
                            const std::vector<DType>& feed_dtypes) {
  Outline outline = outline_request(state_->nodes, state_->producer, request, feed_dtypes);
  outline.name = name;
  return state_->import(std::move(outline));
}

void Importer::close_files() { state_->resources.close_files(); }

}  // namespace tracelab::serving
