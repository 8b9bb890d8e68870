#pragma once

// The protocols that instructions use without re-entering. Interpreter has them all in full.

#include "python/object/value.h"

namespace tracelab::python {

Value begin_get_item(Interpreter& py, const Value& container, const Value& key);
// An empty `item` deletes.
Value begin_set_item(Interpreter& py, const Value& container, const Value& key, const Value& item);
Value begin_iterate(Interpreter& py, const Value& iterable);
// At the end it is empty, or raises StopIteration.
Value begin_next(Interpreter& py, const Value& iterator);

}  // namespace tracelab::python
