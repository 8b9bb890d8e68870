#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/budget.h"
#include "files/program_files.h"
#include "report/graph_view.h"
#include "report/report.h"

namespace tracelab {

class ThreadPool;

struct EngineOptions {
  Budgets budgets;
  // Overrides what the source says, by function name; "*" stands for every function.
  std::map<std::string, bool> reduce_retracing;
  // Likewise: function names, each with Python for an input_signature, in which `tf` is defined.
  std::vector<std::pair<std::string, std::string>> input_signatures;
  // As if the program began with tf.config.run_functions_eagerly(True).
  bool run_functions_eagerly = false;
  bool record_timeline = false;
  // Keeps the frames of Tracelab's own Python in tracebacks, for those who work on it.
  bool show_library_frames = false;
  // Gives the library's modules that the Wasm builds leave out; see python::DeferredSources.
  std::function<std::string(std::string_view module)> fetch_module;
  // What the program may read and write. By default, a memory file system of its own.
  std::shared_ptr<files::FileSystem> file_system;
};

struct GraphRequest {
  report::TraceId trace = 0;
  // The graph of its gradient, for a trace that has one.
  bool backward = false;
  bool optimized = false;
  // Names of optimizer passes to leave out, such as "fusion".
  std::vector<std::string> disabled_passes;
  // With `optimized`: the graph after so many of the optimizer's steps, rather than after all.
  std::optional<std::int32_t> steps;
};

// A tf.function that the program's top level can name.
struct Callable {
  // Python that evaluates to it: `double`, `model.step`.
  std::string expression;
  std::string name;
  // Without `self`.
  std::vector<std::string> parameters;
  // Absent until it has been traced.
  std::optional<report::FunctionId> function;
  bool reduce_retracing = false;
};

enum class Progress : std::uint8_t { Done, Paused };

// One live Python program.
class Engine {
 public:
  // Programs may share a pool, which must outlive them.
  Engine(EngineOptions options, ThreadPool& pool);
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  // Starts more source in the same __main__, like a notebook's next cell, once the last is done.
  // The steps and seconds budgets start afresh, and the last failure is forgotten.
  void submit(const std::string& source);
  // As `submit`, for source that makes a call for another language: see library/_foreign.py.
  void submit_call(const std::string& source, std::string attachment);
  // The bytes that such a source ended with.
  std::string take_result();
  // Works for about `fuel` steps, of which a millisecond has some tens of thousands. Whatever
  // goes wrong becomes the report's failure, and the program stays usable.
  Progress advance(std::int64_t fuel);
  // Ends the running source with a "stopped" failure.
  void stop();
  // Frees the program, and returns how many Python objects outlive it. Nothing may follow.
  std::size_t shut_down();

  // See report::Sink::take_delta.
  report::Report take_report();
  [[nodiscard]] std::vector<Callable> callables();
  // Both throw an Error for a trace or pass that does not exist.
  [[nodiscard]] report::GraphView graph_view(const GraphRequest& request);
  [[nodiscard]] std::string graph_def_text(const GraphRequest& request);

  // See files::ProgramFiles.
  void give_file(const std::string& path, std::string_view bytes);
  [[nodiscard]] std::vector<files::WrittenFile> written_files();
  [[nodiscard]] std::string read_file(const std::string& path);

 private:
  class Program;
  std::unique_ptr<Program> program_;
};

}  // namespace tracelab
