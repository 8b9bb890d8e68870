#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <set>

#include "base/text.h"
#include "tests/serving/json.h"
#include "tests/serving/models.h"

namespace tracelab::testing {
namespace {

Tensor tensor_in(const Json& json) {
  Shape shape;
  for (const Json& dim : json["shape"].items) shape.push_back(std::stoll(dim.text));
  Tensor tensor{*dtype_named(json["dtype"].text), shape};
  std::int64_t index = 0;
  for (const Json& value : json["values"].items) {
    if (tensor.dtype() == DType::String) {
      tensor.data<std::string>()[index++] = value.text;
    } else {
      tensor.set_number(index++, tensor.dtype() == DType::Bool ? (value.text == "true" ? 1 : 0)
                                                               : std::stod(value.text));
    }
  }
  return tensor;
}

void check_matches(const Tensor& found, const Tensor& expected) {
  CHECK(to_string(found.spec()) == to_string(expected.spec()));
  if (found.dtype() != expected.dtype() || found.shape() != expected.shape()) return;
  if (!is_float(found.dtype())) {
    CHECK(found.is_identical_to(expected));
    return;
  }
  const double tolerance = found.dtype() == DType::Float64 ? 1e-12 : 1e-5;
  for (std::int64_t index = 0; index < found.size(); ++index) {
    const double wanted = expected.number_at(index);
    if (!(std::abs(found.number_at(index) - wanted) <= tolerance * (1 + std::abs(wanted)))) {
      FAIL_CHECK("element " << index << " is " << found.number_at(index) << ", not " << wanted);
      return;
    }
  }
}

// A GraphDef has no signatures, so those of the recording name its tensors.
serving::Signature signature_in(const Json& json) {
  serving::Signature signature;
  for (const auto& [side, infos] :
       {std::pair{"inputs", &signature.inputs}, {"outputs", &signature.outputs}}) {
    for (const std::string& key : std::set(json[side].keys.begin(), json[side].keys.end())) {
      infos->push_back({.key = key, .name = json[side][key]["name"].text});
    }
  }
  return signature;
}

void check_run(serving::Session& session, const serving::Signature& signature, const Json& run) {
  serving::NamedTensors inputs;
  for (const std::string& key : run["inputs"].keys) inputs[key] = tensor_in(run["inputs"][key]);
  const auto compute = [&] { return session.run(call_of(signature, inputs), test_host()); };
  if (const Json* op = run.find("unsupported_op")) {
    CHECK_THROWS_WITH(compute(), Catch::Matchers::ContainsSubstring(op->text));
    return;
  }
  Tensors results;
  CHECK_NOTHROW(results = compute());
  CHECK(results.size() == run["outputs"].items.size());
  for (std::size_t index = 0; index < results.size(); ++index) {
    const std::string& key = signature.outputs[index].key;
    CAPTURE(key);
    check_matches(results[index], tensor_in(run["outputs"][key]));
  }
}

void check_runs(const std::shared_ptr<const serving::Model>& model, const Json& expected,
                const OptimizerOptions& options) {
  std::vector<std::string> tags;
  if (const Json* listed = expected.find("tags")) {
    for (const Json& tag : listed->items) tags.push_back(tag.text);
  }
  serving::Session session{model, tags, options};
  session.load(test_host());
  for (const Json& run : expected["runs"].items) {
    if (run.find("function") != nullptr) continue;
    const std::string& name = run["signature"].text;
    CAPTURE(name);
    check_run(session,
              tags.empty() ? signature_in(expected["signatures"][name])
                           : session.meta_graph().signature(name),
              run);
  }
}

void check_model(const std::string& path) {
  const auto folder = std::make_shared<formats::DiskFolder>(path);
  const Json expected = Json::parse(*folder->read("expected.json"));
  std::vector<std::shared_ptr<const serving::Model>> models;
  if (const Json* files = expected.find("files")) {
    for (const Json& file : files->items) {
      models.push_back(serving::Model::of_graph_def(*folder->read(file.text), file.text));
    }
  } else {
    models.push_back(serving::Model::open(folder));
  }
  OptimizerOptions unoptimized;
  unoptimized.disable_all();
  for (const auto& model : models) {
    check_runs(model, expected, {});
    INFO("without the optimizer");
    check_runs(model, expected, unoptimized);
  }
}

}  // namespace

// TRACELAB_EXTRA_MODELS may name a folder with more of them.
TEST_CASE("a model computes what TensorFlow computed from it", "[recorded]") {
  const char* extra = std::getenv("TRACELAB_EXTRA_MODELS");
  std::set<std::string> paths;
  for (const char* root : {kModels.c_str(), extra}) {
    if (root == nullptr) continue;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{root}) {
      if (entry.path().filename() == "expected.json") paths.insert(entry.path().parent_path());
    }
  }
  REQUIRE_FALSE(paths.empty());
  for (const std::string& path : paths) {
    DYNAMIC_SECTION(path) { check_model(path); }
  }
}

}  // namespace tracelab::testing
