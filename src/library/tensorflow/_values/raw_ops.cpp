// `raw`: every op as a Python function.

#include <algorithm>

#include "graph/op_schema.h"
#include "library/tensorflow/_function/compiled_trace.h"
#include "library/tensorflow/_values/core.h"
#include "ops/registry.h"

namespace tracelab::library {
namespace {

class RawOp : public python::Object {
 public:
  static const TypeSpec kType;

  explicit RawOp(const OpDef& definition) : op{definition} {}

  const OpDef& op;
};

std::int64_t to_int_attr(Interpreter& py, const Value& value) {
  return python::to_index(py, value);
}

float to_float_attr(Interpreter& py, const Value& value) {
  return static_cast<float>(python::to_double(py, value));
}

std::string to_string_attr(Interpreter& py, const Value& value) {
  if (const auto* bytes = value.as<python::Bytes>()) return bytes->data;
  return py.expect<python::Str>(value, "this argument").text();
}

template <class T>
std::vector<T> to_list_attr(Interpreter& py, const Value& values,
                            T (*convert)(Interpreter&, const Value&)) {
  std::vector<T> items;
  for (const Value& item : py.collect(values)) items.push_back(convert(py, item));
  return items;
}

AttrValue to_attr(Interpreter& py, const AttrSchema& attr, const Value& value) {
  switch (attr.type) {
    case AttrType::Int: return to_int_attr(py, value);
    case AttrType::Float: return to_float_attr(py, value);
    case AttrType::Bool:
      if (value.is_bool() || value.is_int()) return value.as_bool();
      fail(ErrorKind::Type, "`", attr.name, "` must be a Python bool, not ", py.type_name(value));
    case AttrType::String: return to_string_attr(py, value);
    case AttrType::Type: return to_dtype(py, value);
    case AttrType::Shape: return to_shape(py, value);
    case AttrType::Tensor: return to_literal(py, value, {});
    case AttrType::Function:
      return py.expect<CompiledTrace>(value, "this argument").function->graph();
    case AttrType::IntList: return to_list_attr(py, value, to_int_attr);
    case AttrType::FloatList: return to_list_attr(py, value, to_float_attr);
    case AttrType::StringList: return to_list_attr(py, value, to_string_attr);
    case AttrType::TypeList: return to_list_attr(py, value, to_dtype);
    case AttrType::ShapeList: return to_list_attr(py, value, to_shape);
    default: unsupported("passing `", attr.name, "` to a raw op");
  }
}

Value wrap_op_outputs(Interpreter& py, const OpDef& op, std::span<const Operand> outputs) {
  const auto arguments = op.schema().outputs();
  if (arguments.empty()) return last_operation(py);
  // The lists of one op are equally long.
  const auto lists = std::ranges::count_if(arguments, &ArgSchema::is_list);
  const std::size_t length = lists == 0 ? 0 : (outputs.size() + lists - arguments.size()) / lists;
  std::vector<Value> results;
  for (const ArgSchema& argument : arguments) {
    Value result = argument.is_list() ? wrap_all(py, outputs.first(length)) : wrap(py, outputs[0]);
    if (arguments.size() == 1) return result;
    results.push_back(std::move(result));
    outputs = outputs.subspan(argument.is_list() ? length : 1);
  }
  return py.make_tuple(std::move(results));
}

Value call_raw_op(Interpreter& py, Args call) {
  const OpDef& op = call.self<RawOp>().op;
  const Args args = call.drop(1);
  const auto arguments = op.schema().inputs();
  if (args.positional().size() > arguments.size()) {
    fail(ErrorKind::Type, op.name, " takes only ", arguments.size(), " inputs");
  }
  std::vector<Value> inputs{args.positional().begin(), args.positional().end()};
  inputs.resize(arguments.size());
  Attrs attrs;
  std::string_view name;
  for (std::size_t i = 0; i < args.keyword_count(); ++i) {
    const std::string_view keyword = args.keyword_name(i);
    const Value& value = args.keyword_value(i);
    if (keyword == "name") {
      name = to_name(py, value);
    } else if (const AttrSchema* attr = op.schema().find_attr(keyword)) {
      const bool is_unknown_shape = attr->type == AttrType::Shape && !attr->default_value;
      if (!value.is_none() || is_unknown_shape) attrs.set(keyword, to_attr(py, *attr, value));
    } else if (const auto input = std::ranges::find(arguments, keyword, &ArgSchema::name);
               input != arguments.end()) {
      inputs[input - arguments.begin()] = value;
    } else {
      fail(ErrorKind::Type, op.name, " has no argument `", keyword, "`");
    }
  }
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (inputs[i].empty()) fail(ErrorKind::Type, op.name, " needs `", arguments[i].name, "`");
  }
  return wrap_op_outputs(py, op, apply_to_values(py, op, inputs, std::move(attrs), name));
}

constexpr NativeDef kRawOpMembers[] = {{"__call__(self, ...)", call_raw_op}};

constinit const TypeSpec RawOp::kType{.name = "tensorflow._core.RawOp", .members = kRawOpMembers};

class RawOps : public python::Object {
 public:
  static const TypeSpec kType;
};

Value find_raw_op(Interpreter& py, Args args) {
  auto& name = py.expect<python::Str>(args[1], "attribute name");
  if (name.text().starts_with('_')) return {};
  const OpDef* op = ops::find_op(name.text());
  if (op == nullptr) unsupported("the op `", name.text(), "`");
  Value function = py.make<RawOp>(*op);
  py.attributes_of(args.self<RawOps>()).set(name, function);
  return function;
}

constexpr NativeDef kRawOpsMembers[] = {{"__getattr__(self, name)", find_raw_op}};

constinit const TypeSpec RawOps::kType{.name = "tensorflow._core.RawOps",
                                       .flags = python::TypeFlags::HasDict,
                                       .members = kRawOpsMembers};

}  // namespace

void define_raw_ops(Interpreter& py, python::Module& module) {
  module.define(py, "raw", py.make<RawOps>());
}

}  // namespace tracelab::library
