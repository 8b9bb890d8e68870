#include "trace/retrace_advisor.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace tracelab {
namespace {

// Replaying a miss under reduce_retracing looks at every entry, so a longer history is cut.
constexpr std::size_t kMaxReplayedMisses = 1000;
constexpr std::size_t kMaxNamedValues = 3;
// A value that has differed only once may well be a setting, such as an axis, that must stay
// Python.
constexpr std::size_t kFewestMissesToAdvise = 3;

// What tf.constant makes of a number, a string, or evenly nested lists of one kind of them.
std::optional<TensorSpec> spec_as_constant(const TraceType& type) {
  if (const auto dtype = type.dtype_as_tensor()) {
    return TensorSpec{.dtype = *dtype, .shape = PartialShape::scalar()};
  }
  const auto* list = dynamic_cast<const ContainerType*>(&type);
  if (list == nullptr || list->elements.empty() || !list->elements[0].key.empty()) return {};
  std::optional<TensorSpec> row;
  for (const auto& element : list->elements) {
    const auto spec = spec_as_constant(*element.type);
    if (!spec || (row && (spec->dtype != row->dtype || spec->shape != row->shape))) return {};
    row = spec;
  }
  Shape dims{std::ssize(list->elements)};
  dims.append(row->shape.dims());
  row->shape = std::move(dims);
  return row;
}

// The type with every such value passed as a tensor. Their paths are added to `converted`.
TraceTypeRef with_values_as_tensors(const TraceTypeRef& type, const std::string& path,
                                    std::vector<std::string>& converted) {
  if (auto spec = spec_as_constant(*type)) {
    converted.push_back(path);
    return std::make_shared<TensorType>(std::move(*spec));
  }
  const auto* container = dynamic_cast<const ContainerType*>(type.get());
  if (container == nullptr) return type;
  auto elements = container->elements;
  for (std::size_t i = 0; i < elements.size(); ++i) {
    elements[i].type =
        with_values_as_tensors(elements[i].type, path + container->path_step(i), converted);
  }
  return std::make_shared<ContainerType>(container->kind, std::move(elements),
                                         container->record_name);
}

// The Python for a type's part of an input_signature, or nothing if it holds more than tensors.
std::optional<std::string> signature_source(const TraceType& type) {
  if (const auto* tensor = dynamic_cast<const TensorType*>(&type); tensor && !tensor->variable) {
    const PartialShape& shape = tensor->spec.shape;
    return concat("tf.TensorSpec(", shape.has_rank() ? to_string(shape) : "None", ", tf.",
                  name_of(tensor->spec.dtype), ")");
  }
  const auto* container = dynamic_cast<const ContainerType*>(&type);
  if (container == nullptr) return {};
  using enum ContainerType::Kind;
  std::vector<std::string> items;
  for (const auto& [key, element] : container->elements) {
    const auto source = signature_source(*element);
    if (!source) return {};
    items.push_back(container->kind == Dict ? concat(key, ": ", *source) : *source);
  }
  if (container->kind == List) return concat("[", join(items, ", "), "]");
  if (container->kind == Dict) return concat("{", join(items, ", "), "}");
  return concat(container->record_name, "(", join(items, ", "), items.size() == 1 ? ",)" : ")");
}

std::optional<std::string> signature_source(const FunctionType& type) {
  std::vector<std::string> specs;
  for (const auto& parameter : type.parameters) {
    const auto source = signature_source(*parameter.type);
    if (!source || parameter.kind == ParameterKind::KeywordOnly) return {};
    specs.push_back(*source);
  }
  return concat("input_signature=[", join(specs, ", "), "]");
}

void replay(DispatchTable& table, const FunctionType& call, bool reduce_retracing) {
  if (!table.find(call)) table.add(reduce_retracing ? table.generalize(call) : call);
}

std::string count_of_traces(std::size_t count) {
  return concat(count, count == 1 ? " trace" : " traces");
}

}  // namespace

void RetraceAdvisor::add_miss(const FunctionType& call,
                              const std::vector<report::Difference>& differences, Span shape_read) {
  if (misses_ == kMaxReplayedMisses) return;
  if (++misses_ == 1) {
    signature_ = call;
  } else if (signature_) {
    signature_ = signature_->common_supertype(call);
  }
  if (!shape_read_.known()) shape_read_ = shape_read;

  FunctionType tensors = call;
  std::vector<std::string> converted;
  for (auto& parameter : tensors.parameters) {
    parameter.type = with_values_as_tensors(parameter.type, parameter.name, converted);
  }
  replay(relaxed_, call, true);
  replay(values_as_tensors_, tensors, reduce_retracing_);
  replay(values_as_tensors_relaxed_, tensors, true);

  for (const std::string& path : converted) {
    for (const report::Difference& difference : differences) {
      if (difference.path == path || difference.path.starts_with(path + "[")) {
        changing_values_.insert(path);
      }
    }
  }
}

std::string RetraceAdvisor::gain(std::size_t traces) const {
  return concat(count_of_traces(traces), " instead of ", misses_,
                misses_ == kMaxReplayedMisses ? " for the calls replayed" : "");
}

std::string RetraceAdvisor::shape_caveat() const {
  if (!shape_read_.known()) return "";
  return concat(
      " Line ", shape_read_.line,
      " reads a .shape, where a size that varies will then be None: use tf.shape for it.");
}

std::string RetraceAdvisor::shape_advice() const {
  if (misses_ < (reduce_retracing_ ? kFewestMissesToAdvise : 2)) return "";
  const auto signature = signature_ ? signature_source(*signature_) : std::nullopt;
  if (reduce_retracing_ || relaxed_.size() == misses_) {
    return signature ? concat("Set ", *signature, ": ", gain(1), ".", shape_caveat()) : "";
  }
  return concat("Set reduce_retracing=True: ", gain(relaxed_.size()), ".",
                signature ? concat(" Or set ", *signature, ": 1 trace.") : "", shape_caveat());
}

std::string RetraceAdvisor::value_advice() const {
  const std::size_t fewest = std::min(values_as_tensors_.size(), values_as_tensors_relaxed_.size());
  if (changing_values_.empty() || misses_ < kFewestMissesToAdvise ||
      fewest >= std::min(misses_, relaxed_.size())) {
    return "";
  }
  std::vector<std::string> names;
  for (const std::string& path : changing_values_) {
    if (names.size() < kMaxNamedValues) names.push_back(concat("`", path, "`"));
  }
  const std::size_t unnamed = changing_values_.size() - names.size();
  const bool relaxes = fewest < values_as_tensors_.size();
  return concat("Pass ", join(names, ", "), unnamed > 0 ? concat(" and ", unnamed, " more") : "",
                names.size() == 1 ? " as a tensor" : " as tensors", ", with tf.constant",
                relaxes ? ", and set reduce_retracing=True" : "", ": ", gain(fewest), ".",
                relaxes ? shape_caveat() : "");
}

std::string RetraceAdvisor::advice() const {
  const std::string values = value_advice();
  return values.empty() ? shape_advice() : values;
}

std::string RetraceAdvisor::fix_for(const report::Reason& reason) const {
  const auto is_of_shape = [](const report::Difference& difference) {
    return difference.cause == report::Cause::Shape || difference.cause == report::Cause::Rank;
  };
  if (reason.differences.empty()) return reason.fix;
  if (!is_of_shape(reason.differences[0])) {
    const std::string& path = reason.differences[0].path;
    const bool is_advised = changing_values_.contains(path) ||
                            changing_values_.contains(path.substr(0, path.rfind('[')));
    const std::string replayed = is_advised ? value_advice() : "";
    return replayed.empty() ? reason.fix : replayed;
  }
  if (std::string replayed = advice(); !replayed.empty()) return replayed;
  if (!std::ranges::all_of(reason.differences, is_of_shape)) return reason.fix;
  // This miss has made, or would have made, the trace that serves the shapes to come.
  if (reduce_retracing_) return "";
  return "If more shapes follow, reduce_retracing=True will serve them with one relaxed trace." +
         shape_caveat();
}

}  // namespace tracelab
