#include "python/types/cursor.h"

#include "python/vm/interpreter.h"

namespace tracelab::python {

Value make_cursor(Interpreter& py, const TypeSpec& spec, const Value& source, std::int64_t position,
                  std::int64_t extent) {
  return py.make_as<Cursor>(py.type(spec), source, position, extent);
}

}  // namespace tracelab::python
