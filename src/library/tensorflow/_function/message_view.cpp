#include "library/tensorflow/_function/message_view.h"

#include <array>
#include <memory>
#include <utility>

#include "base/utf8.h"
#include "formats/binary_writer.h"

namespace tracelab::library {
namespace {

class MessageView : public python::Object {
 public:
  static const TypeSpec kType;

  explicit MessageView(MessageRef viewed) : message{std::move(viewed)} {}

  const MessageRef message;
};

Value field_value(Interpreter& py, const MessageRef& owner, const formats::Field& field) {
  using enum formats::FieldKind;
  switch (field.type->kind) {
    case Bool: return Value::boolean(field.integer != 0);
    case Float: return Value::real(static_cast<float>(field.real));
    case Double: return Value::real(field.real);
    case String:
      if (valid_utf8_prefix(field.text) != field.text.size()) {
        fail(ErrorKind::Value, "The file is damaged: a `", field.type->name,
             "` in it is not UTF-8");
      }
      return py.make_str(field.text);
    case Bytes: return py.make_bytes(field.text);
    case Message: return py.make<MessageView>(MessageRef{owner, &field.message});
    default: return Value::integer(field.integer);
  }
}

Value call_in_fields(Interpreter& py, std::string_view name, const Value& argument) {
  return py.call(py.import_from("tensorflow._function.message_fields", name), {argument});
}

Value read_field(Interpreter& py, const MessageRef& message, std::string_view name) {
  const formats::FieldType* type = message->type().find(name);
  if (type == nullptr) unsupported("'", name, "' of a ", message->type().name, " message");
  const auto fields = message->values_of(*type);
  if (type->label == formats::FieldLabel::Repeated) {
    auto items = py.make_list();
    for (const auto& field : fields) items->items.push_back(field_value(py, message, field));
    return call_in_fields(py, "Repeated", items);
  }
  if (type->label == formats::FieldLabel::Map) {
    auto entries = py.make_dict();
    for (const auto& field : fields) {
      const MessageRef entry{message, &field.message};
      entries->set(py, read_field(py, entry, "key"), read_field(py, entry, "value"));
    }
    return call_in_fields(py, "Map", entries);
  }
  if (!fields.empty()) return field_value(py, message, fields[0]);
  if (type->message != nullptr) return wrap_message(py, formats::Message{*type->message});
  return field_value(py, message, {.type = type});
}

Value message_attribute(Interpreter& py, Args args) {
  const std::string name = py.str(args[1]);
  return name.starts_with('_') ? Value{} : read_field(py, args.self<MessageView>().message, name);
}

Value has_field(Interpreter& py, Args args) {
  const formats::Message& message = *args.self<MessageView>().message;
  const formats::FieldType* type = message.type().find(py.str(args[1]));
  if (type == nullptr)
    unsupported("'", py.str(args[1]), "' of a ", message.type().name, " message");
  return Value::boolean(!message.values_of(*type).empty());
}

// No message of ours has more than one `oneof`.
Value which_one_of(Interpreter& py, Args args) {
  for (const formats::Field& field : args.self<MessageView>().message->fields()) {
    if (field.type->label == formats::FieldLabel::OneOf) {
      return py.make_str(std::string{field.type->name});
    }
  }
  return Value::none();
}

Value message_text(Interpreter& py, const Value& self) {
  return py.make_str(to_text(*self.cast<MessageView>().message));
}

Value compare_messages(Interpreter& py, python::Comparison op, const Value& self,
                       const Value& other) {
  using enum python::Comparison;
  if (other.as<MessageView>() == nullptr || (op != Equal && op != NotEqual)) {
    return Value::not_implemented();
  }
  return py.compare(op, message_text(py, self), message_text(py, other));
}

constexpr auto kMessageMembers = std::to_array<NativeDef>({
    {"__getattr__(self, name)", message_attribute},
    {"__setattr__(self, name, value)",
     [](Interpreter& py, Args args) { return call_in_fields(py, "refuse", args[0]); }},
    {"HasField(self, name)", has_field},
    {"WhichOneof(self, name)", which_one_of},
    {"SerializeToString(self, *, deterministic=None)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_bytes(to_binary(*args.self<MessageView>().message));
     }},
});

constinit const TypeSpec MessageView::kType{.name = "google.protobuf.message.Message",
                                            .flags = python::TypeFlags::Unhashable,
                                            .members = kMessageMembers,
                                            .repr = message_text,
                                            .compare = compare_messages};

}  // namespace

Value wrap_message(Interpreter& py, formats::Message message) {
  return py.make<MessageView>(std::make_shared<formats::Message>(std::move(message)));
}

Value wrap_message(Interpreter& py, MessageRef message) {
  return py.make<MessageView>(std::move(message));
}

MessageRef as_message(const Value& value) {
  const auto* view = value.as<MessageView>();
  return view == nullptr ? nullptr : view->message;
}

}  // namespace tracelab::library
