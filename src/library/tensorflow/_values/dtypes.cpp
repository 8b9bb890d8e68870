// tf.DType. Its less used members are in dtypes.py.

#include <array>

#include "library/numpy/arrays.h"
#include "library/tensorflow/_values/core.h"
#include "python/vm/registry.h"

namespace tracelab::library {
namespace {

class DTypeObject : public python::Object {
 public:
  static const TypeSpec kType;

  explicit DTypeObject(DType which) : dtype{which} {}

  DType dtype;
};

struct DTypeObjects {
  std::array<Value, static_cast<std::size_t>(DType::UInt64) + 1> by_number;
};

std::optional<DType> dtype_of_text(std::string_view name) {
  if (python::lists_word("bfloat16 complex64 complex128 qint8 qint16 qint32 quint8 quint16",
                         name)) {
    unsupported("the dtype `", name, "`");
  }
  if (name == "float") return DType::Float32;
  if (name == "double") return DType::Float64;
  if (name == "half") return DType::Float16;
  return dtype_named(name);
}

std::optional<DType> dtype_of_class(Interpreter& py, const Value& value) {
  if (value.is(py.type(python::kFloatType))) return DType::Float32;
  // Under NumPy 2, TensorFlow has no dtype for Python's int.
  if (value.is(py.type(python::kIntType))) return {};
  if (value.is(py.type(python::kBoolType))) return DType::Bool;
  if (value.is(py.type(python::Instance::kType))) return DType::String;
  return numpy::as_dtype(py, value);
}

std::optional<DType> find_dtype(Interpreter& py, const Value& value) {
  if (const auto* object = value.as<DTypeObject>()) return object->dtype;
  if (const auto* name = value.as<python::Str>()) return dtype_of_text(name->text());
  if (!value.is_int()) return dtype_of_class(py, value);
  for (const DTypeInfo& info : all_dtypes()) {
    if (static_cast<std::int64_t>(info.dtype) == value.as_int()) return info.dtype;
  }
  return {};
}

Value compare_dtypes(Interpreter& py, python::Comparison op, const Value& self,
                     const Value& other) {
  using enum python::Comparison;
  if (op != Equal && op != NotEqual) return Value::not_implemented();
  return Value::boolean((find_dtype(py, other) == self.cast<DTypeObject>().dtype) == (op == Equal));
}

constexpr std::int32_t kind_bit(DTypeKind kind) { return 1 << static_cast<int>(kind); }
constexpr std::int32_t kIntegerKinds = kind_bit(DTypeKind::Signed) | kind_bit(DTypeKind::Unsigned);

const DTypeInfo& own_dtype(Args args) { return info_of(args.self<DTypeObject>().dtype); }

template <std::int32_t kKinds>
Value dtype_has_kind(Interpreter& /*py*/, Args args) {
  return Value::boolean((kind_bit(own_dtype(args).kind) & kKinds) != 0);
}

constexpr NativeDef kDTypeMembers[] = {
    {"__new__(cls, type_enum)",
     [](Interpreter& py, Args args) { return wrap(py, to_dtype(py, args[1])); }},
    {"@property name(self)",
     [](Interpreter& py, Args args) -> Value { return py.intern(own_dtype(args).name); }},
    {"@property size(self)",
     [](Interpreter&, Args args) {
       return Value::integer(is_plain(own_dtype(args).dtype) ? own_dtype(args).size : 0);
     }},
    {"@property as_datatype_enum(self)",
     [](Interpreter&, Args args) {
       return Value::integer(static_cast<std::int64_t>(own_dtype(args).dtype));
     }},
    {"@property as_numpy_dtype(self)",
     [](Interpreter& py, Args args) {
       if (is_handle(own_dtype(args).dtype)) fail(ErrorKind::Key, "NumPy has no such dtype");
       return numpy::scalar_type(py, own_dtype(args).dtype);
     }},
    {"@property base_dtype(self)", [](Interpreter&, Args args) { return args[0]; }},
    {"@property is_floating(self)", dtype_has_kind<kind_bit(DTypeKind::Float)>},
    {"@property is_integer(self)", dtype_has_kind<kIntegerKinds>},
    {"@property is_unsigned(self)", dtype_has_kind<kind_bit(DTypeKind::Unsigned)>},
    {"@property is_bool(self)", dtype_has_kind<kind_bit(DTypeKind::Bool)>},
    {"@property is_numeric(self)", dtype_has_kind<kIntegerKinds | kind_bit(DTypeKind::Float)>},
};

constinit const TypeSpec DTypeObject::kType{
    .name = "tensorflow.python.framework.dtypes.DType",
    .flags = python::TypeFlags::Subclassable,
    .members = kDTypeMembers,
    .lacks =
        "cast experimental_as_proto experimental_from_proto experimental_type_proto flatten "
        "from_tensors placeholder_value to_tensors",
    .repr = [](Interpreter& py, const Value& self) -> Value {
      return py.make_str(concat("tf.", name_of(self.cast<DTypeObject>().dtype)));
    },
    .str = [](Interpreter& py, const Value& self) -> Value {
      return py.make_str(concat("<dtype: '", name_of(self.cast<DTypeObject>().dtype), "'>"));
    },
    .hash =
        [](Interpreter&, const Value& self) {
          return static_cast<std::int64_t>(self.cast<DTypeObject>().dtype);
        },
    .compare = compare_dtypes,
};

constexpr NativeDef kDTypeFunctions[] = {
    {"as_dtype(type_value)",
     [](Interpreter& py, Args args) { return wrap(py, to_dtype(py, args[0])); }},
};

}  // namespace

Value wrap(Interpreter& py, DType dtype) {
  Value& object = py.state<DTypeObjects>().by_number[static_cast<std::size_t>(dtype)];
  if (object.empty()) object = py.make<DTypeObject>(dtype);
  return object;
}

DType to_dtype(Interpreter& py, const Value& value) {
  if (const auto dtype = find_dtype(py, value)) return *dtype;
  throw Error{ErrorKind::Type, concat(py.repr(value), " is not a TensorFlow dtype"),
              "Pass one such as tf.float32 or tf.int32."};
}

std::optional<DType> to_optional_dtype(Interpreter& py, const Value& value) {
  if (value.is_none()) return {};
  return to_dtype(py, value);
}

void define_dtypes(Interpreter& py, python::Module& module) {
  module.define(py, "DType", py.type(DTypeObject::kType));
  module.define(py, kDTypeFunctions);
  for (const DTypeInfo& info : all_dtypes()) {
    module.define(py, info.dtype == DType::Bool ? "bool_" : info.name, wrap(py, info.dtype));
  }
}

}  // namespace tracelab::library
