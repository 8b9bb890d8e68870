# Flags that every target shares.
find_package(Threads REQUIRED)

add_library(tracelab_options INTERFACE)
target_include_directories(tracelab_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tracelab_options INTERFACE Threads::Threads)
# Without -ffp-contract=off a native build would fuse multiplies and adds, which Wasm cannot.
target_compile_options(tracelab_options INTERFACE
  -Wall -Wextra -Wno-missing-designated-field-initializers -ffp-contract=off)
