// How Python values become the inputs of an op.

#include "graph/op_schema.h"
#include "library/tensorflow/_values/core.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

// Eagerly, a tensor among the inputs gives its dtype to the Python values of the same type
// attribute. In a graph it is the first input that does, whatever it is.
class InputConverter {
 public:
  InputConverter(Interpreter& py, const OpDef& op, std::span<const Value> values, Attrs& attrs)
      : py_{py},
        op_{op},
        arguments_{op.schema().inputs()},
        values_{values},
        attrs_{attrs},
        in_graph_{runtime_of(py).builder() != nullptr} {}

  Operands convert() && {
    operands_.reserve(values_.size());
    for (std::size_t i = 0; i < arguments_.size(); ++i) {
      if (arguments_[i].is_list()) {
        add_list(arguments_[i], values_[i]);
      } else {
        add(arguments_[i], values_[i], arguments_[i].name, expected_dtype(arguments_[i]));
      }
    }
    return std::move(operands_);
  }

 private:
  static std::optional<DType> first_tensor_dtype(const ArgSchema& argument, const Value& value) {
    const auto* list = argument.is_list() ? python::as_sequence(value) : nullptr;
    if (list == nullptr) return tensor_dtype(value);
    for (const Value& item : list->items) {
      if (const auto dtype = tensor_dtype(item)) return dtype;
    }
    return {};
  }

  [[nodiscard]] std::optional<DType> expected_dtype(const ArgSchema& argument) const {
    if (argument.type_attr == nullptr) return argument.dtype;
    if (argument.type_attr->type != AttrType::Type) return {};
    if (const auto* given = std::get_if<DType>(attrs_.find(argument.type_attr->name)))
      return *given;
    for (const auto& [attr, dtype] : inferred_) {
      if (attr == argument.type_attr) return dtype;
    }
    for (std::size_t i = 0; i < arguments_.size(); ++i) {
      const bool counts = in_graph_ ? &arguments_[i] == &argument && argument.is_list()
                                    : arguments_[i].type_attr == argument.type_attr;
      if (!counts) continue;
      if (const auto dtype = first_tensor_dtype(arguments_[i], values_[i])) return dtype;
    }
    return {};
  }

  // Eager TensorFlow does, once one of them is a string or a sequence.
  [[nodiscard]] bool converts_every_input() const {
    for (std::size_t i = 0; i < arguments_.size() && !in_graph_; ++i) {
      const Value& value = values_[i];
      const bool is_sequence = python::as_sequence(value) != nullptr && !arguments_[i].is_list();
      if (is_sequence || value.as<python::Str>() != nullptr) return true;
    }
    return false;
  }

  Operand convert_freely(const ArgSchema& argument, const Value& value, std::string_view name) {
    const AttrSchema& attr = *argument.type_attr;
    const DType* fallback = attr.default_value ? std::get_if<DType>(&*attr.default_value) : nullptr;
    if (fallback == nullptr) return to_operand(py_, value, {.name = name});
    if (attr.allowed_dtypes != ~0U && !argument.is_list()) {
      Operand natural = to_operand(py_, value, {.name = name});
      if (attr.allows(natural.dtype())) return natural;
      if (!in_graph_ && !converts_every_input())
        return to_operand(py_, value, {.dtype = *fallback});
    }
    return to_operand(py_, value, {.hint = *fallback, .name = name});
  }

  void add(const ArgSchema& argument, const Value& value, std::string_view name,
           std::optional<DType> dtype) {
    // A tensor of the wrong dtype is mostly for the op to refuse.
    if (const Operand* operand = as_operand(value)) {
      const bool is_wrong = argument.type_attr == nullptr && operand->dtype() != dtype;
      if (is_wrong && converts_every_input()) to_operand(py_, value, {.dtype = dtype});
      operands_.push_back(
          in_graph_ && !operand->is_symbolic() ? to_operand(py_, value, {.name = name}) : *operand);
    } else if (tensor_dtype(value)) {
      operands_.push_back(to_operand(py_, value));
    } else {
      operands_.push_back(dtype ? to_operand(py_, value, {.dtype = dtype, .name = name})
                                : convert_freely(argument, value, name));
    }
    if (argument.type_attr != nullptr)
      inferred_.push_back({argument.type_attr, operands_.back().dtype()});
  }

  void add_list(const ArgSchema& argument, const Value& value) {
    const auto* list = python::as_sequence(value);
    if (list == nullptr) {
      fail(ErrorKind::Type, op_.name, " takes a list for `", argument.name, "`, not ",
           py_.type_name(value));
    }
    const std::vector<Value> items = list->items;
    std::optional<DType> dtype = expected_dtype(argument);
    std::vector<DType> dtypes;
    for (const Value& item : items) {
      add(argument, item, in_graph_ ? concat(argument.name, "_", dtypes.size()) : "", dtype);
      dtypes.push_back(operands_.back().dtype());
      if (!in_graph_ && !dtype && argument.length_attr != nullptr) dtype = dtypes.front();
    }
    if (argument.length_attr != nullptr) {
      attrs_.set(argument.length_attr->name, std::int64_t{std::ssize(items)});
    } else {
      attrs_.set(argument.type_attr->name, std::move(dtypes));
    }
  }

  struct Inferred {
    const AttrSchema* attr;
    DType dtype;
  };

  Interpreter& py_;
  const OpDef& op_;
  std::span<const ArgSchema> arguments_;
  std::span<const Value> values_;
  Attrs& attrs_;
  bool in_graph_;
  SmallVector<Inferred, 4> inferred_;
  Operands operands_;
};

}  // namespace

Operands apply_to_values(Interpreter& py, const OpDef& op, std::span<const Value> inputs,
                         Attrs attrs, std::string_view name) {
  std::optional<GraphNameScope> scope{std::in_place, py, name.empty() ? op.name : name};
  const Operands operands = InputConverter{py, op, inputs, attrs}.convert();
  const std::string node_name{scope->name()};
  // A tape names a gradient's nodes after the scope around the op.
  scope.reset();
  return runtime_of(py).apply(op, operands, std::move(attrs), node_name);
}

}  // namespace tracelab::library
