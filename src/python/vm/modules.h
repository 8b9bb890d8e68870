#pragma once

#include <string>
#include <string_view>

#include "python/object/dict.h"
#include "python/object/module.h"

namespace tracelab::python {

// `_tracelab`: what library Python asks of the VM.
extern const ModuleSpec kIntrinsicsModule;

// Makes `builtins` and `__main__`.
void create_first_modules(Interpreter& py);

// `name` without the leading dots that make it relative to the module of `globals`.
std::string absolute_module_name(Dict& globals, std::string_view name);
// `from module import name`, and `from module import *`.
Value import_member(Interpreter& py, const Value& module, Str& name);
void import_all(Interpreter& py, const Value& module, Dict& globals);

}  // namespace tracelab::python
