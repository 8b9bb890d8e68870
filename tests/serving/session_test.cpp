#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>
#include <vector>

#include "base/error.h"
#include "serving/foreign_ops.h"
#include "tests/serving/models.h"

namespace tracelab::testing {
namespace {

using Catch::Matchers::ContainsSubstring;
using Names = std::vector<std::string>;

Tensors run_with_x(serving::Session& session, Names fetches, float x = 2) {
  return session.run({{.feeds = {"x"}, .fetches = std::move(fetches)}, {Tensor::scalar(x)}},
                     test_host());
}

Names lacks_of_y(const std::string& nodes) {
  serving::Session session = session_of_text(float_input("x") + nodes);
  return serving::unsupported_ops(*session.graph({.feeds = {"x"}, .fetches = {"y"}}));
}

std::string calling_function(std::string_view name, std::string_view op) {
  return concat("function { signature { name: '", name,
                "' input_arg { name: 'a' type: DT_FLOAT } output_arg { name: 'r' type: DT_FLOAT } }"
                " node_def { name: 'n' op: '",
                op, "' input: 'a' } ret { key: 'r' value: 'n:r:0' } }");
}

}  // namespace

TEST_CASE("ops that Tracelab lacks can be viewed, and a run names them all", "[unsupported]") {
  serving::Session session = session_of_text(float_input("x") + R"(
    node { name: 'a' op: 'Zeta' input: ['x', 'x'] }
    node { name: 'b' op: 'Cast' input: 'a' attr { key: 'SrcT' value { type: DT_DOUBLE } }
           attr { key: 'DstT' value { type: DT_FLOAT } } }
    node { name: 'c' op: 'Cast' input: 'b' attr { key: 'DstT' value { type: DT_COMPLEX64 } } }
    node { name: 'd' op: 'FFT' input: 'c' }
    node { name: 'y' op: 'Neg' input: 'x' })");
  const GraphRef graph = session.graph({.feeds = {"x"}, .fetches = {"d"}});
  REQUIRE(graph->nodes.size() == 5);
  CHECK(graph->nodes[1].op->name == "Zeta");
  CHECK(graph->nodes[1].outputs[0].dtype == DType::Float64);
  CHECK_FALSE(serving::is_foreign(graph->nodes[2]));
  CHECK(serving::unsupported_ops(*optimize(graph).graph) == serving::unsupported_ops(*graph));
  CHECK_THROWS_WITH(run_with_x(session, {"d"}),
                    ContainsSubstring("the ops Cast (the dtype DT_COMPLEX64), FFT, Zeta"));
  CHECK(run_with_x(session, {"y"})[0].number_at(0) == -2);
}

TEST_CASE("an attribute is never ignored if it could change a result", "[unsupported]") {
  const std::string gather = R"(node { name: 'i' op: 'Shape' input: 'x' }
    node { name: 'y' op: 'GatherNd' input: ['x', 'i'] attr { key: '_class' value { s: 'any' } } )";
  CHECK(lacks_of_y(gather + "attr { key: 'bad_indices_policy' value { s: 'ERROR' } } }").empty());
  CHECK(lacks_of_y(gather + "attr { key: 'bad_indices_policy' value { s: 'IGNORE' } } }") ==
        Names{"GatherNd (this value of bad_indices_policy)"});
  CHECK(lacks_of_y(gather + "attr { key: 'novel' value { i: 1 } } }") ==
        Names{"GatherNd (the attribute novel)"});
}

TEST_CASE("control flow of an unknown form, and recursion, are not supported", "[unsupported]") {
  const Names lacks = lacks_of_y(R"(node { name: 'p' op: 'Less' input: ['x', 'x'] }
    node { name: 'y' op: 'Switch' input: ['x', 'p'] })");
  REQUIRE(lacks.size() == 1);
  CHECK(lacks[0].starts_with("Switch ("));
  CHECK(lacks_of_y("node { name: 'y' op: 'f' input: 'x' } library {" + calling_function("f", "f") +
                   "}") == Names{"f (a recursive function)"});
}

TEST_CASE("Switch and Merge become If, and frames become While", "[import]") {
  serving::Session session = serve("v1_while_loop");
  const GraphRef graph =
      session.graph(request_of(session.meta_graph().signature("serving_default")));
  const auto op_name = [](const Node& node) { return node.op->name; };
  const auto loop = std::ranges::find_if(
      graph->nodes, [](const Node& node) { return node.op->name.ends_with("While"); });
  REQUIRE(loop != graph->nodes.end());
  CHECK(std::ranges::any_of(
      loop->attrs.get<GraphRef>("body")->nodes,
      [](std::string_view name) { return name.ends_with("If"); }, op_name));
}

TEST_CASE("a run can pause, and be dropped while it is paused", "[session]") {
  serving::Session session = serve("v1_while_loop");
  std::int64_t fuel = 1;
  int pauses = 0;
  for (; !session.load(test_host(), fuel); fuel = 1) ++pauses;
  CHECK(pauses > 0);
  const auto start = [&](std::int32_t n) {
    return session.start(
        call_of(session.meta_graph().signature("serving_default"),
                {{"n", Tensor::scalar(n)}, {"x", Tensor::zeros(DType::Float32, {2})}}),
        test_host());
  };
  fuel = 10'000;
  CHECK(start(3).advance(fuel));
  CHECK_FALSE(start(1'000'000'000).advance(fuel));
}

TEST_CASE("sessions of one model have variables of their own", "[session]") {
  const auto model =
      serving::Model::open(std::make_shared<formats::DiskFolder>(kModels + "/counter"));
  serving::Session first{model, Names{"serve"}};
  serving::Session second{model, Names{"serve"}};
  call(first, "serving_default", {{"by", Tensor::scalar(5)}});
  CHECK(call(first, "read")[0].integer_at(0) == 12);
  CHECK(call(second, "read")[0].integer_at(0) == 7);
}

TEST_CASE("a bare graph's signature leads from its placeholders to its ends", "[import]") {
  serving::Session session =
      session_of_text("node { name: 'y' op: 'Neg' input: 'x' }" + float_input("x"));
  const serving::Request request = request_of(session.meta_graph().signature("default"));
  CHECK(request.feeds == Names{"x:0"});
  CHECK(request.fetches == Names{"y:0"});
}

TEST_CASE("long chains of nodes and of calls need no deep recursion", "[import]") {
  constexpr int kLength = 1000;
  std::string text = float_input("x") + "node { name: 'n0' op: 'f0' input: 'x' }";
  std::string library = calling_function(concat("f", kLength), "Neg");
  for (int index = 0; index < kLength; ++index) {
    text += concat("node { name: 'n", index + 1, "' op: 'Neg' input: 'n", index, "' }");
    library += calling_function(concat("f", index), concat("f", index + 1));
  }
  serving::Session session = session_of_text(text + "library {" + library + "}");
  const GraphRef graph = session.graph({.feeds = {"x"}, .fetches = {concat("n", kLength)}});
  CHECK(graph->nodes.size() == kLength + 2);
  CHECK(library_of(*graph).size() == kLength + 1);
}

}  // namespace tracelab::testing
