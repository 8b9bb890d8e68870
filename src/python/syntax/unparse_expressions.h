#pragma once

#include <string>

#include "python/syntax/ast.h"
#include "python/syntax/precedence.h"

namespace tracelab::python::ast {

// Any node but a statement, in parentheses if it binds more loosely than `place` demands.
std::string spell(const Node& node, Precedence place = Precedence::Test);
// `prefix` and the node, or nothing if it is null.
std::string spell_after(std::string_view prefix, const NodePtr& node,
                        Precedence place = Precedence::Test);
std::string spell_list(const Nodes& nodes, std::string_view separator = ", ",
                       Precedence place = Precedence::Test);
std::string spell_parameters(const Node& function);
// The arguments and keywords of a call, class or class pattern.
std::string spell_arguments(const Node& call);

}  // namespace tracelab::python::ast
