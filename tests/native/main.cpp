// The engine as a native program, for running conformance cases under a debugger or sanitizer:
//
//   tracelab_native run [--quiet | --json] [--library-frames] [--files FOLDER] FILE.py
//   tracelab_native graph FILE.py [--function NAME] [--optimized [--no-fusion]]
//
// The program's files are in memory. With --files, its working folder starts as a copy of FOLDER,
// and what it wrote there is copied back.

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "base/thread_pool.h"
#include "engine/engine.h"
#include "report/json.h"

namespace tracelab {
namespace {

constexpr int kThreads = 2;
constexpr std::int64_t kFuel = 100'000;
constexpr int kUsageError = 2;
constexpr int kLeak = 4;

struct CommandLine {
  [[nodiscard]] bool has(std::string_view word) const { return std::ranges::contains(words, word); }
  [[nodiscard]] std::string after(std::string_view flag) const {
    const auto found = std::ranges::find(words, flag);
    return words.end() - found < 2 ? "" : found[1];
  }

  std::vector<std::string> words;
};

void write_text(std::FILE* file, std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), file);
  std::fflush(file);
}

int print_failure(const report::Failure& failure) {
  for (const report::Frame& frame : failure.frames) {
    write_text(stderr, concat("  line ", frame.span.line, ", in ", frame.function, "\n"));
  }
  write_text(stderr, concat("line ", failure.span.line, ": ", failure.type, ": ", failure.message,
                            "\n", failure.fix, "\n"));
  return failure.kind == report::FailureKind::Unsupported ? 3 : 1;
}

int print_graph(Engine& engine, const report::Report& report, const CommandLine& command) {
  const std::string name = command.after("--function");
  const auto last =
      std::find_if(report.traces.rbegin(), report.traces.rend(), [&](const auto& trace) {
        return name.empty() || report.functions[trace.function].name == name;
      });
  if (last == report.traces.rend()) return kUsageError;
  GraphRequest request{.trace = last->id, .optimized = command.has("--optimized")};
  if (command.has("--no-fusion")) request.disabled_passes = {"fusion"};
  write_text(stdout, engine.graph_def_text(request));
  return 0;
}

void copy_in(Engine& engine, const std::filesystem::path& folder) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
    if (!entry.is_regular_file()) continue;
    std::ifstream file{entry.path(), std::ios::binary};
    engine.give_file(entry.path().lexically_relative(folder),
                     std::string{std::istreambuf_iterator<char>{file}, {}});
  }
}

void copy_out(Engine& engine, const std::filesystem::path& folder) {
  for (const files::WrittenFile& file : engine.written_files()) {
    if (file.path.starts_with('/')) continue;
    std::filesystem::create_directories((folder / file.path).parent_path());
    std::ofstream{folder / file.path, std::ios::binary} << engine.read_file(file.path);
  }
}

int run(const CommandLine& command) {
  const auto path =
      std::ranges::find_if(command.words, [](const auto& word) { return word.ends_with(".py"); });
  std::ifstream file{path == command.words.end() ? "" : *path};
  if (!file) {
    write_text(stderr, "usage: tracelab_native run|graph FILE.py\n");
    return kUsageError;
  }

  ThreadPool pool{kThreads};
  Engine engine{{.show_library_frames = command.has("--library-frames")}, pool};
  if (command.has("--files")) copy_in(engine, command.after("--files"));
  engine.submit({std::istreambuf_iterator<char>{file}, {}});
  while (engine.advance(kFuel) == Progress::Paused) {
  }
  if (command.has("--files")) copy_out(engine, command.after("--files"));
  const report::Report report = engine.take_report();

  if (command.has("--json")) {
    write_text(stdout, to_json(report) + "\n");
  } else if (command.has("run")) {
    for (const report::OutputPiece& piece : report.output) {
      write_text(piece.stream == report::Stream::Stdout ? stdout : stderr, piece.text);
    }
  }
  int status = report.failure ? print_failure(*report.failure) : 0;
  if (status == 0 && command.has("graph")) status = print_graph(engine, report, command);
  const std::size_t leaks = engine.shut_down();
  if (leaks == 0) return status;
  write_text(stderr, concat(leaks, " Python objects outlived the program\n"));
  return kLeak;
}

}  // namespace
}  // namespace tracelab

int main(int count, char** words) { return tracelab::run({{words + 1, words + count}}); }
