// tf.TensorShape. Its less used members are in shapes.py.

#include "library/numpy/arrays.h"
#include "library/tensorflow/_values/core.h"

namespace tracelab::library {
namespace {

class ShapeObject : public python::Object {
 public:
  static const TypeSpec kType;

  explicit ShapeObject(PartialShape known) : shape{std::move(known)} {}

  PartialShape shape;
};

const PartialShape& own_shape(const Value& self) { return self.cast<ShapeObject>().shape; }

std::int64_t to_dimension(Interpreter& py, const Value& value) {
  if (value.is_none()) return kUnknownDim;
  if (const Operand* operand = as_operand(value); operand != nullptr && operand->is_symbolic()) {
    throw Error{ErrorKind::Type, "A static shape cannot hold a symbolic tensor",
                "Use None for a dimension that is known only when the graph runs."};
  }
  const std::int64_t size = python::to_index(py, value);
  if (size < 0) {
    throw Error{ErrorKind::Value, concat("A dimension cannot be negative, but one is ", size),
                "Use None for a dimension of any size."};
  }
  return size;
}

Value wrap_dimension(std::int64_t size) {
  return size == kUnknownDim ? Value::none() : Value::integer(size);
}

std::vector<Value> wrap_dimensions(const PartialShape& shape) {
  if (!shape.has_rank()) {
    throw Error{ErrorKind::Value, "This shape has an unknown rank, so it has no dimensions to list",
                "Check `shape.rank is None` first, or use tf.shape(x) for the run-time shape."};
  }
  std::vector<Value> sizes;
  for (const std::int64_t size : shape.dims()) sizes.push_back(wrap_dimension(size));
  return sizes;
}

PartialShape slice_of_unknown_shape(Interpreter& py, const python::Slice& slice) {
  if (!slice.step.is_none()) fail(ErrorKind::Value, "A shape of unknown rank takes no step");
  if (slice.stop.is_none()) return PartialShape::unknown();
  const std::int64_t start = slice.start.is_none() ? 0 : python::to_index(py, slice.start);
  const std::int64_t stop = python::to_index(py, slice.stop);
  if (start < 0 || stop < 0) return PartialShape::unknown();
  check_allocation(stop, sizeof stop);
  return PartialShape::of_rank(static_cast<int>(std::max<std::int64_t>(stop - start, 0)));
}

Value shape_item(Interpreter& py, const Value& self, const Value& key) {
  const PartialShape& shape = own_shape(self);
  const auto* slice = key.as<python::Slice>();
  if (!shape.has_rank()) {
    return slice == nullptr ? Value::none() : wrap_shape(py, slice_of_unknown_shape(py, *slice));
  }
  if (slice != nullptr) {
    return wrap_shape(py, to_shape(py, py.get_item(py.make_tuple(wrap_dimensions(shape)), key)));
  }
  const std::int64_t axis = python::to_index(py, key);
  if (axis < -shape.rank() || axis >= shape.rank()) {
    fail(ErrorKind::Index, "The shape ", to_string(shape), " has no dimension ", axis);
  }
  return wrap_dimension(shape.dim(static_cast<int>(axis)));
}

Value compare_shapes(Interpreter& py, python::Comparison op, const Value& self,
                     const Value& other) {
  using enum python::Comparison;
  if (op != Equal && op != NotEqual) return Value::not_implemented();
  try {
    return Value::boolean((own_shape(self) == to_shape(py, other)) == (op == Equal));
  } catch (const Error& error) {
    if (error.kind != ErrorKind::Type) throw;
    return Value::not_implemented();
  }
}

Value merge_shapes(Interpreter& py, Args args) {
  const PartialShape other = to_shape(py, args[1]);
  if (auto merged = own_shape(args[0]).merged_with(other)) return wrap_shape(py, *merged);
  fail(ErrorKind::Value, "The shapes ", to_string(own_shape(args[0])), " and ", to_string(other),
       " are not compatible");
}

Value shape_rank(Interpreter& /*py*/, Args args) {
  return wrap_dimension(own_shape(args[0]).rank());
}

constexpr NativeDef kShapeMembers[] = {
    {"__new__(cls, dims)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_as<ShapeObject>(args.self<python::Type>(), to_shape(py, args[1]));
     }},
    {"@property rank(self)", shape_rank},
    {"@property ndims(self)", shape_rank},
    {"as_list(self)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_list(wrap_dimensions(own_shape(args[0])));
     }},
    {"is_fully_defined(self)",
     [](Interpreter&, Args args) { return Value::boolean(own_shape(args[0]).is_fully_defined()); }},
    {"is_compatible_with(self, other)",
     [](Interpreter& py, Args args) {
       return Value::boolean(own_shape(args[0]).is_compatible_with(to_shape(py, args[1])));
     }},
    {"is_subtype_of(self, other)",
     [](Interpreter&, Args args) {
       const PartialShape* other = as_shape(args[1]);
       return Value::boolean(other != nullptr && own_shape(args[0]).is_subtype_of(*other));
     }},
    {"merge_with(self, other)", merge_shapes},
    {"most_specific_compatible_shape(self, other)",
     [](Interpreter& py, Args args) {
       return wrap_shape(py, own_shape(args[0]).common_supertype(to_shape(py, args[1])));
     }},
};

constinit const TypeSpec ShapeObject::kType{
    .name = "tensorflow.python.framework.tensor_shape.TensorShape",
    .flags = python::TypeFlags::Subclassable,
    .members = kShapeMembers,
    .lacks =
        "as_proto cast experimental_as_proto experimental_from_proto experimental_type_proto "
        "flatten from_tensors placeholder_value to_tensors",
    .str = [](Interpreter& py, const Value& self) -> Value {
      return py.make_str(to_string(own_shape(self)));
    },
    .hash =
        [](Interpreter& py, const Value& self) {
          if (!own_shape(self).has_rank()) return py.hash(Value::none());
          return py.hash(py.make_tuple(wrap_dimensions(own_shape(self))));
        },
    .truth = [](Interpreter&, const Value& self) { return own_shape(self).has_rank(); },
    .length = [](Interpreter&, const Value& self) -> std::int64_t {
      return std::ssize(wrap_dimensions(own_shape(self)));
    },
    .get_item = shape_item,
    .iter =
        [](Interpreter& py, const Value& self) {
          return py.iterate(py.make_tuple(wrap_dimensions(own_shape(self))));
        },
    .compare = compare_shapes,
};

bool is_one_dimension(Interpreter& py, const Value& value) {
  if (const Operand* operand = as_operand(value)) return operand->shape().rank() == 0;
  if (numpy::is_array(value)) return numpy::to_tensor(value).rank() == 0;
  return !py.is_iterable(value);
}

}  // namespace

Value wrap_shape(Interpreter& py, PartialShape shape) {
  return py.make<ShapeObject>(std::move(shape));
}

const PartialShape* as_shape(const Value& value) {
  const auto* object = value.as<ShapeObject>();
  return object == nullptr ? nullptr : &object->shape;
}

PartialShape to_shape(Interpreter& py, const Value& value) {
  if (const PartialShape* shape = as_shape(value)) return *shape;
  if (value.is_none()) return PartialShape::unknown();
  if (is_one_dimension(py, value)) return {to_dimension(py, value)};
  Shape sizes;
  for (const Value& item : py.collect(value)) sizes.push_back(to_dimension(py, item));
  return sizes;
}

void define_shapes(Interpreter& py, python::Module& module) {
  module.define(py, "TensorShape", py.type(ShapeObject::kType));
}

}  // namespace tracelab::library
