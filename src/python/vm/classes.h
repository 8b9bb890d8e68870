#pragma once

#include "python/object/type.h"

namespace tracelab::python {

// `__build_class__`: what a `class` statement calls.
extern const NativeDef kBuildClass;

// `type(name, bases, members, **keywords)`.
Value create_class(Interpreter& py, Type& metaclass, const Str& name, const Tuple& bases,
                   const Dict& members, const Dict& keywords);

}  // namespace tracelab::python
