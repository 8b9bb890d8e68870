// The methods of str and bytes that ask about characters, or change their case.
#include <algorithm>

#include "python/types/text.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

enum class Recasing : std::uint8_t { Lower, Upper, Title, Fold, Capitalize, Swap };

template <class Enum>
constexpr std::int32_t code_of(Enum value) {
  return static_cast<std::int32_t>(value);
}

template <class... Classes>
constexpr std::int32_t any_class_of(Classes... classes) {
  return ((1 << code_of(classes)) | ...);
}

bool has_case(const Text& text, char32_t character) {
  return (!text.is_bytes || character < 0x80) && is_cased(character);
}

LetterCase wanted_case(Recasing recasing, char32_t character, bool is_first, bool follows_cased) {
  switch (recasing) {
    case Recasing::Lower: return LetterCase::Lower;
    case Recasing::Upper: return LetterCase::Upper;
    case Recasing::Fold: return LetterCase::Fold;
    case Recasing::Title: return follows_cased ? LetterCase::Lower : LetterCase::Title;
    case Recasing::Capitalize: return is_first ? LetterCase::Title : LetterCase::Lower;
    case Recasing::Swap: break;
  }
  return is_in_class(character, CharClass::Upper) ? LetterCase::Lower : LetterCase::Upper;
}

Value text_recase(Interpreter& py, Args args) {
  const Text text{args[0]};
  py.spend(text.length);
  std::string result;
  bool follows_cased = false;
  for (std::size_t offset = 0; offset < text.data.size();) {
    const char32_t character = text.next(offset);
    const LetterCase wanted =
        wanted_case(static_cast<Recasing>(args.data), character, result.empty(), follows_cased);
    std::size_t ahead = offset;
    if (text.is_bytes && character >= 0x80) {
      result += static_cast<char>(character);
    } else if (character == U'Σ' && wanted == LetterCase::Lower && follows_cased &&
               (ahead == text.data.size() || !is_cased(text.next(ahead)))) {
      result += "ς";
    } else {
      append_in_case(result, character, wanted);
    }
    follows_cased = has_case(text, character);
  }
  return text.like(py, result);
}

// `data` has a bit for each class that will do.
Value text_is_all(Interpreter& py, Args args) {
  const Text text{args[0]};
  py.spend(text.length);
  for (std::size_t offset = 0; offset < text.data.size();) {
    const char32_t character = text.next(offset);
    bool fits = false;
    for (std::int32_t bit = 0; args.data >> bit != 0 && !fits; ++bit) {
      fits = (args.data >> bit & 1) != 0 && text.has_class(character, static_cast<CharClass>(bit));
    }
    if (!fits) return Value::boolean(false);
  }
  return Value::boolean(text.length > 0 || args.data == any_class_of(CharClass::Printable));
}

Value text_is_in_case(Interpreter& py, Args args) {
  const Text text{args[0]};
  const auto wanted = static_cast<CharClass>(args.data);
  py.spend(text.length);
  bool found = false;
  bool follows_cased = false;
  for (std::size_t offset = 0; offset < text.data.size();) {
    const char32_t character = text.next(offset);
    const bool cased = has_case(text, character);
    const bool fits = wanted == CharClass::Title
                          ? text.has_class(character, CharClass::Lower) == follows_cased
                          : text.has_class(character, wanted);
    if (cased && !fits) return Value::boolean(false);
    found |= cased;
    follows_cased = cased;
  }
  return Value::boolean(found);
}

Value text_is_ascii(Interpreter& /*py*/, Args args) {
  return Value::boolean(std::ranges::all_of(
      Text{args[0]}.data, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; }));
}

constexpr NativeDef kLetterMethods[] = {
    {"lower(self)", text_recase, code_of(Recasing::Lower)},
    {"upper(self)", text_recase, code_of(Recasing::Upper)},
    {"title(self)", text_recase, code_of(Recasing::Title)},
    {"capitalize(self)", text_recase, code_of(Recasing::Capitalize)},
    {"swapcase(self)", text_recase, code_of(Recasing::Swap)},
    {"isalpha(self)", text_is_all, any_class_of(CharClass::Alpha)},
    {"isalnum(self)", text_is_all, any_class_of(CharClass::Alpha, CharClass::Numeric)},
    {"isdigit(self)", text_is_all, any_class_of(CharClass::Digit)},
    {"isspace(self)", text_is_all, any_class_of(CharClass::Space)},
    {"islower(self)", text_is_in_case, code_of(CharClass::Lower)},
    {"isupper(self)", text_is_in_case, code_of(CharClass::Upper)},
    {"istitle(self)", text_is_in_case, code_of(CharClass::Title)},
    {"isascii(self)", text_is_ascii},
};

constexpr NativeDef kUnicodeLetterMethods[] = {
    {"casefold(self)", text_recase, code_of(Recasing::Fold)},
    {"isdecimal(self)", text_is_all, any_class_of(CharClass::Decimal)},
    {"isnumeric(self)", text_is_all, any_class_of(CharClass::Numeric)},
    {"isprintable(self)", text_is_all, any_class_of(CharClass::Printable)},
};

}  // namespace

void define_letter_methods(Interpreter& py, Type& type) {
  type.define(py, kLetterMethods);
  if (&type.spec() == &Str::kType) type.define(py, kUnicodeLetterMethods);
}

}  // namespace tracelab::python
