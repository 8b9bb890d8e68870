#pragma once

// The trace types of arguments that are neither tensors nor containers.

#include <cstdint>
#include <string>

#include "library/tensorflow/values.h"
#include "trace/trace_type.h"

namespace tracelab::library {

// A number, a string, None: the same when Python's == says so.
class LiteralType final : public TraceType {
 public:
  LiteralType(Interpreter& py, Value literal);

  [[nodiscard]] bool equals(const TraceType& other) const override;
  [[nodiscard]] std::size_t hash() const override { return hash_; }
  [[nodiscard]] std::size_t family_hash() const override { return hash_; }
  [[nodiscard]] std::string text() const override;
  [[nodiscard]] std::string brief() const override;
  [[nodiscard]] std::optional<DType> dtype_as_tensor() const override;

  const Value value;

 private:
  Interpreter& py_;
  std::size_t hash_;
};

// Any other object, which the cache does not keep alive. Once it is dead, nothing equals it.
class ObjectType final : public TraceType {
 public:
  ObjectType(Interpreter& py, const Value& object);

  [[nodiscard]] bool equals(const TraceType& other) const override;
  [[nodiscard]] std::size_t hash() const override { return hash_; }
  [[nodiscard]] std::string text() const override;
  [[nodiscard]] std::string brief() const override;
  // TensorFlow asks == of every trace when the hash finds none.
  [[nodiscard]] bool has_subtypes() const override { return defines_hash_; }
  [[nodiscard]] report::Cause cause_of_difference(const TraceType& /*other*/) const override {
    return report::Cause::Identity;
  }
  [[nodiscard]] std::string usual_fix(const std::string& path,
                                      const TraceType& earlier) const override;

  [[nodiscard]] Value object() const { return py_.find_watched(serial_); }

 private:
  Interpreter& py_;
  std::size_t hash_;
  std::uint64_t serial_;
  bool defines_hash_;
  // "Settings object", "function halve".
  std::string label_;
};

// A type written in Python: what `__tf_tracing_type__` gave, or a composite tensor's spec.
class CustomType final : public TraceType {
 public:
  CustomType(Interpreter& py, Value python_type);

  [[nodiscard]] bool equals(const TraceType& other) const override;
  [[nodiscard]] std::size_t hash() const override { return hash_; }
  [[nodiscard]] std::string text() const override { return py_.repr(type); }
  [[nodiscard]] bool is_subtype_of(const TraceType& other) const override;
  [[nodiscard]] bool has_subtypes() const override { return true; }
  [[nodiscard]] TraceTypeRef relaxed_to_fit(const TraceType& other) const override;
  [[nodiscard]] report::Cause cause_of_difference(const TraceType& other) const override;
  [[nodiscard]] std::string usual_fix(const std::string& path,
                                      const TraceType& earlier) const override;

  const Value type;

 private:
  Interpreter& py_;
  std::size_t hash_;
};

}  // namespace tracelab::library
