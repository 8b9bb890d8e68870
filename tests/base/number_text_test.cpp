#include "base/number_text.h"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "base/utf8.h"

using namespace tracelab;

TEST_CASE("a float prints with the fewest digits that read back", "[number_text]") {
  CHECK(float_repr(0.1 + 0.2) == "0.30000000000000004");
  CHECK(float_repr(-100.0) == "-100.0");
  CHECK(float_repr(1e16) == "1e+16");
  CHECK(float_repr(5e-324) == "5e-324");
  CHECK(float_repr(std::ldexp(1.0, -44)) == "5.684341886080802e-14");
  CHECK(float_repr(1.0F / 3, FloatWidth::Single) == "0.33333334");
  CHECK(float_repr(65504, FloatWidth::Half) == "6.55e+04");
}

TEST_CASE("only whole decimal numbers parse as floats", "[number_text]") {
  CHECK(parse_float("-1.5E3") == -1500.0);
  CHECK(parse_float("Infinity") == HUGE_VAL);
  for (const char* text : {"", "-", "0x10", " 1", "1e", "nan(1)"}) CHECK(!parse_float(text));
}

TEST_CASE("overlong, cut and surrogate sequences are not UTF-8", "[utf8]") {
  CHECK(valid_utf8_prefix("aé€😀") == 10);
  CHECK(code_points("aé€😀") == U"aé€😀");
  for (const char* bytes : {"a\xC0\x80", "a\xE2\x82", "a\xED\xA0\x80", "a\xFF\x80\x80\x80"}) {
    CHECK(valid_utf8_prefix(bytes) == 1);
  }
}
