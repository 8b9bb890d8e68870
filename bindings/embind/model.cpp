// A saved model as JavaScript sees it; bindings/js/model/protocol.ts lists the questions and
// answers.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <chrono>
#include <memory>
#include <string>
#include <utility>

#include "base/clock.h"
#include "base/thread_pool.h"
#include "base/usage.h"
#include "engine/failure.h"
#include "engine/model_description.h"
#include "engine/model_runner.h"
#include "formats/npy.h"
#include "report/json.h"
#include "tensor/printing.h"
#include "values.h"

namespace tracelab::serving {
namespace {

using emscripten::val;

constexpr std::chrono::milliseconds kSlice{20};
// Steps between looks at the clock.
constexpr std::int64_t kFuel = 5000;

val to_byte_array(std::string_view bytes) { return view_of_bytes(bytes).call<val>("slice"); }

void copy_into(void* target, std::size_t size, const val& bytes) {
  val{emscripten::typed_memory_view(size, static_cast<std::uint8_t*>(target))}.call<void>("set",
                                                                                          bytes);
}

std::string bytes_from(const val& array) {
  const auto size = static_cast<std::int64_t>(array["length"].as<double>());
  check_allocation(size);
  std::string bytes(static_cast<std::size_t>(size), '\0');
  copy_into(bytes.data(), bytes.size(), array);
  return bytes;
}

// Reads through an object with `get(name)`, which gives bytes, undefined, or why it cannot.
class ForeignFolder final : public formats::Folder {
 public:
  ForeignFolder(std::string path, val files) : Folder{std::move(path)}, files_{std::move(files)} {}

 private:
  [[nodiscard]] formats::FileBytes load(std::string_view name) const override {
    const val content = files_.call<val>("get", val{std::string{name}});
    if (content.isUndefined()) return nullptr;
    if (content.isString()) {
      fail(ErrorKind::InvalidArgument, "Cannot read ", path_of(name), ": ",
           content.as<std::string>());
    }
    return std::make_shared<const std::string>(bytes_from(content));
  }

  val files_;
};

std::vector<std::string> to_strings(const val& array) {
  std::vector<std::string> strings;
  for_each_item(array, [&](const val& item) { strings.push_back(item.as<std::string>()); });
  return strings;
}

Tensor to_tensor(const val& raw) {
  const auto name = raw["dtype"].as<std::string>();
  const std::optional<DType> dtype = dtype_named(name);
  if (!dtype || is_handle(*dtype)) unsupported("inputs of dtype ", name);
  Shape shape;
  for_each_item(raw["shape"], [&](const val& size) {
    shape.push_back(static_cast<std::int64_t>(size.as<double>()));
  });
  if (*dtype == DType::String) return Tensor::of(shape, to_strings(raw["elements"]));
  Tensor tensor{*dtype, shape};
  copy_into(tensor.data(), tensor.byte_size(), raw["elements"]);
  return tensor;
}

val to_raw(const Tensor& tensor) {
  val shape = val::array();
  for (const std::int64_t size : tensor.shape())
    shape.call<void>("push", val{static_cast<double>(size)});
  val elements = val::array();
  if (tensor.dtype() == DType::String) {
    for (const std::string& each : tensor.elements<std::string>())
      elements.call<void>("push", to_byte_array(each));
  } else {
    elements = to_byte_array({tensor.data<char>(), tensor.byte_size()});
  }
  val raw = val::object();
  raw.set("dtype", std::string{name_of(tensor.dtype())});
  raw.set("shape", shape);
  raw.set("elements", elements);
  return raw;
}

Entry to_entry(const val& given) {
  if (given["signature"].isString()) return {.signature = given["signature"].as<std::string>()};
  return {.outputs = to_strings(given["outputs"])};
}

std::vector<Feed> to_feeds(const val& given) {
  std::vector<Feed> feeds;
  for_each_item(given, [&](const val& feed) {
    feeds.push_back(
        {feed["key"].as<std::string>(), to_tensor(feed["tensor"]), feed["converts"].isTrue()});
  });
  return feeds;
}

std::shared_ptr<const Model> open_model(const val& source) {
  auto path = source["path"].as<std::string>();
  if (const val graph_def = source["graphDef"]; !graph_def.isUndefined()) {
    return Model::of_graph_def(bytes_from(graph_def), path);
  }
  return Model::open(std::make_shared<ForeignFolder>(std::move(path), source["files"]));
}

// Inside `catch (...)`.
report::Failure model_failure() {
  try {
    throw;
  } catch (const Error& error) {
    return {
        .type = std::string{class_name(error.kind)}, .message = error.message, .fix = error.fix};
  } catch (...) {
    return current_failure();
  }
}

// It has one method, since whatever is registered with Embind is part of the first download. For
// the same reason, what Embind calls must not be inlined there.
class ModelDesk {
 public:
  [[gnu::noinline]] ModelDesk(const val& settings, ThreadPool& pool);
  [[gnu::noinline]] ~ModelDesk();
  ModelDesk(const ModelDesk&) = delete;
  ModelDesk& operator=(const ModelDesk&) = delete;

  val answer(const val& request);

 private:
  val value_for(const std::string& question, const val& argument);
  val advance();

  ThreadPool& pool_;
  Usage usage_;
  Budgets budgets_;
  std::shared_ptr<const Model> model_;
  std::unique_ptr<ModelRunner> runner_;
};

ModelDesk::ModelDesk(const val& settings, ThreadPool& pool)
    : pool_{pool}, budgets_{to_budgets(settings["budgets"])} {
  budgets_.usage = &usage_;
  usage_.on_long_work = [this] {
    if (runner_) runner_->end_slice();
  };
}

ModelDesk::~ModelDesk() = default;

val ModelDesk::answer(const val& request) {
  const auto question = request["question"].as<std::string>();
  if (question != "advance") usage_.start_run();
  val answer = val::object();
  report::Report remarks;
  {
    const Usage::Turn turn{budgets_};
    try {
      answer.set("value", value_for(question, request["argument"]));
    } catch (...) {
      if (runner_) runner_->stop();
      remarks.failure = model_failure();
    }
  }
  if (runner_) remarks.output = runner_->take_printed();
  if (remarks.failure || !remarks.output.empty()) answer.set("remarks", report::to_json(remarks));
  return answer;
}

val ModelDesk::value_for(const std::string& question, const val& argument) {
  if (question == "readNpy") return to_raw(formats::read_npy(bytes_from(argument)));
  if (question == "writeNpy") return to_byte_array(formats::write_npy(to_tensor(argument)));
  if (question == "print") {
    const Tensor tensor = to_tensor(argument);
    return val{tensor.rank() == 0 ? scalar_str(tensor) : array_str(tensor)};
  }
  if (question == "open") {
    model_ = open_model(argument);
    return val{describe(*model_)};
  }
  if (question == "choose") {
    runner_ = std::make_unique<ModelRunner>(model_, model_->meta_graphs()[argument.as<int>()].tags,
                                            pool_);
  }
  if (question == "graph") {
    return val{report::to_json(runner_->graph_view(to_entry(argument), to_request(argument)))};
  }
  if (question == "graphDef")
    return val{runner_->graph_def_text(to_entry(argument), to_request(argument))};
  if (question == "load") runner_->start_loading();
  if (question == "start") runner_->start(to_entry(argument), to_feeds(argument["feeds"]));
  if (question == "stop") runner_->stop();
  return question == "advance" ? advance() : val::undefined();
}

val ModelDesk::advance() {
  const auto deadline = Clock::now() + kSlice;
  std::optional<NamedTensors> outputs;
  do {
    outputs = runner_->advance(kFuel);
  } while (!outputs && pool_.helpers_wanted() == 0 && Clock::now() < deadline);

  if (!outputs) return val::null();
  val results = val::array();
  for (const auto& [key, tensor] : *outputs) {
    val result = to_raw(tensor);
    result.set("key", key);
    results.call<void>("push", result);
  }
  return results;
}

}  // namespace
}  // namespace tracelab::serving

// Outside the namespace, or starting the engine would fetch the part for models.
EMSCRIPTEN_BINDINGS(tracelab_model) {
  using tracelab::serving::ModelDesk;
  emscripten::class_<ModelDesk>("Model")
      .constructor<const emscripten::val&, tracelab::ThreadPool&>()
      .function("answer", &ModelDesk::answer);
}
