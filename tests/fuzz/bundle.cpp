// A checkpoint's two files as one input: the index, the separator, the data. Without a separator
// the input is both. The fuzz build takes every checksum to be right.

#include <string>

#include "formats/bundle_reader.h"
#include "tests/fuzz/target.h"

namespace tracelab::fuzz {
namespace {

constexpr std::string_view kSeparator = "|data|";

void check_bundle(std::string_view input) {
  const std::size_t end = input.find(kSeparator);
  const std::size_t start = end == std::string_view::npos ? 0 : end + kSeparator.size();
  formats::MemoryFolder folder{"model"};
  folder.add("variables.index", std::string{input.substr(0, end)});
  folder.add("variables.data-00000-of-00001", std::string{input.substr(start)});

  formats::BundleReader reader{folder, "variables"};
  for (const auto& [key, entry] : reader.entries()) accepts([&] { reader.read(key); });
}

}  // namespace
}  // namespace tracelab::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return tracelab::fuzz::run(data, size, tracelab::fuzz::check_bundle);
}
