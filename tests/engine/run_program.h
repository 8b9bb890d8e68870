#pragma once

#include <string>
#include <utility>

#include "base/thread_pool.h"
#include "engine/engine.h"

namespace tracelab {

// A live program for a test. Each run() gives what changed in the report.
class TestProgram {
 public:
  explicit TestProgram(EngineOptions options = {}) : engine{std::move(options), pool} {}

  report::Report run(const std::string& source) {
    engine.submit(source);
    while (engine.advance(10'000) == Progress::Paused) {
    }
    return engine.take_report();
  }

  ThreadPool pool{1};
  Engine engine;
};

inline report::Report run_program(std::string source, EngineOptions options = {}) {
  return TestProgram{std::move(options)}.run(std::move(source));
}

inline std::string output_of(const report::Report& report) {
  std::string text;
  for (const report::OutputPiece& piece : report.output) text += piece.text;
  return text;
}

}  // namespace tracelab
