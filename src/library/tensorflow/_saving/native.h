#pragma once

// The C++ under saving and loading; native.pyi is its Python face. It stands in the namespace
// `serving`, so that it is not part of the first download.

#include <memory>
#include <span>

#include "formats/folder.h"
#include "library/tensorflow/_function/message_view.h"

namespace tracelab::serving::saving {

using python::Args;
using python::Interpreter;
using python::NativeDef;
using python::TypeSpec;
using python::Value;

extern const python::ModuleSpec kSavingModule;

void define_messages(Interpreter& py, python::Module& module);
void define_bundles(Interpreter& py, python::Module& module);
void define_graphs(Interpreter& py, python::Module& module);

// A TypeError for anything but a message.
library::MessageRef message_in(const Value& value);

// The folder of the program's files at an absolute path.
std::shared_ptr<const formats::Folder> program_folder(Interpreter& py, const Value& path);

}  // namespace tracelab::serving::saving
