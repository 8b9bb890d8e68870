#include "formats/bundle_writer.h"

#include <algorithm>
#include <string_view>

#include "base/budget.h"
#include "base/error.h"
#include "formats/binary_writer.h"
#include "formats/checksum.h"
#include "formats/saved_model_types.h"

namespace tracelab::formats {
namespace bundle_writer {
namespace {

// A block of a LevelDB table. A key leaves out what it shares with the one before, except at a
// restart, where a search can begin.
class Block {
 public:
  // In order of key.
  void add(std::string_view key, std::string_view value) {
    constexpr int kKeysToARestart = 16;
    if (count_ > 0 && count_ % kKeysToARestart == 0) {
      append_fixed(restarts_, entries_.size(), 4);
      last_key_.clear();
    }
    const std::size_t shared = std::ranges::mismatch(key, last_key_).in1 - key.begin();
    for (const std::size_t size : {shared, key.size() - shared, value.size()}) {
      append_varint(entries_, size);
    }
    entries_.append(key.substr(shared)).append(value);
    last_key_ = key;
    ++count_;
  }

  [[nodiscard]] const std::string& last_key() const { return last_key_; }

  // Returns the block's handle: its place and size.
  std::string append_to(std::string& table) const {
    std::string block = entries_ + restarts_;
    append_fixed(block, restarts_.size() / 4, 4);
    std::string handle;
    append_varint(handle, table.size());
    append_varint(handle, block.size());
    block += '\0';  // Not compressed.
    append_fixed(block, masked_crc(crc32c(block)), 4);
    table += block;
    return handle;
  }

 private:
  std::string entries_;
  std::string restarts_ = std::string(4, '\0');
  std::string last_key_;
  int count_ = 0;
};

std::string table_of(const Block& entries) {
  constexpr std::size_t kRoomForHandles = 40;
  constexpr std::uint64_t kMagic = 0xdb4775248b80fb57;
  std::string table;
  Block index;
  index.add(entries.last_key(), entries.append_to(table));
  std::string footer = Block{}.append_to(table);
  footer += index.append_to(table);
  footer.resize(kRoomForHandles);
  append_fixed(footer, kMagic, 8);
  return table + footer;
}

// The lengths as varints, a checksum of them, and the bytes. Checksums count a length as 32 bits.
std::uint32_t append_strings(std::string& data, const Tensor& tensor) {
  std::string lengths;
  for (const std::string& text : tensor.elements<std::string>()) {
    append_varint(data, text.size());
    append_fixed(lengths, text.size(), 4);
  }
  const std::size_t start = data.size();
  const std::uint32_t crc = crc32c(lengths);
  append_fixed(data, masked_crc(crc), 4);
  for (const std::string& text : tensor.elements<std::string>()) {
    check_allocation(std::int64_t{std::ssize(data)} + std::ssize(text));
    data += text;
  }
  return crc32c(std::string_view{data}.substr(start), crc);
}

std::uint32_t append_numbers(std::string& data, const Tensor& tensor) {
  const std::string_view bytes{tensor.data<char>(), tensor.byte_size()};
  check_allocation(std::int64_t{std::ssize(data)} + std::ssize(bytes));
  data += bytes;
  return crc32c(bytes);
}

// Returns its BundleEntryProto.
Message append_tensor(std::string& data, const Tensor& tensor) {
  if (is_handle(tensor.dtype())) unsupported("saving a ", name_of(tensor.dtype()), " tensor");
  const std::int64_t offset = std::ssize(data);
  const std::uint32_t crc =
      tensor.dtype() == DType::String ? append_strings(data, tensor) : append_numbers(data, tensor);
  Message entry{kBundleEntryProtoType};
  entry.add_integer("dtype", static_cast<int>(tensor.dtype()));
  Message& shape = entry.add_message("shape");
  for (const std::int64_t dim : tensor.shape()) shape.add_message("dim").add_integer("size", dim);
  entry.add_integer("offset", offset);
  entry.add_integer("size", std::ssize(data) - offset);
  entry.add_integer("crc32c", masked_crc(crc));
  return entry;
}

}  // namespace
}  // namespace bundle_writer

BundleFiles write_bundle(const std::map<std::string, Tensor>& tensors) {
  Message header{kBundleHeaderProtoType};
  header.add_integer("num_shards", 1);
  header.add_message("version").add_integer("producer", 1);
  bundle_writer::Block entries;
  entries.add("", to_binary(header));
  BundleFiles files;
  for (const auto& [key, tensor] : tensors) {
    entries.add(key, to_binary(bundle_writer::append_tensor(files.data, tensor)));
  }
  files.index = bundle_writer::table_of(entries);
  return files;
}

}  // namespace tracelab::formats
