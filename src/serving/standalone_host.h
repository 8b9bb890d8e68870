#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string_view>

#include "base/thread_pool.h"
#include "execute/plan.h"
#include "graph/host.h"

namespace tracelab::serving {

// A host for graphs that run with no program around them. It prints to the process's streams.
class StandaloneHost final : public Host {
 public:
  explicit StandaloneHost(int threads) : pool_{threads} {}

  ThreadPool& pool() override { return pool_; }
  void print(std::string_view text, report::Stream stream, Span span) override;
  Tensors run(const GraphRef& graph, Tensors inputs) override;

 private:
  std::shared_ptr<const Plan> plan_of(const GraphRef& graph);

  ThreadPool pool_;
  std::mutex planning_;
  std::map<GraphRef, std::shared_ptr<const Plan>> plans_;
};

}  // namespace tracelab::serving
