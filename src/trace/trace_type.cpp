#include "trace/trace_type.h"

#include <algorithm>
#include <span>
#include <utility>

#include "base/hash.h"
#include "base/text.h"

namespace tracelab {
namespace {

constexpr std::size_t kBriefElements = 6;

}  // namespace

TraceTypeRef common_supertype(const TraceTypeRef& a, const TraceTypeRef& b) {
  return a->equals(*b) ? a : a->relaxed_to_fit(*b);
}

TensorType::TensorType(TensorSpec tensor_spec, std::string spec_name,
                       std::optional<Variable> as_variable)
    : spec{std::move(tensor_spec)}, name{std::move(spec_name)}, variable{as_variable} {}

const TensorType* TensorType::comparable(const TraceType& other) const {
  const auto* tensor = dynamic_cast<const TensorType*>(&other);
  const bool alike =
      tensor != nullptr && tensor->spec.dtype == spec.dtype && tensor->variable == variable;
  return alike ? tensor : nullptr;
}

bool TensorType::equals(const TraceType& other) const {
  const TensorType* tensor = comparable(other);
  return tensor != nullptr && tensor->spec.shape == spec.shape && tensor->name == name;
}

std::size_t TensorType::hash() const {
  auto hash = static_cast<std::size_t>(spec.dtype);
  for (const std::int64_t dim : spec.shape.dims()) hash = mix_hash(hash, dim);
  return hash;
}

std::string TensorType::text() const {
  if (!variable) return to_string(spec, name);
  return concat("VariableSpec(shape=", to_string(spec.shape), ", dtype=tf.", name_of(spec.dtype),
                ", trainable=", variable->trainable ? "True" : "False",
                ", alias_id=", variable->alias, ")");
}

std::string TensorType::brief() const {
  std::string tensor = concat(name_of(spec.dtype), to_string(spec.shape));
  if (!variable) return name.empty() ? tensor : concat(tensor, " named '", name, "'");
  return concat(variable->trainable ? "" : "untrainable ", "variable #", variable->alias, " ",
                tensor);
}

bool TensorType::is_subtype_of(const TraceType& other) const {
  const TensorType* tensor = comparable(other);
  return tensor != nullptr && spec.shape.is_subtype_of(tensor->spec.shape) &&
         (name.empty() || name == tensor->name);
}

bool TensorType::has_subtypes() const { return !spec.shape.is_fully_defined() || !name.empty(); }

TraceTypeRef TensorType::relaxed_to_fit(const TraceType& other) const {
  const TensorType* tensor = comparable(other);
  if (tensor == nullptr) return nullptr;
  return std::make_shared<TensorType>(spec.common_supertype(tensor->spec),
                                      name == tensor->name ? name : "", variable);
}

report::Cause TensorType::cause_of_difference(const TraceType& other) const {
  const auto& tensor = dynamic_cast<const TensorType&>(other);
  if (variable.has_value() != tensor.variable.has_value()) return report::Cause::Structure;
  if (spec.dtype != tensor.spec.dtype) return report::Cause::Dtype;
  if (variable != tensor.variable || spec.shape.is_subtype_of(tensor.spec.shape))
    return report::Cause::Structure;
  return spec.shape.rank() == tensor.spec.shape.rank() ? report::Cause::Shape : report::Cause::Rank;
}

ContainerType::ContainerType(Kind container_kind, std::vector<Element> items,
                             std::string name_of_record)
    : kind{container_kind}, elements{std::move(items)}, record_name{std::move(name_of_record)} {}

const ContainerType::Element* ContainerType::find(const std::string& key,
                                                  std::size_t likely_index) const {
  if (elements[likely_index].key == key) return &elements[likely_index];
  if (kind != Kind::Dict) return nullptr;
  const auto found = std::ranges::find(elements, key, &Element::key);
  return found == elements.end() ? nullptr : &*found;
}

const ContainerType* ContainerType::same_structure(const TraceType& other) const {
  const auto* container = dynamic_cast<const ContainerType*>(&other);
  if (container == nullptr || container->kind != kind || container->record_name != record_name ||
      container->elements.size() != elements.size()) {
    return nullptr;
  }
  for (std::size_t i = 0; i < elements.size(); ++i) {
    if (container->find(elements[i].key, i) == nullptr) return nullptr;
  }
  return container;
}

const TraceTypeRef& ContainerType::counterpart(const ContainerType& other,
                                               std::size_t index) const {
  return other.find(elements[index].key, index)->type;
}

std::string ContainerType::path_step(std::size_t index) const {
  if (kind == Kind::Record) return "." + elements[index].key;
  return concat("[", kind == Kind::Dict ? elements[index].key : concat(index), "]");
}

bool ContainerType::all_elements(Relation relation, const TraceType& other) const {
  const ContainerType* container = same_structure(other);
  if (container == nullptr) return false;
  for (std::size_t i = 0; i < elements.size(); ++i) {
    if (!(*elements[i].type.*relation)(*counterpart(*container, i))) return false;
  }
  return true;
}

bool ContainerType::equals(const TraceType& other) const {
  return all_elements(&TraceType::equals, other);
}

bool ContainerType::is_subtype_of(const TraceType& other) const {
  return all_elements(&TraceType::is_subtype_of, other);
}

std::size_t ContainerType::hash() const {
  auto hash = static_cast<std::size_t>(kind);
  for (const auto& [key, type] : elements) {
    // A sum, since a dict's order must not count.
    hash = kind == Kind::Dict ? hash + mix_hash(type->hash(), key) : mix_hash(hash, type->hash());
  }
  return hash;
}

std::size_t ContainerType::family_hash() const {
  std::size_t hash = elements.size();
  for (const auto& [key, type] : elements) {
    hash = kind == Kind::Dict ? hash + mix_hash(type->family_hash(), key)
                              : mix_hash(hash, type->family_hash());
  }
  return hash;
}

std::string ContainerType::text() const {
  const std::string_view names[] = {"List", "Tuple", record_name, "Dict"};
  const auto element_text = [this](const Element& element) {
    if (kind == Kind::List || kind == Kind::Tuple) return element.type->text();
    const std::string_view quote = kind == Kind::Record ? "'" : "";
    return concat("[", quote, element.key, quote, ", ", element.type->text(), "]");
  };
  return concat(names[static_cast<int>(kind)], "[", join(elements, ", ", element_text), "]");
}

std::string ContainerType::brief() const {
  const auto element_text = [this](const Element& element) {
    const std::string_view separator = kind == Kind::Dict ? ": " : kind == Kind::Record ? "=" : "";
    return concat(element.key, separator, element.type->brief());
  };
  const auto shown = std::span{elements}.first(std::min(elements.size(), kBriefElements));
  std::string items = join(shown, ", ", element_text);
  if (shown.size() < elements.size()) items += concat(", … (", elements.size(), " in all)");
  if (kind == Kind::List) return concat("[", items, "]");
  if (kind == Kind::Dict) return concat("{", items, "}");
  return concat(record_name, "(", items, kind == Kind::Tuple && elements.size() == 1 ? ",)" : ")");
}

bool ContainerType::has_subtypes() const {
  return std::ranges::any_of(elements, [](const Element& e) { return e.type->has_subtypes(); });
}

TraceTypeRef ContainerType::relaxed_to_fit(const TraceType& other) const {
  const ContainerType* container = same_structure(other);
  if (container == nullptr) return nullptr;
  std::vector<Element> relaxed = elements;
  for (std::size_t i = 0; i < elements.size(); ++i) {
    relaxed[i].type = common_supertype(elements[i].type, counterpart(*container, i));
    if (relaxed[i].type == nullptr) return nullptr;
  }
  return std::make_shared<ContainerType>(kind, std::move(relaxed), record_name);
}

bool FunctionType::has_same_parameters(const FunctionType& other) const {
  return std::ranges::equal(parameters, other.parameters, [](const auto& a, const auto& b) {
    return a.name == b.name && a.kind == b.kind;
  });
}

bool FunctionType::equals(const FunctionType& other) const {
  return has_same_parameters(other) &&
         std::ranges::equal(parameters, other.parameters,
                            [](const auto& a, const auto& b) { return a.type->equals(*b.type); });
}

std::size_t FunctionType::hash() const {
  std::size_t hash = 0;
  for (const Parameter& parameter : parameters) hash = mix_hash(hash, parameter.type->hash());
  return hash;
}

std::size_t FunctionType::family_hash() const {
  std::size_t hash = 0;
  for (const Parameter& parameter : parameters)
    hash = mix_hash(hash, parameter.type->family_hash());
  return hash;
}

bool FunctionType::is_subtype_of(const FunctionType& other) const {
  return has_same_parameters(other) &&
         std::ranges::equal(parameters, other.parameters, [](const auto& a, const auto& b) {
           return a.type->is_subtype_of(*b.type);
         });
}

bool FunctionType::has_subtypes() const {
  return std::ranges::any_of(parameters, [](const Parameter& p) { return p.type->has_subtypes(); });
}

std::optional<FunctionType> FunctionType::common_supertype(const FunctionType& other) const {
  if (!has_same_parameters(other)) return {};
  FunctionType common;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    TraceTypeRef type = tracelab::common_supertype(parameters[i].type, other.parameters[i].type);
    if (type == nullptr) return {};
    common.parameters.push_back({parameters[i].name, parameters[i].kind, std::move(type)});
  }
  return common;
}

std::string FunctionType::brief() const {
  return join(parameters, ", ", [](const Parameter& p) { return p.name + "=" + p.type->brief(); });
}

}  // namespace tracelab
