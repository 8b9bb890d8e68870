#include "formats/npy.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/error.h"
#include "tensor/printing.h"

namespace tracelab::formats {
namespace {

using Catch::Matchers::ContainsSubstring;
using std::string_literals::operator""s;

std::string npy_file(std::string_view descr, std::string_view shape, const std::string& data,
                     std::string_view fortran_order = "False") {
  const std::string header = concat("{'descr': '", descr, "', 'fortran_order': ", fortran_order,
                                    ", 'shape': ", shape, ", }\n");
  return "\x93NUMPY\1\0"s + static_cast<char>(header.size()) + '\0' + header + data;
}

TEST_CASE("a written .npy file has NumPy's header, and reads back", "[npy]") {
  const std::string file = write_npy(Tensor::of<std::int16_t>({2}, {1, -2}));
  CHECK(file == "\x93NUMPY\1\0v\0{'descr': '<i2', 'fortran_order': False, 'shape': (2,), }"s +
                    std::string(60, ' ') + "\n\1\0\xfe\xff"s);

  for (const Tensor& tensor :
       {Tensor::scalar(1.5), Tensor::of<bool>({2, 1}, {true, false}),
        Tensor::full(DType::Float16, {3}, 0.5), Tensor::zeros(DType::UInt64, {0, 4}),
        Tensor::of<std::string>({3}, {"", "a\0b"s, "caf\xc3\xa9"})}) {
    CHECK(read_npy(write_npy(tensor)).is_identical_to(tensor));
  }
}

TEST_CASE("a .npy file may be big-endian, in Fortran's order, or of text", "[npy]") {
  CHECK(array_str(read_npy(npy_file(">i2", "(2,)", "\1\0\0\1"s))) == "[256   1]");
  CHECK(array_str(read_npy(npy_file("|u1", "(2, 3)", "\1\2\3\4\5\6", "True"))) ==
        "[[1 3 5]\n [2 4 6]]");
  CHECK(scalar_str(read_npy(npy_file("<U2", "()", "\xe9\0\0\0\0\0\0\0"s))) == R"(b'\xc3\xa9')");
}

TEST_CASE("a .npy file that is cut short, or lies about its size, is refused", "[npy]") {
  const std::string file = write_npy(Tensor::of<float>({2}, {1, 2}));
  for (std::size_t size = 0; size < file.size(); ++size) {
    CHECK_THROWS_AS(read_npy(file.substr(0, size)), Error);
  }
  CHECK_THROWS_WITH(read_npy(npy_file("<f4", "(100000000000,)", "1234")),
                    ContainsSubstring("ends before the 100000000000 elements"));
}

TEST_CASE("what Tracelab cannot hold of a .npy file is unsupported", "[npy]") {
  CHECK_THROWS_AS(read_npy(npy_file("|O", "(1,)", "")), Halt);
  CHECK_THROWS_AS(read_npy(npy_file("<c8", "(1,)", "12345678")), Halt);
  CHECK_THROWS_AS(write_npy(Tensor::scalar("a\0"s)), Halt);
}

}  // namespace
}  // namespace tracelab::formats
