#include "graph_contents.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/error.h"
#include "graph_merging.h"
#include "serving/graph_model.h"
#include "serving/node_def.h"
#include "serving/node_index.h"

namespace tracelab::c_api {
namespace {

using OperationsByName = std::unordered_map<std::string_view, TF_Operation*>;

// A sanity limit for an op whose outputs only its readers tell.
constexpr int kMostOutputs = 1 << 16;

void connect(TF_Operation& operation, const formats::Message& node, const OperationsByName& known) {
  for (const formats::Field& input : node.values("input")) {
    const serving::EdgeName edge{input.text};
    const auto source = known.find(edge.node);
    if (source == known.end() || edge.index >= kMostOutputs) {
      fail(ErrorKind::InvalidArgument, "The node '", operation.name, "' has the input '",
           input.text, "', which is not in the graph.");
    }
    if (edge.is_control) {
      operation.controls.push_back(source->second);
      continue;
    }
    operation.inputs.push_back({source->second, edge.index});
    std::vector<std::int64_t>& outputs = source->second->outputs;
    outputs.resize(std::max<std::size_t>(outputs.size(), edge.index + 1));
  }
}

}  // namespace

const formats::Message& GraphContents::Version::graph_def() const {
  static const formats::Message kEmpty;
  return model == nullptr ? kEmpty : model->meta_graph(tags).definition->message("graph_def");
}

void GraphContents::import(const formats::Message& graph_def, std::string_view prefix) {
  const std::scoped_lock lock{mutex_};
  formats::Message merged = merge_graphs(version_.graph_def(), graph_def, prefix);
  advance_to({std::make_shared<const serving::Model>(serving::saved_model_around(std::move(merged)),
                                                     nullptr),
              {}});
}

void GraphContents::take_model(std::shared_ptr<const serving::Model> model,
                               std::vector<std::string> tags) {
  const std::scoped_lock lock{mutex_};
  if (!operations_.empty()) {
    fail(ErrorKind::InvalidArgument, "A SavedModel can only be loaded into an empty graph.");
  }
  advance_to({std::move(model), std::move(tags)});
}

// The new version starts with the nodes of the old one.
void GraphContents::advance_to(Version next) {
  const auto nodes = next.graph_def().values("node");
  std::vector<std::unique_ptr<TF_Operation>> added;
  OperationsByName added_by_name;
  for (const formats::Field& field : nodes.subspan(operations_.size())) {
    const formats::Message& node = field.message;
    added.push_back(std::make_unique<TF_Operation>(TF_Operation{
        .graph = this,
        .position = operations_.size() + added.size(),
        .name = concat(node.text("name")),
        .type = concat(node.text("op")),
        .device = concat(node.text("device")),
        .outputs = serving::output_types(node).value_or(std::vector<std::int64_t>{})}));
    const std::string& name = added.back()->name;
    if (by_name_.contains(name) || !added_by_name.emplace(name, added.back().get()).second) {
      fail(ErrorKind::InvalidArgument, "The graph would have two nodes called '", name, "'.");
    }
  }
  for (const auto& operation : added) {
    connect(*operation, nodes[operation->position].message, added_by_name);
  }
  by_name_.merge(added_by_name);
  std::ranges::move(added, std::back_inserter(operations_));
  next.operation_count = operations_.size();
  version_ = std::move(next);
}

GraphContents::Version GraphContents::version() const {
  const std::scoped_lock lock{mutex_};
  return version_;
}

TF_Operation* GraphContents::find(std::string_view name) const {
  const std::scoped_lock lock{mutex_};
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : found->second;
}

TF_Operation* GraphContents::at(std::size_t position) const {
  const std::scoped_lock lock{mutex_};
  return position < operations_.size() ? operations_[position].get() : nullptr;
}

}  // namespace tracelab::c_api
