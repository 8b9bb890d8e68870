#include "trace/retrace_reason.h"

#include <algorithm>
#include <limits>
#include <tuple>
#include <typeinfo>
#include <utility>

#include "base/function_ref.h"
#include "base/text.h"

namespace tracelab {
namespace {

using report::Cause;
using PathText = FunctionRef<std::string()>;
using MisfitVisitor =
    FunctionRef<void(PathText path, Cause cause, const TraceType& before, const TraceType& after)>;

constexpr std::size_t kMaxDifferences = 20;
// Comparing each miss with every trace would take the square of their number.
constexpr std::size_t kMaxComparedTraces = 100;

// Paths are only spelled out on request, since most comparisons just count.
void visit_misfits(const TraceType& cached, const TraceType& given, PathText path,
                   MisfitVisitor visit) {
  const auto* container = dynamic_cast<const ContainerType*>(&given);
  const auto* alike = container != nullptr ? container->same_structure(cached) : nullptr;
  if (alike != nullptr) {
    for (std::size_t i = 0; i < container->elements.size(); ++i) {
      visit_misfits(
          *container->counterpart(*alike, i), *container->elements[i].type,
          [&] { return path() + container->path_step(i); }, visit);
    }
  } else if (!given.is_subtype_of(cached)) {
    const bool same_class = typeid(given) == typeid(cached);
    visit(path, same_class ? given.cause_of_difference(cached) : Cause::Structure, cached, given);
  }
}

void visit_misfits(const FunctionType& cached, const FunctionType& call, MisfitVisitor visit) {
  for (std::size_t i = 0; i < call.parameters.size(); ++i) {
    visit_misfits(
        *cached.parameters[i].type, *call.parameters[i].type,
        [&] { return call.parameters[i].name; }, visit);
  }
}

// A trace that differs in a dimension is nearer than one that differs in dtype or structure.
int weight_of(Cause cause) {
  switch (cause) {
    case Cause::Shape:
    case Cause::Value:
    case Cause::Identity: return 2;
    case Cause::Rank: return 3;
    case Cause::Dtype: return 4;
    default: return 8;
  }
}

int distance_between(const FunctionType& cached, const FunctionType& call) {
  if (!call.has_same_parameters(cached)) return std::numeric_limits<int>::max();
  int distance = 0;
  visit_misfits(cached, call, [&](PathText, Cause cause, const TraceType&, const TraceType&) {
    distance += weight_of(cause);
  });
  return distance;
}

std::string fix_for_misfit(const std::string& path, const TraceType& before,
                           const TraceType& after) {
  if (typeid(before) == typeid(after)) return after.usual_fix(path, before);
  if (before.dtype_as_tensor() || after.dtype_as_tensor()) {
    return concat("Pass `", path, "` as a tensor on every call, with tf.convert_to_tensor.");
  }
  return concat("Pass the same kind of value for `", path,
                "` on every call, or accept a trace for each kind.");
}

}  // namespace

std::string TraceType::usual_fix(const std::string& path, const TraceType& /*earlier*/) const {
  if (dtype_as_tensor()) {
    return concat("If `", path, "` keeps changing, pass it as a tensor, with tf.constant.");
  }
  return concat("Nothing needs to change if `", path, "` takes only a few values, as a flag does.");
}

std::string TensorType::usual_fix(const std::string& path, const TraceType& earlier) const {
  const auto& before = dynamic_cast<const TensorType&>(earlier);
  switch (cause_of_difference(earlier)) {
    case Cause::Dtype:
      return concat("Give `", path, "` one dtype before the call, as with tf.cast(..., tf.",
                    name_of(before.spec.dtype), ").",
                    spec.dtype == DType::Float64 ? " NumPy's floats are float64 by default." : "");
    case Cause::Shape:
      return concat("If `", path, "` takes many shapes, pad it to a few fixed ones.");
    case Cause::Rank:
      return concat("Give `", path,
                    "` one rank before the call, with tf.expand_dims or tf.reshape.");
    default: break;
  }
  if (variable.has_value() != before.variable.has_value()) {
    return concat("Unless the function assigns to `", path, "`, pass a variable's read_value().");
  }
  if (!variable) return concat("Give the spec for `", path, "` the same name each time, or none.");
  return "Nothing needs to change: variables have only a few ways to differ.";
}

std::string ContainerType::usual_fix(const std::string& path, const TraceType& earlier) const {
  const auto& before = dynamic_cast<const ContainerType&>(earlier);
  if (kind != before.kind || kind == Kind::Record) {
    return concat("Pass the same kind of container for `", path, "` on every call.");
  }
  if (kind == Kind::Dict) return concat("Give `", path, "` the same keys on every call.");
  return concat("If the length of `", path, "` keeps changing, join its items into one tensor, ",
                "with tf.stack or tf.constant.");
}

report::Reason reason_for_miss(const FunctionType& cached, const FunctionType& call) {
  if (!call.has_same_parameters(cached)) {
    const auto names = [](const FunctionType& type) {
      return concat("(", join(type.parameters, ", ", [](const auto& p) { return p.name; }), ")");
    };
    return {.cause = Cause::Structure,
            .differences = {{"arguments", Cause::Structure, names(cached), names(call)}},
            .fix = "Pass the same number of arguments, and the same keywords, on every call."};
  }
  // Without a difference, a type of the program's own has denied being its equal's subtype.
  report::Reason reason{.cause = Cause::Identity};
  visit_misfits(cached, call,
                [&](PathText path, Cause cause, const TraceType& before, const TraceType& after) {
                  if (reason.differences.size() == kMaxDifferences) return;
                  if (reason.differences.empty()) {
                    reason.cause = cause;
                    reason.fix = fix_for_misfit(path(), before, after);
                  }
                  reason.differences.push_back({path(), cause, before.brief(), after.brief()});
                });
  return reason;
}

std::size_t nearest_entry(const DispatchTable& table, const FunctionType& call) {
  std::size_t nearest = table.size() - 1;
  int least = std::numeric_limits<int>::max();
  const std::size_t oldest = table.size() - std::min(table.size(), kMaxComparedTraces);
  for (std::size_t index = table.size(); index-- > oldest && least > weight_of(Cause::Shape);) {
    const int distance = distance_between(table[index], call);
    if (distance < least) std::tie(nearest, least) = std::pair{index, distance};
  }
  return nearest;
}

std::string rule_behind(Cause cause) {
  switch (cause) {
    case Cause::FirstCall: return "The first call always traces.";
    case Cause::NewInstance: return "A method has a separate cache for each instance.";
    case Cause::NewFunction:
      return "This code was made a tf.function before, but each tf.function has its own cache.";
    case Cause::VariablesCreated:
      return "The first trace created variables, so TensorFlow traces once more to check that the "
             "function will not create them again. This is harmless.";
    case Cause::Shape: return "A tensor is keyed by its shape, and a dimension differs.";
    case Cause::Rank: return "A tensor is keyed by its shape, and the number of axes differs.";
    case Cause::Dtype: return "A tensor is keyed by its dtype: a graph's ops are typed.";
    case Cause::Value: return "A Python value is built into the graph, so it is keyed by value.";
    case Cause::Identity:
      return "A Python object is keyed by identity, or by == if its class defines it.";
    case Cause::Structure:
      return "An argument is keyed by its kind, a container by its length and keys too, and a "
             "variable by whether it is the same as another argument.";
  }
  std::unreachable();
}

}  // namespace tracelab
