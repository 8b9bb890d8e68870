#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "blocks/block_graphs.h"
#include "report/report.h"

namespace tracelab::blocks {

enum Direction : std::uint8_t { kForward, kBackward };

// What the blocks of one program share.
struct Network {
  explicit Network(autodiff::Differentiator& shared) : differentiator{shared} {}

  // Blocks cannot be run or relinked from inside a block's function, or while tracing.
  void expect_idle() const;
  [[nodiscard]] Runtime& runtime() const { return differentiator.runtime(); }

  autodiff::Differentiator& differentiator;
  bool is_flowing = false;
};

// A function with links to others. Outputs flow forward along the links, and derivatives back.
//
//   Block square{network, {"square", [](auto in) { return in[0] * in[0]; }}};
//   Block squash{network, activation(ops::kTanh)};
//   square.link_forward(squash);
//   square.transform({x});
//   squash.differentiate();
//   const Tensor slope = square.wait_for_derivatives()[0];
class Block {
 public:
  Block(Network& network, Definition definition);
  // Unlinks it.
  ~Block();
  Block(const Block&) = delete;
  Block& operator=(const Block&) = delete;

  // A link that exists already, or would close a cycle, is a ValueError.
  void link_forward(Block& next);
  void unlink_forward(Block& next);
  void link_backward(Block& previous) { previous.link_forward(*this); }
  void unlink_backward(Block& previous) { previous.unlink_forward(*this); }

  // Each runs this block, and then every block beyond it that has all it needs; see Flow.
  Tensor transform(Tensors inputs);
  // Gives a derivative for each input. Without `initial`, it starts from ones.
  Tensors differentiate(Tensor initial = {});

  // Of the latest run. There is no tensor, and none in a list, unless it has run and saves them.
  [[nodiscard]] const Tensors& inputs() const { return inputs_; }
  [[nodiscard]] Tensor transformed() const { return results_.empty() ? Tensor{} : results_[0]; }
  [[nodiscard]] const Tensors& derivatives() const { return derivatives_; }
  // All that could run has run, so where these would have to wait they raise a RuntimeError.
  [[nodiscard]] Tensor wait_for_transformed() const;
  [[nodiscard]] const Tensors& wait_for_derivatives() const;

  // The handles of the trainable variables that the latest transform used, and their derivatives.
  [[nodiscard]] Operands variables() const {
    return graphs_ != nullptr ? graphs_->variables() : Operands{};
  }
  [[nodiscard]] const Tensors& variable_derivatives() const { return variable_derivatives_; }
  void gradient_descent(double learning_rate);

  [[nodiscard]] const std::string& name() const { return definition_.name; }

  // What it holds on to, from its next run on.
  struct Saves {
    bool inputs = true;
    bool transformed = true;
    bool derivatives = true;
  } saves;

 private:
  friend class Flow;

  // By direction: where the link leads, and what waits on it for that block's next run.
  struct Link {
    std::array<Block*, 2> target;
    std::array<Tensor, 2> waiting;
  };

  struct Call {
    ConcreteFunction& function;
    Tensors arguments;
  };

  BlockGraphs& graphs_for(const Tensors& inputs);
  Call begin_transform(Tensors inputs, bool is_fed_by_links);
  Call begin_derivative(const Tensors& upstreams);
  // These take the call's results, and return what goes along the links.
  Tensors end_transform(Tensors results, int thread);
  Tensors end_derivative(Tensors results, int thread);

  // Itself, and all that its links lead to.
  std::vector<Block*> reach(Direction direction);
  // Drops the results that a new run from here makes stale.
  void forget_beyond(Direction direction);
  void remove_link(const Link& link);
  void show_links();
  void expect_finished(Direction direction, bool is_saved) const;
  [[nodiscard]] report::Block& shown() const;

  Network& network_;
  Definition definition_;
  std::int32_t id_;
  // By the direction in which they leave, in link order.
  std::array<std::vector<std::shared_ptr<Link>>, 2> links_;
  std::vector<std::unique_ptr<BlockGraphs>> traces_;

  // The rest is of the latest run.
  std::array<bool, 2> has_run_{};
  bool is_fed_by_links_ = false;
  BlockGraphs* graphs_ = nullptr;
  Tensors inputs_;
  TensorSpec output_spec_;
  // The output, and then what the derivative needs of the values in between.
  Tensors results_;
  Tensors derivatives_;
  Tensors variable_derivatives_;
};

}  // namespace tracelab::blocks
