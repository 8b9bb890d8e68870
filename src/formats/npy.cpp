#include "formats/npy.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>

#include "base/budget.h"
#include "base/error.h"
#include "base/utf8.h"
#include "kernels/strided.h"

namespace tracelab::formats {
namespace {

constexpr std::string_view kNpyMagic = "\x93NUMPY";
constexpr std::size_t kNpyAlignment = 64;
constexpr std::size_t kNpyMaxRank = 64;
// NumPy leaves room in a header for the first axis to grow to so many digits.
constexpr std::size_t kNpyGrowthDigits = 21;

[[noreturn]] void damaged_npy(std::string_view fault) {
  fail(ErrorKind::Value, "This is not a valid .npy file: ", fault);
}

// The letter of a dtype's kind in a `descr`, as in '<f4'.
char npy_letter(DTypeKind kind) {
  switch (kind) {
    case DTypeKind::Float: return 'f';
    case DTypeKind::Signed: return 'i';
    case DTypeKind::Unsigned: return 'u';
    case DTypeKind::Bool: return 'b';
    case DTypeKind::String: return 'S';
    case DTypeKind::Handle: break;
  }
  return 'O';
}

struct NpyHeader {
  std::string_view descr;
  bool fortran_order = false;
  Shape shape;
};

// Reads {'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }.
class NpyHeaderParser {
 public:
  explicit NpyHeaderParser(std::string_view text) : rest_{text} {}

  NpyHeader parse() {
    std::optional<std::string_view> descr;
    std::optional<bool> fortran_order;
    std::optional<Shape> shape;
    expect("{");
    while (!accept("}")) {
      const std::string_view key = quoted();
      expect(":");
      if (key == "descr") {
        if (accept("[")) unsupported("structured arrays in .npy files");
        descr = quoted();
      } else if (key == "fortran_order") {
        fortran_order = accept("True");
        if (!*fortran_order) expect("False");
      } else if (key == "shape") {
        shape = tuple();
      } else {
        damaged_npy("its header has an unknown key");
      }
      accept(",");
    }
    if (!descr || !fortran_order || !shape) damaged_npy("its header lacks a key");
    return {*descr, *fortran_order, *shape};
  }

  std::int64_t integer() {
    constexpr std::size_t kMaxDigits = 18;
    const std::size_t digits = std::min(rest_.find_first_not_of("0123456789"), rest_.size());
    if (digits == 0 || digits > kMaxDigits) damaged_npy("its header has a size that is no size");
    std::int64_t value = 0;
    for (const char digit : rest_.substr(0, digits)) value = value * 10 + (digit - '0');
    rest_.remove_prefix(digits);
    return value;
  }

 private:
  bool accept(std::string_view token) {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void expect(std::string_view token) {
    if (!accept(token)) damaged_npy(concat("its header lacks a `", token, "`"));
  }

  std::string_view quoted() {
    const bool is_double = accept("\"");
    if (!is_double) expect("'");
    const std::size_t end = rest_.find(is_double ? '"' : '\'');
    if (end == std::string_view::npos) damaged_npy("its header ends inside a string");
    const std::string_view text = rest_.substr(0, end);
    rest_.remove_prefix(end + 1);
    return text;
  }

  Shape tuple() {
    Shape dims;
    expect("(");
    while (!accept(")")) {
      if (dims.size() == kNpyMaxRank) damaged_npy("its array has too many dimensions");
      dims.push_back(integer());
      // Python 2 wrote long integers so.
      accept("L");
      accept(",");
    }
    return dims;
  }

  std::string_view rest_;
};

struct NpyElement {
  DType dtype = DType::String;
  std::int64_t bytes = 0;
  bool is_big_endian = false;
  bool is_text = false;
};

NpyElement npy_element(std::string_view descr) {
  const auto is_printable = [](char letter) { return letter > ' ' && letter <= '~'; };
  if (descr.size() < 2 || !std::string_view{"<>|="}.contains(descr[0]) ||
      !std::ranges::all_of(descr, is_printable)) {
    damaged_npy("its header names no dtype");
  }
  if (descr[1] == 'O') {
    throw Halt{HaltReason::Unsupported, "Tracelab does not support pickled objects in .npy files",
               "Save strings as `array.astype(bytes)`, and numbers in a numeric dtype."};
  }
  const std::int64_t size = NpyHeaderParser{descr.substr(2)}.integer();
  const bool is_big_endian = descr[0] == '>';
  if (descr[1] == 'S') return {.bytes = size};
  if (descr[1] == 'U') return {.bytes = 4 * size, .is_big_endian = is_big_endian, .is_text = true};
  for (const DTypeInfo& info : all_dtypes()) {
    if (npy_letter(info.kind) == descr[1] && info.size == size) {
      return {.dtype = info.dtype, .bytes = size, .is_big_endian = is_big_endian};
    }
  }
  unsupported("NumPy's dtype '", descr, "'");
}

std::uint32_t npy_number(std::string_view bytes, bool is_big_endian = false) {
  std::uint32_t number = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    number =
        (number << 8U) | static_cast<std::uint8_t>(bytes[is_big_endian ? i : bytes.size() - 1 - i]);
  }
  return number;
}

// Without the zeros that pad it.
std::string npy_string(std::string_view stored, const NpyElement& element) {
  std::string text{element.is_text ? "" : stored};
  for (std::size_t at = 0; element.is_text && at < stored.size(); at += 4) {
    const char32_t code_point = npy_number(stored.substr(at, 4), element.is_big_endian);
    if (code_point > kLastCodePoint) damaged_npy("its text is not Unicode");
    append_utf8(text, code_point);
  }
  text.erase(text.find_last_not_of('\0') + 1);
  return text;
}

Tensor npy_elements(std::string_view data, const NpyElement& element, const Shape& shape) {
  const std::int64_t count = element_count(shape);
  if (element.bytes > 0 && count > std::ssize(data) / element.bytes) {
    damaged_npy(concat("it ends before the ", count, " elements that its header promises"));
  }
  Tensor tensor{element.dtype, shape};
  if (count == 0) return tensor;
  const auto width = static_cast<std::size_t>(element.bytes);
  if (element.dtype == DType::String) {
    for (std::string& each : tensor.elements<std::string>()) {
      each = npy_string(data.substr(0, width), element);
      data.remove_prefix(width);
    }
  } else if (element.dtype == DType::Bool) {
    for (std::int64_t i = 0; i < count; ++i) tensor.data<bool>()[i] = data[i] != 0;
  } else {
    std::memcpy(tensor.data(), data.data(), tensor.byte_size());
    for (std::size_t at = 0; element.is_big_endian && at < tensor.byte_size(); at += width) {
      std::reverse(tensor.data() + at, tensor.data() + at + width);
    }
  }
  return tensor;
}

std::size_t npy_string_width(const Tensor& strings) {
  std::size_t width = 1;
  for (const std::string& each : strings.elements<std::string>()) {
    if (each.ends_with('\0')) unsupported("strings that end in a zero byte in .npy files");
    width = std::max(width, each.size());
  }
  return width;
}

std::string npy_header(const Tensor& tensor, std::size_t width) {
  const DTypeKind kind = info_of(tensor.dtype()).kind;
  const std::string descr{kind == DTypeKind::String || width == 1 ? '|' : '<', npy_letter(kind)};
  std::string fields =
      concat("{'descr': '", descr, width,
             "', 'fortran_order': False, 'shape': ", to_string(tensor.shape()), ", }");
  if (tensor.rank() > 0) fields.append(kNpyGrowthDigits - concat(tensor.dim(0)).size(), ' ');
  const std::size_t unpadded = kNpyMagic.size() + 4 + fields.size() + 1;
  fields.append(kNpyAlignment - unpadded % kNpyAlignment, ' ') += '\n';
  const std::string version_and_length{'\1', '\0', static_cast<char>(fields.size() % 256),
                                       static_cast<char>(fields.size() / 256)};
  return concat(kNpyMagic, version_and_length, fields);
}

}  // namespace

Tensor read_npy(std::string_view file) {
  if (!file.starts_with(kNpyMagic)) damaged_npy("it does not start as one does");
  file.remove_prefix(kNpyMagic.size());
  const auto take = [&](std::size_t size) {
    if (size > file.size()) damaged_npy("it ends inside its header");
    const std::string_view taken = file.substr(0, size);
    file.remove_prefix(size);
    return taken;
  };
  const int version = static_cast<std::uint8_t>(take(2)[0]);
  if (version < 1 || version > 3) unsupported("version ", version, " of the .npy format");
  const std::uint32_t header_size = npy_number(take(version == 1 ? 2 : 4));
  NpyHeader header = NpyHeaderParser{take(header_size)}.parse();
  const NpyElement element = npy_element(header.descr);
  if (!header.fortran_order) return npy_elements(file, element, header.shape);

  std::ranges::reverse(header.shape);
  const Tensor transposed = npy_elements(file, element, header.shape);
  Shape axes;
  for (int axis = transposed.rank() - 1; axis >= 0; --axis) axes.push_back(axis);
  return kernels::read(transposed, kernels::View{header.shape}.permuted(axes));
}

std::string write_npy(const Tensor& tensor) {
  if (is_handle(tensor.dtype()) || tensor.shape().size() > kNpyMaxRank) {
    fail(ErrorKind::Value, "A .npy file cannot hold ", to_string(tensor.spec()));
  }
  if (is_plain(tensor.dtype())) {
    return npy_header(tensor, size_of(tensor.dtype()))
        .append(tensor.data<char>(), tensor.byte_size());
  }
  const std::size_t width = npy_string_width(tensor);
  check_allocation(tensor.size(), static_cast<std::int64_t>(width));
  std::string file = npy_header(tensor, width);
  for (const std::string& each : tensor.elements<std::string>()) {
    file.append(each).append(width - each.size(), '\0');
  }
  return file;
}

}  // namespace tracelab::formats
