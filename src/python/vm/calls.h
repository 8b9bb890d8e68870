#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "python/object/callables.h"
#include "python/object/function.h"
#include "python/object/type.h"

namespace tracelab::python {

Value begin_call(Interpreter& py, const Value& callable, Args args);
Value begin_call_with_self(Interpreter& py, const Value& callable, const Value& self, Args args);
// Calls a member of self's type as `self.member(*args)` would.
Value begin_call_member(Interpreter& py, const Value& member, const Value& self, Args args);
// As begin_call_member for `__getattr__` and its kin, which may give empty if they are native.
Value begin_call_hook(Interpreter& py, const Value& member, const Value& self, Args args);
// The type must have the special method.
Value begin_call_special(Interpreter& py, Special special, const Value& self,
                         std::span<const Value> arguments = {});
// `callable(*arguments, **keywords)`.
Value begin_call_unpacked(Interpreter& py, const Value& callable, std::vector<Value> arguments,
                          const Dict& keywords);
// What calling a class does, unless its metaclass says otherwise.
Value begin_construct(Interpreter& py, Type& type, Args args);

// Whether looking `member` up on an instance gives a BoundMethod.
bool binds_instance(const Value& member);

// Fills `bound` with a value for each parameter of compiled code.
void bind_parameters(Interpreter& py, const Function& function, Args args, std::span<Value> bound);
Ref<Function> make_function(Interpreter& py, std::shared_ptr<Code> code, Dict& globals);
const std::string& qualified_name(NativeFunction& function);

// Room for a call's arguments, off the heap if they are few.
class ArgumentBuffer {
 public:
  explicit ArgumentBuffer(std::size_t size) : many_(size > kFew ? size : 0), size_{size} {}
  std::span<Value> values() { return size_ > kFew ? many_ : std::span{few_}.first(size_); }

 private:
  static constexpr std::size_t kFew = 6;

  std::array<Value, kFew> few_;
  std::vector<Value> many_;
  std::size_t size_;
};

}  // namespace tracelab::python
