#include <tensorflow/c/c_api.h>

#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cstdint>
#include <fstream>
#include <iterator>
#include <memory>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace {

using Catch::Matchers::ContainsSubstring;

template <auto Delete>
struct Deleter {
  void operator()(auto* object) const { Delete(object); }
};
using Status = std::unique_ptr<TF_Status, Deleter<TF_DeleteStatus>>;
using OwnedTensor = std::unique_ptr<TF_Tensor, Deleter<TF_DeleteTensor>>;
using Buffer = std::unique_ptr<TF_Buffer, Deleter<TF_DeleteBuffer>>;

std::string model_path(const std::string& name) { return TRACELAB_TEST_MODELS "/" + name; }

// The caller keeps the data.
template <class T>
OwnedTensor tensor_over(TF_DataType type, std::vector<std::int64_t> dims, std::vector<T>& data) {
  return OwnedTensor{TF_NewTensor(type, dims.data(), static_cast<int>(dims.size()), data.data(),
                                  data.size() * sizeof(T), nullptr, nullptr)};
}

template <class T>
std::vector<T> values_of(const OwnedTensor& tensor) {
  if (tensor == nullptr) return {};
  const auto* first = static_cast<const T*>(TF_TensorData(tensor.get()));
  return {first, first + TF_TensorElementCount(tensor.get())};
}

struct Client {
  Client() = default;
  explicit Client(const std::string& model, TF_Buffer* meta_graph = nullptr) {
    const char* tag = "serve";
    session = TF_LoadSessionFromSavedModel(nullptr, nullptr, model_path(model).c_str(), &tag, 1,
                                           graph, meta_graph, status.get());
    REQUIRE(message().empty());
  }
  Client(const Client&) = delete;
  ~Client() {
    TF_DeleteGraph(graph);
    TF_DeleteSession(session, status.get());
  }

  void import_frozen_graph(const char* prefix) const {
    std::ifstream file{model_path("frozen_graph/graph.pb"), std::ios::binary};
    const std::string bytes{std::istreambuf_iterator<char>{file}, {}};
    TF_ImportGraphDefOptions* options = TF_NewImportGraphDefOptions();
    TF_ImportGraphDefOptionsSetPrefix(options, prefix);
    const Buffer buffer{TF_NewBufferFromString(bytes.data(), bytes.size())};
    TF_GraphImportGraphDef(graph, buffer.get(), options, status.get());
    TF_DeleteImportGraphDefOptions(options);
  }

  [[nodiscard]] TF_Output output(const char* name) const {
    return {TF_GraphOperationByName(graph, name), 0};
  }

  OwnedTensor run(const std::vector<TF_Output>& feeds, const std::vector<TF_Tensor*>& values,
                  TF_Output fetch, TF_Status* own_status = nullptr) const {
    TF_Tensor* result = nullptr;
    TF_SessionRun(session, nullptr, feeds.data(), values.data(), static_cast<int>(feeds.size()),
                  &fetch, &result, 1, nullptr, 0, nullptr,
                  own_status != nullptr ? own_status : status.get());
    return OwnedTensor{result};
  }

  [[nodiscard]] TF_Code code() const { return TF_GetCode(status.get()); }
  [[nodiscard]] std::string message() const { return TF_Message(status.get()); }

  Status status{TF_NewStatus()};
  TF_Graph* graph = TF_NewGraph();
  TF_Session* session = nullptr;
};

constexpr int kThreads = 4;
constexpr int kRunsEach = 50;

// What `work(number, status)` gives for each number, shared out among threads.
template <class Work>
auto on_threads(Work work) {
  std::vector<decltype(work(0, nullptr))> results(kThreads * kRunsEach);
  std::array<std::thread, kThreads> threads;
  for (int first = 0; first < kThreads; ++first) {
    threads[first] = std::thread{[&, first] {
      const Status status{TF_NewStatus()};
      for (int number = first; number < std::ssize(results); number += kThreads) {
        results[number] = work(number, status.get());
      }
    }};
  }
  for (std::thread& thread : threads) thread.join();
  return results;
}

}  // namespace

TEST_CASE("threads that share a session each get the answer to their own inputs", "[threads]") {
  const Client client{"keras_mlp"};
  const auto predict = [&](int number, TF_Status* status) {
    std::vector<float> features(8, static_cast<float>(number) / 100);
    return values_of<float>(client.run({client.output("serving_default_features")},
                                       {tensor_over(TF_FLOAT, {1, 8}, features).get()},
                                       client.output("StatefulPartitionedCall_1"), status));
  };
  const auto together = on_threads(predict);
  REQUIRE(together[0].size() == 3);
  CHECK(together[0] != together[1]);
  for (int number = 0; number < std::ssize(together); ++number) {
    REQUIRE(together[number] == predict(number, client.status.get()));
  }
}

TEST_CASE("no update of a variable is lost between threads", "[threads]") {
  const Client client{"counter"};
  auto counts = on_threads([&](int /*number*/, TF_Status* status) {
    std::vector<std::int32_t> one{1};
    return values_of<std::int32_t>(client.run({client.output("serving_default_by")},
                                              {tensor_over(TF_INT32, {}, one).get()},
                                              client.output("StatefulPartitionedCall_2"), status));
  });
  std::ranges::sort(counts);
  for (int index = 0; index < std::ssize(counts); ++index) {
    REQUIRE(counts[index] == std::vector{8 + index});
  }
}

TEST_CASE("a run that fails half-way leaves the other threads' runs alone", "[threads]") {
  const Client client{"two_inputs"};
  const auto codes = on_threads([&](int number, TF_Status* status) {
    // Either input fits the signature, so only the op that adds them finds that the rows differ.
    const int rows = 2 + number % 3;
    std::vector<float> zeros(12);
    client.run(
        {client.output("serving_default_x"), client.output("serving_default_y")},
        {tensor_over(TF_FLOAT, {2, 3}, zeros).get(), tensor_over(TF_FLOAT, {rows, 2}, zeros).get()},
        client.output("StatefulPartitionedCall"), status);
    return TF_GetCode(status);
  });
  for (int number = 0; number < std::ssize(codes); ++number) {
    REQUIRE(codes[number] == (number % 3 == 0 ? TF_OK : TF_INVALID_ARGUMENT));
  }
}

TEST_CASE("writing to a result leaves the variable that it was read from", "[tensors]") {
  const Client client{"counter"};
  const auto read = [&] { return client.run({}, {}, client.output("StatefulPartitionedCall")); };
  *static_cast<std::int32_t*>(TF_TensorData(read().get())) = -1;
  CHECK(values_of<std::int32_t>(read()) == std::vector{7});
}

TEST_CASE("operations can be listed, with their edges, types and shapes", "[graphs]") {
  const Client client;
  client.import_frozen_graph("");
  std::vector<std::string> names;
  for (size_t position = 0;
       TF_Operation* operation = TF_GraphNextOperation(client.graph, &position);) {
    names.emplace_back(TF_OperationName(operation));
  }
  CHECK(names.size() == 19);
  CHECK(names.front() == "x");

  const TF_Output hidden = client.output("hidden");
  CHECK(TF_OperationOpType(hidden.oper) == std::string{"Relu"});
  CHECK(TF_OperationNumOutputs(hidden.oper) == 1);
  CHECK(TF_OperationOutputType(hidden) == TF_FLOAT);
  CHECK(TF_OperationNumInputs(hidden.oper) == 1);
  CHECK(TF_OperationInput({hidden.oper, 0}).oper == client.output("BiasAdd").oper);
  TF_Operation* awaited = nullptr;
  CHECK(TF_OperationGetControlInputs(client.output("Identity").oper, &awaited, 1) == 1);
  CHECK(awaited == client.output("NoOp").oper);

  std::vector<std::int64_t> dims(2);
  CHECK(TF_GraphGetTensorNumDims(client.graph, hidden, client.status.get()) == 2);
  TF_GraphGetTensorShape(client.graph, hidden, dims.data(), 2, client.status.get());
  CHECK(dims == std::vector<std::int64_t>{-1, 5});
  TF_GraphGetTensorShape(client.graph, hidden, dims.data(), 1, client.status.get());
  CHECK(client.code() == TF_INVALID_ARGUMENT);
}

TEST_CASE("a graph takes several GraphDefs if their names differ", "[graphs]") {
  Client client;
  client.session = TF_NewSession(client.graph, nullptr, client.status.get());
  client.import_frozen_graph("");
  client.import_frozen_graph("");
  CHECK_THAT(client.message(), ContainsSubstring("two nodes called 'x'"));
  client.import_frozen_graph("copy");
  REQUIRE(client.code() == TF_OK);

  std::vector<float> features{1, 2, 3, 4};
  const OwnedTensor x = tensor_over(TF_FLOAT, {1, 4}, features);
  const auto scores =
      values_of<float>(client.run({client.output("x")}, {x.get()}, client.output("scores")));
  REQUIRE_FALSE(scores.empty());
  CHECK(values_of<float>(client.run({client.output("copy/x")}, {x.get()},
                                    client.output("copy/scores"))) == scores);

  client.import_frozen_graph("late");
  CHECK(client.run({client.output("late/x")}, {x.get()}, client.output("late/scores")) == nullptr);
  CHECK(client.code() == TF_UNIMPLEMENTED);
}

TEST_CASE("loading can hand out the MetaGraphDef", "[sessions]") {
  const Buffer meta_graph{TF_NewBuffer()};
  const Client client{"counter", meta_graph.get()};
  const std::string bytes{static_cast<const char*>(meta_graph->data), meta_graph->length};
  std::ifstream file{model_path("counter/saved_model.pb"), std::ios::binary};
  CHECK(std::string{std::istreambuf_iterator<char>{file}, {}}.ends_with(bytes));
  CHECK_THAT(bytes, ContainsSubstring("serving_default_by"));
}

TEST_CASE("a mistake in a run is a status, not a crash", "[sessions]") {
  const Client client{"strings"};
  const TF_Output words = client.output("serving_default_words");
  const TF_Output lengths = client.output("PartitionedCall");
  std::vector<std::uint64_t> table{0, 0};
  const auto fails_with = [&](TF_Output feed, TF_Tensor* value, TF_Output fetch) {
    CHECK(client.run({feed}, {value}, fetch) == nullptr);
    CHECK(client.code() == TF_INVALID_ARGUMENT);
    return client.message();
  };
  const OwnedTensor empty_word = tensor_over(TF_STRING, {1, 1}, table);
  CHECK(values_of<std::int32_t>(client.run({words}, {empty_word.get()}, lengths)) ==
        std::vector{0});
  CHECK_THAT(fails_with(client.output("no_such_node"), empty_word.get(), lengths),
             ContainsSubstring("null"));
  CHECK_THAT(fails_with(words, nullptr, lengths), ContainsSubstring("null"));
  CHECK_THAT(fails_with(words, empty_word.get(), words), ContainsSubstring("both an input"));
  CHECK(client.run({words}, {empty_word.get()}, {lengths.oper, 9}) == nullptr);
  CHECK(client.code() == TF_OUT_OF_RANGE);
  CHECK_THAT(fails_with(words, tensor_over(TF_STRING, {1, 3}, table).get(), lengths),
             ContainsSubstring("3 strings"));
  table[0] = 99;
  CHECK_THAT(fails_with(words, empty_word.get(), lengths), ContainsSubstring("99 bytes"));
}

TEST_CASE("encoding needs room, and decoding a whole string", "[strings]") {
  const Status status{TF_NewStatus()};
  std::array<char, 3> room{};
  CHECK(TF_StringEncode("abc", 3, room.data(), room.size(), status.get()) == 0);
  CHECK(TF_GetCode(status.get()) == TF_INVALID_ARGUMENT);
  const char* text = nullptr;
  size_t length = 0;
  for (const std::string_view cut : {"\x80", "\x05xy"}) {
    CHECK(TF_StringDecode(cut.data(), cut.size(), &text, &length, status.get()) == 0);
    CHECK(TF_GetCode(status.get()) == TF_INVALID_ARGUMENT);
  }
}
