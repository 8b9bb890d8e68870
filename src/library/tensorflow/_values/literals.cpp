// Python values as the elements of a tensor.

#include <algorithm>
#include <cmath>

#include "kernels/cast.h"
#include "library/numpy/arrays.h"
#include "library/tensorflow/_values/core.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

// From the narrowest kind to the widest. A Huge integer is past int64.
enum class LeafKind : std::uint8_t { Bool, Integer, Huge, Real, Text };

struct LiteralLeaf {
  LeafKind kind;
  // That of a NumPy value.
  std::optional<DType> dtype;
  // For a Text, an index into the texts.
  std::int64_t integer = 0;
  double real = 0;
};

constexpr double kTwoToThe64 = 0x1p64;
constexpr const char* kCastFix = "TensorFlow never converts dtypes by itself: use tf.cast.";

// Reads nested sequences, and then makes a tensor of their leaves.
class LiteralReader {
 public:
  LiteralReader(Interpreter& py, bool in_graph) : py_{py}, in_graph_{in_graph} {}

  void read(const Value& value, std::size_t depth) {
    if (value.is_float()) return add({.kind = LeafKind::Real, .real = value.as_float()}, depth);
    if (value.is_int() || value.is_bool()) {
      const LeafKind kind = value.is_bool() ? LeafKind::Bool : LeafKind::Integer;
      return add({kind, {}, value.as_int(), static_cast<double>(value.as_int())}, depth);
    }
    if (const auto* sequence = python::as_sequence(value))
      return read_items(sequence->items, depth);
    if (const Tensor array = numpy::to_tensor(value)) return read_array(array, depth);
    if (const auto* text = value.as<python::Str>()) return add_text(text->text(), depth);
    if (const auto* bytes = value.as<python::Bytes>()) return add_text(bytes->data, depth);
    const python::Type& type = py_.type_of(value);
    if (type.is_subtype_of(python::kIntType)) return read_integer_object(value, depth);
    if (type.is_subtype_of(python::kFloatType)) {
      return read(Value::real(python::to_double(py_, value)), depth);
    }
    if (!in_graph_ && is_other_sequence(value)) return read_items(py_.collect(value), depth);
    refuse(value);
  }

  Tensor finish(std::optional<DType> wanted) {
    if (leaves_.empty()) return {wanted.value_or(DType::Float32), shape_};
    const DType natural = natural_dtype(wanted);
    const DType dtype = wanted.value_or(natural);
    const bool fits = dtype == natural || (is_float(dtype) && is_numeric(natural)) ||
                      (is_integer(dtype) && is_integer(natural)) ||
                      (natural == DType::Bool && takes_bools(dtype));
    if (!fits) {
      const bool loses_fraction = is_float(natural) && is_integer(dtype);
      throw Error{ErrorKind::Type,
                  concat("Expected a value of dtype ", name_of(dtype), ", but got one of ",
                         name_of(natural)),
                  loses_fraction
                      ? "Cast the integer tensor to a float with tf.cast(x, tf.float32), "
                        "or write the number without a decimal point."
                      : kCastFix};
    }
    Tensor tensor{dtype, shape_};
    for (std::int64_t i = 0; const LiteralLeaf& leaf : leaves_) store(leaf, tensor, i++);
    return tensor;
  }

 private:
  [[nodiscard]] ErrorKind bad_element() const {
    return in_graph_ ? ErrorKind::Type : ErrorKind::Value;
  }

  [[nodiscard]] bool takes_bools(DType dtype) const {
    return in_graph_ ? is_numeric(dtype)
                     : is_float(dtype) || dtype == DType::Int32 || dtype == DType::Int64;
  }

  bool is_other_sequence(const Value& value) {
    python::Type& type = py_.type_of(value);
    return !tensor_dtype(value) && value.as<python::Dict>() == nullptr &&
           type.special(python::Special::Len).method != nullptr &&
           type.special(python::Special::GetItem).method != nullptr;
  }

  [[noreturn]] void refuse(const Value& value) const {
    if (tensor_dtype(value)) {
      throw Error{bad_element(), "A constant cannot be made of tensors",
                  "Use tf.stack or tf.convert_to_tensor in place of tf.constant."};
    }
    if (value.is_none()) {
      fail(shape_.empty() ? ErrorKind::Value : bad_element(), "None cannot become a tensor");
    }
    fail(bad_element(), "A value of type '", py_.type_name(value), "' cannot become a tensor");
  }

  [[noreturn]] static void refuse_ragged() {
    throw Error{ErrorKind::Value, "The nested lists do not form a rectangle",
                "Give every row the same length, padding the short ones."};
  }

  void enter_dimension(std::int64_t size, std::size_t depth) {
    if (depth == shape_.size() && leaves_.empty()) shape_.push_back(size);
    if (depth >= shape_.size() || shape_[depth] != size) refuse_ragged();
  }

  void read_items(const std::vector<Value>& items, std::size_t depth) {
    const DepthGuard guard;
    enter_dimension(std::ssize(items), depth);
    py_.spend(std::ssize(items));
    check_allocation(std::ssize(leaves_) + std::ssize(items), sizeof(LiteralLeaf));
    // An item's own methods may change the list.
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t i = 0; i < items.size(); ++i) read(Value{items[i]}, depth + 1);
    if (std::ssize(items) != shape_[depth]) refuse_ragged();
  }

  void read_array(const Tensor& array, std::size_t depth) {
    if (in_graph_ && array.rank() > 0) {
      throw Error{ErrorKind::Value, "While tracing, a list of NumPy arrays cannot become a tensor",
                  "Join them with np.array(...) or tf.stack first."};
    }
    for (const std::int64_t size : array.shape()) enter_dimension(size, depth++);
    const DType dtype = array.dtype();
    const LeafKind kind = is_float(dtype)     ? LeafKind::Real
                          : is_integer(dtype) ? LeafKind::Integer
                                              : LeafKind::Bool;
    check_allocation(std::ssize(leaves_) + array.size(), sizeof(LiteralLeaf));
    for (std::int64_t i = 0; i < array.size(); ++i) {
      if (dtype == DType::String) {
        add_text(array.data<std::string>()[i], depth);
      } else {
        add({kind, dtype, is_float(dtype) ? 0 : array.integer_at(i), array.number_at(i)}, depth);
      }
    }
  }

  void read_integer_object(const Value& value, std::size_t depth) {
    const double real = python::to_double(py_, value);
    const auto bits = [&](std::int64_t shift) {
      const Value part = py_.binary(python::Binary::RightShift, value, Value::integer(shift));
      return static_cast<std::uint64_t>(
          py_.binary(python::Binary::And, part, Value::integer(0xffffffff)).as_int());
    };
    const auto low = static_cast<std::int64_t>(bits(32) << 32U | bits(0));
    add({py_.equal(value, Value::integer(low)) ? LeafKind::Integer : LeafKind::Huge, {}, low, real},
        depth);
  }

  void add_text(const std::string& text, std::size_t depth) {
    add({.kind = LeafKind::Text, .integer = std::ssize(texts_)}, depth);
    texts_.push_back(text);
  }

  void add(const LiteralLeaf& leaf, std::size_t depth) {
    if (depth != shape_.size()) refuse_ragged();
    leaves_.push_back(leaf);
    widest_ = std::max(widest_, leaf.kind);
    narrowest_ = std::min(narrowest_, leaf.kind);
  }

  [[nodiscard]] bool all_leaves(bool (*holds)(const LiteralLeaf&)) const {
    return std::ranges::all_of(leaves_, holds);
  }

  // Eagerly the first leaf decides, and the others can only widen an integer.
  [[nodiscard]] DType natural_dtype(std::optional<DType> wanted) const {
    const LiteralLeaf& first = leaves_.front();
    const bool starts_with_bool = !in_graph_ && first.kind == LeafKind::Bool &&
                                  widest_ != LeafKind::Bool && !(wanted && takes_bools(*wanted));
    if (starts_with_bool || (widest_ == LeafKind::Text && narrowest_ != LeafKind::Text)) {
      fail(bad_element(), "A tensor's elements have one type, but this list mixes several");
    }
    if (widest_ == LeafKind::Text) return DType::String;
    if (widest_ == LeafKind::Bool) return DType::Bool;
    if (widest_ == LeafKind::Real) return real_dtype(wanted);
    if (widest_ == LeafKind::Huge) return huge_dtype(wanted);
    if (in_graph_ && first.dtype && first.dtype != DType::Int64 && shares_dtype()) {
      return *first.dtype;
    }
    const bool is_small =
        all_leaves([](const auto& leaf) { return std::in_range<std::int32_t>(leaf.integer); });
    return is_small ? DType::Int32 : DType::Int64;
  }

  [[nodiscard]] bool shares_dtype() const {
    return std::ranges::count(leaves_, leaves_.front().dtype, &LiteralLeaf::dtype) ==
           std::ssize(leaves_);
  }

  [[nodiscard]] DType real_dtype(std::optional<DType> wanted) const {
    const std::optional<DType> first = leaves_.front().dtype;
    if (in_graph_) return first == DType::Float16 && shares_dtype() ? *first : DType::Float32;
    if (first == DType::Float64) return *first;
    const bool overflows = !wanted && !all_leaves([](const auto& leaf) {
      return !std::isfinite(leaf.real) || std::abs(leaf.real) <= 0x1.fffffefffffffp127;
    });
    if (overflows) fail(ErrorKind::Value, "A number is too large for float32; use tf.float64");
    return DType::Float32;
  }

  [[nodiscard]] DType huge_dtype(std::optional<DType> wanted) const {
    if (wanted && is_float(*wanted)) return *wanted;
    const bool is_unsigned =
        all_leaves([](const auto& leaf) { return leaf.real >= 0 && leaf.real <= kTwoToThe64; }) &&
        all_leaves(
            [](const auto& leaf) { return leaf.kind != LeafKind::Huge || leaf.integer < 0; });
    if (is_unsigned && (in_graph_ || wanted == DType::UInt64)) return DType::UInt64;
    fail(in_graph_ && wanted ? ErrorKind::Overflow : bad_element(),
         "An integer is too large for a tensor");
  }

  void store(const LiteralLeaf& leaf, Tensor& tensor, std::int64_t index) {
    if (leaf.kind == LeafKind::Text) {
      tensor.data<std::string>()[index] = std::move(texts_[leaf.integer]);
    } else if (is_float(tensor.dtype())) {
      tensor.set_number(index, leaf.real);
    } else {
      tensor.set_integer(index, leaf.integer);
    }
  }

  Interpreter& py_;
  bool in_graph_;
  Shape shape_;
  std::vector<LiteralLeaf> leaves_;
  std::vector<std::string> texts_;
  LeafKind narrowest_ = LeafKind::Text;
  LeafKind widest_ = LeafKind::Bool;
};

// The elements of what is an array already, or no tensor.
Tensor array_elements(Interpreter& py, const Value& value) {
  if (!value.is_object() || python::as_sequence(value) != nullptr) return {};
  if (const Operand* operand = as_operand(value); operand != nullptr && !operand->is_symbolic()) {
    return operand->value();
  }
  if (Tensor array = numpy::to_tensor(value)) return array;
  Value array = py.call_special(value, "__array__");
  return array.empty() ? Tensor{} : numpy::to_tensor(array);
}

}  // namespace

Tensor to_literal(Interpreter& py, const Value& value, std::optional<DType> dtype) {
  const bool in_graph = runtime_of(py).builder() != nullptr;
  if (Tensor array = array_elements(py, value)) {
    if (!dtype || array.dtype() == dtype) return array;
    if (is_plain(array.dtype()) && is_plain(*dtype)) return kernels::cast(array, *dtype);
    fail(in_graph ? ErrorKind::Type : ErrorKind::Value, "An array of ", name_of(array.dtype()),
         " cannot become a tensor of ", name_of(*dtype));
  }
  LiteralReader reader{py, in_graph};
  reader.read(value, 0);
  return reader.finish(dtype);
}

}  // namespace tracelab::library
