#include "library/tensorflow/_saving/native.h"

#include <utility>

#include "base/budget.h"
#include "files/program_files.h"

namespace tracelab::serving::saving {
namespace {

class ProgramFolder final : public formats::Folder {
 public:
  ProgramFolder(std::string path, std::shared_ptr<const files::FileSystem> system)
      : Folder{std::move(path)}, system_{std::move(system)} {}

 private:
  [[nodiscard]] formats::FileBytes load(std::string_view name) const override {
    try {
      check_allocation(system_->status(path_of(name), true).size);
      return std::make_shared<const std::string>(system_->read(path_of(name)));
    } catch (const files::FileError&) {
      return nullptr;
    }
  }

  std::shared_ptr<const files::FileSystem> system_;
};

}  // namespace

std::shared_ptr<const formats::Folder> program_folder(Interpreter& py, const Value& path) {
  return std::make_shared<ProgramFolder>(py.str(path), py.state<files::ProgramFiles>().shared());
}

constinit const python::ModuleSpec kSavingModule{
    .name = "tensorflow._saving.native",
    .prepare =
        [](Interpreter& py, python::Module& module) {
          define_messages(py, module);
          define_bundles(py, module);
          define_graphs(py, module);
        },
};

}  // namespace tracelab::serving::saving
