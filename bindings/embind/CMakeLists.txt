# The two Wasm builds: the same objects, linked with threads and without.
add_library(tracelab_embind OBJECT files.cpp module.cpp values.cpp)
target_link_libraries(tracelab_embind PUBLIC tracelab_engine)

foreach(build threaded single)
  add_executable(${build})
  target_link_libraries(${build} PRIVATE tracelab_embind embind)
  set_target_properties(${build} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/engine)
  target_link_options(${build} PRIVATE
    --no-entry
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker,node -sINCOMING_MODULE_JS_API=wasmMemory
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=2MB -sFILESYSTEM=0
    # No eval, so that a strict content security policy can hold.
    -sDYNAMIC_EXECUTION=0
    # Function names go to a file of their own, for tests and for finding what takes the space.
    --emit-symbol-map
    # conda-forge has no Binaryen of the very version that Emscripten expects.
    -Wno-version-check)
  if(TRACELAB_SMALL_WASM)
    # Like compresses best beside like: strings in the order of the source, functions by name.
    target_link_options(${build} PRIVATE
      LINKER:-O0 -sBINARYEN_EXTRA_PASSES=--reorder-functions-by-name)
  else()
    # Links in seconds, and stack traces and profiles name the functions.
    target_link_options(${build} PRIVATE -O1 --profiling-funcs)
  endif()
endforeach()

target_link_options(threaded PRIVATE
  -pthread -sDEFAULT_PTHREAD_STACK_SIZE=1MB -sEXPORTED_RUNTIME_METHODS=PThread
  -Wno-pthreads-mem-growth)
