#include "trace/retrace_reason.h"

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

}  // namespace

std::vector<report::Difference> differences_between(const FunctionType& cached,
                                                    const FunctionType& call) {
  if (!call.has_same_parameters(cached)) {
    const auto names = [](const FunctionType& type) {
      return concat("(", join(type.parameters, ", ", [](const auto& p) { return p.name; }), ")");
    };
    return {{"arguments", Cause::Structure, names(cached), names(call)}};
  }
  std::vector<report::Difference> differences;
  visit_misfits(cached, call,
                [&](PathText path, Cause cause, const TraceType& before, const TraceType& after) {
                  if (differences.size() == kMaxDifferences) return;
                  differences.push_back({path(), cause, before.brief(), after.brief()});
                });
  return differences;
}

std::size_t nearest_entry(const DispatchTable& table, const FunctionType& call) {
  std::size_t nearest = table.size() - 1;
  int least = std::numeric_limits<int>::max();
  for (std::size_t index = table.size(); index-- > 0 && least > weight_of(Cause::Shape);) {
    const int distance = distance_between(table[index], call);
    if (distance < least) std::tie(nearest, least) = std::pair{index, distance};
  }
  return nearest;
}

std::string rule_behind(Cause cause) {
  switch (cause) {
    case Cause::FirstCall: return "The first call always traces.";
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
