// Graphs on their way into a SavedModel and out of one.
#include <map>
#include <utility>

#include "formats/graph_def.h"
#include "library/tensorflow/_function/compiled_trace.h"
#include "library/tensorflow/_function/function.h"
#include "library/tensorflow/_function/graph_handle.h"
#include "library/tensorflow/_function/message_view.h"
#include "library/tensorflow/_saving/native.h"
#include "serving/foreign_ops.h"
#include "serving/freezing.h"
#include "serving/handle_contents.h"
#include "serving/session.h"
#include "trace/concrete_function.h"
#include "trace/runtime.h"

namespace tracelab::serving::saving {
namespace {

const GraphRef& graph_in(Interpreter& py, const Value& handle) {
  return py.expect<library::GraphHandle>(handle, "a graph").graph;
}

std::vector<std::string> texts_in(Interpreter& py, const Value& values) {
  std::vector<std::string> texts;
  for (const Value& value : py.collect(values)) texts.push_back(py.str(value));
  return texts;
}

Operands captures_in(Interpreter& py, const Value& tensors) {
  Operands captures;
  for (const Value& tensor : py.collect(tensors)) {
    const Operand* operand = library::as_operand(tensor);
    if (operand == nullptr || operand->is_symbolic()) {
      fail(ErrorKind::Value, "The function captures a tensor of another graph, which has no value");
    }
    captures.push_back(*operand);
  }
  return captures;
}

// `args` are self, the feeds and the fetches.
Request request_in(Interpreter& py, Args args) {
  return {.feeds = texts_in(py, args[1]), .fetches = texts_in(py, args[2])};
}

std::string fresh_suffix(Interpreter& py) {
  return concat("_", library::runtime_of(py).next_uid());
}

// Makes imported graphs as good as traced ones. A function's name is unique only in the process
// that traced it, so each gets a new number here.
class Adopter {
 public:
  Value adopt(Interpreter& py, const GraphRef& imported, const Operands& captures = {}) {
    std::vector<TensorSpec> specs;
    for (const Operand& capture : captures) specs.push_back(capture.spec());
    const GraphRef graph = contents_.known_in(imported, specs);
    std::vector<GraphRef> functions = library_of(*graph);
    functions.push_back(graph);
    for (const GraphRef& function : functions) {
      if (renamed_.contains(function)) continue;
      Graph copy = *function;
      const std::size_t end = copy.name.find_last_not_of("0123456789");
      if (end != std::string::npos && copy.name[end] == '_') copy.name.resize(end);
      copy.name += fresh_suffix(py);
      replace_functions(copy, [this](const GraphRef& callee) { return renamed_[callee]; });
      renamed_[function] = std::make_shared<Graph>(std::move(copy));
    }
    return library::wrap_graph(py, renamed_[graph]);
  }

 private:
  HandleContents contents_;
  std::map<GraphRef, GraphRef> renamed_;
};

class GraphSource : public python::Object {
 public:
  static const TypeSpec kType;

  GraphSource(library::MessageRef message, std::shared_ptr<const formats::Folder> folder)
      : graph_def{std::move(message)}, importer{*graph_def, std::move(folder)} {}

  const library::MessageRef graph_def;
  Importer importer;
  Adopter adopter;
};

constexpr NativeDef kGraphSourceMembers[] = {
    {"__new__(cls, graph_def, folder=None)",
     [](Interpreter& py, Args args) -> Value {
       return py.make<GraphSource>(message_in(args[1]),
                                   args[2].is_none() ? nullptr : program_folder(py, args[2]));
     }},
    {"function(self, name, captures)",
     [](Interpreter& py, Args args) {
       auto& self = args.self<GraphSource>();
       return self.adopter.adopt(py, self.importer.function(py.str(args[1])),
                                 captures_in(py, args[2]));
     }},
    {"subgraph(self, feeds, fetches)",
     [](Interpreter& py, Args args) {
       auto& self = args.self<GraphSource>();
       return self.adopter.adopt(
           py, self.importer.subgraph(request_in(py, args), "__inference_pruned"));
     }},
};

constinit const TypeSpec GraphSource::kType{.name = "tensorflow._saving.native.GraphSource",
                                            .members = kGraphSourceMembers};

class SavedModel : public python::Object {
 public:
  static const TypeSpec kType;

  explicit SavedModel(std::shared_ptr<const Model> opened) : model{std::move(opened)} {}

  const std::shared_ptr<const Model> model;
  std::unique_ptr<Session> session;
  Adopter adopter;
};

constexpr NativeDef kSavedModelMembers[] = {
    {"__new__(cls, folder)",
     [](Interpreter& py, Args args) -> Value {
       return py.make<SavedModel>(Model::open(program_folder(py, args[1])));
     }},
    {"meta_graphs(self)",
     [](Interpreter& py, Args args) -> Value {
       const auto& model = args.self<SavedModel>().model;
       auto graphs = py.make_list();
       for (const MetaGraph& graph : model->meta_graphs()) {
         graphs->items.push_back(
             library::wrap_message(py, library::MessageRef{model, graph.definition}));
       }
       return graphs;
     }},
    {"start_session(self, tags)",
     [](Interpreter& py, Args args) {
       auto& self = args.self<SavedModel>();
       self.session = std::make_unique<Session>(self.model, texts_in(py, args[1]));
       self.session->load(library::runtime_of(py));
       return Value::none();
     }},
    {"subgraph(self, feeds, fetches)",
     [](Interpreter& py, Args args) {
       auto& self = args.self<SavedModel>();
       return self.adopter.adopt(py,
                                 self.session->graph(request_in(py, args), "__inference_pruned"));
     }},
};

constinit const TypeSpec SavedModel::kType{.name = "tensorflow._saving.native.SavedModel",
                                           .members = kSavedModelMembers};

Value saved_function_defs(Interpreter& py, Args args) {
  auto definitions = py.make_list();
  std::map<std::string, GraphRef> named;
  for (const Value& handle : py.collect(args[0])) {
    std::vector<GraphRef> functions = library_of(*graph_in(py, handle));
    functions.push_back(graph_in(py, handle));
    for (const GraphRef& function : functions) {
      const auto [known, is_new] = named.emplace(function->name, function);
      if (known->second != function) unsupported("saving two functions called ", function->name);
      if (!is_new) continue;
      definitions->items.push_back(
          library::wrap_message(py, formats::saved_function_def(*function)));
    }
  }
  return definitions;
}

Value bind_captures(Interpreter& py, Args args) {
  const GraphRef& graph = graph_in(py, args[1]);
  Operands captures = captures_in(py, args[2]);
  const std::size_t first = graph->inputs.size() - captures.size();
  bool fits = captures.size() <= graph->inputs.size();
  for (std::size_t index = 0; fits && index < captures.size(); ++index) {
    fits = graph->spec({.node = graph->inputs[first + index]}).dtype == captures[index].dtype();
  }
  if (!fits) fail(ErrorKind::Value, "The function ", graph->name, " does not fit its captures");
  return py.make_as<library::CompiledTrace>(
      args[0].cast<python::Type>(),
      std::make_shared<ConcreteFunction>(library::runtime_of(py), graph, std::move(captures)));
}

Value frozen_graph(Interpreter& py, Args args) {
  Tensors values;
  for (const Operand& capture : captures_in(py, args[1])) values.push_back(capture.value());
  return library::wrap_graph(py, freeze(graph_in(py, args[0]), values, fresh_suffix(py)));
}

constexpr NativeDef kGraphFunctions[] = {
    {"saved_function_defs(graphs)", saved_function_defs},
    {"bind_captures(cls, graph, captures)", bind_captures},
    {"frozen_graph(graph, captures)", frozen_graph},
    {"refuse_unsupported_ops(graph)",
     [](Interpreter& py, Args args) {
       refuse_unsupported_ops(unsupported_ops(*graph_in(py, args[0])));
       return Value::none();
     }},
};

}  // namespace

void define_graphs(Interpreter& py, python::Module& module) {
  module.define(py, kGraphFunctions);
  module.define(py, "GraphSource", py.type(GraphSource::kType));
  module.define(py, "SavedModel", py.type(SavedModel::kType));
}

}  // namespace tracelab::serving::saving
