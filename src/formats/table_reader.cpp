#include "formats/table_reader.h"

#include <cstdint>
#include <string>

#include "base/budget.h"
#include "formats/byte_reader.h"
#include "formats/checksum.h"
#include "formats/snappy.h"

namespace tracelab::formats {
namespace {

class TableReader {
 public:
  TableReader(std::string_view file, std::string_view source) : file_{file}, source_{source} {}

  void read(TableVisitor visit) {
    if (file_.size() < kFooterSize || from(file_.size() - 8).fixed(8) != kMagic) {
      fail_damaged(source_, "it does not end as an index of variables does");
    }
    ByteReader footer = from(file_.size() - kFooterSize);
    footer.varint();  // Where the metaindex is, and its size.
    footer.varint();
    const std::string index = next_block(footer);
    // Data blocks stand before the index, one after another.
    unread_ = 0;
    visit_block(index, [&](std::string_view /*last_key*/, std::string_view handle) {
      ByteReader reader{handle, source_};
      visit_block(next_block(reader), visit);
    });
  }

 private:
  static constexpr std::size_t kFooterSize = 48;
  static constexpr std::uint64_t kMagic = 0xDB4775248B80FB57;

  [[nodiscard]] ByteReader from(std::uint64_t offset) const {
    ByteReader reader{file_, source_};
    reader.take(offset);
    return reader;
  }

  std::string next_block(ByteReader& handle) {
    const std::uint64_t offset = handle.varint();
    ByteReader reader = from(offset);
    if (offset < unread_) reader.fail("its blocks overlap");
    const ByteReader block = reader.part(handle.varint());
    unread_ = offset + block.rest().size();
    const std::string_view compression = reader.take(1);
    if (!crc_matches(crc32c(compression, crc32c(block.rest())), reader.fixed(4))) {
      block.fail("a block does not match its checksum");
    }
    if (compression[0] == 1) return expand_snappy(block);
    if (compression[0] != 0) block.fail("a block has an unknown compression");
    return std::string{block.rest()};
  }

  // Its entries are followed by offsets that only a search needs, and by their number.
  void visit_block(std::string_view block, TableVisitor visit) {
    if (block.size() < 4) fail_damaged(source_, "a block is too short");
    const std::uint64_t tail =
        4 * (ByteReader{block.substr(block.size() - 4), source_}.fixed(4) + 1);
    if (tail > block.size()) fail_damaged(source_, "a block overstates its number of restarts");
    std::string key;
    for (ByteReader reader{block.substr(0, block.size() - tail), source_}; !reader.at_end();) {
      const std::uint64_t shared = reader.varint();
      const std::uint64_t added = reader.varint();
      const std::uint64_t value_size = reader.varint();
      if (shared > key.size()) fail_damaged(source_, "a key shares more than there is");
      key.resize(shared);
      key += reader.take(added);
      key_bytes_ += std::ssize(key);
      check_allocation(key_bytes_);
      visit(key, reader.take(value_size));
    }
  }

  std::string_view file_;
  std::string_view source_;
  std::uint64_t unread_ = 0;
  // Keys that share long beginnings take far more room than the file does.
  std::int64_t key_bytes_ = 0;
};

}  // namespace

void read_table(std::string_view file, std::string_view source, TableVisitor visit) {
  TableReader{file, source}.read(visit);
}

}  // namespace tracelab::formats
