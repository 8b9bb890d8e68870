#pragma once

#include "python/object/type.h"

namespace tracelab::python {

// `owner.name`; empty if it is known at once that there is none.
Value begin_load_attribute(Interpreter& py, const Value& owner, Str& name);
// An empty `value` deletes.
Value begin_store_attribute(Interpreter& py, const Value& owner, Str& name, const Value& value);

// The same without a class's hooks, as `object` and `type` do them.
Value begin_plain_load(Interpreter& py, const Value& owner, Str& name);
Value begin_plain_store(Interpreter& py, const Value& owner, Str& name, const Value& value);

// The descriptor protocol: what `member` of `type` gives on `instance`, or with none, on the type.
Value begin_bind(Interpreter& py, const Value& member, const Value& instance, Type& type);

// The function that `owner.name(...)` would call with `owner` first, if that is plain to see.
const Value* find_method(Interpreter& py, const Value& owner, Str& name);

// Halts if the real class has this member and ours lacks it.
void refuse_lacking_member(Type& type, const Str& name);
// Whether a namespace's `__lacks__` names it.
bool declares_lacking(Dict& members, const Str& name);

[[noreturn]] void fail_no_attribute(Interpreter& py, const Value& owner, const Str& name);

}  // namespace tracelab::python
