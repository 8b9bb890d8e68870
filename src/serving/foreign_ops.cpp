#include "serving/foreign_ops.h"

#include <memory>
#include <set>
#include <utility>

#include "base/error.h"
#include "graph/kernel_context.h"
#include "graph/op_schema.h"

namespace tracelab::serving {
namespace {

constexpr std::string_view kForeignAttr = "_unsupported";

// The node holds its own definition, in an attribute.
class ForeignOp final : public Opaque {
 public:
  ForeignOp(std::string op_name, std::string op_lack)
      : name{std::move(op_name)}, lack{std::move(op_lack)} {}
  ~ForeignOp() override { delete definition.parsed_schema.load(); }

  static const ForeignOp& of(const Attrs& attrs) {
    return static_cast<const ForeignOp&>(*attrs.get<OpaqueRef>(kForeignAttr));
  }

  const std::string name;
  const std::string lack;
  // Stateful, so that no rule folds or merges it.
  const OpDef definition{
      .name = name,
      .inputs = "input: _input_types",
      .outputs = "output: _output_types",
      .attrs = "_input_types: list(type), _output_types: list(type)",
      .traits = Trait::Stateful | Trait::Unordered,
      .kernel = [](KernelContext& op) { refuse_unsupported_ops({of(op.attrs()).lack}); }};
};

void add_lacks(const Graph& graph, std::set<std::string>& lacks) {
  for (const Node& node : graph.nodes) {
    if (is_foreign(node)) lacks.insert(ForeignOp::of(node.attrs).lack);
  }
}

}  // namespace

void make_foreign(Node& node, std::string op_name, std::string lack) {
  const auto op = std::make_shared<ForeignOp>(std::move(op_name), std::move(lack));
  std::vector<DType> dtypes;
  dtypes.reserve(node.outputs.size());
  for (const TensorSpec& output : node.outputs) dtypes.push_back(output.dtype);
  node.op = &op->definition;
  node.attrs.set(kForeignAttr, op);
  node.attrs.set("_output_types", std::move(dtypes));
}

bool is_foreign(const Node& node) { return node.attrs.find(kForeignAttr) != nullptr; }

std::vector<std::string> unsupported_ops(const Graph& graph) {
  std::set<std::string> lacks;
  add_lacks(graph, lacks);
  for (const GraphRef& function : library_of(graph)) add_lacks(*function, lacks);
  return {lacks.begin(), lacks.end()};
}

void refuse_unsupported_ops(const std::vector<std::string>& ops) {
  if (!ops.empty()) unsupported(ops.size() == 1 ? "the op " : "the ops ", join(ops, ", "));
}

}  // namespace tracelab::serving
