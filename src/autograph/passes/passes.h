#pragma once

#include "autograph/conversion.h"

// Each pass rewrites `conversion.root` in place, or throws Unconvertible.
namespace tracelab::autograph {

// convertible.cpp: refuses what TensorFlow's AutoGraph does.
void check_convertible(Conversion& conversion);
// The part of that check that rewriting can change the result of.
void check_flow_is_analyzable(Conversion& conversion);

// functions.cpp: puts each function's body inside a FunctionScope.
void wrap_functions(Conversion& conversion);

// directives.cpp: moves the arguments of set_loop_options to their loop's notes.
void take_directives(Conversion& conversion);

// breaks.cpp: `break` sets a flag that the loop tests, and continues.
void lower_breaks(Conversion& conversion);

// continues.cpp: `continue` sets a flag that guards the rest of the body.
void lower_continues(Conversion& conversion);

// returns.cpp: what follows an `if` with a branch that always returns moves to the other branch.
void nest_after_returns(Conversion& conversion);
// `return` sets a value, and a flag that guards the rest of the function.
void lower_returns(Conversion& conversion);

// asserts.cpp: `assert` becomes `ag__.assert_stmt`, if the options say so.
void convert_asserts(Conversion& conversion);

// calls.cpp: `f(x)` becomes `ag__.converted_call(f, (x,), ...)`.
void convert_calls(Conversion& conversion);

// control_flow.cpp: `if`, `while` and `for` become calls that take their bodies as functions.
void convert_control_flow(Conversion& conversion);

// conditional_expressions.cpp: `a if c else b` becomes `ag__.if_exp`.
void convert_conditional_expressions(Conversion& conversion);

// logic.cpp: `and`, `or`, `not` and chained comparisons become calls.
void convert_logic(Conversion& conversion);

// variables.cpp: marks the names that the user wrote, before others are generated.
void mark_user_names(Conversion& conversion);
// A read of a marked name becomes `ag__.ld(x)`, which raises if `x` has no value.
void check_variable_reads(Conversion& conversion);

}  // namespace tracelab::autograph
