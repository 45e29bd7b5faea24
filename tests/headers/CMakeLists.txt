# Every header compiles alone.
if(TICKWISE_SECOND_COMPILER)
  return()
endif()

file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/include/*.hpp)
list(FILTER headers EXCLUDE REGEX /generated/)  # fragments of js/realm.hpp
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT ${header}.cpp CONTENT "#include <${header}>\n")
  list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp)
endforeach()
add_library(test-headers OBJECT ${sources})
target_link_libraries(test-headers PRIVATE tickwise::tickwise)
target_compile_options(test-headers PRIVATE -O0)
set_target_properties(test-headers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
