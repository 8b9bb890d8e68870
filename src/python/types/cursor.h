#pragma once

#include <cstdint>
#include <utility>

#include "python/object/native.h"

namespace tracelab::python {

// The state of an iterator over a built-in container. Each has a TypeSpec of its own, whose `next`
// says what the numbers mean. It lets go of `source` at the end, and so stays exhausted.
class Cursor : public Object {
 public:
  Cursor(Value container, std::int64_t first, std::int64_t size)
      : source{std::move(container)}, position{first}, extent{size} {}
  void visit_references(Visitor& visit) override { visit(source); }

  Value finish() {
    source = {};
    return {};
  }

  Value source;
  std::int64_t position;
  std::int64_t extent;
};

Value make_cursor(Interpreter& py, const TypeSpec& spec, const Value& source,
                  std::int64_t position = 0, std::int64_t extent = 0);

}  // namespace tracelab::python
