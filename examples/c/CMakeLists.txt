cmake_minimum_required(VERSION 3.28)
project(run_model LANGUAGES C)

find_package(tracelab REQUIRED)

add_executable(run_model run_model.c)
target_link_libraries(run_model PRIVATE tracelab::c)
