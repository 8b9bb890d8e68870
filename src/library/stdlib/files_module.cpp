// `_file_system`: the program's files, by absolute path. private/_disk.py gives it Python's
// manners.
#include "base/budget.h"
#include "files/program_files.h"
#include "library/stdlib/native_modules.h"
#include "python/vm/interpreter.h"

namespace tracelab::library {
namespace files_module {
namespace {

using python::Args;
using python::Interpreter;
using python::Value;

// A call to the operating system takes about as long as so many instructions.
constexpr std::int64_t kStepsOfACall = 200;

enum Operation : std::uint8_t { kStatus, kRead, kList, kWrite, kMakeFolder, kRemove, kRename };

Value perform(Interpreter& py, Args args) {
  auto& own = py.state<files::ProgramFiles>();
  files::FileSystem& system = own.system();
  const std::string path = py.str(args[0]);
  switch (args.data) {
    case kStatus: {
      const auto [kind, size] = system.status(path, py.truth(args[1]));
      return py.make_tuple({Value::integer(static_cast<int>(kind)), Value::integer(size)});
    }
    case kRead:
      check_allocation(system.status(path, true).size);
      return py.make_bytes(system.read(path));
    case kList: {
      auto names = py.make_list();
      for (const std::string& name : system.list(path)) names->items.push_back(py.make_str(name));
      return names;
    }
    case kWrite:
      own.write(path, py.expect<python::Bytes>(args[1], "the content").data, py.truth(args[2]));
      break;
    case kMakeFolder: system.make_folder(path); break;
    case kRemove: system.remove(path); break;
    default: own.rename(path, py.str(args[1]));
  }
  return Value::none();
}

Value perform_or_raise(Interpreter& py, Args args) {
  py.spend(kStepsOfACall);
  try {
    return perform(py, args);
  } catch (const files::FileError& error) {
    py.raise("OSError", {py.make_str(error.code)});
  }
}

constexpr python::NativeDef kFunctions[] = {
    {"status(path, follow_link)", perform_or_raise, kStatus},
    {"read(path)", perform_or_raise, kRead},
    {"names_in(path)", perform_or_raise, kList},
    {"write(path, content, append)", perform_or_raise, kWrite},
    {"make_folder(path)", perform_or_raise, kMakeFolder},
    {"remove(path)", perform_or_raise, kRemove},
    {"rename(path, new_path)", perform_or_raise, kRename},
};

}  // namespace
}  // namespace files_module

constinit const python::ModuleSpec kFilesModule{
    .name = "_file_system",
    .functions = files_module::kFunctions,
    .prepare =
        [](python::Interpreter& py, python::Module& module) {
          const files::FileSystem& system = py.state<files::ProgramFiles>().system();
          module.define(py, "working_folder", py.make_str(system.working_folder()));
          module.define(py, "temporary_folder", py.make_str(system.temporary_folder()));
        },
};

}  // namespace tracelab::library
