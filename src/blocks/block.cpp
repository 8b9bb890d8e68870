#include "blocks/block.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/error.h"
#include "blocks/flow.h"
#include "execute/plan.h"
#include "execute/routine.h"
#include "ops/elementwise.h"
#include "ops/variables.h"
#include "tensor/printing.h"
#include "trace/runtime.h"

namespace tracelab::blocks {
namespace {

constexpr std::int64_t kShownElements = 6;

std::string type_text(const TensorSpec& spec) {
  return concat(name_of(spec.dtype), to_string(spec.shape));
}

report::Glimpse glimpse_of(const Tensor& tensor) {
  report::Glimpse glimpse{.type = type_text(tensor.spec()), .size = tensor.size(), .elements = {}};
  for (std::int64_t i = 0; is_plain(tensor.dtype()) && i < std::min(tensor.size(), kShownElements);
       ++i) {
    glimpse.elements.push_back(scalar_str(tensor, i));
  }
  return glimpse;
}

bool is_described_by(const Tensor& tensor, const TensorSpec& spec) {
  return tensor.dtype() == spec.dtype && tensor.shape() == spec.shape.dims();
}

void expect_derivative_of(const TensorSpec& value, const Tensor& derivative, const Block& block,
                          std::string_view role) {
  if (is_described_by(derivative, value)) return;
  fail(ErrorKind::Value, "The ", role, " of the block '", block.name(), "' is ", type_text(value),
       ", but its derivative is ", type_text(derivative.spec()));
}

Tensors flow_to_end(Runtime& runtime, Flow& flow) {
  runtime.run_to_end([&flow](std::int64_t& fuel) { return flow.advance(fuel); });
  return flow.take_results();
}

}  // namespace

void Network::expect_idle() const {
  if (!is_flowing && !runtime().is_tracing()) return;
  throw Error{ErrorKind::Runtime, "Blocks cannot be run or linked inside a traced function",
              "Do so outside: each block traces its own function."};
}

Block::Block(Network& network, Definition definition)
    : network_{network},
      definition_{std::move(definition)},
      id_{network.runtime().sink().add_block(name(), network.runtime().user_span())} {}

// The report keeps the links, so that it can still show a network that is gone.
Block::~Block() {
  for (const Direction direction : {kForward, kBackward}) {
    for (const auto& link : links_[direction]) {
      link->target[direction]->remove_link(*link);
      if (direction == kForward) link->target[direction]->is_fed_by_links_ = false;
    }
  }
}

report::Block& Block::shown() const { return network_.runtime().sink().edit_block(id_); }

void Block::link_forward(Block& next) {
  network_.expect_idle();
  const auto refuse = [&](std::string_view reason) {
    fail(ErrorKind::Value, "A link from '", name(), "' to '", next.name(), "' ", reason);
  };
  if (std::ranges::contains(next.reach(kForward), this)) refuse("would close a cycle");
  for (const auto& link : links_[kForward]) {
    if (link->target[kForward] == &next) refuse("exists already");
  }
  next.links_[kBackward].push_back(
      links_[kForward].emplace_back(std::make_shared<Link>(Link{{&next, this}, {}})));
  next.show_links();
  next.forget_beyond(kForward);
}

void Block::unlink_forward(Block& next) {
  network_.expect_idle();
  const auto found = std::ranges::find(links_[kForward], &next,
                                       [](const auto& link) { return link->target[kForward]; });
  if (found == links_[kForward].end()) {
    fail(ErrorKind::Value, "There is no link from '", name(), "' to '", next.name(), "'");
  }
  next.remove_link(**found);
  links_[kForward].erase(found);
  next.show_links();
  next.forget_beyond(kForward);
}

void Block::remove_link(const Link& link) {
  for (auto& links : links_)
    std::erase_if(links, [&](const auto& each) { return each.get() == &link; });
}

void Block::show_links() {
  std::vector<std::int32_t>& previous = shown().previous;
  previous.clear();
  for (const auto& link : links_[kBackward]) previous.push_back(link->target[kBackward]->id_);
}

std::vector<Block*> Block::reach(Direction direction) {
  std::vector<Block*> blocks{this};
  std::set<std::int32_t> seen;
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    for (const auto& link : blocks[i]->links_[direction]) {
      if (seen.insert(link->target[direction]->id_).second)
        blocks.push_back(link->target[direction]);
    }
  }
  return blocks;
}

void Block::forget_beyond(Direction direction) {
  for (Block* block : reach(direction)) {
    // Derivatives are of the outputs, and go with them.
    for (const Direction stale : {direction, kBackward}) {
      block->has_run_[stale] = false;
      for (const auto& link : block->links_[stale]) link->waiting[stale] = {};
    }
    block->derivatives_.clear();
    block->variable_derivatives_.clear();
    block->shown().backward.reset();
    if (direction == kBackward) continue;
    block->inputs_.clear();
    block->results_.clear();
    block->shown().forward.reset();
  }
}

Tensor Block::transform(Tensors inputs) {
  Flow flow{*this, kForward, std::move(inputs)};
  return flow_to_end(network_.runtime(), flow)[0];
}

Tensors Block::differentiate(Tensor initial) {
  Flow flow{*this, kBackward, initial ? Tensors{std::move(initial)} : Tensors{}};
  return flow_to_end(network_.runtime(), flow);
}

BlockGraphs& Block::graphs_for(const Tensors& inputs) {
  for (const auto& graphs : traces_) {
    if (std::ranges::equal(inputs, graphs->inputs(), is_described_by)) return *graphs;
  }
  std::vector<TensorSpec> specs;
  for (const Tensor& input : inputs) specs.push_back(input.spec());
  return *traces_.emplace_back(
      std::make_unique<BlockGraphs>(network_.differentiator, definition_, std::move(specs)));
}

Block::Call Block::begin_transform(Tensors inputs, bool is_fed_by_links) {
  graphs_ = &graphs_for(inputs);
  is_fed_by_links_ = is_fed_by_links;
  if (saves.inputs) inputs_ = inputs;
  return {graphs_->forward(), std::move(inputs)};
}

Tensors Block::end_transform(Tensors results, int thread) {
  const Tensor output = results[0];
  output_spec_ = output.spec();
  results_ = std::move(results);
  if (!saves.transformed) results_[0] = {};
  has_run_[kForward] = true;
  shown().forward = {thread, {glimpse_of(output)}};
  return {output};
}

Block::Call Block::begin_derivative(const Tensors& upstreams) {
  if (!has_run_[kForward]) {
    throw Error{ErrorKind::Runtime,
                concat("The block '", name(), "' has no output to differentiate"),
                "Call transform() first, and again after changing the links that lead to it."};
  }
  Operands terms;
  for (const Tensor& upstream : upstreams) {
    expect_derivative_of(output_spec_, upstream, *this, "output");
    terms.push_back(network_.runtime().eager(upstream));
  }
  if (terms.empty() && !is_float(output_spec_.dtype)) {
    fail(ErrorKind::Type, "The output of the block '", name(), "' is ", type_text(output_spec_),
         ", but only floats can be differentiated");
  }
  Tensors arguments{terms.empty() ? Tensor::full(output_spec_.dtype, output_spec_.shape.dims(), 1)
                    : is_float(output_spec_.dtype) ? ops::add_n(terms).value()
                                                   : upstreams[0]};
  arguments.insert(arguments.end(), inputs_.begin(), inputs_.end());
  arguments.resize(1 + graphs_->inputs().size());
  arguments.insert(arguments.end(), results_.begin(), results_.end());

  ConcreteFunction& backward = graphs_->backward();
  const Graph& graph = *backward.graph();
  for (int i = 0; i < std::ssize(arguments); ++i) {
    if (arguments[i]) continue;
    if (std::ranges::contains(backward.plan()->entry().parameters, i,
                              &Routine::Parameter::argument)) {
      fail(ErrorKind::Runtime, "The derivative of the block '", name(), "' needs its ",
           i <= std::ssize(graphs_->inputs()) ? "input" : "transformed",
           " tensor, which it was told not to save");
    }
    arguments[i] = {graph.spec({graph.inputs[i], 0}).dtype, {0}};
  }
  return {backward, std::move(arguments)};
}

Tensors Block::end_derivative(Tensors results, int thread) {
  const std::vector<TensorSpec>& inputs = graphs_->inputs();
  report::BlockRun run{.thread = thread, .tensors = {}};
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    expect_derivative_of(inputs[i], results[i], *this, "input");
    run.tensors.push_back(glimpse_of(results[i]));
  }
  variable_derivatives_.assign(results.begin() + std::ssize(inputs), results.end());
  results.resize(inputs.size());
  if (saves.derivatives) derivatives_ = results;
  has_run_[kBackward] = true;
  shown().backward = std::move(run);
  return results;
}

void Block::expect_finished(Direction direction, bool is_saved) const {
  if (has_run_[direction] && is_saved) return;
  const std::string problem = concat("The ", direction == kForward ? "output" : "derivatives",
                                     " of the block '", name(), "' will never come: ");
  if (has_run_[direction]) fail(ErrorKind::Runtime, problem, "it was told not to save that");
  const Direction against = direction == kForward ? kBackward : kForward;
  const Block* awaited = this;
  while (true) {
    const auto& links = awaited->links_[against];
    const auto empty =
        std::ranges::find_if(links, [&](const auto& link) { return !link->waiting[direction]; });
    if (empty == links.end()) break;
    awaited = (*empty)->target[against];
  }
  fail(ErrorKind::Runtime, problem, "that takes a new ",
       direction == kForward ? "transform" : "differentiate", "() of '", awaited->name(), "'");
}

Tensor Block::wait_for_transformed() const {
  expect_finished(kForward, static_cast<bool>(transformed()));
  return transformed();
}

const Tensors& Block::wait_for_derivatives() const {
  expect_finished(kBackward,
                  !derivatives_.empty() || (has_run_[kBackward] && graphs_->inputs().empty()));
  return derivatives_;
}

void Block::gradient_descent(double learning_rate) {
  network_.expect_idle();
  if (graphs_ != nullptr && graphs_->variables().empty()) return;
  expect_finished(kBackward, /*is_saved=*/true);
  Runtime& runtime = network_.runtime();
  for (std::size_t i = 0; i < variable_derivatives_.size(); ++i) {
    const Operand step = runtime.eager(variable_derivatives_[i]) * learning_rate;
    runtime.apply(ops::kAssignSubVariableOp, std::array{graphs_->variables()[i], step});
  }
}

}  // namespace tracelab::blocks
