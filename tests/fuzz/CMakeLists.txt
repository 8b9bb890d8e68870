# fuzz_target(NAME LIBRARY) makes NAME.cpp the program NAME_fuzzer. Without libFuzzer it only replays
# the inputs in the folder NAME, which is a test.
function(fuzz_target name library)
  add_executable(${name}_fuzzer ${name}.cpp)
  set_target_properties(${name}_fuzzer PROPERTIES UNITY_BUILD OFF)
  target_include_directories(${name}_fuzzer PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name}_fuzzer PRIVATE ${library})
  if(TRACELAB_FUZZ)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  else()
    target_link_libraries(${name}_fuzzer PRIVATE replay)
    add_test(NAME fuzz_${name} COMMAND ${name}_fuzzer ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  endif()
endfunction()

add_library(replay OBJECT replay.cpp)
target_include_directories(replay PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(replay PRIVATE tracelab_options)

add_library(model_exercise STATIC model_exercise.cpp)
target_include_directories(model_exercise PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(model_exercise PUBLIC tracelab_serving)

fuzz_target(python tracelab_autograph)
fuzz_target(graph_text model_exercise)
fuzz_target(graph_binary model_exercise)
fuzz_target(bundle tracelab_formats)
fuzz_target(npy tracelab_formats)

if(TRACELAB_FUZZ)
  target_sources(graph_text_fuzzer PRIVATE word_mutator.cpp)
  # These take most of the time to compile, and little of the time to run.
  foreach(layer kernels ops optimize)
    target_compile_options(tracelab_${layer} PRIVATE -O0)
  endforeach()
endif()
