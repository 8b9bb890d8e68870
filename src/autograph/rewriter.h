#pragma once

#include <string>
#include <string_view>

#include "autograph/conversion.h"
#include "autograph/tree.h"

namespace tracelab::autograph {

// The base of a pass. By default it visits everything and changes nothing.
class Rewriter {
 public:
  explicit Rewriter(Conversion& conversion) : conversion_{conversion} {}
  virtual ~Rewriter() = default;
  Rewriter(const Rewriter&) = delete;
  Rewriter& operator=(const Rewriter&) = delete;

  // Rewrites the function in place.
  void run();

 protected:
  // Each returns what takes the place of its argument.
  virtual Nodes block(const Nodes& statements);
  virtual Nodes statement(const NodePtr& node);
  // Also gets the nodes that are neither statement nor expression, such as an `except` clause.
  virtual NodePtr expression(const NodePtr& node);

  void rewrite_children(const NodePtr& node);
  void rewrite_field(Node& node, Field field);

  [[nodiscard]] Conversion& conversion() const { return conversion_; }
  // The functions whose children are being rewritten, outermost first.
  [[nodiscard]] const Nodes& enclosing() const { return enclosing_; }
  [[nodiscard]] std::string new_name(std::string_view stem) const;
  // The same for a variable of a function that is about to be entered.
  [[nodiscard]] std::string new_name_in(const NodePtr& function, std::string_view stem) const;

 private:
  Conversion& conversion_;
  Nodes enclosing_;
};

}  // namespace tracelab::autograph
