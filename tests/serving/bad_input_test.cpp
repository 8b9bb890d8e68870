#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>
#include <vector>

#include "base/error.h"
#include "tests/serving/models.h"

namespace tracelab::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

void load_without(std::string_view missing) {
  serve(edited_model("two_inputs", [&](const std::string& file, std::string& bytes) {
    if (file == missing) bytes.clear();
  })).load(test_host());
}

void import_y(const std::string& nodes) {
  session_of_text(float_input("x") + nodes).graph({.feeds = {"x"}, .fetches = {"y"}});
}

}  // namespace

TEST_CASE("a wrong name is answered with the right ones", "[errors]") {
  const auto model =
      serving::Model::open(std::make_shared<formats::DiskFolder>(kModels + "/counter"));
  CHECK_THROWS_WITH(
      model->meta_graph(std::vector<std::string>{"serve", "gpu"}),
      "The model has no meta graph with the tags 'serve,gpu'. Its sets of tags are 'serve'.");
  serving::Session session = serve("counter");
  CHECK_THROWS_WITH(call(session, "add"),
                    "The model has no signature 'add'. It has 'read', 'reset', 'serving_default'.");
  CHECK_THROWS_WITH(
      call(session, "serving_default", {{"step", Tensor::scalar(1)}}),
      "The signature 'serving_default' has no input 'step'. It takes 'by' (int32, shape ()).");
  CHECK_THROWS_WITH(call(session, "serving_default"), ContainsSubstring("needs a value for 'by'"));
  CHECK_THROWS_WITH(session.graph({.fetches = {"by:0"}}),
                    ContainsSubstring("serving_default_by, "));
}

TEST_CASE("a value that does not fit is refused, on the first call or a later one", "[errors]") {
  serving::Session session = serve("counter");
  const auto add = [&](Tensor by) {
    return call(session, "serving_default", {{"by", std::move(by)}});
  };
  CHECK_THROWS_WITH(add(Tensor::scalar(1.0F)),
                    "The input 'by' must be int32 of shape (), but is float32 of shape ().");
  CHECK(add(Tensor::scalar(1))[0].integer_at(0) == 8);
  CHECK_THROWS_WITH(add(Tensor::zeros(DType::Int32, {2})),
                    ContainsSubstring("but is int32 of shape (2,)"));
}

TEST_CASE("a missing file is named", "[errors]") {
  CHECK_THROWS_WITH(load_without("saved_model.pb"), ContainsSubstring("no SavedModel at model/"));
  for (const std::string file :
       {"variables/variables.index", "variables/variables.data-00000-of-00001"}) {
    CHECK_THROWS_WITH(load_without(file), ContainsSubstring("model/" + file + " is missing"));
  }
}

TEST_CASE("a model that is cut short is refused", "[errors]") {
  for (const std::size_t size : {1, 2, 3, 100, 5000}) {
    const auto folder =
        edited_model("two_inputs", [&](const std::string& file, std::string& bytes) {
          if (file == "saved_model.pb") bytes.resize(size);
        });
    CHECK_THROWS_WITH(serve(folder), ContainsSubstring("model/saved_model.pb"));
  }
}

TEST_CASE("an asset's name cannot lead out of the folder", "[errors]") {
  const auto folder =
      edited_model("v1_vocabulary", [](const std::string& file, std::string& bytes) {
        for (std::size_t at = 0;
             file == "saved_model.pb" && (at = bytes.find("words.txt")) != std::string::npos;) {
          bytes.replace(at, 9, "../../abc");
        }
      });
  CHECK_THROWS_WITH(serve(folder).load(test_host()),
                    ContainsSubstring("outside the model's folder"));
}

TEST_CASE("a graph that does not hold together is refused at import", "[errors]") {
  CHECK_THROWS_WITH(import_y("node { name: 'y' op: 'Neg' input: 'z' }"),
                    ContainsSubstring("the input 'z'"));
  CHECK_THROWS_WITH(import_y("node { name: 'y' op: 'Neg' input: 'y' }"),
                    ContainsSubstring("has a cycle"));
  CHECK_THROWS_WITH(import_y("node { name: 'y' op: 'Neg' input: 'x:1' }"),
                    ContainsSubstring("'x'"));
  CHECK_THROWS_WITH(import_y("node { name: 'y' op: 'Mul' input: 'x' }"),
                    ContainsSubstring("node 'y'"));
  CHECK_THROWS_WITH(import_y(float_input("x")), ContainsSubstring("two nodes called 'x'"));
  CHECK_THROWS_WITH(
      import_y(
          "node { name: 'y' op: 'Unpack' input: 'x' attr { key: 'num' value { i: 9000000000 } } }"),
      ContainsSubstring("9000000000 tensors"));
  CHECK_THROWS_WITH(import_y(R"(node { name: 'y' op: 'f' input: ['x', 'x'] }
      library { function { signature { name: 'f' input_arg { name: 'a' type: DT_FLOAT } } } })"),
                    ContainsSubstring("takes (float32) instead of (float32, float32)"));
  CHECK_THROWS_WITH(session_of_text("producer: 3"), ContainsSubstring("not a GraphDef"));
}

}  // namespace tracelab::testing
