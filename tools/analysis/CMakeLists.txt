# The one translation unit that compiles the JavaScript engine for run time.
add_library(tickwise-engine STATIC engine.cpp)
target_link_libraries(tickwise-engine PUBLIC tickwise-tools)

# The copy of the single header that --emit prints.
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/single_header.cpp)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/*.hpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/emit/single_header.cmake
  DEPENDS ${headers} emit/single_header.cmake ${PROJECT_SOURCE_DIR}/cmake/single_headers.cmake
  VERBATIM)
set_source_files_properties(${embedded} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings SKIP_UNITY_BUILD_INCLUSION ON)

# The helpers that a witness ends with, as text: without their types, and without what ties the files together.
set(helpers "")
file(GLOB scripts CONFIGURE_DEPENDS witness/helpers/*.mjs)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  file(READ ${script} text)
  string(REGEX REPLACE "\n( */\\*\\* @[^\n]*|import [^\n]*'\\./[^\n]*)" "" text "\n${text}")
  string(REGEX REPLACE "\n+export " "\n" text "${text}")
  string(REGEX REPLACE "^\n+" "" text "${text}")
  string(APPEND helpers "inline constexpr const char* ${name} = R\"js(${text})js\";\n")
endforeach()
file(CONFIGURE OUTPUT helpers.hpp CONTENT "#pragma once\nnamespace tickwise::tools::witness_helpers {\n@helpers@}\n" @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/engine.cpp)
add_library(tickwise-analysis STATIC ${sources} ${embedded})
target_link_libraries(tickwise-analysis PUBLIC tickwise-engine PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(tickwise-analysis PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_target_properties(tickwise-analysis PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
