#include "formats/parsing.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>

#include "base/error.h"
#include "formats/message_types.h"
#include "formats/saved_model_types.h"
#include "formats/tensor_proto.h"

namespace tracelab::formats {
namespace {

using Catch::Matchers::ContainsSubstring;
using std::string_literals::operator""s;

std::string graph_text(std::string_view bytes) {
  return to_text(parse_message(kGraphDefType, bytes, "graph"));
}

Tensor tensor_of_text(std::string_view text) {
  return read_tensor(parse_text(kTensorProtoType, text, "tensor"));
}

std::string as_utf16(std::u16string_view text, bool is_big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(is_big_endian ? unit >> 8U : unit);
    bytes += static_cast<char>(is_big_endian ? unit : unit >> 8U);
  }
  return bytes;
}

}  // namespace

TEST_CASE("every spelling of the text format gives the same message", "[text]") {
  const std::string plain = graph_text(R"(node { name: "é😀" input: "a" input: "b"
    attr { key: "k" value { list { i: 8 i: -16 f: 1.5 type: DT_FLOAT_REF b: true } } } })");
  REQUIRE_THAT(plain, ContainsSubstring("type: DT_FLOAT_REF"));
  CHECK(graph_text(
            "\xEF\xBB\xBF# A comment }\r\n"
            R"(node: < input: ['a', "\142"]; name: "\xc3\xa9" '\ud83d\ude00', unknown { x: [1, {}] }
    [an.extension] { y: "}" } attr [{ key: "k" value < list { b: t type: 101 f: 15e-1f i: [010, -0x10] } > }] >)") ==
        plain);
}

TEST_CASE("text may be UTF-16, with a mark or without", "[text]") {
  const std::string plain = graph_text("node { name: 'é😀' }");
  for (const bool is_big_endian : {false, true}) {
    CHECK(graph_text(as_utf16(u"\uFEFFnode { name: 'é😀' }\r\n", is_big_endian)) == plain);
    CHECK(graph_text(as_utf16(u"node { name: 'é😀' }", is_big_endian)) == plain);
  }
}

TEST_CASE("a fault in text has its line", "[text]") {
  CHECK_THROWS_WITH(graph_text("node {\n name: 'x'\n"),
                    "graph, line 3: expected '}', but found the end.");
  CHECK_THROWS_WITH(graph_text("node {\n name: 'x\n}"),
                    ContainsSubstring("line 2: a string has no closing"));
  CHECK_THROWS_WITH(graph_text("node { name: x }"), ContainsSubstring("a string in quotes"));
  CHECK_THROWS_WITH(graph_text("versions { producer: 9223372036854775808 }"),
                    ContainsSubstring("'producer'"));
  CHECK_THROWS_WITH(tensor_of_text("dtype: DT_FLAOT"), ContainsSubstring("'DT_FLAOT'"));
}

TEST_CASE("binary fields may be packed, unknown, out of order or in pieces", "[binary]") {
  const Message list = parse_binary(kAttrValueType,
                                    "\x0A\x04\x1A\x02\x01\x02"
                                    "\xF8\x01\x07"
                                    "\x0A\x02\x18\x03",
                                    "value");
  CHECK(to_text(list) == "list {\n  i: 1\n  i: 2\n  i: 3\n}\n");
  CHECK(to_text(parse_binary(kNodeDefType, "\x12\x01o\x0A\x01n", "node")) ==
        "name: \"n\"\nop: \"o\"\n");
  CHECK(parse_binary(kStructuredValueType, "\x60\x05", "value").integer("int64_value") == -3);
}

TEST_CASE("a length that lies is refused", "[binary]") {
  CHECK_THROWS_WITH(
      parse_binary(kGraphDefType, "\x0A\xFF\xFF\xFF\xFF\x0Fxy", "graph.pb"),
      "graph.pb is damaged or cut short: a value needs 4294967295 bytes but has 2, at byte 6.");
  CHECK_THROWS_AS(parse_binary(kGraphDefType, "\x08" + std::string(11, '\x80'), "graph.pb"), Error);
}

TEST_CASE("nesting has a limit in both formats", "[binary][text]") {
  std::string text;
  std::string binary;
  for (int level = 0; level < 60; ++level) {
    text += "list_value { values { ";
    for (const std::string& tag : {"\x0A"s, "\x9A\x03"s}) {
      binary.insert(0, tag + static_cast<char>(binary.size() | 0x80U) +
                           static_cast<char>(binary.size() >> 7U));
    }
  }
  CHECK_THROWS_WITH(parse_text(kStructuredValueType, text, "text"),
                    ContainsSubstring("too deeply"));
  CHECK_THROWS_WITH(parse_binary(kStructuredValueType, binary, "bytes"),
                    ContainsSubstring("too deeply"));
}

TEST_CASE("a short list of values repeats its last, and none means zeros", "[tensor]") {
  const std::string three = "dtype: DT_INT32 tensor_shape { dim { size: 3 } } ";
  CHECK(tensor_of_text(three + "int_val: [1, -2]").integers() == Shape{1, -2, -2});
  CHECK(tensor_of_text(three).integers() == Shape{0, 0, 0});
  CHECK(tensor_of_text("dtype: DT_HALF half_val: 15872").number_at(0) == 1.5);
}

TEST_CASE("a shape that its contents do not fill is refused, however large", "[tensor]") {
  const std::string huge = "tensor_shape { dim { size: 1000000000000 } } ";
  CHECK_THROWS_WITH(tensor_of_text(huge + "dtype: DT_FLOAT tensor_content: 'four'"),
                    ContainsSubstring("made of 4 bytes"));
  CHECK_THROWS_AS(tensor_of_text(huge + "dtype: DT_STRING tensor_content: 'four'"), Error);
  CHECK_THROWS_AS(tensor_of_text(huge + "dtype: DT_FLOAT float_val: 1"), Halt);
  CHECK_THROWS_AS(tensor_of_text("dtype: DT_FLOAT tensor_shape { dim { size: -1 } }"), Error);
}

}  // namespace tracelab::formats
