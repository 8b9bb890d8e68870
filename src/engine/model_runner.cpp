#include "engine/model_runner.h"

#include <algorithm>

#include "base/error.h"
#include "base/usage.h"
#include "engine/graph_view.h"
#include "formats/data_types.h"
#include "formats/graph_def.h"
#include "kernels/cast.h"

namespace tracelab::serving {
namespace {

constexpr std::int64_t kFuelBetweenChecks = 10'000;

Tensor converted(const Feed& feed, DType dtype) {
  const Tensor& value = feed.value;
  if (!feed.converts || is_handle(dtype)) return value;
  if (value.size() == 0) return Tensor{dtype, value.shape()};
  return is_plain(dtype) && is_plain(value.dtype()) ? kernels::cast(value, dtype) : value;
}

}  // namespace

ModelRunner::ModelRunner(std::shared_ptr<const Model> model, std::span<const std::string> tags,
                         ThreadPool& pool)
    : pool_{pool}, session_{std::move(model), tags} {}

void ModelRunner::start_loading() {
  stop();
  steps_ = 0;
  printed_bytes_ = 0;
}

void ModelRunner::start(const Entry& entry, std::span<const Feed> feeds) {
  start_loading();
  if (!entry.signature) {
    call_ = call_for(entry.outputs, feeds);
    output_keys_ = entry.outputs;
    return;
  }
  const Signature& signature = session_.meta_graph().signature(*entry.signature);
  call_ = call_for(signature, feeds);
  for (const TensorInfo& output : signature.outputs) output_keys_.push_back(output.key);
}

Call ModelRunner::call_for(const Signature& signature, std::span<const Feed> feeds) {
  NamedTensors inputs;
  for (const Feed& feed : feeds) {
    const auto input = std::ranges::find(signature.inputs, feed.key, &TensorInfo::key);
    const auto dtype =
        input == signature.inputs.end() ? std::nullopt : formats::find_dtype(input->data_type);
    inputs[feed.key] = dtype ? converted(feed, *dtype) : feed.value;
  }
  return call_of(signature, inputs);
}

Call ModelRunner::call_for(const std::vector<std::string>& outputs, std::span<const Feed> feeds) {
  Call call{.request = {.fetches = outputs}};
  for (const Feed& feed : feeds) call.request.feeds.push_back(feed.key);
  const GraphRef graph =
      std::ranges::any_of(feeds, &Feed::converts) ? session_.graph(call.request) : nullptr;
  for (std::size_t i = 0; i < feeds.size(); ++i) {
    call.values.push_back(graph
                              ? converted(feeds[i], graph->nodes[graph->inputs[i]].outputs[0].dtype)
                              : feeds[i].value);
  }
  return call;
}

std::optional<NamedTensors> ModelRunner::advance(std::int64_t fuel) {
  granted_ = fuel_ = fuel;
  const bool is_done = work();
  count_steps(granted_ - fuel_);
  if (!is_done) return std::nullopt;

  NamedTensors outputs;
  Tensors results = execution_ ? execution_->take_results() : Tensors{};
  for (std::size_t i = 0; i < output_keys_.size(); ++i) {
    if (is_handle(results[i].dtype())) {
      unsupported("outputs of dtype ", name_of(results[i].dtype()), ", such as '", output_keys_[i],
                  "'");
    }
    outputs[output_keys_[i]] = std::move(results[i]);
  }
  stop();
  return outputs;
}

bool ModelRunner::work() {
  if (!session_.load(*this, fuel_)) return false;
  if (call_) execution_ = session_.start(*std::exchange(call_, std::nullopt), *this);
  return !execution_ || execution_->advance(fuel_);
}

void ModelRunner::end_slice() { granted_ -= std::exchange(fuel_, 0); }

void ModelRunner::stop() {
  call_.reset();
  execution_.reset();
  output_keys_.clear();
}

void ModelRunner::print(std::string_view text, report::Stream stream, Span /*span*/) {
  const std::int64_t limit = current_budgets().output_bytes;
  printed_bytes_ += std::ssize(text);
  if (printed_bytes_ > limit) exceed_budget("outputBytes", limit);
  printed_.push_back(
      {.text = std::string{text}, .stream = stream, .origin = report::Origin::Graph});
}

Tensors ModelRunner::run(const GraphRef& graph, Tensors inputs) {
  const DepthGuard guard;
  std::shared_ptr<const Plan>& plan = plans_[graph];
  if (plan == nullptr) plan = std::make_shared<const Plan>(graph);
  Execution execution{plan, std::move(inputs), *this};
  for (bool is_done = false; !is_done;) {
    std::int64_t fuel = kFuelBetweenChecks;
    is_done = execution.advance(fuel);
    count_steps(kFuelBetweenChecks - fuel);
  }
  return execution.take_results();
}

void ModelRunner::count_steps(std::int64_t steps) {
  const std::int64_t limit = current_budgets().steps;
  steps_ += steps;
  if (steps_ > limit) exceed_budget("steps", limit);
  check_usage();
}

GraphRef ModelRunner::graph_of(const Entry& entry) {
  const MetaGraph& meta_graph = session_.meta_graph();
  if (entry.signature) {
    return session_.graph(request_of(meta_graph.signature(*entry.signature)), *entry.signature);
  }
  Request request{.fetches = entry.outputs};
  for (const formats::Field& node : meta_graph.definition->message("graph_def").values("node")) {
    if (node.message.text("op") == "Placeholder")
      request.feeds.emplace_back(node.message.text("name"));
  }
  return session_.graph(request);
}

report::GraphView ModelRunner::graph_view(const Entry& entry, const GraphRequest& request) {
  const OptimizerOptions options = without_disabled_passes({}, request);
  const Optimized shown = optimized_as_asked(graph_of(entry), options, request);
  report::GraphView view = view_of(*shown.graph, 0, shown.rewrites, options);
  // These are the importer's own notes.
  const auto is_internal = [](const auto& attr) { return attr.name.starts_with('_'); };
  for (report::FunctionView& function : view.functions) {
    for (report::NodeView& node : function.nodes) std::erase_if(node.attrs, is_internal);
  }
  return view;
}

std::string ModelRunner::graph_def_text(const Entry& entry, const GraphRequest& request) {
  const OptimizerOptions options = without_disabled_passes({}, request);
  return formats::graph_def_text(*optimized_as_asked(graph_of(entry), options, request).graph);
}

}  // namespace tracelab::serving
