#include "ops/summaries.h"

#include <algorithm>
#include <optional>
#include <string_view>

#include "base/budget.h"
#include "base/error.h"
#include "base/number_text.h"

namespace tracelab::ops {
namespace {

// The digits that a float always keeps, or else as many as it takes to tell any two apart.
std::string round_trip_text(double value, bool is_double) {
  std::string brief = print_float(value, 'g', is_double ? 15 : 6);
  const double read_back = parse_float(brief).value_or(0);
  if ((is_double ? read_back : static_cast<float>(read_back)) == value) return brief;
  return print_float(value, 'g', is_double ? 17 : 9);
}

// With C's escapes, except that bytes beyond ASCII stay as they are.
std::string quoted_for_c(std::string_view bytes) {
  constexpr std::string_view kEscaped = "\n\r\t\"'\\";
  constexpr std::string_view kLetters = "nrt\"'\\";
  std::string text = "\"";
  for (const char byte : bytes) {
    const auto code = static_cast<unsigned char>(byte);
    if (const std::size_t place = kEscaped.find(byte); place != std::string_view::npos) {
      text += {'\\', kLetters[place]};
    } else if (code < ' ' || code == 0x7F) {
      text += concat("\\", code / 64, code / 8 % 8, code % 8);
    } else {
      text += byte;
    }
  }
  return text + '"';
}

std::string element_summary(const Tensor& tensor, std::int64_t index) {
  const DType dtype = tensor.dtype();
  if (is_handle(dtype)) unsupported("printing a ", name_of(dtype), " handle");
  if (dtype == DType::String) return quoted_for_c(tensor.data<std::string>()[index]);
  if (dtype == DType::UInt64) return std::to_string(tensor.data<std::uint64_t>()[index]);
  if (is_float(dtype)) return round_trip_text(tensor.number_at(index), dtype == DType::Float64);
  return concat(tensor.integer_at(index));
}

// Appends the block that has this number among all blocks at `axis`.
void summarize_block(const Tensor& tensor, int axis, std::int64_t block, std::int64_t edge_items,
                     std::string& text) {
  if (axis == tensor.rank()) {
    text += element_summary(tensor, block);
    return;
  }
  const DepthGuard guard;
  const int line_breaks = tensor.rank() - axis - 1;
  const std::string gap =
      std::string(line_breaks, '\n') + std::string(line_breaks > 0 ? axis + 1 : 1, ' ');
  const std::int64_t count = tensor.dim(axis);
  text += '[';
  for (std::int64_t i = 0; i < count; ++i) {
    const bool is_left_out = i == edge_items && count > 2 * edge_items;
    if (i > 0 || is_left_out) text += gap;
    if (is_left_out) {
      text += "...";
      i = count - edge_items - 1;
    } else {
      summarize_block(tensor, axis + 1, block * count + i, edge_items, text);
    }
  }
  text += ']';
}

}  // namespace

std::string summarize(const Tensor& tensor, std::int64_t edge_items) {
  if (tensor.rank() == 0 && edge_items == 0) return "...";
  std::string text;
  summarize_block(tensor, 0, 0,
                  edge_items < 0 ? tensor.size() : std::min(edge_items, tensor.size()), text);
  return text;
}

}  // namespace tracelab::ops
