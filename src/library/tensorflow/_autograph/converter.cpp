#include "library/tensorflow/_autograph/converter.h"

#include <array>
#include <span>
#include <string>

#include "library/tensorflow/values.h"
#include "python/vm/reflection.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

autograph::Options options_from(std::int64_t flags) {
  const auto has = [&](std::int64_t flag) { return (flags & flag) != 0; };
  return {.recursive = has(ConversionFlags::kRecursive),
          .user_requested = has(ConversionFlags::kUserRequested),
          .assert_statements = has(ConversionFlags::kAssertStatements),
          .builtin_functions = has(ConversionFlags::kBuiltinFunctions),
          .equality_operators = has(ConversionFlags::kEqualityOperators)};
}

// What the name means in the function's closure or globals, or empty.
python::Value outer_value(const python::Function& function, std::string_view name) {
  const auto names = free_names(function);
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i]->text() == name) return function.closure[i]->value;
  }
  const python::Value* global = function.globals->find(name);
  return global != nullptr ? *global : python::Value{};
}

// Reading a module's attribute may import more of the library, so other paths are not followed.
bool names_loop_directive(python::Interpreter& py, const python::Function& function,
                          std::span<const std::string> path) {
  constexpr std::string_view kDirective = "set_loop_options";
  if (path.size() > 1 && path.back() != kDirective) return false;
  python::Value value = outer_value(function, path.front());
  for (const std::string& member : path.subspan(1)) {
    if (value.as<python::Module>() == nullptr) return false;
    value = py.find_attribute(value, member);
  }
  const auto* found = value.as<python::Function>();
  return found != nullptr && is_library(*found) && found->name->text() == kDirective;
}

}  // namespace

ConvertedFunction Converter::convert(python::Interpreter& py, const python::Function& function,
                                     std::int64_t flags) {
  autograph::Converted& tree = trees_[{syntax_tree(function), flags}];
  const std::array extras{
      python::ExtraName{"ag__", py.import_module("tensorflow._autograph.operators")}};
  if (!tree.function) {
    const autograph::Surroundings surroundings{
        .defines = [&](std::string_view name) { return !outer_value(function, name).empty(); },
        .is_loop_directive = [&](auto path) { return names_loop_directive(py, function, path); }};
    tree = autograph::convert(*syntax_tree(function), options_from(flags), surroundings);
  }
  try {
    return {rebuild_function(py, function, tree.function, extras), tree};
  } catch (const Error& error) {
    // Moving a block into a function can make it invalid, as with an annotated assignment.
    if (error.kind != ErrorKind::Syntax) throw;
    tree = {};
    throw autograph::Unconvertible{"AutoGraph's output does not compile: " + error.message,
                                   error.fix, error.span};
  }
}

python::Value Converter::try_convert(python::Interpreter& py, const python::Function& function,
                                     std::int64_t flags) {
  const auto known = trees_.find({syntax_tree(function), flags});
  if (known != trees_.end() && !known->second.function) return {};
  try {
    return convert(py, function, flags).function;
  } catch (const autograph::Unconvertible& problem) {
    runtime_of(py).sink().add_note(
        {.message = concat("`", function.name->text(),
                           "` runs as plain Python, as it does in TensorFlow. ", problem.message,
                           ". ", problem.fix),
         .span = problem.span});
    return {};
  } catch (...) {
    trees_.erase({syntax_tree(function), flags});
    throw;
  }
}

}  // namespace tracelab::library
