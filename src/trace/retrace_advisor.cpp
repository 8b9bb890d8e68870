#include "trace/retrace_advisor.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace tracelab {
namespace {

// Replaying a miss under reduce_retracing looks at every entry, so a longer history is cut.
constexpr std::size_t kMaxReplayedMisses = 1000;
constexpr std::size_t kMaxNamedNumbers = 3;

TraceTypeRef with_numbers_as_tensors(const TraceTypeRef& type) {
  if (const auto dtype = type->dtype_as_tensor()) {
    return std::make_shared<TensorType>(TensorSpec{*dtype, PartialShape::scalar(), nullptr});
  }
  const auto* container = dynamic_cast<const ContainerType*>(type.get());
  if (container == nullptr) return type;
  auto elements = container->elements;
  for (auto& element : elements) element.type = with_numbers_as_tensors(element.type);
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

bool is_number_text(std::string_view text) {
  return !text.empty() && std::string_view{"-0123456789"}.contains(text.front());
}

std::string count_of_traces(std::size_t count) {
  return concat(count, count == 1 ? " trace" : " traces");
}

}  // namespace

void RetraceAdvisor::add_miss(const FunctionType& call,
                              const std::vector<report::Difference>& differences) {
  if (misses_ == kMaxReplayedMisses) return;
  if (++misses_ == 1) {
    signature_ = call;
  } else if (signature_) {
    signature_ = signature_->common_supertype(call);
  }

  FunctionType tensors = call;
  for (auto& parameter : tensors.parameters)
    parameter.type = with_numbers_as_tensors(parameter.type);
  replay(relaxed_, call, true);
  replay(numbers_as_tensors_, tensors, reduce_retracing_);
  replay(numbers_as_tensors_relaxed_, tensors, true);

  for (const report::Difference& difference : differences) {
    if (difference.cause == report::Cause::Value &&
        !std::ranges::contains(changing_numbers_, difference.path) &&
        changing_numbers_.size() < kMaxNamedNumbers && is_number_text(difference.after)) {
      changing_numbers_.push_back(difference.path);
    }
  }
}

std::string RetraceAdvisor::gain(std::size_t traces) const {
  return concat(count_of_traces(traces), " instead of ", misses_,
                misses_ == kMaxReplayedMisses ? " for the calls replayed" : "");
}

std::string RetraceAdvisor::shape_advice() const {
  const auto signature = signature_ && misses_ > 1 ? signature_source(*signature_) : std::nullopt;
  if (reduce_retracing_ || relaxed_.size() == misses_) {
    return signature ? concat("Set ", *signature, ": ", gain(1), ".") : "";
  }
  return concat("Set reduce_retracing=True: ", gain(relaxed_.size()), ".",
                signature ? concat(" Or set ", *signature, ": 1 trace.") : "");
}

std::string RetraceAdvisor::number_advice() const {
  const std::size_t fewest =
      std::min(numbers_as_tensors_.size(), numbers_as_tensors_relaxed_.size());
  if (changing_numbers_.empty() || fewest >= std::min(misses_, relaxed_.size())) return "";
  return concat("Pass ", join(changing_numbers_, ", "),
                changing_numbers_.size() == 1 ? " as a tensor" : " as tensors",
                ", with tf.constant",
                fewest < numbers_as_tensors_.size() ? ", and set reduce_retracing=True" : "", ": ",
                gain(fewest), ".");
}

std::string RetraceAdvisor::advice() const {
  const std::string numbers = number_advice();
  return numbers.empty() ? shape_advice() : numbers;
}

std::string RetraceAdvisor::fix_for(report::Cause cause) const {
  using enum report::Cause;
  switch (cause) {
    case Shape:
    case Rank: {
      const std::string replayed = advice();
      return replayed.empty() ? "If this keeps happening, pad the tensors to a few fixed shapes."
                              : replayed;
    }
    case Value: {
      const std::string replayed = number_advice();
      return replayed.empty() ? "A flag with a few values is fine. Pass others as tensors."
                              : replayed;
    }
    case Dtype: return "Convert the argument with tf.cast before the call.";
    case Identity:
      return "Make the object once and pass that one, or pass the tensors that it holds.";
    case Structure: return "Pass the same structure on every call; stack a list into one tensor.";
    default: return "";
  }
}

}  // namespace tracelab
