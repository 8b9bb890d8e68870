#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "library/tensorflow/_findings/snapshot.h"
#include "python/vm/observer.h"

namespace tracelab::library::findings {

// A variable, attribute or item. Its owner is held weakly, as tracing must not change lifetimes.
struct Slot {
  // What is there now; empty if nothing is, or if only Python code could tell.
  [[nodiscard]] python::Value content(python::Interpreter& py) const;

  python::Place place;
  std::uint64_t owner;
  // A str or an int.
  python::Value key;
};

// A value from outside the function that a trace read, and so froze.
struct FrozenValue {
  Slot slot;
  Span span;
  Depth depth = Depth::Contents;
  std::size_t when_traced = 0;
  std::size_t when_last_seen = 0;
  std::string repr;
};

// What the body did in Python, and the graph will not do again.
struct Effect {
  enum class Kind : std::uint8_t { Print, Change, Random, Clock };

  Kind kind;
  Span span;
  // The serial number of what was changed.
  std::uint64_t target = 0;
};

// What a trace read and did outside its graph.
class PythonFootprint {
 public:
  // Reports the values that have changed since the trace and, from the second run on, its effects.
  void check_run(python::Interpreter& py);

  std::vector<FrozenValue> frozen;
  std::vector<Effect> effects;

 private:
  std::int64_t runs_ = 0;
};

}  // namespace tracelab::library::findings
