#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "tensor/tensor.h"

namespace tracelab {

class Graph;
// A finished graph. Nodes name the functions that they call this way, so a graph's library is
// whatever it reaches.
using GraphRef = std::shared_ptr<const Graph>;

// The value of a node's attribute. An OpaqueRef stands where TensorFlow has a token for something
// outside the graph, such as a Python function.
using AttrValue =
    std::variant<std::int64_t, float, bool, std::string, DType, PartialShape, Tensor, GraphRef,
                 OpaqueRef, std::vector<std::int64_t>, std::vector<float>, std::vector<std::string>,
                 std::vector<DType>, std::vector<PartialShape>, std::vector<GraphRef>>;

// Its special members are out of line: each inlined copy of the variant's would cost a kilobyte.
struct Attr {
  Attr(std::string_view attr_name, AttrValue attr_value);
  Attr(const Attr&);
  Attr(Attr&&) noexcept;
  Attr& operator=(const Attr&);
  Attr& operator=(Attr&&) noexcept;
  ~Attr();

  std::string name;
  AttrValue value;
};

class Attrs {
 public:
  Attrs();
  Attrs(std::initializer_list<Attr> attrs);
  Attrs(const Attrs&);
  Attrs(Attrs&&) noexcept;
  Attrs& operator=(const Attrs&);
  Attrs& operator=(Attrs&&) noexcept;
  ~Attrs();

  void set(std::string_view name, AttrValue value);
  [[nodiscard]] const AttrValue* find(std::string_view name) const;
  // An attribute that the op declares is always there, with the declared type.
  template <class T>
  [[nodiscard]] const T& get(std::string_view name) const {
    const T* value = std::get_if<T>(find(name));
    if (value == nullptr) fail_missing(name);
    return *value;
  }

  // In order of name.
  [[nodiscard]] const Attr* begin() const { return attrs_.data(); }
  [[nodiscard]] const Attr* end() const { return attrs_.data() + attrs_.size(); }

  // Tensors and floats compare by their bits, graphs and opaque objects by identity.
  friend bool operator==(const Attrs& a, const Attrs& b);
  [[nodiscard]] std::size_t hash() const;

 private:
  [[noreturn]] static void fail_missing(std::string_view name);

  std::vector<Attr> attrs_;
};

}  // namespace tracelab
