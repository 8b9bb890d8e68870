# TensorFlow's C API as one library, libtracelab: shared with BUILD_SHARED_LIBS, else static.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(tracelab_c ${sources})
set_target_properties(tracelab_c PROPERTIES OUTPUT_NAME tracelab EXPORT_NAME c
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(tracelab_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(tracelab_c PRIVATE $<BUILD_LOCAL_INTERFACE:tracelab_serving>)

if(BUILD_SHARED_LIBS AND LINUX)
  # Hidden visibility does not reach the standard library's templates.
  target_link_options(tracelab_c PRIVATE
                      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
elseif(NOT BUILD_SHARED_LIBS)
  # The archive holds the layers too, so that a client needs no other.
  set(pending tracelab_serving)
  set(layers)
  while(pending)
    list(POP_FRONT pending layer)
    get_target_property(type ${layer} TYPE)
    if(type STREQUAL STATIC_LIBRARY AND NOT layer IN_LIST layers)
      list(APPEND layers ${layer})
      target_sources(tracelab_c PRIVATE $<TARGET_OBJECTS:${layer}>)
      get_target_property(lower ${layer} LINK_LIBRARIES)
      list(APPEND pending ${lower})
    endif()
  endwhile()
  if(EMSCRIPTEN)
    target_link_options(tracelab_c INTERFACE -sDEFAULT_TO_CXX -msimd128 -fwasm-exceptions
                        -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sSTACK_SIZE=2MB)
  else()
    target_link_libraries(tracelab_c INTERFACE
                          "$<INSTALL_INTERFACE:${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES};pthread>")
  endif()
endif()

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/tracelab)
write_basic_package_version_file(tracelab-config-version.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS tracelab_c EXPORT tracelab)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT tracelab NAMESPACE tracelab:: FILE tracelab-config.cmake DESTINATION ${package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tracelab-config-version.cmake DESTINATION ${package})
