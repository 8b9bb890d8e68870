#pragma once

#include <tensorflow/c/c_api.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace tracelab::c_api {
class GraphContents;
}

struct TF_Operation {
  const tracelab::c_api::GraphContents* graph = nullptr;
  // Among the graph's operations.
  std::size_t position = 0;
  std::string name;
  std::string type;
  std::string device;
  std::vector<TF_Output> inputs;
  std::vector<TF_Operation*> controls;
  // DataTypes.
  std::vector<std::int64_t> outputs;
};
