#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "base/error.h"
#include "buffer.h"
#include "c_tensor.h"
#include "formats/binary_writer.h"
#include "formats/parsing.h"
#include "graph_contents.h"
#include "serving/ops/registry.h"
#include "serving/session.h"
#include "serving/standalone_host.h"
#include "status.h"

namespace tracelab::c_api {
namespace {

constexpr int kMostThreads = 256;

// The few fields that matter here, of a ConfigProto, of RunOptions and of a SavedModel.
constexpr formats::FieldType kConfigFields[] = {{"intra_op_parallelism_threads", 2}};
constexpr formats::MessageType kConfigType{"ConfigProto", kConfigFields};
constexpr formats::FieldType kRunOptionsFields[] = {{"timeout_in_ms", 2}};
constexpr formats::MessageType kRunOptionsType{"RunOptions", kRunOptionsFields};
constexpr formats::FieldType kUnparsedModelFields[] = {
    {"meta_graphs", 2, formats::FieldKind::Bytes, formats::FieldLabel::Repeated}};
constexpr formats::MessageType kUnparsedModelType{"SavedModel", kUnparsedModelFields};

int default_threads() {
#ifdef __EMSCRIPTEN__
  return 1;
#else
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
#endif
}

void check_run_options(const TF_Buffer* options) {
  const formats::Message read = parse_binary(kRunOptionsType, bytes_in(options), "The RunOptions");
  if (read.integer("timeout_in_ms") > 0) unsupported("timeout_in_ms in the RunOptions");
}

// From the file if it is binary, since Tracelab's messages keep only the fields that it uses.
std::string serialized(const serving::Model& model, const serving::MetaGraph& meta_graph) {
  const formats::FileBytes file = model.folder()->find("saved_model.pb");
  if (file == nullptr) return formats::to_binary(*meta_graph.definition);
  const formats::Message unparsed = parse_binary(kUnparsedModelType, *file, "saved_model.pb");
  const std::size_t position = &meta_graph - model.meta_graphs().data();
  if (position >= unparsed.fields().size())
    fail(ErrorKind::NotFound, "saved_model.pb has changed.");
  return unparsed.fields()[position].text;
}

// Python's sessions answer both of these without asking TensorFlow's core, which refuses them.
void check_request(const serving::Request& request) {
  if (request.fetches.empty() && request.targets.empty()) {
    fail(ErrorKind::InvalidArgument, "A run needs at least one output or target.");
  }
  for (const std::string& fetch : request.fetches) {
    if (std::ranges::contains(request.feeds, fetch)) {
      fail(ErrorKind::InvalidArgument, "The tensor '", fetch, "' is both an input and an output.");
    }
  }
}

template <class T>
std::span<T> array_at(T* first, int count, std::string_view what) {
  if (count < 0 || (count > 0 && first == nullptr)) {
    fail(ErrorKind::InvalidArgument, "The ", what, " are null, or their number is negative.");
  }
  return {first, static_cast<std::size_t>(count)};
}

}  // namespace
}  // namespace tracelab::c_api

struct TF_SessionOptions {
  int threads = tracelab::c_api::default_threads();
};

struct TF_Session {
  TF_Session(const TF_Graph& of_graph, const TF_SessionOptions* options)
      : graph{of_graph.contents},
        host{(options != nullptr ? *options : TF_SessionOptions{}).threads} {}

  // A graph may be filled after its session is made, up to the first run.
  tracelab::serving::Session& started() {
    const std::scoped_lock lock{starting};
    if (session == nullptr) {
      const auto version = graph->version();
      if (version.model == nullptr)
        fail(tracelab::ErrorKind::InvalidArgument, "The graph is empty.");
      session = std::make_unique<tracelab::serving::Session>(version.model, version.tags);
      operation_count = version.operation_count;
    }
    return *session;
  }

  [[nodiscard]] const std::string& name_of(const TF_Operation* operation) const {
    if (operation == nullptr || operation->graph != graph.get()) {
      fail(tracelab::ErrorKind::InvalidArgument,
           "An operation is null, or belongs to another graph. TF_GraphOperationByName takes a "
           "name without its ':0'.");
    }
    if (operation->position >= operation_count) {
      tracelab::unsupported("running '", operation->name,
                            "', which joined the graph after the session began");
    }
    return operation->name;
  }

  [[nodiscard]] std::vector<std::string> names_of(std::span<const TF_Output> outputs) const {
    std::vector<std::string> names;
    for (const TF_Output output : outputs) {
      const std::string& name = name_of(output.oper);
      // How many outputs an op has that Tracelab lacks is not known.
      if (output.index < 0 || (output.index >= TF_OperationNumOutputs(output.oper) &&
                               tracelab::serving::find_model_op(output.oper->type) != nullptr)) {
        fail(tracelab::ErrorKind::OutOfRange, "The node '", name, "' has no output ", output.index,
             ".");
      }
      names.push_back(tracelab::concat(name, ":", output.index));
    }
    return names;
  }

  const std::shared_ptr<tracelab::c_api::GraphContents> graph;
  tracelab::serving::StandaloneHost host;
  std::mutex starting;
  std::unique_ptr<tracelab::serving::Session> session;
  std::size_t operation_count = 0;
  std::atomic<bool> is_closed = false;
};

TF_SessionOptions* TF_NewSessionOptions() { return new TF_SessionOptions; }
void TF_DeleteSessionOptions(TF_SessionOptions* options) { delete options; }

void TF_SetConfig(TF_SessionOptions* options, const void* config, size_t length,
                  TF_Status* status) {
  using namespace tracelab::c_api;
  report_to(status, [&] {
    const std::int64_t threads =
        parse_binary(kConfigType, {static_cast<const char*>(config), length}, "The ConfigProto")
            .integer("intra_op_parallelism_threads");
    options->threads = threads == 0
                           ? default_threads()
                           : static_cast<int>(std::clamp<std::int64_t>(threads, 1, kMostThreads));
  });
}

TF_Session* TF_NewSession(TF_Graph* graph, const TF_SessionOptions* options, TF_Status* status) {
  TF_Session* session = nullptr;
  tracelab::c_api::report_to(status, [&] { session = new TF_Session{*graph, options}; });
  return session;
}

TF_Session* TF_LoadSessionFromSavedModel(const TF_SessionOptions* options,
                                         const TF_Buffer* run_options, const char* folder,
                                         const char* const* tags, int tag_count, TF_Graph* graph,
                                         TF_Buffer* meta_graph_def, TF_Status* status) {
  using namespace tracelab;
  TF_Session* loaded = nullptr;
  const auto load = [&] {
    c_api::check_run_options(run_options);
    if (meta_graph_def != nullptr && meta_graph_def->data != nullptr) {
      fail(ErrorKind::InvalidArgument, "The buffer for the MetaGraphDef must be empty.");
    }
    const auto given = c_api::array_at(tags, tag_count, "tags");
    const std::vector<std::string> names{given.begin(), given.end()};
    const auto model = serving::Model::open(std::make_shared<formats::DiskFolder>(folder));
    auto session = std::make_unique<TF_Session>(*graph, options);
    session->session = std::make_unique<serving::Session>(model, names);
    session->session->load(session->host);
    graph->contents->take_model(model, names);
    session->operation_count = graph->contents->version().operation_count;
    if (meta_graph_def != nullptr) {
      c_api::fill_buffer(*meta_graph_def, c_api::serialized(*model, model->meta_graph(names)));
    }
    loaded = session.release();
  };
  c_api::report_to(status, load, TF_DATA_LOSS);
  return loaded;
}

void TF_SessionRun(TF_Session* session, const TF_Buffer* run_options, const TF_Output* inputs,
                   TF_Tensor* const* input_values, int input_count, const TF_Output* outputs,
                   TF_Tensor** output_values, int output_count, const TF_Operation* const* targets,
                   int target_count, TF_Buffer* /*run_metadata*/, TF_Status* status) {
  using namespace tracelab;
  using c_api::array_at;
  if (output_values != nullptr) std::fill_n(output_values, output_count, nullptr);
  if (session->is_closed) return TF_SetStatus(status, TF_CANCELLED, "The session is closed.");
  c_api::report_to(status, [&] {
    c_api::check_run_options(run_options);
    serving::Session& started = session->started();
    serving::Call call{
        .request = {.feeds = session->names_of(array_at(inputs, input_count, "inputs")),
                    .fetches = session->names_of(array_at(outputs, output_count, "outputs"))}};
    for (const TF_Operation* target : array_at(targets, target_count, "targets")) {
      call.request.targets.push_back(session->name_of(target));
    }
    c_api::check_request(call.request);
    for (const TF_Tensor* value : array_at(input_values, input_count, "input values")) {
      if (value == nullptr) fail(ErrorKind::InvalidArgument, "An input's value is null.");
      call.values.push_back(c_api::from_c(*value));
    }
    const auto places = array_at(output_values, output_count, "places for the outputs");
    std::vector<std::unique_ptr<TF_Tensor>> results;
    for (Tensor& result : started.run(std::move(call), session->host)) {
      results.push_back(c_api::to_c(std::move(result)));
    }
    for (std::size_t index = 0; index < places.size(); ++index)
      places[index] = results[index].release();
  });
}

void TF_CloseSession(TF_Session* session, TF_Status* status) {
  session->is_closed = true;
  TF_SetStatus(status, TF_OK, "");
}

void TF_DeleteSession(TF_Session* session, TF_Status* status) {
  delete session;
  TF_SetStatus(status, TF_OK, "");
}
