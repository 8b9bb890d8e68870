#include "python/object/operators.h"

#include <cstddef>

#include "python/object/special.h"

namespace tracelab::python {

std::string_view symbol(Unary op) {
  static constexpr const char* kSymbols[] = {"-", "+", "~", "abs()"};
  return kSymbols[static_cast<std::size_t>(op)];
}

std::string_view symbol(Binary op) {
  static constexpr const char* kSymbols[] = {"+",  "-",  "*",  "@", "/", "//", "%",
                                             "**", "<<", ">>", "&", "|", "^",  "divmod()"};
  return kSymbols[static_cast<std::size_t>(op)];
}

std::string_view symbol(Comparison op) {
  static constexpr const char* kSymbols[] = {"<", "<=", "==", "!=", ">", ">="};
  return kSymbols[static_cast<std::size_t>(op)];
}

Comparison mirrored(Comparison op) {
  switch (op) {
    case Comparison::Less: return Comparison::Greater;
    case Comparison::LessEqual: return Comparison::GreaterEqual;
    case Comparison::Greater: return Comparison::Less;
    case Comparison::GreaterEqual: return Comparison::LessEqual;
    default: return op;
  }
}

std::string_view special_name(Special special) {
  static constexpr const char* kNames[] = {
#define TRACELAB_NAME(name, stem) "__" #stem "__",
      TRACELAB_SPECIAL_METHODS(TRACELAB_NAME)
#undef TRACELAB_NAME
  };
  return kNames[static_cast<std::size_t>(special)];
}

}  // namespace tracelab::python
