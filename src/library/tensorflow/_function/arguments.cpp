#include "library/tensorflow/_function/arguments.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "base/budget.h"
#include "library/numpy/arrays.h"
#include "library/tensorflow/_function/dispatcher.h"
#include "library/tensorflow/_function/python_types.h"
#include "library/tensorflow/variables.h"
#include "python/vm/weak_reference.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

using ContainerKind = ContainerType::Kind;

// What a container argument holds. Only records and mappings have keys.
struct Contents {
  ContainerKind kind = ContainerKind::List;
  std::vector<Value> values;
  std::vector<Value> keys;
  std::string record_name;
};

bool class_defines(Interpreter& py, const Value& value, std::string_view member) {
  return py.type_of(value).lookup(py.intern(member)) != nullptr;
}

bool is_mapping_argument(Interpreter& py, const Value& value) {
  if (value.as<python::Dict>() != nullptr) return true;
  return class_defines(py, value, "keys") &&
         py.is_instance(value, py.import_from("collections.abc", "Mapping"));
}

std::optional<Contents> contents_of(Interpreter& py, const Value& value) {
  if (const auto* list = value.as<python::List>()) return Contents{.values = list->items};
  if (const auto* tuple = value.as<python::Tuple>()) {
    if (!class_defines(py, value, "_fields"))
      return Contents{.kind = ContainerKind::Tuple, .values = tuple->items};
    return Contents{ContainerKind::Record, tuple->items,
                    py.collect(py.get_attribute(value, "_fields")), py.type_name(value)};
  }
  if (is_mapping_argument(py, value)) {
    Contents contents{.kind = ContainerKind::Dict, .keys = py.collect(value)};
    for (const Value& key : contents.keys) contents.values.push_back(py.get_item(value, key));
    return contents;
  }
  if (!class_defines(py, value, "__tf_flatten__")) return {};
  const Value flat = py.call_method(value, "__tf_flatten__");
  Contents contents{.kind = ContainerKind::Record,
                    .values = py.collect(py.get_item(flat, Value::integer(1)))};
  contents.record_name = py.type_name(value) + py.repr(py.get_item(flat, Value::integer(0)));
  for (std::size_t i = 0; i < contents.values.size(); ++i) contents.keys.push_back(Value::count(i));
  return contents;
}

// TensorFlow looks through whatever has a `__wrapped__`, a tf.function excepted.
Value without_wrappers(Interpreter& py, const Value& value) {
  const DepthGuard guard;
  if (!value.is_object() || value.as<Dispatcher>() != nullptr) return value;
  const Value wrapped = py.find_attribute(value, "__wrapped__");
  return wrapped.empty() ? value : without_wrappers(py, wrapped);
}

TraceTypeRef read_container(Interpreter& py, ArgumentReader& reader, Contents contents) {
  const DepthGuard guard;
  py.spend(std::ssize(contents.values));
  std::vector<ContainerType::Element> elements(contents.values.size());
  if (contents.kind == ContainerKind::Dict) {
    auto types = reader.read_keyed(contents.keys, contents.values);
    for (std::size_t i = 0; i < types.size(); ++i) {
      elements[i] = {py.repr(contents.keys[i]), std::move(types[i])};
    }
  } else {
    for (std::size_t i = 0; i < elements.size(); ++i) {
      if (i < contents.keys.size()) elements[i].key = py.str(contents.keys[i]);
      elements[i].type = reader.read(contents.values[i]);
    }
  }
  return std::make_shared<ContainerType>(contents.kind, std::move(elements),
                                         std::move(contents.record_name));
}

Value make_python_type(Interpreter& py, std::string_view name, std::initializer_list<Value> parts) {
  return py.call(py.import_from("tensorflow._function.trace_types", name), parts);
}

}  // namespace

TraceTypeRef ArgumentReader::read(const Value& argument) {
  if (const Operand* tensor = as_operand(argument)) return read_tensor(*tensor);
  if (as_variable(argument) != nullptr) return read_variable(argument);
  if (!argument.is_object() || argument.as<python::Str>() != nullptr) {
    return std::make_shared<LiteralType>(py_, argument);
  }
  if (Tensor array = numpy::to_tensor(argument)) {
    return read_tensor(runtime_of(py_).eager(std::move(array)));
  }
  if (class_defines(py_, argument, "__tf_tracing_type__")) {
    const Value type =
        py_.call(py_.import_from("tensorflow._function.trace_types", "custom_type_of"), {argument});
    return read_typed(argument, type, "to_tensors");
  }
  // Such as a variable of Keras's, of which the function sees only the value.
  if (class_defines(py_, argument, "__array__")) {
    const Value array = py_.call(py_.get_attribute(argument, "__array__"));
    if (numpy::is_array(array)) return read(array);
  }
  if (auto contents = contents_of(py_, argument)) {
    return read_container(py_, *this, std::move(*contents));
  }
  return read_object(argument);
}

TraceTypeRef ArgumentReader::read_tensor(const Operand& tensor) {
  inputs_.push_back(tensor);
  return std::make_shared<TensorType>(tensor.spec());
}

TraceTypeRef ArgumentReader::read_variable(const Value& argument) {
  const Variable& variable = *as_variable(argument);
  const Operand::Id id = variable.handle.id();
  const auto alias = std::ranges::find(variables_, id) - variables_.begin();
  if (alias == std::ssize(variables_)) variables_.push_back(id);
  inputs_.push_back(variable.handle);
  return std::make_shared<TensorType>(
      variable.spec, "",
      TensorType::Variable{variable.trainable, static_cast<std::int32_t>(alias)});
}

TraceTypeRef ArgumentReader::read_object(const Value& argument) {
  if (is_type_spec(py_, argument)) {
    saw_spec_ = true;
    return type_of_spec(argument);
  }
  if (is_composite(py_, argument)) {
    return read_typed(argument, py_.get_attribute(argument, "_type_spec"), "_to_components");
  }
  if (const Value inner = without_wrappers(py_, argument); !inner.is(argument)) return read(inner);
  if (py_.is_instance(argument, py_.import_from("_weakref", "ref"))) {
    fail(ErrorKind::Type, "A tf.function cannot take a weak reference");
  }
  if (python::is_weakly_referable(py_, argument))
    return std::make_shared<ObjectType>(py_, argument);
  return std::make_shared<LiteralType>(py_, argument);
}

TraceTypeRef ArgumentReader::read_typed(const Value& argument, const Value& type,
                                        std::string_view to_tensors) {
  if (as_spec(type) != nullptr) {
    inputs_.push_back(to_operand(py_, argument));
    return type_of_spec(type);
  }
  for (const Value& part : py_.collect(py_.call_method(type, to_tensors, {argument}))) {
    const Operand* tensor = as_operand(part);
    inputs_.push_back(tensor != nullptr ? *tensor : to_operand(py_, part));
  }
  return type_of_spec(type);
}

TraceTypeRef ArgumentReader::type_of_spec(const Value& spec) {
  if (const TensorSpec* tensor = as_spec(spec)) {
    return std::make_shared<TensorType>(*tensor, spec_name(spec));
  }
  return std::make_shared<CustomType>(py_, spec);
}

std::vector<TraceTypeRef> ArgumentReader::read_keyed(std::span<const Value> keys,
                                                     std::span<const Value> values) {
  Operands earlier = std::exchange(inputs_, {});
  std::vector<TraceTypeRef> types;
  std::vector<Operands> tensors;
  std::vector<std::size_t> order;
  const auto precedes = [&](std::size_t a, std::size_t b) {
    return py_.truth(py_.compare(python::Comparison::Less, keys[a], keys[b]));
  };
  for (std::size_t i = 0; i < values.size(); ++i) {
    types.push_back(read(values[i]));
    tensors.push_back(std::exchange(inputs_, {}));
    order.insert(std::ranges::upper_bound(order, i, precedes), i);
  }
  inputs_ = std::move(earlier);
  for (const std::size_t i : order) {
    inputs_.insert(inputs_.end(), tensors[i].begin(), tensors[i].end());
  }
  return types;
}

Operands ArgumentReader::take_inputs() {
  if (variables_.empty()) return std::move(inputs_);
  std::vector<Operand::Id> awaited = variables_;
  Operands distinct;
  for (Operand& input : inputs_) {
    const bool is_variable = std::ranges::contains(variables_, input.id());
    if (!is_variable || std::erase(awaited, input.id()) > 0) distinct.push_back(std::move(input));
  }
  return distinct;
}

Value to_python_type(Interpreter& py, const TraceType& type, const Value& argument) {
  if (const auto* custom = dynamic_cast<const CustomType*>(&type)) return custom->type;
  if (const auto* literal = dynamic_cast<const LiteralType*>(&type)) {
    return make_python_type(py, "Literal", {literal->value});
  }
  if (const auto* object = dynamic_cast<const ObjectType*>(&type)) {
    return make_python_type(py, "Weakref", {object->object()});
  }
  if (const auto* tensor = dynamic_cast<const TensorType*>(&type)) {
    Value spec = wrap_spec(py, tensor->spec, tensor->name);
    if (!tensor->variable) return spec;
    return make_python_type(py, "VariableSpec",
                            {spec, Value::integer(tensor->variable->alias), argument});
  }
  const DepthGuard guard;
  const auto& elements = dynamic_cast<const ContainerType&>(type).elements;
  auto contents = contents_of(py, argument);
  if (!contents) contents = contents_of(py, without_wrappers(py, argument));
  if (!contents || contents->values.size() != elements.size()) {
    fail(ErrorKind::Runtime, "An argument changed while the tf.function was reading it");
  }
  const auto types = py.make_list();
  for (std::size_t i = 0; i < elements.size(); ++i) {
    types->items.push_back(to_python_type(py, *elements[i].type, contents->values[i]));
  }
  return make_python_type(py, "container_type", {argument, types});
}

}  // namespace tracelab::library
