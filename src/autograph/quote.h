#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "autograph/tree.h"

// Builds trees from Python text with holes: `_0` is the first filling, `_1` the second, and so on.
namespace tracelab::autograph {

// One node, or any number for a hole that is a statement or an item of a list.
struct Filling {
  Filling(NodePtr node) : nodes{std::move(node)} {}
  Filling(Nodes many) : nodes{std::move(many)} {}

  Nodes nodes;
};

// The text's own nodes get `span`. A filling is used as it is the first time, and copied after
// that.
Nodes quote(Span span, std::string_view code, std::initializer_list<Filling> fillings = {});
NodePtr quote_expression(Span span, std::string_view code,
                         std::initializer_list<Filling> fillings = {});

NodePtr name_node(Span span, std::string name);
NodePtr string_node(Span span, std::string text);

}  // namespace tracelab::autograph
