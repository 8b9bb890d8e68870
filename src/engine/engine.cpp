#include "engine/engine.h"

#include <utility>

#include "base/usage.h"
#include "engine/callables.h"
#include "engine/failure.h"
#include "engine/graph_view.h"
#include "formats/graph_def.h"
#include "library/library.h"
#include "python/vm/deferred_sources.h"
#include "python/vm/interpreter.h"
#include "report/sink.h"
#include "trace/runtime.h"

namespace tracelab {
namespace {

using report::Failure;
using report::FailureKind;

Failure failure_of(const python::Uncaught& uncaught) {
  Failure failure{.type = uncaught.type_name,
                  .message = uncaught.message,
                  .fix = uncaught.fix,
                  .span = uncaught.span};
  for (const auto& frame : uncaught.frames) failure.frames.push_back({frame.function, frame.span});
  return failure;
}

Budgets charged_to(Usage& usage, Budgets budgets) {
  budgets.usage = &usage;
  return budgets;
}

}  // namespace

class Engine::Program {
 public:
  Program(EngineOptions options, ThreadPool& pool)
      : budgets{charged_to(usage, options.budgets)},
        runtime{pool,
                sink,
                {.reduce_retracing = std::move(options.reduce_retracing),
                 .input_signatures = std::move(options.input_signatures),
                 .run_functions_eagerly = options.run_functions_eagerly,
                 .record_timeline = options.record_timeline}},
        py{{.library = library::modules(),
            .budgets = budgets,
            .write = [this](python::Stream stream, std::string_view text) { print(stream, text); },
            .show_library_frames = options.show_library_frames}} {
    py.state<python::DeferredSources>().fetch = std::move(options.fetch_module);
    py.state<files::ProgramFiles>().use(std::move(options.file_system));
    library::attach(py, runtime);
    runtime.on_steps = [this](std::int64_t steps) { py.spend(steps); };
  }

  // Graphs can hold Python objects, which must go before their interpreter.
  ~Program() { runtime.forget_graphs(); }
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  void start_source(const std::string& source, std::int64_t most_bytes) {
    end_source(std::nullopt);
    usage.start_run();
    const Usage::Turn turn{budgets};
    const std::uint32_t index = sources++;
    try {
      if (std::ssize(source) > most_bytes) exceed_budget("sourceBytes", most_bytes);
      py.submit(source, index);
      running = true;
      has_noted_lines = false;
    } catch (...) {
      end_source(current_failure());
    }
  }

  void end_source(std::optional<Failure> failure) {
    running = false;
    note_skipped_lines();
    py.abandon();
    library::recover(py);
    if (usage.was_too_deep.exchange(false) && !failure) note_caught_depth();
    sink.set_failure(std::move(failure));
  }

  // They are known once the source has started to run.
  void note_skipped_lines() {
    if (std::exchange(has_noted_lines, true)) return;
    for (const python::SkippedLine& line : py.skipped_lines()) {
      sink.add_note(
          {.message = concat("Skipped the notebook command `", line.text, "`"), .span = line.span});
    }
  }

  [[nodiscard]] OptimizerOptions options_for(const GraphRequest& request) {
    return without_disabled_passes(runtime.options().optimizer, request);
  }

  [[nodiscard]] TracedGraph traced_for(const GraphRequest& request) const {
    const TracedGraph& traced = runtime.traced_graph(request.trace);
    if (!request.backward) return traced;
    if (traced.backward == nullptr) {
      fail(ErrorKind::Value,
           "No gradient was taken through this trace, so it has no backward graph");
    }
    return {.graph = traced.backward};
  }

  [[nodiscard]] Optimized graph_for(const GraphRequest& request) {
    Usage optimizing;
    const Budgets afresh = charged_to(optimizing, budgets);
    const Usage::Turn turn{afresh};
    return optimized_as_asked(traced_for(request).graph, options_for(request), request);
  }

  Usage usage;
  const Budgets budgets;
  report::Sink sink;
  Runtime runtime;
  python::Interpreter py;
  std::string result;
  std::uint32_t sources = 0;
  bool running = false;
  bool has_noted_lines = false;

 private:
  void note_caught_depth() {
    sink.add_note({.message = concat("The program caught a RecursionError that Tracelab raises at ",
                                     DepthGuard::kLimit, " levels, where Python may go deeper")});
  }

  void print(python::Stream stream, std::string_view text) {
    sink.print(
        text, stream == python::Stream::Out ? report::Stream::Stdout : report::Stream::Stderr,
        runtime.is_tracing() ? report::Origin::Tracing : report::Origin::Eager, py.user_span());
  }
};

Engine::Engine(EngineOptions options, ThreadPool& pool)
    : program_{std::make_unique<Program>(std::move(options), pool)} {}

Engine::~Engine() = default;

void Engine::submit(const std::string& source) {
  program_->start_source(source, program_->budgets.source_bytes);
}

void Engine::submit_call(const std::string& source, std::string attachment) {
  Program& program = *program_;
  python::Interpreter& py = program.py;
  // This source is the call's arguments, which only memory limits.
  program.start_source(source, INT64_MAX);
  const Usage::Turn turn{program.budgets};
  try {
    py.set_attribute(py.import_module("_foreign"), "attachment",
                     py.make_bytes(std::move(attachment)));
  } catch (...) {
    program.end_source(current_failure());
  }
}

std::string Engine::take_result() { return std::move(program_->result); }

Progress Engine::advance(std::int64_t fuel) {
  Program& program = *program_;
  if (!program.running) return Progress::Done;
  const Usage::Turn turn{program.budgets};
  try {
    if (program.py.advance(fuel) == python::Progress::Paused) {
      program.note_skipped_lines();
      return Progress::Paused;
    }
    const python::Value result = program.py.take_result();
    if (const auto* bytes = result.as<python::Bytes>()) program.result = bytes->data;
    const auto& uncaught = program.py.uncaught();
    program.end_source(uncaught ? std::optional{failure_of(*uncaught)} : std::nullopt);
  } catch (...) {
    program.end_source(current_failure());
  }
  return Progress::Done;
}

std::size_t Engine::shut_down() {
  program_->runtime.forget_graphs();
  return program_->py.shut_down();
}

void Engine::stop() {
  if (!program_->running) return;
  program_->end_source(Failure{.kind = FailureKind::Stopped,
                               .message = "The run was stopped",
                               .span = program_->py.user_span()});
}

report::Report Engine::take_report() { return program_->sink.take_delta(); }

std::vector<Callable> Engine::callables() { return find_callables(program_->py); }

report::GraphView Engine::graph_view(const GraphRequest& request) {
  const Optimized shown = program_->graph_for(request);
  return view_of(*shown.graph, program_->traced_for(request).capture_count, shown.rewrites,
                 program_->options_for(request));
}

std::string Engine::graph_def_text(const GraphRequest& request) {
  return formats::graph_def_text(*program_->graph_for(request).graph);
}

void Engine::give_file(const std::string& path, std::string_view bytes) {
  const BudgetScope scope{program_->budgets};
  program_->py.state<files::ProgramFiles>().give(path, bytes);
}

std::vector<files::WrittenFile> Engine::written_files() {
  auto& own = program_->py.state<files::ProgramFiles>();
  return own.has_written() ? own.written() : std::vector<files::WrittenFile>{};
}

std::string Engine::read_file(const std::string& path) {
  return program_->py.state<files::ProgramFiles>().read(path);
}

}  // namespace tracelab
