#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "autodiff/backward_function.h"

namespace tracelab::autodiff {

// A function's graph, made to return what its gradient reads after its own results.
struct CallDerivative {
  GraphRef forward;
  // Each is seeded for more outputs than the one before. Only the gradient of a gradient has any
  // use for those after the first.
  std::vector<BackwardFunction> backwards;

  // The first that is seeded for all of `outputs`, or null.
  [[nodiscard]] const BackwardFunction* backward_for(const std::vector<std::size_t>& outputs) const;
};

// What one program's tapes share: the derivatives of its functions, each made once.
class Differentiator {
 public:
  explicit Differentiator(Runtime& runtime) : runtime_{runtime} {}

  [[nodiscard]] Runtime& runtime() const { return runtime_; }

  const CallDerivative& derive(const GraphRef& graph, const std::vector<std::size_t>& outputs);
  // For a call that runs at once, and so cannot be made to keep more later.
  const CallDerivative& derive_ahead(const GraphRef& graph, bool to_any_order);
  // The derivative whose forward graph this is, or null.
  [[nodiscard]] const CallDerivative* derivative_with(const GraphRef& forward) const;

  // "__backward_f_12" for the role "backward" and the graph "__inference_f_7".
  std::string name_after(std::string_view role, const Graph& graph);

 private:
  struct Key {
    GraphRef graph;
    std::vector<std::size_t> outputs;
    bool to_any_order = false;

    friend auto operator<=>(const Key&, const Key&) = default;
  };

  const CallDerivative& find_or_make(const Key& key);

  Runtime& runtime_;
  std::map<Key, CallDerivative> derivatives_;
  std::map<const Graph*, const CallDerivative*> by_forward_;
};

}  // namespace tracelab::autodiff
