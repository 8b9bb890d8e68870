#include "serving/session.h"

#include <atomic>
#include <mutex>
#include <optional>
#include <set>
#include <shared_mutex>
#include <utility>

#include "base/error.h"
#include "serving/foreign_ops.h"
#include "serving/loading.h"
#include "serving/ops/registry.h"

namespace tracelab::serving {
namespace {

// Between slices, nothing happens but a new supply.
constexpr std::int64_t kFuelOfSlice = 1 << 30;

void visit_nodes(const GraphRef& graph, FunctionRef<void(const Node&)> visit) {
  std::vector<GraphRef> functions = library_of(*graph);
  functions.push_back(graph);
  for (const GraphRef& function : functions) {
    for (const Node& node : function->nodes) visit(node);
  }
}

// The variables and tables that it names.
std::set<const Opaque*> resources_of(const GraphRef& graph) {
  std::set<const Opaque*> resources;
  visit_nodes(graph, [&](const Node& node) {
    const auto* handle = std::get_if<Tensor>(node.attrs.find(kStateAttr));
    if (handle != nullptr && node.inputs.empty()) resources.insert(handle->held<Opaque>());
  });
  return resources;
}

bool changes_state(const GraphRef& graph) {
  bool changes = false;
  visit_nodes(graph, [&](const Node& node) {
    const OpDef& op = *node.op;
    changes |= op.kernel != nullptr && op.has(Trait::Stateful) && !op.has(Trait::ReadOnly);
  });
  return changes;
}

std::vector<DType> dtypes_of(const Call& call) {
  if (call.values.size() != call.request.feeds.size()) {
    fail(ErrorKind::InvalidArgument, "There are ", call.values.size(), " values for ",
         call.request.feeds.size(), " feeds.");
  }
  std::vector<DType> dtypes;
  for (const Tensor& value : call.values) dtypes.push_back(value.dtype());
  return dtypes;
}

// The optimizer relies on the shapes that placeholders declare.
void check_feeds(const Graph& graph, const Call& call) {
  for (std::size_t index = 0; index < call.values.size(); ++index) {
    const TensorSpec& spec = graph.spec({graph.inputs[index], 0});
    const Tensor& value = call.values[index];
    if (value.dtype() == spec.dtype && spec.shape.is_compatible_with(value.shape())) continue;
    fail(ErrorKind::InvalidArgument, "The input '",
         (call.keys.empty() ? call.request.feeds : call.keys)[index], "' must be ",
         name_of(spec.dtype), spec.shape.has_rank() ? " of shape " + to_string(spec.shape) : "",
         ", but is ", name_of(value.dtype()), " of shape ", to_string(value.shape()), ".");
  }
}

}  // namespace

struct Session::State {
  struct Prepared {
    std::shared_ptr<const Plan> plan;
    bool changes_state = false;
  };

  // A step of loading that Tracelab cannot run. Only calls that use its resources are refused.
  struct Skipped {
    std::vector<std::string> ops;
    std::set<const Opaque*> resources;
  };

  State(std::shared_ptr<const Model> whole, std::span<const std::string> tags,
        OptimizerOptions optimizer_options)
      : model{std::move(whole)},
        meta_graph{model->meta_graph(tags)},
        options{optimizer_options},
        importer{meta_graph.definition->message("graph_def"), model->folder()} {}

  const Prepared& prepare(const Call& call) {
    const std::scoped_lock lock{planning};
    auto key = std::pair{call.request, dtypes_of(call)};
    auto found = prepared.find(key);
    if (found == prepared.end()) {
      const GraphRef graph = importer.subgraph(call.request, "model", key.second);
      refuse_unsupported_ops(lacks_of(graph));
      check_feeds(*graph, call);
      Prepared made{std::make_shared<const Plan>(optimize(graph, options).graph),
                    changes_state(graph)};
      found = prepared.emplace(std::move(key), std::move(made)).first;
    }
    check_feeds(*found->second.plan->graph(), call);
    return found->second;
  }

  [[nodiscard]] std::vector<std::string> lacks_of(const GraphRef& graph) const {
    const std::vector<std::string> own = unsupported_ops(*graph);
    std::set<std::string> lacks{own.begin(), own.end()};
    for (const Skipped& step : skipped) {
      for (const Opaque* resource : resources_of(graph)) {
        if (step.resources.contains(resource)) lacks.insert(step.ops.begin(), step.ops.end());
      }
    }
    return {lacks.begin(), lacks.end()};
  }

  // What runs once is not worth optimizing.
  void begin_loading(Host& host) {
    skipped.clear();
    loading.emplace();
    if (model->folder() == nullptr) return;
    for (Call& call : loading_calls(meta_graph, *model->folder())) {
      const GraphRef graph = importer.subgraph(call.request, "load", dtypes_of(call));
      if (std::vector<std::string> ops = lacks_of(graph); !ops.empty()) {
        skipped.push_back({std::move(ops), resources_of(graph)});
      } else {
        loading->emplace(loading->begin(), std::make_shared<const Plan>(graph),
                         std::move(call.values), host);
      }
    }
  }

  bool load(Host& host, std::int64_t& fuel) {
    if (is_loaded) return true;
    const std::scoped_lock lock{planning};
    try {
      if (!loading) begin_loading(host);
      for (; !loading->empty(); loading->pop_back()) {
        if (!loading->back().advance(fuel)) return false;
      }
    } catch (...) {
      loading.reset();
      importer.close_files();
      throw;
    }
    importer.close_files();
    return is_loaded = true;
  }

  const std::shared_ptr<const Model> model;
  const MetaGraph& meta_graph;
  const OptimizerOptions options;

  // Guards all down to `running`.
  std::mutex planning;
  Importer importer;
  std::map<std::pair<Request, std::vector<DType>>, Prepared> prepared;
  // What is left to run, last first.
  std::optional<std::vector<Execution>> loading;
  std::vector<Skipped> skipped;

  // Calls that only read share it.
  std::shared_mutex running;
  std::atomic<bool> is_loaded = false;
};

Session::Session(std::shared_ptr<const Model> model, std::span<const std::string> tags,
                 OptimizerOptions options)
    : state_{std::make_unique<State>(std::move(model), tags, options)} {}

Session::~Session() = default;

const MetaGraph& Session::meta_graph() const { return state_->meta_graph; }

GraphRef Session::graph(const Request& request, std::string_view name) {
  const std::scoped_lock lock{state_->planning};
  return state_->importer.subgraph(request, name);
}

bool Session::load(Host& host, std::int64_t& fuel) { return state_->load(host, fuel); }

Execution Session::start(Call call, Host& host) {
  if (!state_->is_loaded) fail(ErrorKind::FailedPrecondition, "The model is not loaded yet.");
  const auto& plan = state_->prepare(call).plan;
  return {plan, std::move(call.values), host};
}

void Session::load(Host& host) {
  if (state_->is_loaded) return;
  const std::scoped_lock lock{state_->running};
  for (std::int64_t fuel = kFuelOfSlice; !load(host, fuel);) fuel = kFuelOfSlice;
}

Tensors Session::run(Call call, Host& host) {
  load(host);
  const State::Prepared& prepared = state_->prepare(call);
  std::unique_lock alone{state_->running, std::defer_lock};
  std::shared_lock together{state_->running, std::defer_lock};
  prepared.changes_state ? alone.lock() : together.lock();
  Execution execution{prepared.plan, std::move(call.values), host};
  for (std::int64_t fuel = kFuelOfSlice; !execution.advance(fuel);) fuel = kFuelOfSlice;
  return execution.take_results();
}

}  // namespace tracelab::serving
