find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)
find_program(TICKWISE_NODE NAMES node nodejs REQUIRED)

option(TICKWISE_SECOND_COMPILER "Leave out the tests that gain nothing from being repeated with another compiler" OFF)

# Link this for ASan and UBSan. Unoptimised code compiles far sooner, and the tests are small.
add_library(tickwise-sanitized INTERFACE)
target_compile_options(tickwise-sanitized INTERFACE -O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
target_link_options(tickwise-sanitized INTERFACE -fsanitize=address,undefined)

add_library(tickwise-test-main OBJECT main.cpp)
target_link_libraries(tickwise-test-main PUBLIC tickwise::tickwise tickwise-sanitized Boost::unit_test_framework)
target_include_directories(tickwise-test-main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

# A Boost.Test program that runs under the sanitizers. Its files are compiled as one, since the headers cost the most.
function(tickwise_add_test name)
  add_executable(test-${name} ${ARGN})
  target_link_libraries(test-${name} PRIVATE tickwise-test-main)
  if(ARGC GREATER 2)
    set_target_properties(test-${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
  add_test(NAME ${name} COMMAND test-${name})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
