#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "python/compiler/opcodes.h"
#include "python/object/signature.h"
#include "python/syntax/ast.h"

namespace tracelab::python {

// What a piece of code takes over from the code around it.
struct CodeContext {
  bool is_library = false;
  // `from __future__ import annotations`.
  bool defers_annotations = false;
  // Part of a tree that was rewritten, whose nested functions are not the user's own.
  bool is_rewritten = false;
  // The innermost class, for private names; or null.
  Str* class_name = nullptr;
};

// A module, class body, function, lambda or comprehension. It starts as a tree with the names that
// it captures, and compile() adds the rest. All names are interned.
struct Code {
  ast::NodePtr tree;
  CodeContext context;
  Str* name = nullptr;
  Ref<Str> qualified_name;
  std::vector<Str*> free_names;
  // For each free name, the slot of its cell in the enclosing code.
  std::vector<std::int32_t> captured_slots;
  // Whether zero-argument super() means this code's first parameter, not an enclosing one's.
  bool has_self = false;
  // The serial number of the object that shows it as `__code__`.
  std::uint64_t view = 0;

  bool is_compiled = false;
  bool is_generator = false;
  Signature signature;
  // A frame's slots: parameters, other locals, the cells of free names, then nameless ones.
  std::vector<Str*> slot_names;
  std::vector<std::int32_t> cell_slots;
  std::int32_t first_free_slot = 0;
  std::int32_t slot_count = 0;
  std::int32_t stack_size = 0;
  std::vector<Instruction> instructions;
  // One for each instruction.
  std::vector<Span> spans;
  std::vector<Value> constants;
  std::vector<Str*> names;
  std::vector<std::shared_ptr<Code>> children;
};

// The code of a module. It returns the value of its last statement, if that is an expression.
std::shared_ptr<Code> module_code(Interpreter& py, ast::NodePtr module, bool is_library);

// Generates the instructions. Nested code is compiled along with the user's, so that its syntax
// errors come first, but on first use in the library.
void compile(Interpreter& py, Code& code);

}  // namespace tracelab::python
