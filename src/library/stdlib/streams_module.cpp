// `_streams`: the program's two outputs, which `sys` hands out.
#include "library/stdlib/native_modules.h"
#include "python/builtins/printing.h"
#include "python/vm/interpreter.h"

namespace tracelab::library {

constinit const python::ModuleSpec kStreamsModule{
    .name = "_streams",
    .prepare =
        [](python::Interpreter& py, python::Module& module) {
          module.define(py, "stdout", py.make<python::OutputStream>(python::Stream::Out));
          module.define(py, "stderr", py.make<python::OutputStream>(python::Stream::Err));
        },
};

}  // namespace tracelab::library
