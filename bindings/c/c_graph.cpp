#include <algorithm>
#include <string>

#include "base/error.h"
#include "buffer.h"
#include "formats/message_types.h"
#include "formats/parsing.h"
#include "formats/tensor_proto.h"
#include "graph_contents.h"
#include "serving/importer.h"
#include "serving/node_def.h"
#include "status.h"

struct TF_ImportGraphDefOptions {
  std::string prefix;
};

namespace tracelab::c_api {
namespace {

// What the file recorded, or else what the shape rules find.
PartialShape static_shape(const GraphContents& graph, TF_Output output) {
  if (output.oper == nullptr || output.oper->graph != &graph) {
    fail(ErrorKind::InvalidArgument, "The operation is null, or belongs to another graph.");
  }
  if (output.index < 0 || output.index >= TF_OperationNumOutputs(output.oper)) {
    fail(ErrorKind::OutOfRange, "The node '", output.oper->name, "' has no output ", output.index,
         ".");
  }
  const GraphContents::Version version = graph.version();
  const auto nodes = version.graph_def().values("node");
  const formats::Message& node = nodes[output.oper->position].message;
  const auto recorded = serving::attr_of(node, "_output_shapes").message("list").values("shape");
  if (output.index < std::ssize(recorded))
    return formats::read_shape(recorded[output.index].message);

  serving::Request request{.fetches = {concat(output.oper->name, ":", output.index)}};
  for (const formats::Field& other : nodes) {
    if (serving::is_placeholder(other.message))
      request.feeds.emplace_back(other.message.text("name"));
  }
  const GraphRef part = serving::Importer{version.graph_def()}.subgraph(request, "shape");
  return part->spec(part->outputs[0]).shape;
}

}  // namespace
}  // namespace tracelab::c_api

TF_Graph* TF_NewGraph() { return new TF_Graph{std::make_shared<tracelab::c_api::GraphContents>()}; }
void TF_DeleteGraph(TF_Graph* graph) { delete graph; }

TF_ImportGraphDefOptions* TF_NewImportGraphDefOptions() { return new TF_ImportGraphDefOptions; }
void TF_DeleteImportGraphDefOptions(TF_ImportGraphDefOptions* options) { delete options; }

void TF_ImportGraphDefOptionsSetPrefix(TF_ImportGraphDefOptions* options, const char* prefix) {
  options->prefix = prefix;
}

void TF_GraphImportGraphDef(TF_Graph* graph, const TF_Buffer* graph_def,
                            const TF_ImportGraphDefOptions* options, TF_Status* status) {
  namespace formats = tracelab::formats;
  tracelab::c_api::report_to(status, [&] {
    const std::string_view bytes = tracelab::c_api::bytes_in(graph_def);
    graph->contents->import(formats::parse_binary(formats::kGraphDefType, bytes, "The GraphDef"),
                            options != nullptr ? options->prefix : "");
  });
}

TF_Operation* TF_GraphOperationByName(TF_Graph* graph, const char* name) {
  return graph->contents->find(name);
}

TF_Operation* TF_GraphNextOperation(TF_Graph* graph, size_t* position) {
  TF_Operation* operation = graph->contents->at(*position);
  if (operation != nullptr) ++*position;
  return operation;
}

int TF_GraphGetTensorNumDims(TF_Graph* graph, TF_Output output, TF_Status* status) {
  int rank = -1;
  tracelab::c_api::report_to(
      status, [&] { rank = tracelab::c_api::static_shape(*graph->contents, output).rank(); });
  return rank;
}

void TF_GraphGetTensorShape(TF_Graph* graph, TF_Output output, int64_t* dims, int rank,
                            TF_Status* status) {
  tracelab::c_api::report_to(status, [&] {
    const tracelab::PartialShape shape = tracelab::c_api::static_shape(*graph->contents, output);
    if (shape.rank() != rank) {
      fail(tracelab::ErrorKind::InvalidArgument, "The tensor's rank is ", shape.rank(), ", not ",
           rank, ".");
    }
    std::ranges::copy(shape.dims(), dims);
  });
}
