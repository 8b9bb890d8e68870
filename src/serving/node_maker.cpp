#include "serving/node_maker.h"

#include <algorithm>
#include <utility>

#include "base/budget.h"
#include "base/error.h"
#include "base/usage.h"
#include "formats/attr_values.h"
#include "graph/core_ops.h"
#include "graph/op_schema.h"
#include "graph/shape_context.h"
#include "serving/foreign_ops.h"
#include "serving/node_checks.h"
#include "serving/node_def.h"
#include "serving/ops/registry.h"

namespace tracelab::serving {
namespace {

// About how many operations it takes to import one.
constexpr std::int64_t kWorkOfNode = 10'000;

bool runs_functions(const OpDef& op) {
  return ops::is_call(op) || ops::is_if(op) || ops::is_case(op) || ops::is_while(op);
}

// Which ops have state is for Tracelab's own ops to say: to TensorFlow, a table has none.
const OpDef& stateful_form(const OpDef& op) {
  if (ops::is_call(op)) return ops::kStatefulPartitionedCall;
  if (ops::is_if(op)) return ops::kIf;
  return ops::is_case(op) ? ops::kCase : ops::kWhile;
}

// What the usual names of attributes suggest for an op that Tracelab does not know.
std::vector<std::int64_t> guessed_output_types(const formats::Message& node, int count) {
  for (const std::string_view name : {"Tout", "out_type", "output_type", "dtype", "T"}) {
    const formats::Message& value = attr_of(node, name);
    if (value.has("type")) return std::vector<std::int64_t>(count, value.integer("type"));
  }
  return {};
}

// A Halt reads "Tracelab does not support <feature>".
std::string_view feature_in(std::string_view message) {
  constexpr std::string_view kLead = " support ";
  if (message.contains(kLead)) message.remove_prefix(message.find(kLead) + kLead.size());
  return message.substr(0, message.size() - (message.ends_with('.') ? 1 : 0));
}

}  // namespace

NodeId NodeMaker::add(Node node, const OpDef& op, Attrs attrs) {
  node.op = &op;
  node.attrs = std::move(attrs);
  complete(node);
  return append(std::move(node));
}

NodeId NodeMaker::add_input(std::string name, TensorSpec spec) {
  Attrs attrs{{"dtype", spec.dtype}, {"shape", spec.shape}};
  graph_.inputs.push_back(append({.op = &ops::kPlaceholder,
                                  .name = std::move(name),
                                  .attrs = std::move(attrs),
                                  .outputs = {std::move(spec)}}));
  return graph_.inputs.back();
}

NodeId NodeMaker::add_defined(Node node, const Item& item) {
  if (referents_.function_def(item.op) != nullptr) return add_direct_call(std::move(node), item);
  const OpDef* op = find_model_op(item.op);
  auto [attrs, lack] = read_node_attrs(*item.definition, op, referents_);
  node.attrs = std::move(attrs);
  if (op == nullptr) return add_foreign(std::move(node), item, concat(item.op));
  if (op == &ops::kPlaceholder) {
    throw Error{ErrorKind::InvalidArgument,
                concat("The placeholder '", item.name, "' is needed, but has no value."),
                concat("Give a value for ", item.name, ":0.")};
  }
  if (op->kernel == nullptr && !runs_functions(*op)) {
    lack = "outside a tf.cond or tf.while_loop of the usual form";
  }
  try {
    if (lack.empty()) return add_known(node, item, *op);
  } catch (const Halt& halt) {
    if (halt.reason != HaltReason::Unsupported) throw;
    lack = feature_in(halt.message);
  } catch (Error& error) {
    // It may be due to a wrong guess, and the graph cannot run anyway.
    if (!first_lack_.empty()) return add_foreign(std::move(node), item, first_lack_);
    error.kind = ErrorKind::InvalidArgument;
    error.message += concat(" (in the graph's node '", item.name, "')");
    error.fix.clear();
    throw;
  }
  return add_foreign(std::move(node), item, concat(item.op, " (", lack, ")"));
}

NodeId NodeMaker::add_known(Node& node, const Item& item, const OpDef& op) {
  std::size_t position = 0;
  for (const ArgSchema& argument : op.schema().inputs()) {
    for (const std::int64_t type : argument_types(*item.definition, argument)) {
      if (position < node.inputs.size()) {
        learn_dtype(node.inputs[position++], dtype_standing_for(type));
      }
    }
  }
  // This also refuses an absurd number of outputs.
  output_types(*item.definition);
  node.op = &op;
  if (op.schema().find_attr(kStateAttr) != nullptr) {
    node.attrs.set(kStateAttr, referents_.state_of(*item.definition, node.attrs));
  }
  adapt_control_flow(node);
  complete(node);
  if (attr_of(*item.definition, formats::kGradientAttr)
          .text("s")
          .starts_with(formats::kCustomGradient)) {
    formats::mark_lost_gradient(graph_, node, node.attrs);
  }
  return append(std::move(node));
}

// TensorFlow's If takes any tensor for its truth, and its While may say nothing of shapes.
void NodeMaker::adapt_control_flow(Node& node) {
  if (ops::is_if(*node.op) && !node.inputs.empty() &&
      graph_.spec(node.inputs[0]).dtype != DType::Bool) {
    node.inputs[0] = {
        add({.name = node.name + "/ToBool", .inputs = {node.inputs[0]}}, *find_model_op("ToBool")),
        0};
    node.attrs.set("Tcond", DType::Bool);
  }
  if (ops::is_while(*node.op)) {
    const auto* shapes = std::get_if<std::vector<PartialShape>>(node.attrs.find("output_shapes"));
    if (shapes == nullptr || shapes->empty()) {
      node.attrs.set("output_shapes", std::vector<PartialShape>(node.inputs.size()));
    }
  }
}

// TensorFlow 1 used a function's name as an op.
NodeId NodeMaker::add_direct_call(Node node, const Item& item) {
  const GraphRef callee = referents_.function(item.op);
  if (callee == nullptr) {
    return add_foreign(std::move(node), item, concat(item.op, " (a recursive function)"));
  }
  for (std::size_t index = 0; index < std::min(node.inputs.size(), callee->inputs.size());
       ++index) {
    learn_dtype(node.inputs[index], callee->spec({callee->inputs[index], 0}).dtype);
  }
  return add(std::move(node), ops::kPartitionedCall,
             {{"f", callee}, {"Tout", dtypes_at(*callee, callee->outputs)}});
}

NodeId NodeMaker::add_foreign(Node node, const Item& item, std::string lack) {
  std::vector<std::int64_t> types =
      output_types(*item.definition)
          .value_or(guessed_output_types(*item.definition, item.outputs_read));
  types.resize(std::max<std::size_t>(types.size(), item.outputs_read));
  node.outputs.clear();
  for (const std::int64_t type : types) node.outputs.push_back({.dtype = dtype_standing_for(type)});
  if (first_lack_.empty()) first_lack_ = lack;
  make_foreign(node, concat(item.definition->text("op")), std::move(lack));
  return append(std::move(node));
}

void NodeMaker::learn_dtype(Output output, DType dtype) {
  Node& node = graph_.nodes[output.node];
  if (!first_lack_.empty() && is_foreign(node)) node.outputs[output.index].dtype = dtype;
}

void NodeMaker::complete(Node& node) const {
  node.op->schema().complete(node.attrs, dtypes_at(graph_, node.inputs));
  check_node(node);
  if (runs_functions(*node.op) && !node.op->has(Trait::Stateful) &&
      std::ranges::any_of(node.functions(), [](const GraphRef& f) { return is_stateful(*f); })) {
    node.op = &stateful_form(*node.op);
  }
  node.outputs = ShapeContext::infer(graph_, node);
}

NodeId NodeMaker::append(Node node) {
  if (std::ssize(graph_.nodes) >= current_budgets().graph_nodes) {
    exceed_budget("graphNodes", current_budgets().graph_nodes);
  }
  count_work(kWorkOfNode);
  graph_.nodes.push_back(std::move(node));
  return static_cast<NodeId>(graph_.nodes.size() - 1);
}

}  // namespace tracelab::serving
