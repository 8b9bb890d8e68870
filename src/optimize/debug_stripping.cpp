// A pass that runs only for a program that asks for it.
#include "graph/core_ops.h"
#include "ops/effects.h"
#include "optimize/rule.h"

namespace tracelab::optimizer {
namespace {

Replacement strip_statement(Site& site) { return {Values{}, site.add(ops::kNoOp, Values{})}; }

Replacement strip_check(Site& site) {
  return {Values{site.input(0)}, site.add(ops::kNoOp, Values{})};
}

constexpr Rule kDebugStrippingRules[] = {
    {.name = "strip-debugging",
     .explanation = "With debug_stripper on, a graph neither asserts nor prints.",
     .roots = {&ops::kAssert, &ops::kPrintV2},
     .rewrite = strip_statement,
     .kind = RuleKind::Discarding},
    {.name = "strip-numeric-check",
     .explanation = "With debug_stripper on, NaN and infinity pass unchecked.",
     .roots = {&ops::kCheckNumerics},
     .rewrite = strip_check,
     .kind = RuleKind::Discarding},
};

}  // namespace

constinit const Pass kDebugStripping{.name = "debug_stripper", .rules = kDebugStrippingRules};

}  // namespace tracelab::optimizer
