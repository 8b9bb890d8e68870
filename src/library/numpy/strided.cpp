#include "library/numpy/strided.h"

#include <algorithm>
#include <cstring>

#include "library/numpy/arrays.h"

namespace tracelab::library::numpy {
namespace {

Shape row_major_strides(const Shape& shape) {
  Shape strides = shape;
  std::int64_t stride = 1;
  for (std::size_t axis = shape.size(); axis-- > 0;) {
    strides[axis] = stride;
    stride *= std::max<std::int64_t>(shape[axis], 1);
  }
  return strides;
}

bool is_row_major(const Strided& array) {
  const Shape dense = row_major_strides(array.shape);
  for (std::size_t axis = 0; axis < dense.size(); ++axis) {
    if (array.shape[axis] > 1 && array.strides[axis] != dense[axis]) return false;
  }
  return true;
}

std::int64_t inside(const Memory& memory, std::int64_t position) {
  if (position < 0 || position >= memory.size()) {
    fail(ErrorKind::Index, "an element lies outside the array's memory");
  }
  return position;
}

Tensor numbers_at(const Memory& memory, const Tensor& positions) {
  Tensor result{memory.numbers.dtype(), positions.shape()};
  const std::size_t size = size_of(result.dtype());
  std::byte* out = result.data();
  for (const std::int64_t position : positions.elements<std::int64_t>()) {
    std::memcpy(out, memory.numbers.data() + (inside(memory, position) * size), size);
    out += size;
  }
  return result;
}

std::vector<Value> objects_at(const Memory& memory, const Tensor& positions) {
  check_allocation(positions.size(), sizeof(Value));
  std::vector<Value> objects;
  for (const std::int64_t position : positions.elements<std::int64_t>()) {
    objects.push_back(memory.objects[inside(memory, position)]);
  }
  return objects;
}

Value python_number(Interpreter& py, const Tensor& tensor, std::int64_t index) {
  if (is_float(tensor.dtype())) return Value::real(tensor.number_at(index));
  if (tensor.dtype() == DType::Bool) return Value::boolean(tensor.data<bool>()[index]);
  if (tensor.dtype() != DType::UInt64) return Value::integer(tensor.integer_at(index));
  return python::make_int(py, python::BigInt::from_unsigned(tensor.data<std::uint64_t>()[index]));
}

Value integer_tuple(Interpreter& py, const Shape& integers) {
  std::vector<Value> items;
  for (const std::int64_t integer : integers) items.push_back(Value::integer(integer));
  return py.make_tuple(std::move(items));
}

Shape integers_in(Interpreter& py, const Value& sequence) {
  Shape integers;
  for (const Value& item : py.collect(sequence)) integers.push_back(python::to_index(py, item));
  return integers;
}

Tensor positions_in(Interpreter& py, const Value& array) {
  Tensor positions = numbers_of(py, array);
  if (positions.dtype() != DType::Int64) fail(ErrorKind::Type, "positions must be int64");
  return positions;
}

Value array_view(Interpreter& py, Args args) {
  auto& array = args.self<Strided>();
  Ref<Strided> view = make_ndarray(py, array.memory, integers_in(py, args[1]));
  if (!args[2].is_none()) view->strides = integers_in(py, args[2]);
  if (view->strides.size() != view->shape.size()) fail(ErrorKind::Value, "an axis has no stride");
  view->offset = array.offset + python::to_index(py, args[3]);
  view->base = array.base.is_none() ? args[0] : array.base;
  view->is_writeable = array.is_writeable;
  return view;
}

Value array_element(Interpreter& py, Args args) {
  const auto& array = args.self<Strided>();
  const Memory& memory = *array.memory;
  const std::int64_t position = inside(memory, array.offset + python::to_index(py, args[1]));
  return memory.numbers ? make_scalar(py, memory.numbers, position) : memory.objects[position];
}

Value array_items(Interpreter& py, Args args) {
  const auto& array = args.self<Strided>();
  if (!array.memory->numbers) return py.make_list(objects_at(*array.memory, array.positions()));
  const Tensor numbers = array.numbers();
  check_allocation(numbers.size(), sizeof(Value));
  std::vector<Value> items;
  items.reserve(numbers.size());
  for (std::int64_t i = 0; i < numbers.size(); ++i) items.push_back(python_number(py, numbers, i));
  return py.make_list(std::move(items));
}

Value taken(Interpreter& py, const Memory& memory, const Tensor& positions) {
  if (memory.numbers) return make_array(py, numbers_at(memory, positions));
  return make_ndarray(py, py.make<Memory>(memory.dtype, Tensor{}, objects_at(memory, positions)),
                      positions.shape());
}

Value array_copy(Interpreter& py, Args args) {
  const auto& array = args.self<Strided>();
  if (array.memory->numbers) return make_array(py, array.numbers());
  return taken(py, *array.memory, array.positions());
}

Value array_put(Interpreter& py, Args args) {
  const auto& array = args.self<Strided>();
  if (!array.is_writeable) fail(ErrorKind::Value, "assignment destination is read-only");
  Memory& memory = *array.memory;
  const Tensor positions = positions_in(py, args[1]);
  const auto& source = py.expect<Strided>(args[2], "the source");
  if (source.shape != positions.shape() || !source.memory->dtype.is(memory.dtype)) {
    fail(ErrorKind::Value, "the source does not fit the destination");
  }
  const auto target = [&](std::int64_t i) {
    return inside(memory, positions.data<std::int64_t>()[i]);
  };
  if (!memory.numbers) {
    std::vector<Value> objects = objects_at(*source.memory, source.positions());
    for (std::int64_t i = 0; i < positions.size(); ++i) {
      std::swap(memory.objects[target(i)], objects[i]);
    }
    return Value::none();
  }
  const Tensor numbers = source.numbers();
  if (!memory.numbers.is_unique()) memory.numbers = memory.numbers.clone();
  const std::size_t size = size_of(numbers.dtype());
  for (std::int64_t i = 0; i < positions.size(); ++i) {
    std::memcpy(memory.numbers.data() + (target(i) * size), numbers.data() + (i * size), size);
  }
  return Value::none();
}

constexpr NativeDef kStridedMembers[] = {
    {"@property shape(self)",
     [](Interpreter& py, Args args) { return integer_tuple(py, args.self<Strided>().shape); }},
    {"@property ndim(self)",
     [](Interpreter&, Args args) { return Value::count(args.self<Strided>().shape.size()); }},
    {"@property size(self)",
     [](Interpreter&, Args args) {
       return Value::integer(element_count(args.self<Strided>().shape));
     }},
    {"@property dtype(self)",
     [](Interpreter&, Args args) { return args.self<Strided>().memory->dtype; }},
    {"@property base(self)", [](Interpreter&, Args args) { return args.self<Strided>().base; }},
    {"@property _strides(self)",
     [](Interpreter& py, Args args) { return integer_tuple(py, args.self<Strided>().strides); }},
    {"@property _offset(self)",
     [](Interpreter&, Args args) { return Value::integer(args.self<Strided>().offset); }},
    {"@property _is_row_major(self)",
     [](Interpreter&, Args args) { return Value::boolean(is_row_major(args.self<Strided>())); }},
    {"@property _writeable(self)",
     [](Interpreter&, Args args) { return Value::boolean(args.self<Strided>().is_writeable); }},
    {"@setter _writeable(self, value)",
     [](Interpreter& py, Args args) {
       args.self<Strided>().is_writeable = py.truth(args[1]);
       return Value::none();
     }},
    {"_view(self, shape, strides=None, shift=0)", array_view},
    {"_element(self, shift)", array_element},
    {"_items(self)", array_items},
    {"_copy(self)", array_copy},
    {"_positions(self)",
     [](Interpreter& py, Args args) { return make_array(py, args.self<Strided>().positions()); }},
    {"_take(self, positions)",
     [](Interpreter& py, Args args) {
       return taken(py, *args.self<Strided>().memory, positions_in(py, args[1]));
     }},
    {"_put(self, positions, source)", array_put},
};

Value scalar_item(Interpreter& py, Args args) { return python_number(py, to_tensor(args[0]), 0); }
Value scalar_as_array(Interpreter& py, Args args) { return make_array(py, to_tensor(args[0])); }
Value scalar_text(Interpreter& py, Args args) {
  return py.make_str(scalar_str(to_tensor(args[0])));
}

// A slot, since a `__getitem__` in Python would make scalars iterable.
Value scalar_subscript(Interpreter& py, const Value& self, const Value& key) {
  return py.get_item(make_array(py, to_tensor(self)), key);
}

constexpr NativeDef kScalarMembers[] = {
    {"_item(self)", scalar_item},
    {"_as_array(self)", scalar_as_array},
    {"_text(self)", scalar_text},
};

}  // namespace

constinit const TypeSpec Memory::kType{.name = "numpy._native.Memory"};
constinit const TypeSpec Strided::kType{.name = "numpy._native.Strided",
                                        .members = kStridedMembers};
constinit const TypeSpec Scalar::kType{
    .name = "numpy._native.Scalar", .members = kScalarMembers, .get_item = scalar_subscript};
constinit const TypeSpec Double::kType{.name = "numpy._native.Double",
                                       .base = &python::kFloatType,
                                       .members = kScalarMembers,
                                       .get_item = scalar_subscript};

void Memory::visit_references(python::Visitor& visit) {
  visit(dtype);
  visit.each(objects);
}

Strided::Strided(Ref<Memory> elements, Shape dims)
    : memory{std::move(elements)}, shape{std::move(dims)} {
  if (std::ranges::any_of(shape, [](std::int64_t dim) { return dim < 0; })) {
    fail(ErrorKind::Value, "negative dimensions are not allowed");
  }
  Shape spanned = shape;
  std::ranges::replace(spanned, 0, 1);
  // Halts on a shape whose strides would overflow.
  element_count(spanned);
  strides = row_major_strides(shape);
}

void Strided::visit_references(python::Visitor& visit) {
  visit(memory);
  visit(base);
}

Tensor Strided::positions() const {
  Tensor result{DType::Int64, shape};
  if (result.size() == 0) return result;
  auto* out = result.data<std::int64_t>();
  out[0] = offset;
  // Each axis repeats the block of those after it, one stride further each time.
  std::int64_t block = 1;
  for (std::size_t axis = shape.size(); axis-- > 0;) {
    for (std::int64_t i = block; i < block * shape[axis]; ++i)
      out[i] = out[i - block] + strides[axis];
    block *= shape[axis];
  }
  return result;
}

Tensor Strided::numbers() const {
  const bool is_whole = offset == 0 && element_count(shape) == memory->size();
  if (is_whole && is_row_major(*this)) return memory->numbers.reshaped(shape);
  return numbers_at(*memory, positions());
}

Tensor numbers_of(Interpreter& py, const Value& array) {
  const auto& strided = py.expect<Strided>(array, "an operand");
  if (!strided.memory->numbers) unsupported("this NumPy operation on arrays of text or objects");
  Tensor numbers = strided.numbers();
  constexpr std::int64_t kElementsPerStep = 16;
  py.spend(numbers.size() / kElementsPerStep);
  return numbers;
}

}  // namespace tracelab::library::numpy
