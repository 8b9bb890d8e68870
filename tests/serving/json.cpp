#include "tests/serving/json.h"

#include <algorithm>
#include <stdexcept>

#include "base/utf8.h"

namespace tracelab::testing {
namespace {

// Separators are skipped like space: the files are known to be well formed.
char next_token(std::string_view& text) {
  text.remove_prefix(text.find_first_not_of(" \n,:"));
  return text.front();
}

std::string read_string(std::string_view& text) {
  std::string string;
  std::size_t at = 1;
  for (; text.at(at) != '"'; ++at) {
    if (text[at] != '\\') {
      string += text[at];
    } else if (text[++at] == 'u') {
      append_utf8(string, std::stoi(std::string{text.substr(at + 1, 4)}, nullptr, 16));
      at += 4;
    } else {
      const std::size_t letter = std::string_view{"bfnrt"}.find(text[at]);
      string += letter == std::string_view::npos ? text[at] : "\b\f\n\r\t"[letter];
    }
  }
  text.remove_prefix(at + 1);
  return string;
}

Json read_json(std::string_view& text) {
  Json json;
  const char first = next_token(text);
  if (first == '"') {
    json.text = read_string(text);
  } else if (first == '[' || first == '{') {
    for (text.remove_prefix(1); next_token(text) != (first == '[' ? ']' : '}');) {
      if (first == '{') json.keys.push_back(read_string(text));
      json.items.push_back(read_json(text));
    }
    text.remove_prefix(1);
  } else {
    json.text = text.substr(0, text.find_first_of(" \n,]}"));
    text.remove_prefix(json.text.size());
  }
  return json;
}

}  // namespace

Json Json::parse(std::string_view text) { return read_json(text); }

const Json* Json::find(std::string_view key) const {
  const auto found = std::ranges::find(keys, key);
  return found == keys.end() ? nullptr : &items[found - keys.begin()];
}

const Json& Json::operator[](std::string_view key) const {
  if (const Json* value = find(key)) return *value;
  throw std::out_of_range{std::string{key}};
}

}  // namespace tracelab::testing
