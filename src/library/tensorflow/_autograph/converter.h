#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include "autograph/convert.h"
#include "python/object/function.h"
#include "python/vm/interpreter.h"

namespace tracelab::library {

// autograph::Options as an integer, for Python to hold.
struct ConversionFlags {
  static constexpr std::int64_t kRecursive = 1;
  static constexpr std::int64_t kUserRequested = 2;
  static constexpr std::int64_t kAssertStatements = 4;
  static constexpr std::int64_t kBuiltinFunctions = 8;
  static constexpr std::int64_t kEqualityOperators = 16;
};

struct ConvertedFunction {
  python::Value function;
  const autograph::Converted& tree;
};

// Converts a program's functions, each `def` or `lambda` once for each set of flags.
class Converter {
 public:
  // Throws autograph::Unconvertible.
  ConvertedFunction convert(python::Interpreter& py, const python::Function& function,
                            std::int64_t flags);
  // Empty, with a warning the first time, if the function has to run as it is.
  python::Value try_convert(python::Interpreter& py, const python::Function& function,
                            std::int64_t flags);

 private:
  using Key = std::pair<autograph::NodePtr, std::int64_t>;

  // A tree without a function stands for a failure that has been reported.
  std::map<Key, autograph::Converted> trees_;
};

}  // namespace tracelab::library
