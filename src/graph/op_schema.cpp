#include "graph/op_schema.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

#include "base/budget.h"
#include "base/error.h"

namespace tracelab {
namespace {

// In the order of AttrType.
constexpr auto kAttrTypeNames = std::to_array<std::string_view>(
    {"int", "float", "bool", "string", "type", "shape", "tensor", "func", "opaque", "list(int)",
     "list(float)", "list(string)", "list(type)", "list(shape)", "list(func)"});

[[noreturn]] void bad_signature(std::string_view text) {
  throw std::logic_error{concat("An op's signature has a fault at '", text, "'")};
}

std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

// Removes and returns what comes before the first `separator` outside quotes and brackets.
std::string_view take_until(std::string_view& text, char separator) {
  std::size_t end = 0;
  for (char closer = 0; end < text.size() && (closer != 0 || text[end] != separator); ++end) {
    if (closer != 0) {
      if (text[end] == closer) closer = 0;
    } else if (text[end] == '\'' || text[end] == '[') {
      closer = text[end] == '[' ? ']' : '\'';
    }
  }
  const std::string_view head = trimmed(text.substr(0, end));
  text = trimmed(text.substr(std::min(end + 1, text.size())));
  return head;
}

std::uint32_t parse_dtype_set(std::string_view text) {
  std::uint32_t bits = 0;
  while (!text.empty()) {
    const std::string_view word = take_until(text, '|');
    std::uint32_t word_bits = 0;
    for (const DTypeInfo& info : all_dtypes()) {
      if (word == info.name || (word == "floating" && is_float(info.dtype)) ||
          (word == "integer" && is_integer(info.dtype)) ||
          (word == "numeric" && is_numeric(info.dtype)) ||
          (word == "signed" && is_numeric(info.dtype) && !is_unsigned(info.dtype))) {
        word_bits |= 1U << static_cast<unsigned>(info.dtype);
      }
    }
    if (word_bits == 0) bad_signature(word);
    bits |= word_bits;
  }
  return bits;
}

template <class T>
T parse_default_number(std::string_view text) {
  return static_cast<T>(std::strtod(std::string{text}.c_str(), nullptr));
}

template <class T>
std::vector<T> parse_default_list(std::string_view text) {
  std::vector<T> numbers;
  for (text = text.substr(1, text.size() - 2); !text.empty();) {
    numbers.push_back(parse_default_number<T>(take_until(text, ',')));
  }
  return numbers;
}

AttrValue parse_default(AttrType type, std::string_view text) {
  switch (type) {
    case AttrType::Int: return parse_default_number<std::int64_t>(text);
    case AttrType::Float: return parse_default_number<float>(text);
    case AttrType::Bool: return text == "true";
    case AttrType::String: return std::string{text.substr(1, text.size() - 2)};
    case AttrType::Shape: return PartialShape::unknown();
    case AttrType::IntList: return parse_default_list<std::int64_t>(text);
    case AttrType::FloatList: return parse_default_list<float>(text);
    case AttrType::StringList: return std::vector<std::string>{};
    case AttrType::TypeList: return std::vector<DType>{};
    case AttrType::ShapeList: return std::vector<PartialShape>{};
    default:
      if (const auto dtype = dtype_named(text)) return *dtype;
      bad_signature(text);
  }
}

AttrSchema parse_attr(std::string_view text) {
  AttrSchema attr{.name = take_until(text, ':')};
  const std::string_view type = take_until(text, '=');
  if (const auto known = std::ranges::find(kAttrTypeNames, type); known != kAttrTypeNames.end()) {
    attr.type = static_cast<AttrType>(known - kAttrTypeNames.begin());
  } else {
    attr.type = AttrType::Type;
    attr.allowed_dtypes = parse_dtype_set(type);
  }
  if (!text.empty()) attr.default_value = parse_default(attr.type, text);
  return attr;
}

std::string allowed_dtype_names(const AttrSchema& attr) {
  std::vector<std::string_view> names;
  for (const DTypeInfo& info : all_dtypes()) {
    if (attr.allows(info.dtype)) names.push_back(info.name);
  }
  return join(names, ", ");
}

// Whether it is a list whose length only the number of inputs can tell.
bool has_open_length(const ArgSchema& arg, const Attrs& attrs) {
  const AttrSchema* sizing = arg.length_attr != nullptr ? arg.length_attr : arg.type_attr;
  return arg.is_list() && attrs.find(sizing->name) == nullptr;
}

}  // namespace

const OpSchema& OpDef::schema() const {
  const OpSchema* known = parsed_schema.load(std::memory_order_acquire);
  if (known != nullptr) return *known;
  auto parsed = std::make_unique<const OpSchema>(*this);
  return parsed_schema.compare_exchange_strong(known, parsed.get()) ? *parsed.release() : *known;
}

bool ArgSchema::is_list() const {
  return length_attr != nullptr || (type_attr != nullptr && type_attr->type == AttrType::TypeList);
}

int ArgSchema::length(const Attrs& attrs) const {
  if (length_attr != nullptr) {
    // About what the smallest tensor takes.
    constexpr std::int64_t kBytesOfTensor = 128;
    const auto count = std::max<std::int64_t>(attrs.get<std::int64_t>(length_attr->name), -1);
    check_allocation(count, kBytesOfTensor);
    return static_cast<int>(count);
  }
  return is_list() ? static_cast<int>(attrs.get<std::vector<DType>>(type_attr->name).size()) : 1;
}

OpSchema::OpSchema(const OpDef& op) : op_name_{op.name} {
  for (auto text = op.attrs; !text.empty();) attrs_.push_back(parse_attr(take_until(text, ',')));
  for (auto text = op.inputs; !text.empty();) inputs_.push_back(parse_arg(take_until(text, ',')));
  for (auto text = op.outputs; !text.empty();) outputs_.push_back(parse_arg(take_until(text, ',')));
  for (AttrSchema& attr : attrs_) {
    attr.inferred = std::ranges::any_of(inputs_, [&attr](const ArgSchema& arg) {
      return arg.type_attr == &attr || arg.length_attr == &attr;
    });
  }
}

ArgSchema OpSchema::parse_arg(std::string_view text) const {
  ArgSchema arg{.name = take_until(text, ':')};
  if (text.contains('*')) {
    arg.length_attr = find_attr(take_until(text, '*'));
    if (arg.length_attr == nullptr) bad_signature(arg.name);
  }
  arg.type_attr = find_attr(text);
  if (arg.type_attr == nullptr) arg.dtype = dtype_named(text);
  if (arg.type_attr == nullptr && !arg.dtype) bad_signature(text);
  return arg;
}

const AttrSchema* OpSchema::find_attr(std::string_view name) const {
  const auto found = std::ranges::find(attrs_, name, &AttrSchema::name);
  return found == attrs_.end() ? nullptr : &*found;
}

void OpSchema::complete(Attrs& attrs, std::span<const DType> input_dtypes) const {
  for (auto arg = inputs_.begin(); arg != inputs_.end(); ++arg) {
    std::ptrdiff_t length = std::ssize(input_dtypes);
    if (has_open_length(*arg, attrs)) {
      // It shares what the others leave with the later lists of the same length.
      std::ptrdiff_t sharers = 1;
      for (auto later = arg + 1; later != inputs_.end(); ++later) {
        has_open_length(*later, attrs) ? ++sharers : length -= later->length(attrs);
      }
      length /= sharers;
    } else {
      length = arg->length(attrs);
    }
    if (length < 0 || length > std::ssize(input_dtypes)) {
      fail(ErrorKind::Type, op_name_, " is missing its input '", arg->name, "'");
    }
    infer_from(*arg, input_dtypes.first(length), attrs);
    input_dtypes = input_dtypes.subspan(length);
  }
  if (!input_dtypes.empty()) fail(ErrorKind::Type, op_name_, " got too many inputs");

  for (const AttrSchema& attr : attrs_) {
    const AttrValue* value = attrs.find(attr.name);
    if (value == nullptr && attr.default_value) {
      attrs.set(attr.name, *attr.default_value);
    } else if (value == nullptr || value->index() != static_cast<std::size_t>(attr.type)) {
      fail(ErrorKind::Type, op_name_, " needs the attribute '", attr.name, "', of type ",
           kAttrTypeNames[static_cast<std::size_t>(attr.type)]);
    } else if (const auto* dtype = std::get_if<DType>(value); dtype && !attr.allows(*dtype)) {
      throw Error{ErrorKind::Type,
                  concat(op_name_, " does not take ", name_of(*dtype), " for '", attr.name,
                         "', only ", allowed_dtype_names(attr)),
                  "Convert the tensor with tf.cast."};
    }
  }
}

void OpSchema::infer_from(const ArgSchema& arg, std::span<const DType> dtypes, Attrs& attrs) const {
  if (arg.length_attr != nullptr) attrs.set(arg.length_attr->name, std::ssize(dtypes));
  if (arg.type_attr != nullptr && arg.type_attr->type == AttrType::TypeList) {
    attrs.set(arg.type_attr->name, std::vector<DType>(dtypes.begin(), dtypes.end()));
    return;
  }
  for (const DType dtype : dtypes) {
    if (!arg.dtype && attrs.find(arg.type_attr->name) == nullptr) {
      attrs.set(arg.type_attr->name, dtype);
      continue;
    }
    const DType expected = arg.dtype ? *arg.dtype : attrs.get<DType>(arg.type_attr->name);
    if (dtype == expected) continue;
    throw Error{ErrorKind::Type,
                concat("The input '", arg.name, "' of ", op_name_, " is ", name_of(dtype),
                       ", but must be ", name_of(expected), arg.dtype ? "" : " like the others"),
                concat("TensorFlow never converts a tensor's dtype by itself: use tf.cast(..., tf.",
                       name_of(expected), ").")};
  }
}

std::vector<DType> OpSchema::output_dtypes(const Attrs& attrs) const {
  std::vector<DType> dtypes;
  for (const ArgSchema& arg : outputs_) {
    if (arg.type_attr != nullptr && arg.type_attr->type == AttrType::TypeList) {
      const auto& listed = attrs.get<std::vector<DType>>(arg.type_attr->name);
      dtypes.insert(dtypes.end(), listed.begin(), listed.end());
      continue;
    }
    const DType dtype = arg.dtype ? *arg.dtype : attrs.get<DType>(arg.type_attr->name);
    dtypes.resize(dtypes.size() + std::max(arg.length(attrs), 0), dtype);
  }
  return dtypes;
}

int OpSchema::output_count(const Attrs& attrs) const {
  int count = 0;
  for (const ArgSchema& arg : outputs_) count += std::max(arg.length(attrs), 0);
  return count;
}

}  // namespace tracelab
