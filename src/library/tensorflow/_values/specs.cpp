// tf.TypeSpec, tf.TensorSpec and the base of composite tensors. specs.py has their methods.

#include "library/tensorflow/_values/core.h"

namespace tracelab::library {
namespace {

Value new_type_spec(Interpreter& py, Args args) {
  auto& type = args.self<python::Type>();
  Ref<python::Instance> instance = py.make_as<python::Instance>(type);
  instance->slots.resize(type.slot_count);
  return instance;
}

constexpr NativeDef kTypeSpecMembers[] = {{"__new__(cls, ...)", new_type_spec}};

constinit const TypeSpec kTypeSpecType{.name = "tensorflow.python.framework.type_spec.TypeSpec",
                                       .flags = python::TypeFlags::Subclassable,
                                       .members = kTypeSpecMembers};

class SpecObject : public python::Instance {
 public:
  static const TypeSpec kType;

  TensorSpec spec;
  std::string name;
};

Value initialize_spec(Interpreter& py, Args args) {
  auto& self = args.self<SpecObject>();
  self.spec.shape = to_shape(py, args[1]);
  self.spec.dtype = args[2].empty() ? DType::Float32 : to_dtype(py, args[2]);
  self.name = to_name(py, args[3]);
  return Value::none();
}

constexpr NativeDef kSpecMembers[] = {
    {"__new__(cls, ...)",
     [](Interpreter& py, Args args) -> Value {
       Ref<SpecObject> spec = py.make_as<SpecObject>(args.self<python::Type>());
       spec->slots.resize(spec->type().slot_count);
       return spec;
     }},
    {"__init__(self, shape, dtype=?, name=None)", initialize_spec},
    {"@property shape(self)",
     [](Interpreter& py, Args args) { return wrap_shape(py, args.self<SpecObject>().spec.shape); }},
    {"@property dtype(self)",
     [](Interpreter& py, Args args) { return wrap(py, args.self<SpecObject>().spec.dtype); }},
    {"@property name(self)",
     [](Interpreter& py, Args args) -> Value {
       const std::string& name = spec_name(args[0]);
       if (name.empty()) return Value::none();
       return py.make_str(name);
     }},
};

constinit const TypeSpec SpecObject::kType{
    .name = "tensorflow.python.framework.tensor.TensorSpec",
    .base = &kTypeSpecType,
    .flags = python::TypeFlags::Subclassable,
    .members = kSpecMembers,
    .lacks =
        "cast experimental_as_proto experimental_from_proto experimental_type_proto flatten "
        "from_tensors placeholder_value to_tensors",
    .repr = [](Interpreter& py, const Value& self) -> Value {
      return py.make_str(to_string(*as_spec(self), spec_name(self)));
    },
};

// An ordinary class, so that it combines with any other base.
struct CompositeClass {
  Value type;
};

}  // namespace

Value wrap_spec(Interpreter& py, TensorSpec spec, std::string name) {
  Ref<SpecObject> object = py.make<SpecObject>();
  object->spec = std::move(spec);
  object->name = std::move(name);
  return object;
}

const TensorSpec* as_spec(const Value& value) {
  const auto* object = value.as<SpecObject>();
  return object == nullptr ? nullptr : &object->spec;
}

const std::string& spec_name(const Value& spec) { return spec.cast<SpecObject>().name; }

bool is_type_spec(Interpreter& py, const Value& value) {
  return py.type_of(value).is_subtype_of(kTypeSpecType);
}

bool is_composite(Interpreter& py, const Value& value) {
  const auto* base = py.state<CompositeClass>().type.as<python::Type>();
  return base != nullptr && py.type_of(value).is_subtype_of(*base);
}

void define_specs(Interpreter& py, python::Module& module) {
  module.define(py, "TypeSpec", py.type(kTypeSpecType));
  module.define(py, "TensorSpec", py.type(SpecObject::kType));
  Value& composite = py.state<CompositeClass>().type;
  composite = py.call(py.type(python::Type::kType),
                      {py.intern("CompositeTensor"), py.make_tuple(), py.make_dict()});
  module.define(py, "CompositeTensor", composite);
}

}  // namespace tracelab::library
