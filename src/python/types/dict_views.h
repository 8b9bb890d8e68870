#pragma once

#include <cstdint>

#include "python/object/value.h"

namespace tracelab::python {

enum class DictPart : std::uint8_t { Keys, Values, Items };

Value make_dict_view(Interpreter& py, const Value& dict, DictPart part);
Value iterate_dict(Interpreter& py, const Value& dict, DictPart part, bool backwards = false);

}  // namespace tracelab::python
