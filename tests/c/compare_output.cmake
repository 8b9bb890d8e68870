# Fails unless COMMAND, a list, exits with 0 and prints just what the file EXPECTED holds.
execute_process(COMMAND ${COMMAND} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
file(READ ${EXPECTED} expected)
if(NOT printed STREQUAL expected)
  message(FATAL_ERROR "It printed:\n${printed}\ninstead of:\n${expected}")
endif()
