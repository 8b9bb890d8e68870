// engine/ as JavaScript sees it; bindings/js/wasm.ts declares the same surface.
#include <emscripten/bind.h>
#include <emscripten/val.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>

#include "base/budget.h"
#include "base/error.h"
#include "base/function_ref.h"
#include "base/thread_pool.h"
#include "base/usage.h"
#include "engine/engine.h"
#include "files.h"
#include "report/json.h"
#include "values.h"

namespace tracelab {
namespace {

using emscripten::val;

EngineOptions to_options(const val& settings) {
  EngineOptions options{
      .budgets = to_budgets(settings["budgets"]),
      .run_functions_eagerly = settings["runFunctionsEagerly"].isTrue(),
      .record_timeline = settings["timeline"].isTrue(),
  };
  for_each_item(settings["reduceRetracing"], [&](const val& entry) {
    options.reduce_retracing[entry[0].as<std::string>()] = entry[1].isTrue();
  });
  for_each_item(settings["inputSignatures"], [&](const val& entry) {
    options.input_signatures.emplace_back(entry[0].as<std::string>(), entry[1].as<std::string>());
  });
  return options;
}

val to_object(const Callable& callable) {
  val object = val::object();
  object.set("expression", callable.expression);
  object.set("name", callable.name);
  object.set("parameters", val::array(callable.parameters));
  object.set("reduceRetracing", callable.reduce_retracing);
  if (callable.function) object.set("function", *callable.function);
  return object;
}

double heap_bytes() { return static_cast<double>(heap_in_use()); }

// The heap never shrinks.
double heap_end() { return reinterpret_cast<std::uintptr_t>(sbrk(0)); }

// Embind copies an argument in twice, and would not notice that malloc had failed.
bool has_room_for(double bytes) {
  if (2 * bytes >= INT32_MAX) return false;
  void* volatile block = std::malloc(static_cast<std::size_t>(2 * bytes));
  const bool has_room = block != nullptr;
  std::free(block);
  return has_room;
}

std::unique_ptr<ThreadPool> make_pool(int threads) {
  return std::make_unique<ThreadPool>(threads, ThreadPool::Start::ByEmbedder);
}

bool wants_helpers(const ThreadPool& pool) { return pool.helpers_wanted() > 0; }

void start_helpers(ThreadPool& pool) { pool.start_helpers(pool.threads() - 1); }

std::unique_ptr<Engine> make_program(const val& settings, ThreadPool& pool, const val& fetch,
                                     const val& host_files) {
  EngineOptions options = to_options(settings);
  options.fetch_module = [fetch](std::string_view module) {
    return fetch(std::string{module}).as<std::string>();
  };
  if (!host_files.isUndefined()) options.file_system = to_file_system(host_files);
  return std::make_unique<Engine>(std::move(options), pool);
}

bool advance_program(Engine& engine, int fuel) { return engine.advance(fuel) == Progress::Done; }

std::string take_report(Engine& engine) { return report::to_json(engine.take_report()); }

val take_result(Engine& engine) { return view_of_bytes(engine.take_result()).call<val>("slice"); }

val list_callables(Engine& engine) {
  return result_or_refusal([&] {
    val list = val::array();
    for (const Callable& each : engine.callables()) list.call<void>("push", to_object(each));
    return list;
  });
}

val graph_json(Engine& engine, const val& request) {
  return result_or_refusal(
      [&] { return val{report::to_json(engine.graph_view(to_request(request)))}; });
}

val graph_text(Engine& engine, const val& request) {
  return result_or_refusal([&] { return val{engine.graph_def_text(to_request(request))}; });
}

}  // namespace

EMSCRIPTEN_BINDINGS(tracelab) {
  emscripten::function("heapInUse", &heap_bytes);
  emscripten::function("hasRoomFor", &has_room_for);
  emscripten::function("heapEnd", &heap_end);
  emscripten::class_<ThreadPool>("Pool")
      .constructor(&make_pool)
      .function("wantsHelpers", &wants_helpers)
      .function("startHelpers", &start_helpers);
  emscripten::class_<Engine>("Program")
      .constructor(&make_program)
      .function("submit", &Engine::submit)
      .function("submitCall", &Engine::submit_call)
      .function("takeResult", &take_result)
      .function("advance", &advance_program)
      .function("stop", &Engine::stop)
      .function("takeReport", &take_report)
      .function("callables", &list_callables)
      .function("graph", &graph_json)
      .function("graphDef", &graph_text);
}

}  // namespace tracelab
