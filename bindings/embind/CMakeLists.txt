# The two Wasm builds: the same objects, linked with threads and without.
add_library(tracelab_embind OBJECT allocator.cpp files.cpp model.cpp module.cpp values.cpp)
target_link_libraries(tracelab_embind PUBLIC tracelab_engine)

string(JOIN , binaryen_options
  # Like compresses best beside like. Linking at -O0 does the same for strings.
  --reorder-functions-by-name
  # V8 makes every call that it is given, so the tiniest functions are worth their copies.
  --always-inline-max-function-size=8
  # A large function that was inlined could not move to a part.
  --one-caller-inline-max-function-size=100)

foreach(build threaded single)
  add_executable(${build})
  target_link_libraries(${build} PRIVATE tracelab_embind embind)
  set_target_properties(${build} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/engine)
  target_link_options(${build} PRIVATE
    --no-entry
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker,node -sINCOMING_MODULE_JS_API=wasmMemory
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=2MB -sFILESYSTEM=0
    # For the parts, and for generated code.
    -sALLOW_TABLE_GROWTH
    # No eval, so that a strict content security policy can hold.
    -sDYNAMIC_EXECUTION=0
    # Function names go to a file of their own, for tests and for finding what takes the space.
    --emit-symbol-map
    # conda-forge has no Binaryen of the very version that Emscripten expects.
    -Wno-version-check)
  if(TRACELAB_SMALL_WASM)
    set(part_loader ${CMAKE_CURRENT_BINARY_DIR}/${build}-parts.js)
    configure_file(parts.js.in ${part_loader} @ONLY)
    set_property(TARGET ${build} APPEND PROPERTY LINK_DEPENDS ${part_loader})
    target_link_options(${build} PRIVATE
      --pre-js=${part_loader} LINKER:-O0 -sBINARYEN_EXTRA_PASSES=${binaryen_options})
  else()
    # Links in seconds, and stack traces and profiles name the functions.
    target_link_options(${build} PRIVATE -O1 --profiling-funcs)
  endif()
endforeach()

target_link_options(threaded PRIVATE
  -pthread -sDEFAULT_PTHREAD_STACK_SIZE=1MB -sEXPORTED_RUNTIME_METHODS=PThread
  -Wno-pthreads-mem-growth)
