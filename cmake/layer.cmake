# tracelab_layer(NAME [LOWER_LAYER...]) makes the folder src/NAME the library tracelab_NAME. It does
# not build if it includes a layer that it does not reach.
function(tracelab_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${name}/*.h)
  list(TRANSFORM ARGN PREPEND tracelab_ OUTPUT_VARIABLE lower_layers)
  set(reach ${name})
  foreach(layer ${lower_layers})
    get_target_property(lower_reach ${layer} TRACELAB_REACH)
    list(APPEND reach ${lower_reach})
  endforeach()
  list(REMOVE_DUPLICATES reach)

  set(check ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
  add_custom_command(
    OUTPUT ${name}.checked
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name} "-DALLOWED=${reach}"
            -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
    DEPENDS ${check} ${sources} ${headers}
    COMMENT "Checking what ${name} includes"
    VERBATIM)

  add_library(tracelab_${name} STATIC ${sources} ${name}.checked)
  target_link_libraries(tracelab_${name} PUBLIC tracelab_options ${lower_layers})
  set_target_properties(tracelab_${name} PROPERTIES LINKER_LANGUAGE CXX TRACELAB_REACH "${reach}")
endfunction()

# tracelab_layer_uses(NAME TARGET...) gives a layer's own sources, and no other layer's, a library.
function(tracelab_layer_uses name)
  target_link_libraries(tracelab_${name} PRIVATE ${ARGN})
endfunction()

# tracelab_layer_is_hot(NAME LEVEL) optimizes a layer for speed, whatever the build type.
function(tracelab_layer_is_hot name level)
  if(TRACELAB_FAST_KERNELS)
    target_compile_options(tracelab_${name} PRIVATE ${level})
  endif()
endfunction()

# tracelab_sources_are_hot(NAME LEVEL STEM...) does the same for some of a layer's sources.
function(tracelab_sources_are_hot name level)
  if(TRACELAB_FAST_KERNELS)
    list(TRANSFORM ARGN REPLACE "(.+)" "${name}/\\1.cpp" OUTPUT_VARIABLE sources)
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS ${level})
  endif()
endfunction()

# tracelab_layer_embeds_python(NAME) makes the Python modules in a layer's folder one of its sources.
function(tracelab_layer_embeds_python name)
  find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
  file(GLOB_RECURSE modules CONFIGURE_DEPENDS ${name}/*.py)
  set(embedder ${PROJECT_SOURCE_DIR}/cmake/embed)
  file(GLOB scripts ${embedder}/*.py)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
  if(EMSCRIPTEN)
    set(packs ${PROJECT_BINARY_DIR}/engine)
  endif()
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${Python3_EXECUTABLE} ${embedder}/main.py ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${source}
            ${packs}
    DEPENDS ${scripts} ${modules}
    COMMENT "Embedding the Python modules of ${name}")
  target_sources(tracelab_${name} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
