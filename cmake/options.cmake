# The build's switches, and the flags that every target shares.
option(TRACELAB_FAST_KERNELS "Optimize hot code for speed, whatever the build type" ON)
option(TRACELAB_SMALL_WASM "Optimize the Wasm builds as a whole, for their download size" ON)
option(TRACELAB_C_ONLY "Build only the library of the C API" OFF)
option(TRACELAB_FUZZ "Link the fuzz targets with libFuzzer, and tell it what code they reach" OFF)
option(TRACELAB_WERROR "Treat compiler warnings as errors" OFF)
set(TRACELAB_SANITIZERS "" CACHE STRING "What -fsanitize= gets, such as address,undefined")

if(BUILD_SHARED_LIBS)
  # The layers go into the C API's library, which exports only what its header declares.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
  set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
endif()

add_library(tracelab_options INTERFACE)
target_include_directories(tracelab_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
# Without -ffp-contract=off a native build would fuse multiplies and adds, which Wasm cannot.
target_compile_options(tracelab_options INTERFACE
  -Wall -Wextra -Wno-missing-designated-field-initializers -ffp-contract=off
  $<$<BOOL:${TRACELAB_WERROR}>:-Werror>)

if(EMSCRIPTEN)
  # Objects compiled with -pthread also run in a module linked without it, so one compilation
  # serves both Wasm builds.
  target_compile_options(tracelab_options INTERFACE -pthread -msimd128 -fwasm-exceptions)
  target_link_options(tracelab_options INTERFACE -msimd128 -fwasm-exceptions)
  # For the download's sake, and since the engine never exits.
  target_compile_options(tracelab_options INTERFACE
    -fvisibility=hidden -fmerge-all-constants -fno-c++-static-destructors
    -fassume-nothrow-exception-dtor
    "$<$<BOOL:${TRACELAB_SMALL_WASM}>:-flto;-fwhole-program-vtables;-fvirtual-function-elimination>")
else()
  find_package(Threads REQUIRED)
  target_link_libraries(tracelab_options INTERFACE Threads::Threads)
endif()

# For the layers that scripts/build/parts.mjs moves out of the first download. A function that was
# inlined into its caller could not move.
add_library(tracelab_on_demand INTERFACE)
if(EMSCRIPTEN AND TRACELAB_SMALL_WASM)
  target_compile_options(tracelab_on_demand INTERFACE -fno-inline-functions)
endif()

if(TRACELAB_FUZZ)
  target_compile_options(tracelab_options INTERFACE -fsanitize=fuzzer-no-link)
  target_compile_definitions(tracelab_options INTERFACE FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
endif()

if(TRACELAB_SANITIZERS)
  set(sanitizers -fsanitize=${TRACELAB_SANITIZERS} -fno-sanitize-recover=all)
  target_compile_options(tracelab_options INTERFACE ${sanitizers})
  target_link_options(tracelab_options INTERFACE ${sanitizers})
endif()
