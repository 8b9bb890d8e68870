#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "report/report.h"
#include "tensor/spec.h"

namespace tracelab {

class TraceType;
using TraceTypeRef = std::shared_ptr<const TraceType>;

// What the trace cache sees of an argument. The defaults suit a type that only equals can stand in
// for: a Python value or object.
class TraceType {
 public:
  virtual ~TraceType() = default;

  [[nodiscard]] virtual bool equals(const TraceType& other) const = 0;
  [[nodiscard]] virtual std::size_t hash() const = 0;
  // The same for any two types that have a common supertype.
  [[nodiscard]] virtual std::size_t family_hash() const { return 0; }
  // As TensorFlow prints it.
  [[nodiscard]] virtual std::string text() const = 0;
  // As Tracelab's explanations do: float32(2, 3), 'sum', <Settings object 1>.
  [[nodiscard]] virtual std::string brief() const { return text(); }

  // Whether a trace for `other` can serve this type.
  [[nodiscard]] virtual bool is_subtype_of(const TraceType& other) const { return equals(other); }
  // Whether a type that is not equal to this one could be its subtype.
  [[nodiscard]] virtual bool has_subtypes() const { return false; }
  // The most specific supertype of this and an unequal type, or null. See common_supertype().
  [[nodiscard]] virtual TraceTypeRef relaxed_to_fit(const TraceType& /*other*/) const { return {}; }

  // What to call the difference from another type of the same class.
  [[nodiscard]] virtual report::Cause cause_of_difference(const TraceType& /*other*/) const {
    return report::Cause::Value;
  }
  // What to do when this type, at `path`, missed a trace for `earlier`, which has the same class.
  [[nodiscard]] virtual std::string usual_fix(const std::string& path,
                                              const TraceType& earlier) const;
  // For a Python number (not a bool) or string, the dtype that it would have as a tensor.
  [[nodiscard]] virtual std::optional<DType> dtype_as_tensor() const { return {}; }
};

// The most specific type that both are subtypes of, or null.
TraceTypeRef common_supertype(const TraceTypeRef& a, const TraceTypeRef& b);

// A tensor, or with `variable` a variable.
class TensorType final : public TraceType {
 public:
  struct Variable {
    bool trainable = true;
    // Counts the distinct variables of one call.
    std::int32_t alias = 0;

    friend bool operator==(const Variable&, const Variable&) = default;
  };

  explicit TensorType(TensorSpec tensor_spec, std::string spec_name = {},
                      std::optional<Variable> as_variable = {});

  [[nodiscard]] bool equals(const TraceType& other) const override;
  [[nodiscard]] std::size_t hash() const override;
  [[nodiscard]] std::string text() const override;
  [[nodiscard]] std::string brief() const override;
  [[nodiscard]] bool is_subtype_of(const TraceType& other) const override;
  [[nodiscard]] bool has_subtypes() const override;
  [[nodiscard]] TraceTypeRef relaxed_to_fit(const TraceType& other) const override;
  [[nodiscard]] report::Cause cause_of_difference(const TraceType& other) const override;
  [[nodiscard]] std::string usual_fix(const std::string& path,
                                      const TraceType& earlier) const override;

  const TensorSpec spec;
  // A spec's. A tensor has none, and fits any.
  const std::string name;
  const std::optional<Variable> variable;

 private:
  // `other`, if it differs from this at most in shape.
  [[nodiscard]] const TensorType* comparable(const TraceType& other) const;
};

// A list, tuple, namedtuple or mapping, compared element by element.
class ContainerType final : public TraceType {
 public:
  enum class Kind : std::uint8_t { List, Tuple, Record, Dict };
  struct Element {
    // A record's field name, or the repr of a dict's key; empty in a list or tuple.
    std::string key;
    TraceTypeRef type;
  };

  // A dict's elements are given, and printed, in insertion order; they are matched by key.
  ContainerType(Kind container_kind, std::vector<Element> items, std::string name_of_record = {});

  [[nodiscard]] bool equals(const TraceType& other) const override;
  [[nodiscard]] std::size_t hash() const override;
  [[nodiscard]] std::string text() const override;
  [[nodiscard]] std::string brief() const override;
  [[nodiscard]] std::size_t family_hash() const override;
  [[nodiscard]] bool is_subtype_of(const TraceType& other) const override;
  [[nodiscard]] bool has_subtypes() const override;
  [[nodiscard]] TraceTypeRef relaxed_to_fit(const TraceType& other) const override;
  [[nodiscard]] report::Cause cause_of_difference(const TraceType& /*other*/) const override {
    return report::Cause::Structure;
  }
  [[nodiscard]] std::string usual_fix(const std::string& path,
                                      const TraceType& earlier) const override;

  // `other`, if it has the same kind, name and keys.
  [[nodiscard]] const ContainerType* same_structure(const TraceType& other) const;
  // The element that corresponds to `index` of a container with the same structure.
  [[nodiscard]] const TraceTypeRef& counterpart(const ContainerType& other,
                                                std::size_t index) const;
  // [0], ['key'], .field
  [[nodiscard]] std::string path_step(std::size_t index) const;

  const Kind kind;
  const std::vector<Element> elements;
  const std::string record_name;

 private:
  using Relation = bool (TraceType::*)(const TraceType&) const;

  [[nodiscard]] const Element* find(const std::string& key, std::size_t likely_index) const;
  [[nodiscard]] bool all_elements(Relation relation, const TraceType& other) const;
};

enum class ParameterKind : std::uint8_t { PositionalOnly, PositionalOrKeyword, KeywordOnly };

// The cache key of a call: its bound parameters, with *args and **kwargs expanded.
struct FunctionType {
  struct Parameter {
    std::string name;
    ParameterKind kind = ParameterKind::PositionalOrKeyword;
    TraceTypeRef type;
  };

  [[nodiscard]] bool has_same_parameters(const FunctionType& other) const;
  [[nodiscard]] bool equals(const FunctionType& other) const;
  [[nodiscard]] std::size_t hash() const;
  [[nodiscard]] std::size_t family_hash() const;
  [[nodiscard]] bool is_subtype_of(const FunctionType& other) const;
  [[nodiscard]] bool has_subtypes() const;
  [[nodiscard]] std::optional<FunctionType> common_supertype(const FunctionType& other) const;
  // x=float32(2, 3), n=5
  [[nodiscard]] std::string brief() const;

  std::vector<Parameter> parameters;
};

}  // namespace tracelab
