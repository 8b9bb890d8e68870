// The files of a checkpoint, to and from tensors.
#include <map>
#include <utility>

#include "formats/bundle_reader.h"
#include "formats/bundle_writer.h"
#include "library/tensorflow/_function/message_view.h"
#include "library/tensorflow/_saving/native.h"
#include "ops/data/position.h"
#include "trace/runtime.h"

namespace tracelab::serving::saving {
namespace {

class Bundle : public python::Object {
 public:
  static const TypeSpec kType;

  Bundle(std::shared_ptr<const formats::Folder> files, std::string prefix)
      : folder{std::move(files)},
        reader{std::make_shared<formats::BundleReader>(*folder, std::move(prefix))} {}

  const std::shared_ptr<const formats::Folder> folder;
  const std::shared_ptr<formats::BundleReader> reader;
};

Value bundle_entries(Interpreter& py, Args args) {
  const auto& reader = args.self<Bundle>().reader;
  auto entries = py.make_dict();
  for (const auto& [key, entry] : reader->entries()) {
    entries->set(py, py.make_bytes(key),
                 library::wrap_message(py, library::MessageRef{reader, &entry}));
  }
  return entries;
}

constexpr NativeDef kBundleMembers[] = {
    {"__new__(cls, folder, prefix)",
     [](Interpreter& py, Args args) -> Value {
       return py.make<Bundle>(program_folder(py, args[1]), py.str(args[2]));
     }},
    {"entries(self)", bundle_entries},
    {"read(self, key)",
     [](Interpreter& py, Args args) {
       Tensor tensor = args.self<Bundle>().reader->read(py.str(args[1]));
       return library::wrap(py, library::runtime_of(py).eager(std::move(tensor)));
     }},
};

constinit const TypeSpec Bundle::kType{.name = "tensorflow._saving.native.Bundle",
                                       .members = kBundleMembers};

Value bundle_files(Interpreter& py, Args args) {
  std::map<std::string, Tensor> tensors;
  for (const Value& key : py.collect(args[0])) {
    tensors[py.str(key)] = library::to_operand(py, py.get_item(args[0], key)).value();
  }
  auto [index, data] = formats::write_bundle(tensors);
  return py.make_tuple({py.make_bytes(std::move(index)), py.make_bytes(std::move(data))});
}

constexpr NativeDef kBundleFunctions[] = {
    {"bundle_files(tensors)", bundle_files},
    {"position_of(iterator)",
     [](Interpreter& py, Args args) {
       const std::int64_t count = ops::data::position_of(library::to_operand(py, args[0]).value());
       return library::wrap(py, library::runtime_of(py).eager(Tensor::scalar(count)));
     }},
    {"move_to(iterator, position)",
     [](Interpreter& py, Args args) {
       ops::data::move_to_position(library::to_operand(py, args[0]).value(), to_index(py, args[1]));
       return Value::none();
     }},
};

}  // namespace

void define_bundles(Interpreter& py, python::Module& module) {
  module.define(py, kBundleFunctions);
  module.define(py, "Bundle", py.type(Bundle::kType));
}

}  // namespace tracelab::serving::saving
