#pragma once

#include <deque>
#include <vector>

#include "blocks/block.h"

// The parts of a plain neural network.
namespace tracelab::blocks {

// x @ weights, and x + offsets, each with a trainable variable that starts as the tensor.
Definition linear(Runtime& runtime, Tensor weights);
Definition bias(Runtime& runtime, Tensor offsets);
// An op of one input, such as ops::kTanh.
Definition activation(const OpDef& op);
// Of two inputs: the prediction and the target.
Definition mean_squared_error();

// Blocks that are linked one after another.
class Sequential {
 public:
  Sequential(Network& network, std::vector<Definition> definitions);

  // For links to other blocks.
  Block& first() { return blocks_.front(); }
  Block& last() { return blocks_.back(); }

  // The last block's output, and the first block's derivatives.
  Tensor transform(Tensors inputs);
  Tensors differentiate(Tensor initial = {});
  void gradient_descent(double learning_rate);

 private:
  std::deque<Block> blocks_;
};

}  // namespace tracelab::blocks
