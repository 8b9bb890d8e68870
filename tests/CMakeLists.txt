find_package(Catch2 3 REQUIRED)

# One test program for each layer of src/, from the folder of the same name.
foreach(layer base report tensor kernels graph ops optimize execute trace autodiff blocks formats
              serving python autograph library engine)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  if(sources)
    add_executable(${layer}_test ${sources})
    target_include_directories(${layer}_test PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/..)
    target_link_libraries(${layer}_test PRIVATE tracelab_${layer} Catch2::Catch2WithMain)
    add_test(NAME ${layer} COMMAND ${layer}_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
endforeach()
# The longest starts first, so that the others run beside it.
set_tests_properties(engine PROPERTIES COST 100)

# Tracing is the easiest way to make the graphs that these take.
target_link_libraries(optimize_test PRIVATE tracelab_trace)
target_link_libraries(execute_test PRIVATE tracelab_trace)
# Gradients are tested on a tape.
target_link_libraries(ops_test PRIVATE tracelab_autodiff)

foreach(reader formats_test serving_test)
  target_compile_definitions(${reader} PRIVATE
                             TRACELAB_TEST_MODELS="${CMAKE_CURRENT_SOURCE_DIR}/models")
endforeach()

# The check of includes must be able to fail: ops does include kernels.
add_test(NAME layers
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/src/ops "-DALLOWED=ops;graph;tensor;base"
          -P ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
set_tests_properties(layers PROPERTIES PASS_REGULAR_EXPRESSION "may[ \n]+not[ \n]+include[ \n]+kernels/")

add_subdirectory(c)

# Runs a program without Wasm, for debuggers and sanitizers.
add_executable(tracelab_native native/main.cpp)
target_link_libraries(tracelab_native PRIVATE tracelab_engine)

add_subdirectory(fuzz)
