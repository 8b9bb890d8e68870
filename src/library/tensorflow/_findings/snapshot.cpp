#include "library/tensorflow/_findings/snapshot.h"

#include <algorithm>

#include "base/hash.h"
#include "library/numpy/arrays.h"
#include "library/tensorflow/values.h"

namespace tracelab::library::findings {
namespace {

// A fingerprint is taken on every cache hit, so it looks only this far.
constexpr std::size_t kMostItems = 64;
constexpr std::size_t kMostBytes = 4096;
constexpr int kMostLevels = 3;
constexpr std::size_t kLongestRepr = 40;

std::size_t hash_of_tensor(const Tensor& tensor, const python::Object& holder) {
  if (tensor.dtype() == DType::String || is_handle(tensor.dtype())) return holder.serial();
  const std::string_view bytes{tensor.data<char>(), std::min(tensor.byte_size(), kMostBytes)};
  return mix_hash(tensor.byte_size(), bytes);
}

std::size_t hash_of_value(const Value& value, Depth depth, int levels) {
  if (!value.is_object()) return mix_hash(static_cast<std::size_t>(value.tag()), value.as_int());
  if (const auto* text = value.as<python::Str>()) return mix_hash(0, text->hash());
  if (const auto* bytes = value.as<python::Bytes>()) return mix_hash(0, bytes->data);
  if (const Operand* tensor = as_operand(value); tensor != nullptr && !tensor->is_symbolic()) {
    return hash_of_tensor(tensor->value(), *value.object());
  }
  if (numpy::is_numeric(value)) return hash_of_tensor(numpy::to_tensor(value), *value.object());

  const bool opens = levels > 0 && (depth == Depth::Contents || value.as<python::Tuple>());
  if (const auto* sequence = python::as_sequence(value); sequence != nullptr && opens) {
    std::size_t hash = sequence->items.size();
    for (std::size_t i = 0; i < std::min(sequence->items.size(), kMostItems); ++i) {
      hash = mix_hash(hash, hash_of_value(sequence->items[i], depth, levels - 1));
    }
    return hash;
  }
  if (const auto* dict = value.as<python::Dict>(); dict != nullptr && opens) {
    std::size_t hash = dict->size();
    for (std::size_t at = 0; const auto* entry = at < kMostItems ? dict->next(at) : nullptr;) {
      hash = mix_hash(mix_hash(hash, entry->hash), hash_of_value(entry->value, depth, levels - 1));
    }
    return hash;
  }
  return mix_hash(1, value.object()->serial());
}

bool is_plain_value(Interpreter& py, const Value& value) {
  return !value.is_object() || py.is_exactly(value, python::Str::kType);
}

}  // namespace

std::size_t fingerprint(const Value& value, Depth depth) {
  return hash_of_value(value, depth, kMostLevels);
}

std::string short_repr(Interpreter& py, const Value& value) {
  const auto is_plain = [&](const Value& item) { return is_plain_value(py, item); };
  const bool is_sequence =
      py.is_exactly(value, python::List::kType) || py.is_exactly(value, python::Tuple::kType);
  const auto items = is_sequence ? std::span{python::as_sequence(value)->items}
                                 : std::span<const Value>{&value, 1};
  if (items.size() > kLongestRepr || !std::ranges::all_of(items, is_plain)) return {};
  std::string text = py.repr(value);
  return text.size() <= kLongestRepr ? text : "";
}

}  // namespace tracelab::library::findings
