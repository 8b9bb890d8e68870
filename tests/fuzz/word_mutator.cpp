// For text whose syntax a random byte would nearly always break: half of the mutations put one
// word in the place of another, so that they reach what comes after the parser.

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <vector>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

namespace {

constexpr std::array kNumbers{"0",
                              "1",
                              "2",
                              "3",
                              "-1",
                              "-2",
                              "65536",
                              "2147483647",
                              "-2147483648",
                              "4294967296",
                              "255",
                              "9223372036854775807",
                              "-9223372036854775808"};

// What follows the colon of a field.
struct FieldValue {
  std::string_view field;
  std::string_view text;
};

std::vector<FieldValue> values_in(std::string_view text) {
  std::vector<FieldValue> values;
  for (auto colon = text.find(": "); colon != text.npos; colon = text.find(": ", colon + 1)) {
    const std::size_t name = text.find_last_of(" {\n", colon) + 1;
    const std::string_view rest = text.substr(colon + 2);
    const std::size_t start = rest.starts_with('[') ? 1 : 0;
    values.push_back({text.substr(name, colon - name),
                      rest.substr(start, rest.find_first_of(" ,]}\n") - start)});
  }
  return values;
}

std::string with_one_value_changed(std::string_view text, std::minstd_rand& random) {
  std::vector<FieldValue> values = values_in(text);
  if (values.empty()) return {};
  const FieldValue old = values[random() % values.size()];
  std::erase_if(values, [&](const FieldValue& other) { return other.field != old.field; });
  const bool is_number = old.text.find_first_not_of("-0123456789") == old.text.npos;
  return std::string{text}.replace(
      static_cast<std::size_t>(old.text.data() - text.data()), old.text.size(),
      is_number ? kNumbers[random() % kNumbers.size()] : values[random() % values.size()].text);
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t capacity, unsigned seed) {
  std::minstd_rand random{seed};
  if (random() % 2 == 0) {
    const std::string text = with_one_value_changed({reinterpret_cast<char*>(data), size}, random);
    if (!text.empty() && text.size() <= capacity) {
      std::ranges::copy(text, data);
      return text.size();
    }
  }
  return LLVMFuzzerMutate(data, size, capacity);
}
