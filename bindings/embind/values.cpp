#include "values.h"

#include <new>

#include "base/error.h"

namespace tracelab {

using emscripten::val;

void for_each_item(const val& array, FunctionRef<void(const val&)> visit) {
  for (int i = 0, count = array["length"].as<int>(); i < count; ++i) visit(array[i]);
}

Budgets to_budgets(const val& given) {
  Budgets budgets;
  const auto read = [&](const char* name, std::int64_t& limit) {
    if (const val value = given[name]; !value.isUndefined()) {
      limit = static_cast<std::int64_t>(value.as<double>());
    }
  };
  read("steps", budgets.steps);
  read("seconds", budgets.seconds);
  read("allocationBytes", budgets.allocation_bytes);
  read("memoryBytes", budgets.memory_bytes);
  read("sourceBytes", budgets.source_bytes);
  read("graphNodes", budgets.graph_nodes);
  read("outputBytes", budgets.output_bytes);
  return budgets;
}

GraphRequest to_request(const val& given) {
  GraphRequest request{.backward = given["backward"].isTrue(),
                       .optimized = given["optimized"].isTrue()};
  for_each_item(given["disabledPasses"], [&](const val& name) {
    request.disabled_passes.push_back(name.as<std::string>());
  });
  if (given["trace"].isNumber()) request.trace = given["trace"].as<int>();
  if (given["steps"].isNumber()) request.steps = given["steps"].as<int>();
  return request;
}

val result_or_refusal(FunctionRef<val()> compute) {
  val refusal = val::object();
  try {
    return compute();
  } catch (const Problem& problem) {
    refusal.set("refusal", problem.message);
  } catch (const std::bad_alloc&) {
    refusal.set("refusal", "The engine is out of memory.");
  }
  return refusal;
}

}  // namespace tracelab
