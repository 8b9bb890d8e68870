#pragma once

#include <tensorflow/c/c_api.h>

#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "operation.h"
#include "serving/model.h"

namespace tracelab::c_api {

// What a TF_Graph shares with its sessions. Safe from several threads.
class GraphContents {
 public:
  // The graph at one time, as a model's meta graph.
  struct Version {
    std::shared_ptr<const serving::Model> model;
    std::vector<std::string> tags;
    std::size_t operation_count = 0;

    [[nodiscard]] const formats::Message& graph_def() const;
  };

  // These two change nothing if they fail. Only an empty graph can take a model.
  void import(const formats::Message& graph_def, std::string_view prefix);
  void take_model(std::shared_ptr<const serving::Model> model, std::vector<std::string> tags);

  // Its model is null while the graph is empty.
  [[nodiscard]] Version version() const;
  // Null when there is none.
  [[nodiscard]] TF_Operation* find(std::string_view name) const;
  [[nodiscard]] TF_Operation* at(std::size_t position) const;

 private:
  void advance_to(Version next);

  mutable std::mutex mutex_;
  Version version_;
  std::vector<std::unique_ptr<TF_Operation>> operations_;
  std::unordered_map<std::string_view, TF_Operation*> by_name_;
};

}  // namespace tracelab::c_api

struct TF_Graph {
  std::shared_ptr<tracelab::c_api::GraphContents> contents;
};
