// Protocol buffer messages from Python's dicts, and from bytes.
#include <utility>

#include "base/budget.h"
#include "formats/attr_values.h"
#include "formats/binary_writer.h"
#include "formats/message_types.h"
#include "formats/parsing.h"
#include "formats/saved_model_types.h"
#include "formats/tensor_proto.h"
#include "library/tensorflow/_function/message_view.h"
#include "library/tensorflow/_saving/native.h"
#include "serving/ops/fingerprint.h"
#include "trace/runtime.h"

namespace tracelab::serving::saving {
namespace {

using formats::FieldKind;
using formats::Message;

const formats::MessageType& message_type_named(Interpreter& py, const Value& name) {
  for (const formats::MessageType* type :
       {&formats::kGraphDefType, &formats::kSavedModelType, &formats::kTrackableObjectGraphType}) {
    if (type->name == py.str(name)) return *type;
  }
  unsupported("the message ", py.str(name));
}

void fill_message(Interpreter& py, Message& message, const Value& content);

void add_value(Interpreter& py, Message& message, const formats::FieldType& field,
               const Value& value) {
  switch (field.kind) {
    case FieldKind::Message: return fill_message(py, message.add_message(field.name), value);
    case FieldKind::Float:
    case FieldKind::Double: return message.add_real(field.name, to_double(py, value));
    case FieldKind::String:
    case FieldKind::Bytes: return message.add_text(field.name, py.str(value));
    default: return message.add_integer(field.name, to_index(py, value));
  }
}

void add_values(Interpreter& py, Message& message, const formats::FieldType& field,
                const Value& values) {
  if (field.label == formats::FieldLabel::Repeated) {
    for (const Value& value : py.collect(values)) add_value(py, message, field, value);
  } else if (field.label == formats::FieldLabel::Map) {
    for (const Value& key : py.collect(values)) {
      Message& entry = message.add_message(field.name);
      add_value(py, entry, field.message->fields[0], key);
      add_value(py, entry, field.message->fields[1], py.get_item(values, key));
    }
  } else {
    add_value(py, message, field, values);
  }
}

void fill_message(Interpreter& py, Message& message, const Value& content) {
  const DepthGuard guard;
  if (const library::MessageRef made = library::as_message(content)) {
    message = formats::parse_binary(message.type(), to_binary(*made), message.type().name);
  } else if (const Operand* tensor = library::as_operand(content)) {
    formats::write_tensor_proto(message, tensor->value());
  } else {
    for (const Value& name : py.collect(content)) {
      const formats::FieldType* field = message.type().find(py.str(name));
      if (field == nullptr) unsupported("'", py.str(name), "' of a ", message.type().name);
      add_values(py, message, *field, py.get_item(content, name));
    }
  }
}

const std::string& bytes_in(Interpreter& py, const Value& value) {
  return py.expect<python::Bytes>(value, "a message").data;
}

constexpr NativeDef kMessageFunctions[] = {
    {"make_message(type_name, fields)",
     [](Interpreter& py, Args args) {
       Message message{message_type_named(py, args[0])};
       fill_message(py, message, args[1]);
       return library::wrap_message(py, std::move(message));
     }},
    {"parse_message(type_name, content, source, is_text=False)",
     [](Interpreter& py, Args args) {
       const auto parse = py.truth(args[3]) ? formats::parse_text : formats::parse_binary;
       return library::wrap_message(
           py, parse(message_type_named(py, args[0]), bytes_in(py, args[1]), py.str(args[2])));
     }},
    {"fingerprint(content)",
     [](Interpreter& py, Args args) -> Value {
       const std::uint64_t hash = fingerprint(bytes_in(py, args[0]));
       return py.make_bytes(std::string{reinterpret_cast<const char*>(&hash), sizeof hash});
     }},
    {"read_tensor(tensor_proto)",
     [](Interpreter& py, Args args) {
       Tensor tensor = formats::read_tensor(*message_in(args[0]));
       return library::wrap(py, library::runtime_of(py).eager(std::move(tensor)));
     }},
};

}  // namespace

library::MessageRef message_in(const Value& value) {
  if (library::MessageRef message = library::as_message(value)) return message;
  fail(ErrorKind::Type, "Expected a protocol buffer message, such as graph.as_graph_def() gives");
}

void define_messages(Interpreter& py, python::Module& module) {
  module.define(py, kMessageFunctions);
}

}  // namespace tracelab::serving::saving
