// A program's files as JavaScript sees them, and JavaScript's files as a program does.
#include "files.h"

#include <emscripten/bind.h>

#include <utility>

#include "base/error.h"
#include "engine/engine.h"
#include "values.h"

namespace tracelab {
namespace {

using emscripten::val;

class HostFileSystem : public files::FileSystem {
 public:
  explicit HostFileSystem(val host) : host_{std::move(host)} {}

  [[nodiscard]] std::string working_folder() const override {
    return host_["workingFolder"].as<std::string>();
  }
  [[nodiscard]] std::string temporary_folder() const override {
    return host_["temporaryFolder"].as<std::string>();
  }
  [[nodiscard]] files::FileStatus status(const std::string& path, bool follow_link) const override {
    const val status = ask(follow_link ? "status" : "linkStatus", path);
    return {static_cast<files::EntryKind>(status["kind"].as<int>()),
            static_cast<std::int64_t>(status["size"].as<double>())};
  }
  [[nodiscard]] std::string read(const std::string& path) const override {
    return ask("read", path).as<std::string>();
  }
  [[nodiscard]] std::vector<std::string> list(const std::string& path) const override {
    return emscripten::vecFromJSArray<std::string>(ask("list", path));
  }
  void write(const std::string& path, std::string_view bytes, bool append) override {
    ask(append ? "append" : "write", path, view_of_bytes(bytes));
  }
  void make_folder(const std::string& path) override { ask("makeFolder", path); }
  void remove(const std::string& path) override { ask("remove", path); }
  void rename(const std::string& path, const std::string& new_path) override {
    ask("rename", path, val{new_path});
  }

 private:
  // NOLINTNEXTLINE(modernize-use-nodiscard): most operations have no result.
  val ask(const std::string& operation, const std::string& path, const val& argument = {}) const {
    const val answer = host_.call<val>("perform", operation, path, argument);
    if (answer["code"].isString()) throw files::FileError{answer["code"].as<std::string>()};
    if (answer["refusal"].isString()) {
      throw Halt{HaltReason::Unsupported, answer["refusal"].as<std::string>(),
                 answer["fix"].as<std::string>()};
    }
    return answer["value"];
  }

  val host_;
};

val give_file(Engine& engine, const std::string& path, const std::string& bytes) {
  return result_or_refusal([&] {
    engine.give_file(path, bytes);
    return val{};
  });
}

val written_files(Engine& engine) {
  return result_or_refusal([&] {
    val list = val::array();
    for (const files::WrittenFile& file : engine.written_files()) {
      val object = val::object();
      object.set("path", file.path);
      object.set("size", static_cast<double>(file.size));
      list.call<void>("push", object);
    }
    return list;
  });
}

val read_file(Engine& engine, const std::string& path) {
  return result_or_refusal(
      [&] { return view_of_bytes(engine.read_file(path)).call<val>("slice"); });
}

}  // namespace

std::shared_ptr<files::FileSystem> to_file_system(const val& host) {
  return std::make_shared<HostFileSystem>(host);
}

EMSCRIPTEN_BINDINGS(tracelab_files) {
  emscripten::function("giveFile", &give_file);
  emscripten::function("writtenFiles", &written_files);
  emscripten::function("readFile", &read_file);
}

}  // namespace tracelab
