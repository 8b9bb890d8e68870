# The C++ compiler's twin, whose sanitizers have the same runtime.
if(NOT CMAKE_C_COMPILER AND CMAKE_CXX_COMPILER MATCHES "^(.*clang)\\+\\+(.*)$")
  set(CMAKE_C_COMPILER ${CMAKE_MATCH_1}${CMAKE_MATCH_2})
endif()
enable_language(C)

# Programs in C that must print what they printed with TensorFlow's own library.
function(add_client_test name source expected)
  add_executable(c_${name} ${source})
  set_target_properties(c_${name} PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF)
  target_link_libraries(c_${name} PRIVATE tracelab_c tracelab_options)
  if(EMSCRIPTEN)
    # Optimizing would take as long as it does for the engine.
    target_link_options(c_${name} PRIVATE -sNODERAWFS -sEXIT_RUNTIME -O0 LINKER:--lto-O0)
    # The package's own scripts are ES modules.
    set_target_properties(c_${name} PROPERTIES SUFFIX .cjs)
  endif()
  set(command ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:c_${name}> ${ARGN})
  add_test(NAME c_${name} COMMAND ${CMAKE_COMMAND} "-DCOMMAND=${command}" -DEXPECTED=${expected}
                                  -P ${CMAKE_CURRENT_SOURCE_DIR}/compare_output.cmake)
endfunction()

set(models ${PROJECT_SOURCE_DIR}/tests/models)
set(clients ${CMAKE_CURRENT_SOURCE_DIR}/clients)
if(EMSCRIPTEN)
  # Its offsets have 64 bits where a pointer has 32.
  add_client_test(strings ${clients}/strings.c ${clients}/strings.out ${models})
  return()
endif()

foreach(client deallocator frozen_graph load_and_run multiple_inputs statuses strings)
  add_client_test(${client} ${clients}/${client}.c ${clients}/${client}.out ${models})
endforeach()
add_client_test(example ${PROJECT_SOURCE_DIR}/examples/c/run_model.c
                ${CMAKE_CURRENT_SOURCE_DIR}/example.out ${models}/keras_mlp
                serving_default_features StatefulPartitionedCall_1
                -0.83 -0.53 0.6 0.16 -0.81 -0.13 -0.04 -0.68)

add_executable(c_test api_test.cpp)
target_compile_definitions(c_test PRIVATE TRACELAB_TEST_MODELS="${models}")
target_link_libraries(c_test PRIVATE tracelab_c tracelab_options Catch2::Catch2WithMain)
add_test(NAME c COMMAND c_test)
