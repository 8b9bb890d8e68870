#include "graph/graph.h"

#include <catch2/catch_test_macros.hpp>

#include "base/error.h"
#include "graph/core_ops.h"
#include "graph/op_schema.h"

namespace tracelab {
namespace {

const OpDef kExample{
    .name = "Example",
    .inputs = "values: N * T, axis: Tidx",
    .outputs = "output: T, count: int64",
    .attrs = "N: int, T: floating|int32, Tidx: int32|int64 = int32, steps: list(int) = [1, 2]",
};

Attrs completed(const std::vector<DType>& input_dtypes) {
  Attrs attrs;
  kExample.schema().complete(attrs, input_dtypes);
  return attrs;
}

TEST_CASE("a schema infers attributes from the inputs, and fills in defaults", "[schema]") {
  const Attrs attrs = completed({DType::Float64, DType::Float64, DType::Int64});
  CHECK(attrs == Attrs{{"N", 2},
                       {"T", DType::Float64},
                       {"Tidx", DType::Int64},
                       {"steps", std::vector<std::int64_t>{1, 2}}});
  CHECK(kExample.schema().output_dtypes(attrs) == std::vector{DType::Float64, DType::Int64});
}

TEST_CASE("a schema refuses dtypes that disagree or are not allowed", "[schema]") {
  CHECK_THROWS_AS(completed({DType::Float32, DType::Int32, DType::Int32}), Error);
  CHECK_THROWS_AS(completed({DType::Bool, DType::Int32}), Error);
  CHECK_THROWS_AS(completed({}), Error);
}

TEST_CASE("a long chain of calls is listed and freed without recursion", "[graph]") {
  constexpr std::size_t kLength = 50'000;
  GraphRef chain = std::make_shared<Graph>();
  const std::weak_ptr<const Graph> innermost = chain;
  for (std::size_t i = 0; i < kLength; ++i) {
    auto caller = std::make_shared<Graph>();
    caller->nodes.push_back({.op = &ops::kPartitionedCall, .attrs = {{"f", chain}}});
    chain = std::move(caller);
  }
  CHECK(library_of(*chain).size() == kLength);
  chain.reset();
  CHECK(innermost.expired());
}

}  // namespace
}  // namespace tracelab
