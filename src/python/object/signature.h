#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "python/object/containers.h"
#include "python/object/native.h"

namespace tracelab::python {

// The parameters of a Python or native function.
struct Signature {
  // Interned, in the order written: positional, `*rest`, keyword-only, `**options`.
  std::vector<Str*> names;
  std::size_t positional_only = 0;
  // With the positional-only ones.
  std::size_t positional = 0;
  bool has_rest = false;
  bool has_options = false;

  [[nodiscard]] std::size_t keyword_only_begin() const { return positional + (has_rest ? 1 : 0); }
  [[nodiscard]] std::size_t keyword_only_end() const {
    return names.size() - (has_options ? 1 : 0);
  }
  // Whether `args` already is one value for each parameter.
  [[nodiscard]] bool is_matched_by(Args args) const {
    return args.keywords == nullptr && args.size() == positional && positional == names.size();
  }

  // Puts each argument in its parameter's place in `bound`, and leaves the others empty.
  // `function` and `default_count`, of the positional parameters, serve the messages.
  void bind(Interpreter& py, std::string_view function, std::size_t default_count, Args args,
            std::span<Value> bound) const;
  // Raises TypeError if a parameter is still empty.
  void require_all(std::string_view function, std::span<const Value> bound) const;
};

// A NativeDef's signature, parsed.
struct NativeSignature : Signature {
  NativeSignature(Interpreter& py, std::string_view text);

  // As Signature::bind, with the defaults, and complete.
  void bind_all(Interpreter& py, std::string_view function, Args args,
                std::span<Value> bound) const;

  struct Default {
    // Empty if the parameter is required, or has `?` as its default.
    Value value;
    bool is_optional = false;
    bool is_unsupported = false;
  };

  std::vector<Default> defaults;
  std::size_t positional_defaults = 0;
  // Ends in `...`: the function takes the call as written, with at least `positional` arguments.
  bool is_open = false;
  bool has_unsupported = false;

 private:
  void add_parameter(Interpreter& py, std::string_view text, bool keyword_only);
};

// "pop" of "pop(self, key)" and of "@property pop(self)".
std::string_view declared_name(const NativeDef& definition);

}  // namespace tracelab::python
