#pragma once

// `object`, and the types of None, NotImplemented and Ellipsis.

#include <string>

#include "python/object/type.h"

namespace tracelab::python {

extern const TypeSpec kNoneType;
extern const TypeSpec kNotImplementedType;
extern const TypeSpec kEllipsisType;

// What stands for an address in a repr, such as "0x7f0000000a10". It is the same in every run.
std::string address_of(const Object& object);
std::string module_name(const Type& type);
// With its module, unless that is `builtins`.
std::string full_name(const Type& type);
// Adds the names of the type's members, inherited ones too, as keys.
void add_member_names(Interpreter& py, const Type& type, Dict& names);

}  // namespace tracelab::python
