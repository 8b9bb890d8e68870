#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/budget.h"
#include "engine/engine.h"
#include "graph/host.h"
#include "serving/session.h"

namespace tracelab::serving {

// The part of a model that is meant: a signature, or else tensors by their names.
struct Entry {
  std::optional<std::string> signature;
  std::vector<std::string> outputs;
};

struct Feed {
  // An input of the signature, or the name of a tensor.
  std::string key;
  Tensor value;
  // Whether numbers of another dtype are cast, as a session in Python does, rather than refused.
  bool converts = false;
};

// What Engine is to a program: one meta graph, run a slice at a time and within budgets. Errors are
// thrown; they end the run, and leave the model usable.
class ModelRunner final : private Host {
 public:
  // The pool must outlive it. Its methods are called in a Usage::Turn, whose budgets hold.
  ModelRunner(std::shared_ptr<const Model> model, std::span<const std::string> tags,
              ThreadPool& pool);

  // Begins to restore the variables and run the init op, unless that is done.
  void start_loading();
  // Begins a call, which loads first if need be.
  void start(const Entry& entry, std::span<const Feed> feeds);
  // The outputs, once it is done.
  std::optional<NamedTensors> advance(std::int64_t fuel);
  // Makes the `advance` at hand return after the op at hand.
  void end_slice();
  void stop();
  // What tf.print wrote since this was last called.
  std::vector<report::OutputPiece> take_printed() { return std::exchange(printed_, {}); }

  // Of `request`, only what concerns the optimizer counts.
  [[nodiscard]] report::GraphView graph_view(const Entry& entry, const GraphRequest& request);
  [[nodiscard]] std::string graph_def_text(const Entry& entry, const GraphRequest& request);

 private:
  ThreadPool& pool() override { return pool_; }
  void print(std::string_view text, report::Stream stream, Span span) override;
  Tensors run(const GraphRef& graph, Tensors inputs) override;
  void count_steps(std::int64_t steps) override;

  Call call_for(const Signature& signature, std::span<const Feed> feeds);
  Call call_for(const std::vector<std::string>& outputs, std::span<const Feed> feeds);
  GraphRef graph_of(const Entry& entry);
  bool work();

  ThreadPool& pool_;
  Session session_;
  // Of the functions that kernels run.
  std::map<GraphRef, std::shared_ptr<const Plan>> plans_;

  // The run at hand. Its call waits here until the model is loaded.
  std::optional<Call> call_;
  std::optional<Execution> execution_;
  std::vector<std::string> output_keys_;
  // What the slice at hand was given, and what is left of that.
  std::int64_t granted_ = 0;
  std::int64_t fuel_ = 0;
  std::int64_t steps_ = 0;
  std::int64_t printed_bytes_ = 0;
  std::vector<report::OutputPiece> printed_;
};

}  // namespace tracelab::serving
