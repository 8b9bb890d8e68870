#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "graph/graph.h"

namespace tracelab {

class Context;

// A tensor as a program holds it: an eager value, or an output of a node in a graph. Code written
// on operands runs eagerly and builds graphs alike.
class Operand {
 public:
  // No tensor.
  Operand();
  Operand(Context& context, Tensor value, std::uint64_t serial);
  Operand(Context& context, GraphRef graph, Output output);
  Operand(const Operand&);
  Operand(Operand&&) noexcept;
  Operand& operator=(const Operand&);
  Operand& operator=(Operand&&) noexcept;
  ~Operand();

  explicit operator bool() const { return context_ != nullptr; }
  [[nodiscard]] Context& context() const { return *context_; }
  [[nodiscard]] bool is_symbolic() const { return graph_ != nullptr; }

  [[nodiscard]] DType dtype() const;
  [[nodiscard]] PartialShape shape() const;
  [[nodiscard]] TensorSpec spec() const;
  // Of an eager operand.
  [[nodiscard]] const Tensor& value() const { return value_; }
  // The eager value, or what tf.get_static_value finds, or no tensor.
  [[nodiscard]] Tensor static_value() const;
  // Of a symbolic operand. The node moves when the graph grows.
  [[nodiscard]] const GraphRef& graph() const { return graph_; }
  [[nodiscard]] Output output() const { return output_; }
  [[nodiscard]] const Node& node() const { return graph_->nodes[output_.node]; }

  // Tells operands apart where their values cannot: x and tf.stop_gradient(x) share a buffer.
  struct Id {
    const Graph* graph;
    std::uint64_t number;

    friend auto operator<=>(const Id&, const Id&) = default;
  };
  [[nodiscard]] Id id() const;

 private:
  Context* context_ = nullptr;
  Tensor value_;
  std::uint64_t serial_ = 0;
  GraphRef graph_;
  Output output_;
};

using Operands = std::vector<Operand>;

// Applies ops: at once, or by adding nodes to the graph that is being traced.
class Context {
 public:
  virtual ~Context() = default;

  // The node is called `name`, or after its op, within the current name scope and made unique.
  // A name that ends in "/", as a NameScope's does, is taken as it is.
  virtual Operands apply(const OpDef& op, std::span<const Operand> inputs, Attrs attrs = {},
                         std::string_view name = {}) = 0;
  // An eager operand, or a Const node.
  virtual Operand constant(Tensor value, std::string_view name = {}) = 0;

  // Enters the scope `name` and returns the one to go back to. Names are as for apply().
  virtual std::string enter_name_scope(std::string_view name) = 0;
  virtual void leave_name_scope(std::string outer) = 0;
  // "outer/inner/", or "" at the top.
  [[nodiscard]] virtual const std::string& name_scope() const = 0;
};

class NameScope {
 public:
  NameScope(Context& context, std::string_view name);
  ~NameScope();
  NameScope(const NameScope&) = delete;
  NameScope& operator=(const NameScope&) = delete;

  // Pass this to apply() to give a node the scope's own name.
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  Context& context_;
  std::string outer_;
  std::string name_;
};

// Applies an op that has inputs, and returns its first output.
Operand apply(const OpDef& op, std::initializer_list<Operand> inputs, Attrs attrs = {},
              std::string_view name = {});

}  // namespace tracelab
