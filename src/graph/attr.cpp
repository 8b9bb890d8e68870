#include "graph/attr.h"

#include <algorithm>
#include <bit>
#include <type_traits>
#include <utility>

#include "base/error.h"
#include "base/hash.h"

namespace tracelab {
namespace {

bool same_attr_value(const AttrValue& a, const AttrValue& b) {
  const auto same_as_b = [&b]<class T>(const T& value) {
    const T& other = *std::get_if<T>(&b);
    if constexpr (std::is_same_v<T, Tensor>) {
      return value.is_identical_to(other);
    } else if constexpr (std::is_same_v<T, float>) {
      return std::bit_cast<std::uint32_t>(value) == std::bit_cast<std::uint32_t>(other);
    } else {
      return value == other;
    }
  };
  return a.index() == b.index() && std::visit(same_as_b, a);
}

}  // namespace

Attr::Attr(std::string_view attr_name, AttrValue attr_value)
    : name{attr_name}, value{std::move(attr_value)} {}
Attr::Attr(const Attr&) = default;
Attr::Attr(Attr&&) noexcept = default;
Attr& Attr::operator=(const Attr&) = default;
Attr& Attr::operator=(Attr&&) noexcept = default;
Attr::~Attr() = default;

Attrs::Attrs() = default;
Attrs::Attrs(std::initializer_list<Attr> attrs) {
  for (const Attr& attr : attrs) set(attr.name, attr.value);
}
Attrs::Attrs(const Attrs&) = default;
Attrs::Attrs(Attrs&&) noexcept = default;
Attrs& Attrs::operator=(const Attrs&) = default;
Attrs& Attrs::operator=(Attrs&&) noexcept = default;
Attrs::~Attrs() = default;

void Attrs::set(std::string_view name, AttrValue value) {
  auto place = attrs_.begin();
  while (place != attrs_.end() && place->name < name) ++place;
  if (place != attrs_.end() && place->name == name) {
    place->value = std::move(value);
  } else {
    attrs_.insert(place, Attr{name, std::move(value)});
  }
}

const AttrValue* Attrs::find(std::string_view name) const {
  for (const Attr& attr : attrs_) {
    if (attr.name == name) return &attr.value;
  }
  return nullptr;
}

bool operator==(const Attrs& a, const Attrs& b) {
  return std::ranges::equal(a, b, [](const Attr& x, const Attr& y) {
    return x.name == y.name && same_attr_value(x.value, y.value);
  });
}

std::size_t Attrs::hash() const {
  std::size_t hash = 0;
  for (const Attr& attr : attrs_) {
    if (const auto* tensor = std::get_if<Tensor>(&attr.value))
      hash = mix_hash(hash, tensor->hash());
    if (const auto* number = std::get_if<std::int64_t>(&attr.value)) hash = mix_hash(hash, *number);
    if (const auto* text = std::get_if<std::string>(&attr.value)) hash = mix_hash(hash, *text);
  }
  return hash;
}

void Attrs::fail_missing(std::string_view name) {
  fail(ErrorKind::InvalidArgument, "The attribute '", name, "' is missing, or of another type");
}

}  // namespace tracelab
