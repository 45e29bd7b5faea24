# The target tickwise-single-headers keeps the output of single_headers.cmake up to date.

set(single_header_folder ${PROJECT_BINARY_DIR}/single)
set(single_header_files tickwise.hpp tickwise-js.hpp starter.cpp starter-js.cpp)
list(TRANSFORM single_header_files PREPEND ${single_header_folder}/)

file(GLOB_RECURSE single_header_sources CONFIGURE_DEPENDS include/*.hpp examples/compiler_explorer/*.cpp)
add_custom_command(
  OUTPUT ${single_header_files}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${single_header_folder} -P ${CMAKE_CURRENT_LIST_DIR}/single_headers.cmake
  DEPENDS ${single_header_sources} ${CMAKE_CURRENT_LIST_DIR}/single_headers.cmake
  VERBATIM)
add_custom_target(tickwise-single-headers ALL DEPENDS ${single_header_files})
