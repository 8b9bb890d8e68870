#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "execute/execution.h"
#include "graph/host.h"
#include "optimize/optimizer.h"
#include "serving/importer.h"
#include "serving/model.h"

namespace tracelab::serving {

using NamedTensors = std::map<std::string, Tensor, std::less<>>;

// What to run, with a value for each of its feeds.
struct Call {
  Request request;
  Tensors values;
  // What errors call the feeds, if not by their tensors' names.
  std::vector<std::string> keys{};
};

// Feeds the signature's inputs and fetches its outputs, both in order of key.
Request request_of(const Signature& signature);
// The same with values by key. A wrong or missing key is an InvalidArgument error that says what
// the signature takes.
Call call_of(const Signature& signature, const NamedTensors& inputs);

// One meta graph of a model, with its variables and tables.
class Session {
 public:
  // Cheap: nothing is restored yet, so graphs can be viewed even if the variables are damaged.
  Session(std::shared_ptr<const Model> model, std::span<const std::string> tags,
          OptimizerOptions options = {});
  ~Session();

  [[nodiscard]] const MetaGraph& meta_graph() const;

  // As imported, with any ops that Tracelab lacks (see foreign_ops.h). What a call runs is
  // optimize() of it.
  GraphRef graph(const Request& request, std::string_view name = "model");

  // Restores the variables and runs the init op; it must be done before the first call. Like
  // Execution::advance, it returns false when the fuel is spent, and goes on when it is called
  // again with the same host. After an error it starts anew.
  bool load(Host& host, std::int64_t& fuel);
  // The execution's results are the fetches. The plan is made once for each request. A request
  // that needs ops that Tracelab lacks halts here, and names them all. A value that does not fit
  // its feed is an InvalidArgument error.
  Execution start(Call call, Host& host);

  // These two run to the end, load if need be, and are safe from several threads at once.
  void load(Host& host);
  Tensors run(Call call, Host& host);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tracelab::serving
