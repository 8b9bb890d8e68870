// The public names of the package, each found in its file only when it is first used.

#include <algorithm>
#include <map>

#include "library/embedded.h"
#include "library/tensorflow/_values/core.h"
#include "python/object/function.h"

namespace tracelab::library {
namespace {

struct Export {
  std::string_view module;
  // Empty until the module has run.
  Value value;
};

struct ExportIndex {
  ExportIndex() {
    std::string_view module;
    for (std::string_view rest = embedded_exports(); !rest.empty();) {
      const std::size_t end = rest.find_first_of(" \n");
      if (module.empty()) {
        module = rest.substr(0, end);
      } else {
        exports[rest.substr(0, end)].module = module;
      }
      if (rest[end] == '\n') module = {};
      rest.remove_prefix(end + 1);
    }
  }

  std::map<std::string_view, Export> exports;
};

std::map<std::string_view, Export>& export_index(Interpreter& py) {
  return py.state<ExportIndex>().exports;
}

Value register_export(Interpreter& py, Args args) {
  for (const Value& item : args.self<python::Tuple>().items) {
    const std::string& name = item.cast<python::Str>().text();
    const auto found = export_index(py).find(name);
    if (found == export_index(py).end()) {
      fail(ErrorKind::Runtime, "export('", name, "') must start its line");
    }
    found->second.value = args[1];
  }
  return args[1];
}

constexpr NativeDef kRegisterExport{"register(names, definition)", register_export};

std::string_view export_name(Interpreter& py, Args args) {
  return py.expect<python::Str>(args[0], "a name").text();
}

constexpr NativeDef kExportFunctions[] = {
    {"export(*names)",
     [](Interpreter& py, Args args) -> Value {
       return py.make<python::BoundMethod>(py.make_function(kRegisterExport), args[0]);
     }},
    {"exported(name)",
     [](Interpreter& py, Args args) { return exported(py, export_name(py, args)); }},
    {"is_exported(name)",
     [](Interpreter& py, Args args) {
       return Value::boolean(export_index(py).contains(export_name(py, args)));
     }},
    {"exported_names(prefix='')",
     [](Interpreter& py, Args args) -> Value {
       const std::string_view prefix = export_name(py, args);
       const auto& index = export_index(py);
       Ref<python::List> names = py.make_list();
       for (auto at = index.lower_bound(prefix); at != index.end() && at->first.starts_with(prefix);
            ++at) {
         names->items.push_back(py.make_str(std::string{at->first}));
       }
       return names;
     }},
};

}  // namespace

Value exported(Interpreter& py, std::string_view name) {
  const auto found = export_index(py).find(name);
  if (found == export_index(py).end()) unsupported("`tf.", name, "`");
  const Export& entry = found->second;
  if (entry.value.empty()) py.import_module(entry.module);
  if (entry.value.empty()) fail(ErrorKind::Import, "tf.", name, " was used while it was imported");
  return entry.value;
}

void define_exports(Interpreter& py, python::Module& module) {
  module.define(py, kExportFunctions);
}

}  // namespace tracelab::library
