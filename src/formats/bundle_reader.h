#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "formats/byte_reader.h"
#include "formats/folder.h"
#include "formats/message.h"
#include "tensor/tensor.h"

namespace tracelab::formats {

// The tensors of a checkpoint or of a SavedModel's variables. Every checksum is verified.
class BundleReader {
 public:
  // BundleEntryProtos by key.
  using Entries = std::map<std::string, Message, std::less<>>;

  // Reads PREFIX.index, and each PREFIX.data-* when it is first needed: the folder must last.
  BundleReader(const Folder& folder, std::string prefix);

  [[nodiscard]] const Entries& entries() const { return entries_; }
  // A key that it lacks is a NotFound error.
  Tensor read(std::string_view key);

 private:
  [[nodiscard]] const Message& entry_of(std::string_view key) const;
  Tensor read_stored(const Message& entry, std::string_view key);
  // A tensor that was saved in parts, each under a key of its own.
  Tensor read_slices(const Message& entry, std::string_view key);
  // The bytes that the entry points to.
  ByteReader stored_bytes(const Message& entry, std::string_view source);
  [[nodiscard]] std::string shard_name(std::int64_t shard) const;

  const Folder& folder_;
  std::string prefix_;
  std::int64_t shard_count_ = 0;
  Entries entries_;
  std::map<std::int64_t, FileBytes> shards_;
};

}  // namespace tracelab::formats
