# The header-only array and SIMD libraries, as the target tracelab_xtensor.
#
# A prefix's include folder also holds native headers, which would shadow Emscripten's. So the
# compiler sees a folder that holds links to these three libraries and nothing else.
set(exposed ${PROJECT_BINARY_DIR}/third_party)
file(MAKE_DIRECTORY ${exposed})
foreach(header xtensor/containers/xadapt.hpp xtl/xsequence.hpp xsimd/xsimd.hpp)
  string(REGEX MATCH "^[a-z]+" library ${header})
  find_path(${library}_INCLUDE_DIR ${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(CREATE_LINK ${${library}_INCLUDE_DIR}/${library} ${exposed}/${library} SYMBOLIC)
endforeach()

add_library(tracelab_xtensor INTERFACE)
target_include_directories(tracelab_xtensor SYSTEM INTERFACE ${exposed})
target_compile_definitions(tracelab_xtensor INTERFACE XTENSOR_USE_XSIMD)
