#include "serving/node_checks.h"

#include <algorithm>
#include <span>
#include <vector>

#include "graph/core_ops.h"
#include "graph/op_schema.h"
#include "ops/shape_rules.h"

namespace tracelab::serving {
namespace {

void expect_dtypes(std::span<const DType> found, std::span<const DType> wanted,
                   const Graph& function, std::string_view verb) {
  if (std::ranges::equal(found, wanted)) return;
  const auto text = [](std::span<const DType> dtypes) {
    return concat("(", join(dtypes, ", ", name_of), ")");
  };
  ops::reject("The function ", function.name, " ", verb, " ", text(found), " instead of ",
              text(wanted), ".");
}

void check_function(const Graph& function, std::span<const DType> inputs,
                    std::span<const DType> outputs) {
  std::vector<DType> dtypes;
  dtypes.reserve(function.inputs.size());
  for (const NodeId input : function.inputs) dtypes.push_back(function.spec({input, 0}).dtype);
  expect_dtypes(dtypes, inputs, function, "takes");
  expect_dtypes(dtypes_at(function, function.outputs), outputs, function, "returns");
}

void check_loop(const Node& node) {
  const auto& dtypes = node.attrs.get<std::vector<DType>>("T");
  const DType truth = DType::Bool;
  check_function(*node.attrs.get<GraphRef>("cond"), dtypes, {&truth, 1});
  check_function(*node.attrs.get<GraphRef>("body"), dtypes, dtypes);
  const auto& shapes = node.attrs.get<std::vector<PartialShape>>("output_shapes");
  if (shapes.size() != dtypes.size()) {
    ops::reject("A loop has ", dtypes.size(), " variables, but ", shapes.size(), " shapes.");
  }
}

void check_call(const Node& node) {
  const std::vector<GraphRef> functions = node.functions();
  if (functions.empty()) ops::reject("A Case needs a branch.");
  for (const GraphRef& function : functions) {
    check_function(*function, node.attrs.get<std::vector<DType>>("Tin"),
                   node.attrs.get<std::vector<DType>>("Tout"));
  }
}

void check_list_lengths(const Node& node) {
  const std::string_view name = node.op->name;
  if (name == "Unpack" || name == "StringJoin" || name.starts_with("ParseExample")) return;
  const OpSchema& schema = node.op->schema();
  for (const auto arguments : {schema.inputs(), schema.outputs()}) {
    for (const ArgSchema& argument : arguments) {
      if (argument.length_attr != nullptr && argument.length(node.attrs) < 1) {
        ops::reject(node.op->name, " needs at least one tensor as its '", argument.name, "'.");
      }
    }
  }
}

}  // namespace

std::vector<DType> dtypes_at(const Graph& graph, std::span<const Output> outputs) {
  std::vector<DType> dtypes;
  dtypes.reserve(outputs.size());
  for (const Output output : outputs) dtypes.push_back(graph.spec(output).dtype);
  return dtypes;
}

void check_node(const Node& node) {
  check_list_lengths(node);
  if (ops::is_while(*node.op)) {
    check_loop(node);
  } else if (node.op->kernel == nullptr) {
    check_call(node);
  } else if (node.is(ops::kConst) &&
             node.attrs.get<Tensor>("value").dtype() != node.attrs.get<DType>("dtype")) {
    ops::reject("A constant's value is not of its dtype.");
  }
}

}  // namespace tracelab::serving
