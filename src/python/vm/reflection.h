#pragma once

// A look inside Python functions, for tf.function and AutoGraph.

#include <span>
#include <string_view>
#include <vector>

#include "python/object/function.h"
#include "python/object/native.h"
#include "python/syntax/ast.h"

namespace tracelab::python {

// The FunctionDef or Lambda, as parsed. Copy it before changing it.
const ast::NodePtr& syntax_tree(const Function& function);
bool is_library(const Function& function);
bool is_generator(Interpreter& py, const Function& function);
// The name of each cell in the function's closure.
std::span<Str* const> free_names(const Function& function);

struct Parameter {
  Ref<Str> name;
  ast::Passing passing;
  // Empty when there is none.
  Value default_value;
};

std::vector<Parameter> parameters_of(Interpreter& py, const Function& function);

struct ExtraName {
  std::string_view name;
  Value value;
};

// The function that `tree`, a FunctionDef or Lambda, defines in the place of `original`: with its
// globals, closure cells, defaults and class, and with `extras` as further free variables. The
// tree's own decorators, defaults and annotations are not evaluated. Zero-argument super() refers
// to the first parameter of `tree`, also in nested functions and when library code makes the call.
Ref<Function> rebuild_function(Interpreter& py, const Function& original, ast::NodePtr tree,
                               std::span<const ExtraName> extras);

}  // namespace tracelab::python
