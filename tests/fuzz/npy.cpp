// NumPy's file format for one array.

#include "formats/npy.h"

#include <string>

#include "tests/fuzz/target.h"

namespace tracelab::fuzz {
namespace {

void check_npy(std::string_view file) {
  const std::string written = formats::write_npy(formats::read_npy(file));
  require(formats::write_npy(formats::read_npy(written)) == written,
          "an array is the same after it is written and read");
}

}  // namespace
}  // namespace tracelab::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return tracelab::fuzz::run(data, size, tracelab::fuzz::check_npy);
}
