# Writes the library's Python modules into one C++ source.
# Usage: cmake -DROOT=src/library -DOUTPUT=embedded.cpp -P embed_python.cmake

file(GLOB_RECURSE paths RELATIVE ${ROOT} ${ROOT}/*.py)
list(SORT paths)

set(entries "")
foreach(path IN LISTS paths)
  string(REGEX REPLACE "^stdlib/|(/__init__)?\\.py$" "" name ${path})
  string(REPLACE "/" "." name ${name})

  file(READ ${ROOT}/${path} text)
  # Whole-line comments and docstrings are of no use to the download. A docstring is a triple-quoted
  # string that opens the file or follows a line ending in a colon; it leaves `...` in its place.
  string(REGEX REPLACE "\n *#[^\n]*" "\n" text "\n${text}")
  string(REGEX REPLACE "(^\n+|:\n +)r?\"\"\"[^\"]*(\"\"?[^\"]+)*\"\"\"\n" "\\1...\n" text "${text}")
  string(SUBSTRING "${text}" 1 -1 text)
  string(APPEND entries "    {\"${name}\", R\"python(${text})python\"},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"library/embedded.h\"

namespace tracelab::library {

std::span<const python::EmbeddedModule> embedded_modules() {
  static constexpr python::EmbeddedModule kModules[] = {
${entries}  };
  return kModules;
}

}  // namespace tracelab::library
")
