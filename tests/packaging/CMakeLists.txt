# These tests use the library from outside: with a bare compiler, or from another CMake project.
find_package(Git REQUIRED)
list(GET Boost_INCLUDE_DIRS 0 boost_folder)

function(add_outside_test name script compiler)
  add_test(NAME packaging.${name} COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${script}.mjs ${ARGN})
  set_tests_properties(packaging.${name} PROPERTIES ENVIRONMENT
    "CXX=${compiler};BOOST_INCLUDE_DIR=${boost_folder};TICKWISE_BUILD=${PROJECT_BINARY_DIR};CMAKE_GENERATOR=Ninja")
endfunction()

foreach(script IN ITEMS assembly order_test single_headers emit_cpp)
  add_outside_test(${script} ${script} ${CMAKE_CXX_COMPILER})
endforeach()
if(NOT TICKWISE_SECOND_COMPILER)
  add_outside_test(consumers consumers ${CMAKE_CXX_COMPILER})
  add_outside_test(emit_link emit_link ${CMAKE_CXX_COMPILER})
endif()

add_outside_test(portability.gnu20 portability ${CMAKE_CXX_COMPILER} -std=gnu++20 -fno-exceptions -fno-rtti)
add_outside_test(portability.cxx23 portability ${CMAKE_CXX_COMPILER} -std=c++2b -O2)

if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  add_outside_test(names names ${CMAKE_CXX_COMPILER})

  # A missing tool leaves its test listed as not run.
  include(CheckIncludeFileCXX)
  check_include_file_cxx(cstdio TICKWISE_HAS_LIBCXX -stdlib=libc++)
  add_outside_test(portability.libcxx portability ${CMAKE_CXX_COMPILER} -std=c++2b -stdlib=libc++)
  set_tests_properties(packaging.portability.libcxx PROPERTIES DISABLED $<NOT:$<BOOL:${TICKWISE_HAS_LIBCXX}>>)

  find_program(TICKWISE_OLDEST_CLANG clang++-16)
  add_outside_test(portability.clang16 portability ${TICKWISE_OLDEST_CLANG} -std=c++20)
  set_tests_properties(packaging.portability.clang16 PROPERTIES DISABLED $<NOT:$<BOOL:${TICKWISE_OLDEST_CLANG}>>)
endif()
