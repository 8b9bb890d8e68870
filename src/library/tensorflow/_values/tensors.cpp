// tf.Tensor, eager and symbolic. Its less used members are in tensors.py.

#include "library/numpy/arrays.h"
#include "library/tensorflow/_values/core.h"
#include "library/tensorflow/variables.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

class TensorObject : public python::Object {
 public:
  static const TypeSpec kType;

  explicit TensorObject(Operand held) : operand{std::move(held)} {}

  Operand operand;
};

const Operand& own_operand(const Value& self) { return self.cast<TensorObject>().operand; }

Value set_tensor_shape(Interpreter& py, Args args) {
  const Operand& operand = own_operand(args[0]);
  const PartialShape shape = to_shape(py, args[1]);
  if (GraphBuilder* builder = runtime_of(py).builder()) {
    builder->refine_shape(operand, shape);
  } else if (!operand.shape().is_compatible_with(shape)) {
    fail(ErrorKind::Value, "A tensor of shape ", to_string(operand.shape()),
         " cannot have the shape ", to_string(shape));
  }
  return Value::none();
}

// What tells tensors apart, for ref(). A symbolic tensor may be wrapped more than once.
Value tensor_identity(Interpreter& py, Args args) {
  const Operand::Id id = own_operand(args[0]).id();
  return py.make_tuple({Value::integer(reinterpret_cast<std::intptr_t>(id.graph)),
                        Value::integer(static_cast<std::int64_t>(id.number))});
}

constexpr NativeDef kTensorMembers[] = {
    {"@property shape(self)",
     [](Interpreter& py, Args args) { return wrap_shape(py, own_operand(args[0]).shape()); }},
    {"@property dtype(self)",
     [](Interpreter& py, Args args) { return wrap(py, own_operand(args[0]).dtype()); }},
    {"set_shape(self, shape)", set_tensor_shape},
    {"_identity(self)", tensor_identity},
};

constinit const TypeSpec TensorObject::kType{
    .name = "tensorflow.python.framework.tensor.Tensor",
    .flags = python::TypeFlags::Subclassable | python::TypeFlags::HasDict,
    .members = kTensorMembers,
    .lacks = "OVERLOADABLE_OPERATORS experimental_ref",
    .get_item = tensor_item,
    .unary = tensor_unary,
    .binary = tensor_binary,
    .compare = tensor_compare,
    .operators = kTensorOperators,
};

const Tensor& numpy_compatible_value(const Value& self) {
  const Tensor& value = own_operand(self).value();
  if (is_handle(value.dtype())) {
    fail(ErrorKind::InvalidArgument, "A ", name_of(value.dtype()), " tensor has no NumPy value");
  }
  return value;
}

bool tensor_truth(Interpreter& /*py*/, const Value& self) {
  const Tensor& value = own_operand(self).value();
  if (value.size() > 1) {
    throw Error{ErrorKind::Value, "A tensor of several elements is neither true nor false",
                "Use tf.reduce_any(x) or tf.reduce_all(x); to choose by element, tf.where."};
  }
  if (value.size() == 0) return false;
  if (value.dtype() == DType::String) return !value.data<std::string>()->empty();
  return is_handle(value.dtype()) || value.number_at(0) != 0;
}

// The elements as they stand in str(), or in repr() after "numpy=".
Value tensor_value_text(Interpreter& py, Args args) {
  const Tensor& value = own_operand(args[0]).value();
  const bool is_repr = args[1].as_bool();
  std::string text;
  if (is_handle(value.dtype())) {
    text = concat("<", name_of(value.dtype()), ">");
  } else if (value.rank() > 0) {
    text = (is_repr ? array_repr : array_str)(value, numpy::print_options(py));
  } else if (is_repr && is_float(value.dtype())) {
    text = py.repr(Value::real(value.number_at(0)));
  } else {
    text = scalar_str(value);
  }
  return py.make_str(text.contains('\n') ? "\n" + text : text);
}

constexpr NativeDef kEagerTensorMembers[] = {
    {"numpy(self)",
     [](Interpreter& py, Args args) {
       return numpy::make_array_or_scalar(py, numpy_compatible_value(args[0]));
     }},
    {"_array(self)",
     [](Interpreter& py, Args args) {
       return numpy::make_array(py, numpy_compatible_value(args[0]));
     }},
    {"_value_text(self, is_repr)", tensor_value_text},
};

constinit const TypeSpec kEagerTensorType{
    .name = "tensorflow.python.framework.ops.EagerTensor",
    .base = &TensorObject::kType,
    .flags = python::TypeFlags::Subclassable,
    .members = kEagerTensorMembers,
    .lacks = "cpu gpu is_packed",
    .truth = tensor_truth,
    .length =
        [](Interpreter&, const Value& self) {
          const Tensor& value = own_operand(self).value();
          if (value.rank() == 0) fail(ErrorKind::Type, "A scalar tensor has no len()");
          return value.dim(0);
        },
};

constexpr NativeDef kSymbolicTensorMembers[] = {
    {"@property name(self)",
     [](Interpreter& py, Args args) -> Value {
       const Operand& operand = own_operand(args[0]);
       return py.make_str(operand.graph()->tensor_name(operand.output()));
     }},
    {"@property value_index(self)",
     [](Interpreter&, Args args) { return Value::integer(own_operand(args[0]).output().index); }},
};

constinit const TypeSpec kSymbolicTensorType{
    .name = "tensorflow.python.framework.ops.SymbolicTensor",
    .base = &TensorObject::kType,
    .flags = python::TypeFlags::Subclassable,
    .members = kSymbolicTensorMembers,
    .lacks = "eval",
};

constexpr NativeDef kTensorFunctions[] = {
    {"is_tensor(x)",
     [](Interpreter& py, Args args) {
       return Value::boolean(
           tensor_dtype(args[0]) ||
           (is_composite(py, args[0]) && !py.find_attribute(args[0], "dtype").empty()));
     }},
};

}  // namespace

Value wrap(Interpreter& py, Operand operand) {
  python::Type& type = py.type(operand.is_symbolic() ? kSymbolicTensorType : kEagerTensorType);
  return py.make_as<TensorObject>(type, std::move(operand));
}

Value wrap_all(Interpreter& py, std::span<const Operand> operands) {
  Ref<python::List> tensors = py.make_list();
  for (const Operand& operand : operands) tensors->items.push_back(wrap(py, operand));
  return tensors;
}

const Operand* as_operand(const Value& value) {
  const auto* tensor = value.as<TensorObject>();
  return tensor == nullptr ? nullptr : &tensor->operand;
}

std::optional<DType> tensor_dtype(const Value& value) {
  if (const Operand* operand = as_operand(value)) return operand->dtype();
  if (const Variable* variable = as_variable(value)) return variable->spec.dtype;
  return {};
}

Value last_operation(Interpreter& py) {
  const GraphBuilder* builder = runtime_of(py).builder();
  if (builder == nullptr) return Value::none();
  // The output -1 stands for the node itself.
  const Output node{static_cast<NodeId>(builder->graph()->nodes.size() - 1), -1};
  return py.call(py.import_from("tensorflow._graph", "operation_of"),
                 {wrap(py, builder->operand(node))});
}

void define_tensors(Interpreter& py, python::Module& module) {
  module.define(py, "Tensor", py.type(TensorObject::kType));
  module.define(py, "EagerTensor", py.type(kEagerTensorType));
  module.define(py, "SymbolicTensor", py.type(kSymbolicTensorType));
  module.define(py, kTensorFunctions);
}

}  // namespace tracelab::library
