// `numpy._native`: the loops under NumPy's functions. Python has promoted and checked the operands.

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>

#include "kernels/elementwise.h"
#include "kernels/matmul.h"
#include "kernels/reduce.h"
#include "kernels/solve.h"
#include "library/numpy/arrays.h"
#include "library/numpy/bit_source.h"
#include "library/numpy/floats.h"
#include "library/numpy/strided.h"

namespace tracelab::library::numpy {
namespace {

template <class Op>
struct NamedKernel {
  std::string_view name;
  Op op;
};

constexpr NamedKernel<kernels::Unary> kUnaryKernels[] = {
    {"absolute", kernels::Unary::Abs},    {"negative", kernels::Unary::Negate},
    {"sign", kernels::Unary::Sign},       {"invert", kernels::Unary::Invert},
    {"logical_not", kernels::Unary::Not},
};

constexpr NamedKernel<kernels::Binary> kBinaryKernels[] = {
    {"add", kernels::Binary::Add},
    {"subtract", kernels::Binary::Subtract},
    {"multiply", kernels::Binary::Multiply},
    {"floor_divide", kernels::Binary::FloorDivide},
    {"remainder", kernels::Binary::FloorModulo},
    {"fmod", kernels::Binary::TruncateModulo},
    {"power", kernels::Binary::Power},
    {"maximum", kernels::Binary::Maximum},
    {"minimum", kernels::Binary::Minimum},
    {"bitwise_and", kernels::Binary::BitwiseAnd},
    {"bitwise_or", kernels::Binary::BitwiseOr},
    {"bitwise_xor", kernels::Binary::BitwiseXor},
    {"left_shift", kernels::Binary::LeftShift},
    {"right_shift", kernels::Binary::RightShift},
    {"equal", kernels::Binary::Equal},
    {"not_equal", kernels::Binary::NotEqual},
    {"less", kernels::Binary::Less},
    {"less_equal", kernels::Binary::LessEqual},
    {"greater", kernels::Binary::Greater},
    {"greater_equal", kernels::Binary::GreaterEqual},
    {"logical_and", kernels::Binary::And},
    {"logical_or", kernels::Binary::Or},
};

template <class Op, std::size_t Count>
Op kernel_named(const NamedKernel<Op> (&table)[Count], std::string_view name) {
  const auto* found = std::ranges::find(table, name, &NamedKernel<Op>::name);
  if (found == std::end(table)) unsupported("`numpy.", name, "` for this dtype");
  return found->op;
}

// An argument whose last axis is worked along.
Tensor rows_in(Interpreter& py, const Value& array) {
  const Tensor x = numbers_of(py, array);
  return x.rank() == 0 ? x.reshaped({1}) : x;
}

Value pack_items(Interpreter& py, Args args) {
  std::vector<Value> items = py.collect(args[0]);
  const Shape shape{std::ssize(items)};
  const DType dtype = storage_of(py, args[1]);
  if (!is_plain(dtype)) {
    return make_ndarray(py, py.make<Memory>(args[1], Tensor{}, std::move(items)), shape);
  }
  Tensor numbers{dtype, shape};
  for (std::int64_t i = 0; i < numbers.size(); ++i) {
    if (is_float(dtype)) {
      numbers.set_number(i, python::to_double(py, items[i]));
    } else if (dtype == DType::UInt64) {
      numbers.data<std::uint64_t>()[i] = python::to_big_index(py, items[i]).low_bits();
    } else {
      numbers.set_integer(i, dtype == DType::Bool ? static_cast<int>(py.truth(items[i]))
                                                  : python::to_index(py, items[i]));
    }
  }
  return make_array(py, std::move(numbers));
}

Value apply_unary(Interpreter& py, Args args) {
  const std::string name = py.str(args[0]);
  const Tensor x = numbers_of(py, args[1]);
  const Tensor result = float_function(name, x);
  return make_array(py, result ? result : kernels::unary(kernel_named(kUnaryKernels, name), x));
}

Value apply_binary(Interpreter& py, Args args) {
  const std::string name = py.str(args[0]);
  const Tensor x = numbers_of(py, args[1]);
  const Tensor y = cast_keeping_denormals(numbers_of(py, args[2]), x.dtype());
  const Tensor result = float_function(name, x, y);
  return make_array(py,
                    result ? result : kernels::binary(kernel_named(kBinaryKernels, name), x, y));
}

Value reduce_rows(Interpreter& py, Args args) {
  const kernels::Binary op = kernel_named(kBinaryKernels, py.str(args[0]));
  const Tensor x = rows_in(py, args[1]);
  if (op == kernels::Binary::Add && is_float(x.dtype())) return make_array(py, pairwise_sum(x));
  Shape shape = x.shape();
  shape.pop_back();
  return make_array(py, kernels::reduce(op, x, {x.rank() - 1}).reshaped(shape));
}

Value accumulate_rows(Interpreter& py, Args args) {
  const Tensor x = rows_in(py, args[1]);
  return make_array(
      py, kernels::scan(kernel_named(kBinaryKernels, py.str(args[0])), x, x.rank() - 1, {}));
}

// NaN comes last.
bool sorts_before(const Tensor& x, std::int64_t a, std::int64_t b) {
  if (x.dtype() == DType::UInt64) return x.data<std::uint64_t>()[a] < x.data<std::uint64_t>()[b];
  if (!is_float(x.dtype())) return x.integer_at(a) < x.integer_at(b);
  const double first = x.number_at(a);
  const double second = x.number_at(b);
  return first < second || (std::isnan(second) && !std::isnan(first));
}

Value argsort_rows(Interpreter& py, Args args) {
  const Tensor x = rows_in(py, args[0]);
  Tensor order{DType::Int64, x.shape()};
  const std::int64_t length = x.dim(-1);
  for (std::int64_t start = 0; start < x.size(); start += length) {
    std::int64_t* row = order.data<std::int64_t>() + start;
    const auto before = [&](std::int64_t a, std::int64_t b) {
      return sorts_before(x, start + a, start + b) ||
             (a < b && !sorts_before(x, start + b, start + a));
    };
    std::iota(row, row + length, 0);
    // A heap sort is the smallest in the download.
    std::make_heap(row, row + length, before);
    std::sort_heap(row, row + length, before);
  }
  return make_array(py, std::move(order));
}

Value nonzero_positions(Interpreter& py, Args args) {
  const Tensor mask = cast_keeping_denormals(numbers_of(py, args[0]), DType::Bool);
  Tensor found{DType::Int64, {std::ranges::count(mask.elements<bool>(), true)}};
  auto* out = found.data<std::int64_t>();
  for (std::int64_t i = 0; i < mask.size(); ++i) {
    if (mask.data<bool>()[i]) *out++ = i;
  }
  return make_array(py, std::move(found));
}

Value array_to_bytes(Interpreter& py, Args args) {
  const Tensor x = numbers_of(py, args[0]);
  return py.make_bytes({x.data<char>(), x.byte_size()});
}

Value array_from_bytes(Interpreter& py, Args args) {
  const std::string& bytes = py.expect<python::Bytes>(args[0], "the buffer").data;
  const DType dtype = storage_of(py, args[1]);
  if (!is_numeric(dtype)) unsupported("reading bytes as anything but numbers");
  if (bytes.size() % size_of(dtype) != 0) {
    fail(ErrorKind::Value, "buffer size must be a multiple of element size");
  }
  Tensor x{dtype, {static_cast<std::int64_t>(bytes.size() / size_of(dtype))}};
  std::ranges::copy(bytes, x.data<char>());
  return make_array(py, std::move(x));
}

// An array of objects must hold the text of each.
Value layout_text(Interpreter& py, Args args) {
  PrintOptions options = print_options(py);
  options.quotes_strings = false;
  options.line_width -= static_cast<int>(python::to_index(py, args[3]));
  py.expect<Strided>(args[0], "the array");
  return py.make_str(array_text(to_tensor(args[0]), options, py.str(args[1]),
                                static_cast<int>(python::to_index(py, args[2]))));
}

Value store_print_options(Interpreter& py, Args args) {
  const auto bounded = [&](std::size_t index) {
    constexpr std::int64_t kLargest = 1 << 30;
    return static_cast<int>(
        std::clamp<std::int64_t>(python::to_clamped_index(py, args[index]), 0, kLargest));
  };
  print_options(py) = {.precision = bounded(0),
                       .threshold = bounded(1),
                       .edge_items = bounded(2),
                       .line_width = bounded(3),
                       .suppress_small = py.truth(args[4])};
  return Value::none();
}

constexpr NativeDef kNumpyFunctions[] = {
    {"pack(items, dtype)", pack_items},
    {"cast(x, dtype)",
     [](Interpreter& py, Args args) {
       return make_array(py,
                         cast_keeping_denormals(numbers_of(py, args[0]), storage_of(py, args[1])));
     }},
    {"unary(name, x)", apply_unary},
    {"binary(name, x, y)", apply_binary},
    {"select(condition, x, y)",
     [](Interpreter& py, Args args) {
       return make_array(py, kernels::select(numbers_of(py, args[0]), numbers_of(py, args[1]),
                                             numbers_of(py, args[2])));
     }},
    {"reduce(name, x)", reduce_rows},
    {"accumulate(name, x)", accumulate_rows},
    {"argsort(x)", argsort_rows},
    {"nonzero(x)", nonzero_positions},
    {"matmul(a, b)",
     [](Interpreter& py, Args args) {
       return make_array(py, kernels::matmul(numbers_of(py, args[0]), numbers_of(py, args[1])));
     }},
    {"solve(a, b)",
     [](Interpreter& py, Args args) {
       return make_array(py,
                         kernels::solve(numbers_of(py, args[0]), numbers_of(py, args[1]), false));
     }},
    {"determinant(a)",
     [](Interpreter& py, Args args) {
       return make_array(py, kernels::determinant(numbers_of(py, args[0])));
     }},
    {"to_bytes(x)", array_to_bytes},
    {"from_bytes(data, dtype)", array_from_bytes},
    {"array_repr(x)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_str(array_repr(numbers_of(py, args[0]), print_options(py)));
     }},
    {"layout(x, separator, indent, margin)", layout_text},
    {"set_print_options(precision, threshold, edgeitems, linewidth, suppress)",
     store_print_options},
    {"new_bool(cls, truth)",
     [](Interpreter& py, Args args) -> Value {
       auto& type = py.expect<python::Type>(args[0], "the class");
       if (!type.is_subtype_of(Scalar::kType)) fail(ErrorKind::Type, "the class is no scalar's");
       return py.make_as<Scalar>(type, Tensor::scalar(py.truth(args[1])));
     }},
};

constexpr const TypeSpec* kNumpyTypes[] = {&Strided::kType, &Scalar::kType, &Double::kType,
                                           &BitSource::kType};

}  // namespace

constinit const python::ModuleSpec kNativeModule{
    .name = "numpy._native", .functions = kNumpyFunctions, .types = kNumpyTypes};

}  // namespace tracelab::library::numpy
