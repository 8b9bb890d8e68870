#pragma once

#include <string>
#include <string_view>

#include "formats/message.h"
#include "graph/attr.h"
#include "graph/op_def.h"

namespace tracelab::serving {

// What a node's attributes refer to.
class Referents {
 public:
  virtual ~Referents() = default;

  // Null for one that is still being imported, which therefore calls itself.
  virtual GraphRef function(std::string_view name) = 0;
  // Null for a name that is no function's.
  [[nodiscard]] virtual const formats::Message* function_def(std::string_view name) const = 0;
  // The value of a TensorProto.
  virtual Tensor constant(const formats::Message& tensor) = 0;
  // The handle that an op's kStateAttr gets: a variable, a table or the model's files. A node that
  // names no shared resource has one of its own.
  virtual Tensor state_of(const formats::Message& node, const Attrs& attrs) = 0;
};

struct NodeAttrs {
  Attrs attrs;
  // Something in them that Tracelab cannot honour, such as "the dtype DT_COMPLEX64"; or empty.
  std::string lack;
};

// The attributes of a NodeDef, other than the runtime's own. `op` is null if Tracelab lacks it.
// What cannot be represented is there as text, for viewing.
NodeAttrs read_node_attrs(const formats::Message& node, const OpDef* op, Referents& referents);

}  // namespace tracelab::serving
