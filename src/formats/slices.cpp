#include "formats/slices.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdint>

#include "formats/byte_reader.h"

namespace tracelab::formats {
namespace {

// Big-endian, after a 1 bit for each of its bytes. No slice needs more than 8, or is below -1.
void append_ordered(std::string& key, std::int64_t number) {
  if (number < 0) return key.push_back('\x7f');
  const auto bits = static_cast<std::uint64_t>(number);
  const int width = std::min((static_cast<int>(std::bit_width(bits)) / 7) + 1, 8);
  const std::uint64_t marked = bits | (((std::uint64_t{1} << width) - 1) << (7 * width));
  for (int byte = width - 1; byte >= 0; --byte) key += static_cast<char>(marked >> (8 * byte));
}

}  // namespace

Slice read_slice(const Message& slice) {
  Slice read;
  for (const Field& extent : slice.values("extent")) {
    read.starts.push_back(extent.message.integer("start"));
    read.lengths.push_back(extent.message.has("length") ? extent.message.integer("length") : -1);
  }
  return read;
}

Slice parse_slice(std::string_view text) {
  const auto number_in = [&](std::string_view digits) {
    std::int64_t number = -1;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (number < 0) fail_damaged(text, "it is no slice");
    return number;
  };
  Slice slice;
  for (std::size_t start = text.rfind(' ') + 1, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find(':', start), text.size());
    const std::string_view extent = text.substr(start, end - start);
    slice.starts.push_back(extent == "-" ? 0 : number_in(extent));
    slice.lengths.push_back(extent == "-" ? -1 : number_in(extent.substr(extent.find(',') + 1)));
  }
  return slice;
}

std::string key_of_slice(std::string_view key, const Slice& slice) {
  std::string full(1, '\0');
  full.append(key).append({'\0', '\1'});
  if (!slice.starts.empty()) full += '\1';
  full += static_cast<char>(slice.starts.size());
  for (std::size_t axis = 0; axis < slice.starts.size(); ++axis) {
    append_ordered(full, slice.starts[axis]);
    append_ordered(full, slice.lengths[axis]);
  }
  return full;
}

bool fills(const Slice& slice, const Shape& whole, const Shape& part) {
  if (slice.starts.size() != whole.size() || part.size() != whole.size()) return false;
  for (std::size_t axis = 0; axis < whole.size(); ++axis) {
    const std::int64_t start = slice.starts[axis];
    const std::int64_t length = slice.lengths[axis] < 0 ? whole[axis] : slice.lengths[axis];
    if (length != part[axis] || start < 0 || start > whole[axis] - length) return false;
  }
  return true;
}

void copy_into_slice(Tensor& whole, const Slice& slice, const Tensor& part) {
  const std::int64_t run = part.rank() == 0 ? 1 : part.dim(-1);
  for (std::int64_t from = 0; from < part.size(); from += run) {
    std::int64_t to = 0;
    std::int64_t stride = 1;
    std::int64_t rest = from;
    for (int axis = part.rank() - 1; axis >= 0; --axis) {
      to += (slice.starts[axis] + (rest % part.dim(axis))) * stride;
      rest /= part.dim(axis);
      stride *= whole.dim(axis);
    }
    whole.copy_from(to, part, from, run);
  }
}

}  // namespace tracelab::formats
