# cmake -DFOLDER=src/ops "-DALLOWED=ops;graph;..." -P check_includes.cmake
# Fails if a file in FOLDER includes a header from a folder of the project that is not ALLOWED.
cmake_minimum_required(VERSION 3.28)

file(GLOB_RECURSE files ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(file ${files})
  file(STRINGS ${file} includes REGEX "^ *# *include *[\"<].*/")
  foreach(include ${includes})
    string(REGEX MATCH "([\"<])(([^/]*)/[^\">]*)" match ${include})
    set(header ${CMAKE_MATCH_2})
    set(folder ${CMAKE_MATCH_3})
    if(CMAKE_MATCH_1 STREQUAL "<" AND NOT IS_DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/../src/${folder})
      continue()
    endif()
    if(NOT folder IN_LIST ALLOWED OR header MATCHES "\\.\\./")
      message(SEND_ERROR "${file} may not include ${header}: see src/CMakeLists.txt.")
    endif()
  endforeach()
endforeach()
