#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/span.h"

// Python 3.12's syntax tree, with the names of Python's `ast` module where they fit. One struct
// serves every kind of node, so copying, walking and rewriting are each written once.
namespace tracelab::python::ast {

// Beside each kind: its own members of Node, then its fields in order. `?` marks a field that may
// be null and `*` a list.
enum class Kind : std::uint8_t {
  Sequence,  // Holds the items of a list field; walkers never see it.
  Module,    // Body*

  FunctionDef,  // text, is_async; Parameters* Body* Decorators* Annotation? TypeParameters*
  ClassDef,     // text; Arguments* Keywords* Body* Decorators* TypeParameters*
  Return,       // Value?
  Delete,       // Targets*
  Assign,       // Targets* Value
  TypeAlias,    // Target TypeParameters* Value
  AugAssign,    // op; Target Value
  AnnAssign,    // Target Annotation Value?
  For,          // is_async; Target Iterable Body* Else*
  While,        // Test Body* Else*
  If,           // Test Body* Else* (`elif` is an If alone in Else)
  With,         // is_async; Items* (WithItem) Body*
  Match,        // Value Items* (MatchCase)
  Raise,        // Value? Cause?
  Try,          // Body* Handlers* Else* Finally*
  TryStar,      // Body* Handlers* Else* Finally*
  Assert,       // Test Value?
  Import,       // Items* (Alias)
  ImportFrom,   // text (the module with its leading dots); Items* (Alias)
  Global,       // Items* (Identifier)
  Nonlocal,     // Items* (Identifier)
  Expr,         // Value
  Pass,
  Break,
  Continue,

  BoolOp,          // op; Items*
  NamedExpr,       // Target Value
  BinOp,           // op; Left Right
  UnaryOp,         // op; Value
  Lambda,          // Parameters* Value
  IfExp,           // Test Left (if true) Right (if false)
  Dict,            // Items* (Pair)
  Set,             // Items*
  ListComp,        // Value Generators* (Comprehension)
  SetComp,         // Value Generators*
  DictComp,        // Key Value Generators*
  GeneratorExp,    // Value Generators*
  Await,           // Value
  Yield,           // Value?
  YieldFrom,       // Value
  Compare,         // Left Items* (Comparison)
  Call,            // Callee Arguments* Keywords*
  FormattedValue,  // text (the conversion: "", "r", "s" or "a"); Value Format? (JoinedStr)
  JoinedStr,       // Items* (string Constant or FormattedValue)
  Constant,        // literal, text
  Attribute,       // text, context; Value
  Subscript,       // context; Value Index
  Starred,         // context; Value
  Name,            // text, context
  List,            // context; Items*
  Tuple,           // context; Items*
  Slice,           // Lower? Upper? Step?

  MatchValue,      // Value
  MatchSingleton,  // Value (None, True or False)
  MatchSequence,   // Items*
  MatchMapping,    // text (the name after `**`, or ""); Items* (Pair of key and pattern)
  MatchClass,      // Callee Arguments* (patterns) Keywords* (each with a pattern as its Value)
  MatchStar,       // text ("" for `*_`)
  MatchAs,         // text ("" for `_`); Value? (a pattern)
  MatchOr,         // Items*

  Parameter,      // text, passing; Annotation? Value? (the default)
  TypeParameter,  // text, passing (Positional, VarPositional or VarKeyword); Annotation?
  Keyword,        // text ("" for `**`); Value
  Pair,           // Key? (null for `**`) Value
  Comparison,     // op; Value
  Comprehension,  // is_async; Target Iterable Items* (conditions)
  ExceptHandler,  // text (the name, or ""); Test? (the class) Body*
  WithItem,       // Value Target?
  MatchCase,      // Value (the pattern) Test? Body*
  Alias,          // text (dotted, or "*"); Target? (the Identifier after `as`)
  Identifier,     // text
};

enum class Field : std::uint8_t {
  Absent,
  Annotation,
  Callee,
  Cause,
  Format,
  Index,
  Iterable,
  Key,
  Left,
  Lower,
  Right,
  Step,
  Target,
  Test,
  Upper,
  Value,
  // Lists.
  Arguments,
  Decorators,
  Generators,
  Handlers,
  Items,
  Keywords,
  Parameters,
  Targets,
  TypeParameters,
  // Lists of statements.
  Body,
  Else,
  Finally,
};

// clang-format off
enum class Operator : std::uint8_t {
  Add, Sub, Mult, MatMult, Div, Mod, Pow, LShift, RShift, BitOr, BitXor, BitAnd, FloorDiv,
  Invert, Not, UAdd, USub,
  And, Or,
  Eq, NotEq, Lt, LtE, Gt, GtE, Is, IsNot, In, NotIn,
};
// clang-format on

// A Constant's `text` holds an Int's decimal digits (any number of them), a Float's or Imaginary's
// digits as strtod reads them, a String's UTF-8, or the Bytes.
enum class Literal : std::uint8_t {
  None,
  True,
  False,
  Ellipsis,
  Int,
  Float,
  Imaginary,
  String,
  Bytes,
};

enum class Context : std::uint8_t { Load, Store, Delete };

// How a parameter takes its argument. Parameters stand in this order.
enum class Passing : std::uint8_t {
  PositionalOnly,
  Positional,
  VarPositional,
  KeywordOnly,
  VarKeyword,
};

struct Node;
using NodePtr = std::shared_ptr<Node>;
using Nodes = std::vector<NodePtr>;

// A tree is as deep as its longest `a + b + ...` or `elif` chain. Freeing one does not recurse;
// whatever else recurses on a tree holds a DepthGuard.
struct Node {
  Node(Kind node_kind, Span where);
  ~Node();
  Node(const Node&) = default;
  Node& operator=(const Node&) = delete;

  // A field that this kind lacks reads as null, or as an empty list.
  [[nodiscard]] const NodePtr& at(Field field) const;
  [[nodiscard]] const Nodes& list(Field field) const;

  // The field must be one of this kind's.
  void set(Field field, NodePtr child);
  void set(Field field, Nodes items);
  Nodes& edit(Field field);

  // Which field `children[slot]` is.
  [[nodiscard]] Field field_at(std::size_t slot) const;

  [[nodiscard]] const NodePtr& value() const { return at(Field::Value); }
  [[nodiscard]] const NodePtr& target() const { return at(Field::Target); }
  [[nodiscard]] const NodePtr& test() const { return at(Field::Test); }
  [[nodiscard]] const Nodes& items() const { return list(Field::Items); }
  [[nodiscard]] const Nodes& body() const { return list(Field::Body); }
  [[nodiscard]] const Nodes& orelse() const { return list(Field::Else); }

  Kind kind;
  Operator op = Operator::Add;
  Literal literal = Literal::None;
  Context context = Context::Load;
  Passing passing = Passing::Positional;
  bool is_async = false;
  // Of a Lambda: another with the same parameters is on its first line.
  bool has_twin = false;
  // For a rewriter to tell nodes apart. Copies keep it, and nothing else reads it.
  bool is_marked = false;
  Span span;
  std::string text;
  // A slot for each field; a list field's holds a Sequence, or null while it is empty.
  Nodes children;
};

inline bool is_list(Field field) { return field >= Field::Arguments; }
inline bool is_block(Field field) { return field >= Field::Body; }
inline bool is_statement(Kind kind) { return kind >= Kind::FunctionDef && kind <= Kind::Continue; }

// A node whose first fields are `children`; sequence() makes the child for a list field.
NodePtr make(Kind kind, Span span, std::initializer_list<NodePtr> children = {});
NodePtr make_named(Kind kind, Span span, std::string text,
                   std::initializer_list<NodePtr> children = {});
NodePtr make_constant(Literal literal, Span span, std::string text = {});
NodePtr sequence(Nodes items);

NodePtr deep_copy(const Node& root);

// Sets the context of an assignment's or deletion's target, through tuples, lists and stars.
void set_context(Node& target, Context context);

// The string that opens the body of a module, class or function, or null.
const Node* docstring(const Node& owner);

// The operator as Python writes it, such as "//" or "not in".
std::string_view spelling(Operator op);

// Calls `visit(const NodePtr&)` on each child that is present, field by field.
template <class Visit>
void for_each_child(const Node& node, Visit&& visit) {
  for (const NodePtr& child : node.children) {
    if (!child) continue;
    if (child->kind != Kind::Sequence) {
      visit(child);
      continue;
    }
    for (const NodePtr& item : child->children) visit(item);
  }
}

}  // namespace tracelab::python::ast
