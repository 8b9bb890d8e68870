#pragma once

#include "python/object/native.h"
#include "python/vm/embedding.h"

namespace tracelab::python {

// `sys.stdout` and `sys.stderr`.
class OutputStream : public Object {
 public:
  static const TypeSpec kType;

  explicit OutputStream(Stream target) : stream{target} {}

  Stream stream;
};

// print(*objects, sep, end, file, flush).
Value print_objects(Interpreter& py, Args args);

}  // namespace tracelab::python
