# --emit, and the copy of the single header that the program carries for it.
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/single_header.cpp)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/*.hpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/single_header.cmake
  DEPENDS ${headers} single_header.cmake ${PROJECT_SOURCE_DIR}/cmake/single_headers.cmake
  VERBATIM)
set_source_files_properties(${embedded} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings SKIP_UNITY_BUILD_INCLUSION ON)

add_library(tickwise-emit STATIC explorer.cpp literals.cpp proof.cpp ${embedded})
target_link_libraries(tickwise-emit PRIVATE tickwise-engine nlohmann_json::nlohmann_json)
# Nothing here is hot, and unoptimised it builds in half the time.
target_compile_options(tickwise-emit PRIVATE -O0)
set_target_properties(tickwise-emit PROPERTIES UNITY_BUILD ON)
