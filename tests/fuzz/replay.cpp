// Stands in for libFuzzer: runs a target once on each file of a folder.

#include <filesystem>
#include <fstream>
#include <iterator>
#include <vector>

#include "tests/fuzz/target.h"

int main(int count, char** words) {
  tracelab::fuzz::require(count == 2, "one folder of inputs is named");
  int inputs = 0;
  for (const auto& entry : std::filesystem::directory_iterator{words[1]}) {
    std::fprintf(stderr, "%s\n", entry.path().c_str());
    std::ifstream file{entry.path(), std::ios::binary};
    const std::vector<std::uint8_t> bytes{std::istreambuf_iterator<char>{file}, {}};
    LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
    ++inputs;
  }
  tracelab::fuzz::require(inputs > 0, "the folder holds inputs");
}
