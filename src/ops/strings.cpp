#include "ops/strings.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/budget.h"
#include "base/function_ref.h"
#include "base/number_text.h"
#include "base/substring.h"
#include "base/usage.h"
#include "base/utf8.h"
#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "kernels/strided.h"
#include "ops/broadcasting.h"
#include "ops/op_table.h"
#include "ops/shape_rules.h"

namespace tracelab::ops {
namespace {

constexpr std::int64_t kWorkOfText = 256;
constexpr std::string_view kAsciiSpace = " \t\n\v\f\r";

std::string_view text_at(const Tensor& texts, std::int64_t index) {
  const std::string& text = texts.data<std::string>()[index];
  count_work(std::ssize(text));
  return text;
}

void make_texts(KernelContext& op, const Shape& shape,
                FunctionRef<std::string(std::int64_t)> make) {
  Tensor& out = op.allocate(0, DType::String, shape);
  std::int64_t bytes = 0;
  for (std::int64_t i = 0; i < out.size(); ++i) {
    bytes += std::ssize(out.data<std::string>()[i] = make(i));
    check_allocation(bytes);
    count_work(kWorkOfText);
  }
}

std::string_view without_outer_space(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kAsciiSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kAsciiSpace) + 1);
}

std::string number_as_text(const Tensor& x, std::int64_t index, char conversion,
                           std::int64_t precision) {
  const DType dtype = x.dtype();
  if (dtype == DType::String) return x.data<std::string>()[index];
  if (dtype == DType::UInt64) return std::to_string(x.data<std::uint64_t>()[index]);
  if (!is_float(dtype)) return concat(x.integer_at(index));
  check_allocation(std::max<std::int64_t>(precision, 0));
  return print_float(x.number_at(index), conversion,
                     precision < 0 ? 6 : static_cast<int>(precision));
}

// `fill` is one of printf's flags.
std::string padded_text(std::string text, std::int64_t width, std::string_view fill) {
  const bool is_negative = text.starts_with('-');
  if ((fill == "+" || fill == " ") && !is_negative) text.insert(0, fill);
  if (width <= std::ssize(text)) return text;
  check_allocation(width);
  const std::size_t missing = width - text.size();
  if (fill == "-") return text.append(missing, ' ');
  const bool takes_zeros = fill == "0" && !text.ends_with("inf") && !text.ends_with("nan");
  return text.insert(takes_zeros && is_negative ? 1 : 0, missing, takes_zeros ? '0' : ' ');
}

void as_string_kernel(KernelContext& op) {
  const Tensor& x = op.input(0);
  const auto precision = op.attr<std::int64_t>("precision");
  const bool scientific = op.attr<bool>("scientific");
  const bool shortest = op.attr<bool>("shortest");
  const auto& fill = op.attr<std::string>("fill");
  if (!is_float(x.dtype()) && (precision >= 0 || scientific || shortest)) {
    reject("Only floats have a precision or a notation, not ", name_of(x.dtype()), ".");
  }
  if (scientific && shortest) reject("Choose either the scientific or the shortest notation.");
  if (fill == "#" || (x.dtype() == DType::String && !fill.empty()))
    unsupported("this fill in tf.as_string");
  if (fill.size() > 1 || !std::string_view{" +-0"}.contains(fill))
    reject("The fill '", fill, "' is not one of ' ', '+', '-' and '0'.");
  const char fixed_or_shortest = shortest ? 'g' : 'f';
  make_texts(op, x.shape(), [&](std::int64_t i) -> std::string {
    if (x.dtype() == DType::Bool) return x.data<bool>()[i] ? "true" : "false";
    return padded_text(number_as_text(x, i, scientific ? 'e' : fixed_or_shortest, precision),
                       op.attr<std::int64_t>("width"), fill);
  });
}

bool read_number(std::string_view text, Tensor& out, std::int64_t index) {
  if (is_float(out.dtype())) {
    if (text.contains("0x")) unsupported("hexadecimal numbers in tf.strings.to_number");
    const std::optional<double> value = parse_float(text);
    out.set_number(index, value.value_or(0));
    return value.has_value();
  }
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  out.set_integer(index, value);
  return error == std::errc{} && end == text.data() + text.size() && out.integer_at(index) == value;
}

void to_number_kernel(KernelContext& op) {
  Tensor& out = op.allocate_by_rule();
  for (std::int64_t i = 0; i < out.size(); ++i) {
    if (!read_number(without_outer_space(text_at(op.input(0), i)), out, i)) {
      reject("The text '", text_at(op.input(0), i), "' is not a number of type ",
             name_of(out.dtype()), ".");
    }
  }
}

// Scalars are joined to every element.
void string_join_shape(ShapeContext& op) {
  std::optional<PartialShape> shape;
  for (int i = 0; i < op.input_count(); ++i) {
    if (op.shape(i).rank() != 0)
      shape = merge_shapes(shape.value_or(PartialShape{}), op.shape(i), "The strings to join");
  }
  op.set_shape(0, shape.value_or(PartialShape::scalar()));
}

void string_join_kernel(KernelContext& op) {
  make_texts(op, op.shape_by_rule(), [&](std::int64_t i) {
    return join(op.inputs(), op.attr<std::string>("separator"),
                [i](const Tensor& part) { return text_at(part, part.rank() > 0 ? i : 0); });
  });
}

void reduce_join_shape(ShapeContext& op) {
  const Tensor given = op.constant(1);
  if (!given || !op.shape(0).has_rank()) return;
  Shape axes = given.integers();
  for (std::int64_t& axis : axes) axis = axis_within(axis, op.shape(0).rank());
  Shape dims;
  for (int axis = 0; axis < op.shape(0).rank(); ++axis) {
    const auto times = std::ranges::count(axes, axis);
    if (times > 1) reject("Axis ", axis, " is joined more than once.");
    if (times == 0 || op.attr<bool>("keep_dims"))
      dims.push_back(times == 0 ? op.shape(0).dim(axis) : 1);
  }
  op.set_shape(0, dims);
}

// The axis that is named first is joined first, so it varies fastest.
void reduce_join_kernel(KernelContext& op) {
  const Tensor& x = op.input(0);
  const Shape shape = op.shape_by_rule();
  Shape order;
  for (const std::int64_t axis : op.input(1).integers())
    order.insert(0, axis_within(axis, x.rank()));
  for (int axis = x.rank(); axis-- > 0;) {
    if (std::ranges::count(order, axis) == 0) order.insert(0, axis);
  }
  const Tensor rows = kernels::read(x, kernels::View{x.shape()}.permuted(order));
  make_texts(op, shape, [&](std::int64_t i) {
    const std::int64_t length = rows.size() / element_count(shape);
    return join(rows.elements<std::string>().subspan(i * length, length),
                op.attr<std::string>("separator"));
  });
}

// The byte at which each unit of the text starts, and then its end.
Shape unit_bounds(const KernelContext& op, std::string_view text) {
  const auto& unit = op.attr<std::string>("unit");
  if (unit != "BYTE" && unit != "UTF8_CHAR")
    reject("The unit must be BYTE or UTF8_CHAR, not ", unit, ".");
  Shape bounds;
  for (std::int64_t i = 0; i < std::ssize(text); ++i) {
    if (unit == "BYTE" || !is_utf8_continuation(text[i])) bounds.push_back(i);
  }
  bounds.push_back(std::ssize(text));
  return bounds;
}

void string_length_kernel(KernelContext& op) {
  Tensor& out = op.allocate_by_rule();
  for (std::int64_t i = 0; i < out.size(); ++i) {
    out.set_integer(i, std::ssize(unit_bounds(op, text_at(op.input(0), i))) - 1);
  }
}

void substr_shape(ShapeContext& op) {
  op.set_shape(0, broadcast_shapes(op.shape(0), merge_shapes(op.shape(1), op.shape(2),
                                                             "The positions and lengths")));
}

void substr_kernel(KernelContext& op) {
  const Shape shape = op.shape_by_rule();
  Tensors inputs;
  for (const Tensor& input : op.inputs()) {
    inputs.push_back(kernels::read(input, kernels::View{input.shape()}.broadcast_to(shape)));
  }
  make_texts(op, shape, [&](std::int64_t i) {
    const std::string_view text = text_at(inputs[0], i);
    const Shape bounds = unit_bounds(op, text);
    const std::int64_t count = std::ssize(bounds) - 1;
    const std::int64_t position = inputs[1].integer_at(i);
    if (position < -count || position > count)
      reject("Position ", position, " is outside a string of ", count, ".");
    const std::int64_t first = position < 0 ? position + count : position;
    const std::int64_t length = inputs[2].integer_at(i);
    const std::int64_t end = length < 0 || length > count - first ? count : first + length;
    return std::string{text.substr(bounds[first], bounds[end] - bounds[first])};
  });
}

template <char From, char To>
void change_case_kernel(KernelContext& op) {
  make_texts(op, op.input(0).shape(), [&](std::int64_t i) {
    std::string text{text_at(op.input(0), i)};
    for (char& letter : text) {
      if (static_cast<unsigned char>(letter) > 0x7F && !op.attr<std::string>("encoding").empty()) {
        unsupported("changing the case of strings beyond ASCII");
      }
      if (letter >= From && letter < From + 26) letter = static_cast<char>(letter - From + To);
    }
    return text;
  });
}

void strip_kernel(KernelContext& op) {
  make_texts(op, op.input(0).shape(), [&](std::int64_t i) {
    return std::string{without_outer_space(text_at(op.input(0), i))};
  });
}

// As Python's split(): without a separator, any run of spaces is one.
void split_text(std::string_view text, std::string_view separator, std::int64_t splits,
                std::vector<std::string>& pieces) {
  for (;; --splits) {
    if (separator.empty()) {
      text.remove_prefix(std::min(text.find_first_not_of(kAsciiSpace), text.size()));
      if (text.empty()) return;
    }
    std::size_t end =
        separator.empty() ? text.find_first_of(kAsciiSpace) : find_substring(text, separator);
    if (splits == 0) end = std::string_view::npos;
    pieces.emplace_back(text.substr(0, end));
    if (end == std::string_view::npos) return;
    text.remove_prefix(end + separator.size());
  }
}

void string_split_shape(ShapeContext& op) {
  expect_rank(op.shape(0), 1, "The strings to split");
  expect_rank(op.shape(1), 0, "The separator");
  op.set_shape(0, {kUnknownDim, 2});
  op.set_shape(1, {kUnknownDim});
  op.set_shape(2, {2});
}

void string_split_kernel(KernelContext& op) {
  expect_rank(op.input(1).shape(), 0, "The separator");
  Shape dense_shape{op.input(0).size(), 0};
  const auto most = op.attr<std::int64_t>("maxsplit");
  std::vector<std::string> pieces;
  Shape places;
  for (std::int64_t row = 0; row < dense_shape[0]; ++row) {
    const std::int64_t before = std::ssize(pieces);
    split_text(text_at(op.input(0), row), text_at(op.input(1), 0), most > 0 ? most : -1, pieces);
    const std::int64_t count = std::ssize(pieces) - before;
    for (std::int64_t column = 0; column < count; ++column) places.append(Shape{row, column});
    dense_shape[1] = std::max(dense_shape[1], count);
  }
  op.set_output(0, Tensor::of_integers(DType::Int64, places).reshaped({std::ssize(pieces), 2}));
  op.set_output(1, Tensor::of({std::ssize(pieces)}, pieces));
  op.set_output(2, Tensor::of_integers(DType::Int64, dense_shape));
}

void unicode_decode_kernel(KernelContext& op) {
  const std::string encoding = ascii_lower(op.attr<std::string>("input_encoding"));
  if (encoding != "utf-8" && encoding != "utf8") unsupported("the encoding ", encoding);
  Shape row_splits{0};
  Shape characters;
  for (const std::string& text : op.input(0).elements<std::string>()) {
    if (valid_utf8_prefix(text) != text.size()) unsupported("decoding text that is not UTF-8");
    for (const char32_t character : code_points(text)) characters.push_back(character);
    row_splits.push_back(std::ssize(characters));
  }
  op.set_output(0, Tensor::of_integers(DType::Int64, row_splits));
  op.set_output(1, Tensor::of_integers(DType::Int32, characters));
}

void unicode_decode_shape(ShapeContext& op) {
  for (const int i : {0, 1}) op.set_shape(i, {kUnknownDim});
}

void decode_raw_kernel(KernelContext& op) {
  const Tensor& texts = op.input(0);
  const auto dtype = op.attr<DType>("out_type");
  const std::size_t length = texts.size() > 0 ? text_at(texts, 0).size() : 0;
  Shape shape = texts.shape();
  shape.push_back(static_cast<std::int64_t>(length / size_of(dtype)));
  char* place = op.allocate(0, dtype, shape).data<char>();
  for (const std::string& text : texts.elements<std::string>()) {
    if (text.size() != length || length % size_of(dtype) != 0) {
      reject("Each string must hold the same, whole number of ", name_of(dtype), " values.");
    }
    place = std::ranges::copy(text, place).out;
  }
}

void decode_raw_shape(ShapeContext& op) {
  op.set_shape(0, concatenate_shapes(op.shape(0), {kUnknownDim}));
}

constexpr OpDef text_op(std::string_view name, std::string_view attrs,
                        void (*kernel)(KernelContext&), std::string_view inputs = "input: string",
                        std::string_view outputs = "output: string",
                        void (*shape)(ShapeContext&) = same_as_first_input) {
  return {.name = name,
          .inputs = inputs,
          .outputs = outputs,
          .attrs = attrs,
          .shape = shape,
          .kernel = kernel,
          .gradient = no_gradient};
}

constinit const OpDef kStringOps[]{
    text_op("StringLower", "encoding: string = ''", change_case_kernel<'A', 'a'>),
    text_op("StringUpper", "encoding: string = ''", change_case_kernel<'a', 'A'>),
    text_op("StringStrip", "", strip_kernel),
    text_op("StringLength", "unit: string = 'BYTE'", string_length_kernel, "input: string",
            "output: int32"),
    text_op("AsString",
            "T: numeric|bool|string, precision: int = -1, scientific: bool = false, "
            "shortest: bool = false, width: int = -1, fill: string = ''",
            as_string_kernel, "input: T"),
    text_op("StringToNumber", "out_type: float32|float64|int32|int64|uint32 = float32",
            to_number_kernel, "string_tensor: string", "output: out_type"),
    text_op("StringJoin", "N: int, separator: string = ''", string_join_kernel,
            "inputs: N * string", "output: string", string_join_shape),
    text_op("ReduceJoin", "keep_dims: bool = false, separator: string = ''", reduce_join_kernel,
            "inputs: string, reduction_indices: int32", "output: string", reduce_join_shape),
    text_op("Substr", "T: int32|int64, unit: string = 'BYTE'", substr_kernel,
            "input: string, pos: T, len: T", "output: string", substr_shape),
    text_op("DecodeRaw", "out_type: numeric", decode_raw_kernel, "bytes: string",
            "output: out_type", decode_raw_shape),
    text_op("UnicodeDecode", "input_encoding: string", unicode_decode_kernel, "input: string",
            "row_splits: int64, char_values: int32", unicode_decode_shape),
    text_op("StringSplitV2", "maxsplit: int = -1", string_split_kernel,
            "input: string, sep: string", "indices: int64, values: string, shape: int64",
            string_split_shape),
};

}  // namespace

std::span<const OpDef* const> string_ops() {
  static constexpr auto kOps = list_ops(kStringOps);
  return kOps;
}

}  // namespace tracelab::ops
