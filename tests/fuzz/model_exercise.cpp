#include "tests/fuzz/model_exercise.h"

#include <memory>
#include <utility>

#include "formats/data_types.h"
#include "formats/graph_def.h"
#include "serving/session.h"
#include "serving/standalone_host.h"
#include "tests/fuzz/target.h"

namespace tracelab::fuzz {
namespace {

// A graph may loop for ever.
constexpr std::int64_t kFuel = 2000;

Tensor zeros_for(const serving::TensorInfo& input) {
  const DType dtype = formats::read_dtype(input.data_type);
  if (is_handle(dtype)) unsupported("feeding a handle");
  Shape shape = input.shape.dims();
  for (std::int64_t& size : shape) size = size < 0 ? 2 : size;
  return Tensor::zeros(dtype, shape);
}

void exercise_signature(serving::Session& session, const serving::Signature& signature) {
  formats::graph_def_text(*session.graph(request_of(signature)));
  serving::NamedTensors inputs;
  for (const serving::TensorInfo& input : signature.inputs) inputs[input.key] = zeros_for(input);

  serving::StandaloneHost host{1};
  std::int64_t fuel = kFuel;
  if (session.load(host, fuel)) session.start(call_of(signature, inputs), host).advance(fuel);
}

void exercise(const std::shared_ptr<const serving::Model>& model) {
  for (const serving::MetaGraph& meta_graph : model->meta_graphs()) {
    serving::Session session{model, meta_graph.tags};
    for (const serving::Signature& signature : session.meta_graph().signatures) {
      accepts([&] { exercise_signature(session, signature); });
    }
  }
}

}  // namespace

void exercise_graph(std::string_view bytes) {
  exercise(serving::Model::of_graph_def(bytes, "graph"));
}

void exercise_saved_model(formats::Message saved_model) {
  const auto empty = std::make_shared<formats::MemoryFolder>("model");
  exercise(std::make_shared<serving::Model>(std::move(saved_model), empty));
}

}  // namespace tracelab::fuzz
