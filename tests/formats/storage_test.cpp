#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>

#include "base/scope_exit.h"
#include "formats/bundle_reader.h"
#include "formats/checksum.h"
#include "formats/snappy.h"

namespace tracelab::formats {
namespace {

using Catch::Matchers::ContainsSubstring;
using std::string_view_literals::operator""sv;

std::string expanded(std::string_view block) { return expand_snappy({block, "block"}); }

// The number of tensors, once all have been read.
std::size_t read_bundle(std::string index, std::string data) {
  MemoryFolder folder{"model"};
  folder.add("v.index", std::move(index));
  folder.add("v.data-00000-of-00001", std::move(data));
  BundleReader bundle{folder, "v"};
  for (const auto& [key, entry] : bundle.entries()) bundle.read(key);
  return bundle.entries().size();
}

}  // namespace

TEST_CASE("CRC-32C has its check value, whole or in parts", "[checksum]") {
  CHECK(crc32c("123456789") == 0xE3069283);
  CHECK(crc32c("3456789", crc32c("12")) == 0xE3069283);
}

TEST_CASE("Snappy's copies may overlap what they write, but not leave the block", "[snappy]") {
  CHECK(expanded("\x0D\x04"
                 "ab"
                 "\x05\x02"
                 "\x0A\x07\x00"
                 "\x0B\x01\x00\x00\x00"sv) == "abababaabaaaa");
  CHECK(expanded("\x46\xF0\x45" + std::string(70, 'x')) == std::string(70, 'x'));
  CHECK_THROWS_WITH(expanded("\x06\x04"
                             "ab"
                             "\x01\x03"),
                    ContainsSubstring("outside"));
  CHECK_THROWS_WITH(expanded("\xFF\xFF\xFF\x7F\x04"
                             "ab"),
                    ContainsSubstring("overstates"));
  CHECK_THROWS_WITH(expanded("\x03\x04"
                             "ab"),
                    ContainsSubstring("size that it states"));
}

TEST_CASE("a bundle notices any changed or missing byte of its data", "[bundle]") {
  const DiskFolder saved{TRACELAB_TEST_MODELS "/two_inputs/variables"};
  const std::string index = *saved.read("variables.index");
  const std::string data = *saved.read("variables.data-00000-of-00001");
  REQUIRE(read_bundle(index, data) == 4);
  for (std::size_t at = 0; at < data.size(); ++at) {
    std::string changed = data;
    changed[at] ^= 1;
    REQUIRE_THROWS_WITH(read_bundle(index, changed),
                        ContainsSubstring("model/v.data-00000-of-00001 is damaged"));
    REQUIRE_THROWS_AS(read_bundle(index, data.substr(0, at)), DamagedFile);
  }
  for (std::size_t size = 0; size < index.size(); ++size) {
    REQUIRE_THROWS_WITH(read_bundle(index.substr(0, size), data),
                        ContainsSubstring("model/v.index is damaged"));
  }
  std::string changed = index;
  changed[20] ^= 1;
  CHECK_THROWS_WITH(read_bundle(changed, data), ContainsSubstring("checksum"));
  CHECK_THROWS_WITH(BundleReader(saved, "variables").read("w"),
                    ContainsSubstring("It has _CHECKPOINTABLE_OBJECT_GRAPH, "));
}

TEST_CASE("a folder gives no file from outside itself", "[folder]") {
  namespace fs = std::filesystem;
  const fs::path root =
      fs::temp_directory_path() / concat("tracelab-folder-", std::random_device{}());
  const ScopeExit clean_up{[&] { fs::remove_all(root); }};
  fs::create_directories(root / "model");
  std::ofstream{root / "model-notes"} << "outside";
  std::ofstream{root / "model" / "a..b"} << "inside";
  fs::create_symlink("../model-notes", root / "model" / "out");
  fs::create_symlink("a..b", root / "model" / "in");

  const DiskFolder folder{root / "model"};
  CHECK(*folder.read("in") == "inside");
  CHECK(folder.find("absent") == nullptr);
  for (const std::string& name : {std::string{"out"},
                                  {"../model-notes"},
                                  {"x/../../model-notes"},
                                  {"..\\model-notes"},
                                  (root / "model-notes").string()}) {
    CHECK_THROWS_WITH(folder.find(name), ContainsSubstring("outside the model's folder"));
  }
}

}  // namespace tracelab::formats
