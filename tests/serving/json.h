#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tracelab::testing {

// Enough of JSON to read a model's expected.json.
struct Json {
  static Json parse(std::string_view text);

  // Null when an object lacks the key.
  [[nodiscard]] const Json* find(std::string_view key) const;
  const Json& operator[](std::string_view key) const;

  // Of a string; or a number, true, false or null as it is written.
  std::string text;
  // Of a list or an object.
  std::vector<Json> items;
  // Of an object: one for each item.
  std::vector<std::string> keys;
};

}  // namespace tracelab::testing
