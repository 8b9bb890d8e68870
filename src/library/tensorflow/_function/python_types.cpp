#include "library/tensorflow/_function/python_types.h"

#include <cmath>
#include <map>
#include <memory>
#include <utility>

#include "base/utf8.h"
#include "python/object/function.h"

namespace tracelab::library {
namespace {

bool is_nan_literal(const Value& value) { return value.is_float() && std::isnan(value.as_float()); }

std::size_t hash_of_argument(Interpreter& py, const Value& value) {
  const Value* method =
      value.is_object() ? py.type_of(value).special(python::Special::Hash).method : nullptr;
  if (method != nullptr && method->is_none()) {
    throw Error{ErrorKind::Type,
                concat("A tf.function cannot take a ", py.type_name(value),
                       ": it is unhashable, so it cannot be a key of the trace cache"),
                "Pass a tuple, list or dict, or make the class hashable, as "
                "@dataclass(frozen=True) does."};
  }
  return is_nan_literal(value) ? 0 : static_cast<std::size_t>(py.hash(value));
}

std::string label_of_object(Interpreter& py, const Value& object) {
  if (const auto* function = object.as<python::Function>()) {
    return "function " + function->name->text();
  }
  if (const auto* method = object.as<python::BoundMethod>()) {
    const auto* inner = method->function.as<python::Function>();
    return "method " + (inner != nullptr ? inner->name->text() : "of an object");
  }
  if (const auto* type = object.as<python::Type>()) return "class " + type->name;
  if (py.type_name(object) == "DType") return py.repr(object);
  python::Dict* attributes = object.object()->attributes();
  const Value* enum_name = attributes != nullptr ? attributes->find("_name_") : nullptr;
  if (enum_name != nullptr) return concat(py.type_name(object), ".", py.str(*enum_name));
  return py.type_name(object) + " object";
}

// Numbers the objects that share a label, in the order in which the report first shows them.
class ObjectNumbers {
 public:
  int of(const std::string& label, std::uint64_t serial) {
    int& number = numbers_[serial];
    if (number == 0) number = ++counts_[label];
    return number;
  }

 private:
  std::map<std::uint64_t, int> numbers_;
  std::map<std::string, int> counts_;
};

}  // namespace

LiteralType::LiteralType(Interpreter& py, Value literal)
    : value{std::move(literal)}, py_{py}, hash_{hash_of_argument(py, value)} {}

bool LiteralType::equals(const TraceType& other) const {
  const auto* literal = dynamic_cast<const LiteralType*>(&other);
  if (literal == nullptr) return false;
  return is_nan_literal(value) ? is_nan_literal(literal->value) : py_.equal(value, literal->value);
}

std::string LiteralType::text() const { return concat("Literal[", py_.repr(value), "]"); }

std::string LiteralType::brief() const {
  constexpr std::size_t kLongest = 60;
  std::string text = py_.repr(value);
  if (text.size() <= kLongest) return text;
  std::size_t end = kLongest;
  while (is_utf8_continuation(text[end])) --end;
  return text.substr(0, end) + "…";
}

std::optional<DType> LiteralType::dtype_as_tensor() const {
  if (value.is_int())
    return std::in_range<std::int32_t>(value.as_int()) ? DType::Int32 : DType::Int64;
  if (value.as<python::Str>() != nullptr) return DType::String;
  return value.is_float() ? std::optional{DType::Float32} : std::nullopt;
}

ObjectType::ObjectType(Interpreter& py, const Value& object)
    : py_{py},
      hash_{hash_of_argument(py, object)},
      serial_{py.watch(*object.object())},
      defines_hash_{py.type_of(object).special(python::Special::Hash).slots == nullptr},
      label_{label_of_object(py, object)} {}

bool ObjectType::equals(const TraceType& other) const {
  const auto* reference = dynamic_cast<const ObjectType*>(&other);
  if (reference == nullptr) return false;
  const Value mine = object();
  const Value theirs = reference->object();
  return !mine.empty() && !theirs.empty() && py_.equal(mine, theirs);
}

std::string ObjectType::text() const { return concat("Weakref[", brief(), "]"); }

std::string ObjectType::brief() const {
  return concat("<", label_, " #", py_.state<ObjectNumbers>().of(label_, serial_),
                object().empty() ? ", since deleted>" : ">");
}

std::string ObjectType::usual_fix(const std::string& path, const TraceType& earlier) const {
  if (label_.starts_with("function ") || label_.starts_with("method ")) {
    return concat("Make `", path, "` once and keep it in a variable: each lambda, inner `def` and ",
                  "`obj.method` is a new object whenever its line runs.");
  }
  if (dynamic_cast<const ObjectType&>(earlier).object().empty()) {
    return concat("Make `", path, "` once and keep it in a variable: the cache does not keep an ",
                  "object alive, and a deleted one matches nothing.");
  }
  return concat("If `", path, "` keeps changing, pass the tensors that it holds in its place.");
}

CustomType::CustomType(Interpreter& py, Value python_type)
    : type{std::move(python_type)}, py_{py}, hash_{hash_of_argument(py, type)} {}

bool CustomType::equals(const TraceType& other) const {
  const auto* custom = dynamic_cast<const CustomType*>(&other);
  return custom != nullptr && py_.equal(type, custom->type);
}

bool CustomType::is_subtype_of(const TraceType& other) const {
  const auto* custom = dynamic_cast<const CustomType*>(&other);
  return custom != nullptr && py_.truth(py_.call_method(type, "is_subtype_of", {custom->type}));
}

TraceTypeRef CustomType::relaxed_to_fit(const TraceType& other) const {
  const auto* custom = dynamic_cast<const CustomType*>(&other);
  if (custom == nullptr) return nullptr;
  Value common =
      py_.call_method(type, "most_specific_common_supertype", {py_.make_list({custom->type})});
  return common.is_none() ? nullptr : std::make_shared<CustomType>(py_, std::move(common));
}

report::Cause CustomType::cause_of_difference(const TraceType& other) const {
  if (!is_type_spec(py_, type)) return report::Cause::Value;
  return relaxed_to_fit(other) != nullptr ? report::Cause::Shape : report::Cause::Structure;
}

std::string CustomType::usual_fix(const std::string& path, const TraceType& earlier) const {
  if (!is_type_spec(py_, type)) return TraceType::usual_fix(path, earlier);
  return concat("Give `", path, "` the same spec on every call.");
}

}  // namespace tracelab::library
