#include "formats/bundle_reader.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/usage.h"
#include "formats/checksum.h"
#include "formats/data_types.h"
#include "formats/parsing.h"
#include "formats/saved_model_types.h"
#include "formats/slices.h"
#include "formats/table_reader.h"
#include "formats/tensor_proto.h"

namespace tracelab::formats {
namespace {

constexpr std::size_t kMostListedKeys = 20;

std::string five_digits(std::int64_t number) {
  const std::string digits = concat(number);
  return std::string(5 - std::min<std::size_t>(digits.size(), 5), '0') + digits;
}

// The lengths as varints, a checksum of them, and the bytes. Checksums count a length as 32 bits.
Tensor read_stored_strings(ByteReader stored, const Shape& shape, std::uint32_t& crc) {
  ByteReader lengths = stored;
  for (std::int64_t left = element_count(shape); left > 0; --left) {
    const auto length = static_cast<std::uint32_t>(stored.varint());
    crc = crc32c({reinterpret_cast<const char*>(&length), sizeof length}, crc);
  }
  const std::string_view rest = stored.rest();
  if (!crc_matches(crc, stored.fixed(4))) stored.fail("lengths do not match their checksum");
  crc = crc32c(rest, crc);
  Tensor tensor{DType::String, shape};
  for (std::string& text : tensor.elements<std::string>()) text = stored.take(lengths.varint());
  return tensor;
}

}  // namespace

BundleReader::BundleReader(const Folder& folder, std::string prefix)
    : folder_{folder}, prefix_{std::move(prefix)} {
  const std::string source = folder.path_of(prefix_ + ".index");
  read_table(*folder.read(prefix_ + ".index"), source,
             [&](std::string_view key, std::string_view value) {
               if (!key.empty()) {
                 entries_.emplace(key, parse_binary(kBundleEntryProtoType, value, source));
                 return;
               }
               const Message header = parse_binary(kBundleHeaderProtoType, value, source);
               if (header.integer("endianness") != 0) unsupported("big-endian checkpoints");
               shard_count_ = header.integer("num_shards");
             });
  if (shard_count_ <= 0) fail_damaged(source, "it has no header");
}

Tensor BundleReader::read(std::string_view key) {
  const Message& entry = entry_of(key);
  return entry.has("slices") ? read_slices(entry, key) : read_stored(entry, key);
}

const Message& BundleReader::entry_of(std::string_view key) const {
  const auto found = entries_.find(key);
  if (found == entries_.end()) {
    std::vector<std::string_view> keys;
    for (const auto& [known, entry] : entries_) {
      if (keys.size() <= kMostListedKeys && known[0] != '\0') keys.emplace_back(known);
    }
    if (keys.size() > kMostListedKeys) keys.back() = "and more";
    fail(ErrorKind::NotFound, "The checkpoint ", folder_.path_of(prefix_), " has no tensor '", key,
         "'. It has ", keys.empty() ? "none" : join(keys, ", "), ".");
  }
  return found->second;
}

Tensor BundleReader::read_slices(const Message& entry, std::string_view key) {
  const DType dtype = read_dtype(entry.integer("dtype"));
  const Shape shape = read_full_shape(entry.message("shape"));
  const auto expect = [&](bool is_sound) {
    if (!is_sound) fail_damaged(folder_.path_of(prefix_), concat("'", key, "' lacks a part"));
  };
  std::vector<std::pair<Slice, Tensor>> parts;
  std::int64_t missing = element_count(shape);
  for (const Field& saved : entry.values("slices")) {
    const Slice slice = read_slice(saved.message);
    const auto found = entries_.find(key_of_slice(key, slice));
    expect(found != entries_.end());
    const Tensor part = read_stored(found->second, key);
    expect(part.dtype() == dtype && fills(slice, shape, part.shape()) && part.size() <= missing);
    missing -= part.size();
    parts.emplace_back(slice, part);
  }
  expect(missing == 0);
  Tensor whole = Tensor::zeros(dtype, shape);
  for (const auto& [slice, part] : parts) copy_into_slice(whole, slice, part);
  return whole;
}

Tensor BundleReader::read_stored(const Message& entry, std::string_view key) {
  const DType dtype = read_dtype(entry.integer("dtype"));
  if (is_handle(dtype)) unsupported("restoring a ", name_of(dtype), " tensor, such as '", key, "'");
  const Shape shape = read_full_shape(entry.message("shape"));

  const std::string source = folder_.path_of(shard_name(entry.integer("shard_id")));
  const ByteReader stored = stored_bytes(entry, source);
  count_work(std::ssize(stored.rest()));
  std::uint32_t crc = dtype == DType::String ? 0 : crc32c(stored.rest());
  Tensor tensor = dtype == DType::String ? read_stored_strings(stored, shape, crc)
                                         : read_raw_tensor(dtype, shape, stored.rest());
  if (!crc_matches(crc, static_cast<std::uint64_t>(entry.integer("crc32c")))) {
    stored.fail(concat("the tensor '", key, "' does not match its checksum"));
  }
  return tensor;
}

ByteReader BundleReader::stored_bytes(const Message& entry, std::string_view source) {
  const std::int64_t shard = entry.integer("shard_id");
  FileBytes& file = shards_[shard];
  if (file == nullptr) file = folder_.read(shard_name(shard));
  ByteReader reader{*file, source};
  reader.take(entry.integer("offset"));
  return reader.part(entry.integer("size"));
}

std::string BundleReader::shard_name(std::int64_t shard) const {
  return concat(prefix_, ".data-", five_digits(shard), "-of-", five_digits(shard_count_));
}

}  // namespace tracelab::formats
