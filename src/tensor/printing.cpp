#include "tensor/printing.h"

#include <algorithm>
#include <vector>

#include "base/budget.h"
#include "base/number_text.h"
#include "base/quoting.h"
#include "base/text.h"
#include "tensor/float_column.h"

namespace tracelab {
namespace {

FloatWidth float_width_of(DType dtype) {
  if (dtype == DType::Float16) return FloatWidth::Half;
  return dtype == DType::Float32 ? FloatWidth::Single : FloatWidth::Double;
}

// Lays out the elements of one array in nested brackets.
class ArrayPrinter {
 public:
  ArrayPrinter(const Tensor& tensor, const PrintOptions& options, std::string_view separator)
      : tensor_{tensor}, options_{options}, separator_{separator} {
    format_elements(shown_elements());
  }

  // `indent` is the column after the opening bracket, and `width` what the outer brackets leave.
  std::string block(int axis, int indent, int width) {
    if (axis == tensor_.rank()) return words_[next_word_++];
    const DepthGuard depth;
    return concat("[", axis + 1 == tensor_.rank() ? row(indent, width) : rows(axis, indent, width),
                  "]");
  }

 private:
  static constexpr std::int64_t kGap = -1;

  // The indices shown along an axis, with kGap for the "...".
  [[nodiscard]] std::vector<std::int64_t> shown_along(int axis) const {
    const std::int64_t size = tensor_.dim(axis);
    const bool cut = tensor_.size() > options_.threshold && size > 2 * options_.edge_items;
    std::vector<std::int64_t> indices;
    for (std::int64_t i = 0; i < size; ++i) {
      if (cut && i == options_.edge_items) {
        indices.push_back(kGap);
        i = size - std::max<std::int64_t>(options_.edge_items, 1);
      }
      indices.push_back(i);
    }
    return indices;
  }

  [[nodiscard]] std::vector<std::int64_t> shown_elements() const {
    std::vector<std::int64_t> offsets{0};
    for (int axis = 0; axis < tensor_.rank(); ++axis) {
      const std::vector<std::int64_t> indices = shown_along(axis);
      for (const std::int64_t outer : std::exchange(offsets, {})) {
        for (const std::int64_t index : indices) {
          if (index != kGap) offsets.push_back(outer * tensor_.dim(axis) + index);
        }
      }
    }
    return offsets;
  }

  void format_elements(const std::vector<std::int64_t>& offsets) {
    if (is_float(tensor_.dtype())) {
      std::vector<double> values;
      values.reserve(offsets.size());
      for (const std::int64_t offset : offsets) values.push_back(tensor_.number_at(offset));
      words_ = float_column(values, float_width_of(tensor_.dtype()), options_);
      return;
    }
    if (tensor_.dtype() == DType::String && !options_.quotes_strings) {
      for (const std::int64_t at : offsets) words_.push_back(tensor_.data<std::string>()[at]);
      return;
    }
    const bool leaves_room_for_false = tensor_.dtype() == DType::Bool && tensor_.rank() > 0;
    std::size_t widest = leaves_room_for_false ? std::string_view{"False"}.size() : 0;
    for (const std::int64_t offset : offsets) {
      widest = std::max(widest, words_.emplace_back(scalar_str(tensor_, offset)).size());
    }
    if (!is_plain(tensor_.dtype())) return;
    for (std::string& word : words_) word.insert(0, widest - word.size(), ' ');
  }

  std::string row(int indent, int width) {
    std::string text;
    std::int64_t column = indent;
    for (const std::int64_t index : shown_along(tensor_.rank() - 1)) {
      const std::string word = index == kGap ? "..." : words_[next_word_++];
      if (!text.empty()) {
        text += separator_;
        column += std::ssize(separator_);
        if (column + std::ssize(word) >= width) {
          text.resize(text.find_last_not_of(' ') + 1);
          text += line_break(1, indent);
          column = indent;
        }
      }
      text += word;
      column += std::ssize(word);
    }
    return text;
  }

  std::string rows(int axis, int indent, int width) {
    const std::string between = concat(separator_.substr(0, separator_.find_last_not_of(' ') + 1),
                                       line_break(tensor_.rank() - axis - 1, indent));
    return join(shown_along(axis), between, [&](std::int64_t index) {
      return index == kGap ? "..." : block(axis + 1, indent + 1, width - 1);
    });
  }

  static std::string line_break(int lines, int indent) {
    return std::string(static_cast<std::size_t>(lines), '\n') +
           std::string(static_cast<std::size_t>(indent), ' ');
  }

  const Tensor& tensor_;
  const PrintOptions& options_;
  std::string_view separator_;
  std::vector<std::string> words_;
  std::size_t next_word_ = 0;
};

// What repr() says after the elements: the shape and the dtype, unless they imply them.
std::string repr_keywords(const Tensor& tensor, const PrintOptions& options) {
  std::vector<std::string> keywords;
  if (tensor.size() > options.threshold || (tensor.size() == 0 && tensor.rank() > 1)) {
    keywords.push_back("shape=" + to_string(tensor.shape()));
  }
  const DType dtype = tensor.dtype();
  const bool implied = dtype == DType::Float64 || dtype == DType::Int64 || dtype == DType::Bool;
  if (!implied || tensor.size() == 0) {
    keywords.push_back(concat("dtype=", is_plain(dtype) ? name_of(dtype) : "object"));
  }
  return join(keywords, ", ");
}

}  // namespace

std::string scalar_str(const Tensor& tensor, std::int64_t index) {
  const DType dtype = tensor.dtype();
  if (is_handle(dtype)) return "<unprintable>";
  if (dtype == DType::String) return bytes_repr(tensor.data<std::string>()[index]);
  if (is_float(dtype)) return float_repr(tensor.number_at(index), float_width_of(dtype));
  if (dtype == DType::Bool) return tensor.data<bool>()[index] ? "True" : "False";
  if (dtype == DType::UInt64) return std::to_string(tensor.data<std::uint64_t>()[index]);
  return std::to_string(tensor.integer_at(index));
}

std::string array_text(const Tensor& tensor, const PrintOptions& options,
                       std::string_view separator, int indent) {
  if (tensor.size() == 0) return "[]";
  return ArrayPrinter{tensor, options, separator}.block(0, indent + 1, options.line_width);
}

std::string array_str(const Tensor& tensor, const PrintOptions& options) {
  return tensor.rank() == 0 ? scalar_str(tensor) : array_text(tensor, options, " ");
}

std::string array_repr(const Tensor& tensor, const PrintOptions& options) {
  constexpr std::string_view kPrefix = "array(";
  PrintOptions inner = options;
  --inner.line_width;
  const std::string text = concat(kPrefix, array_text(tensor, inner, ", ", kPrefix.size()));
  const std::string keywords = repr_keywords(tensor, options);
  if (keywords.empty()) return text + ")";
  const std::size_t last_line = text.size() - (text.rfind('\n') + 1);
  const bool fits = static_cast<int>(last_line + keywords.size()) + 3 <= options.line_width;
  return concat(text, fits ? ", " : ",\n" + std::string(kPrefix.size(), ' '), keywords, ")");
}

}  // namespace tracelab
