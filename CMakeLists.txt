cmake_minimum_required(VERSION 3.21)

file(READ include/tickwise/version.hpp version_header)
string(REGEX REPLACE ".*major = ([0-9]+).*minor = ([0-9]+).*patch = ([0-9]+).*" "\\1.\\2.\\3" version "${version_header}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/tickwise/version.hpp)
project(tickwise VERSION ${version} LANGUAGES CXX DESCRIPTION "The JavaScript event loop, run by the C++ compiler")

option(TICKWISE_PROGRAM "Build the tickwise program, which needs CLI11, nlohmann-json and zlib" ${PROJECT_IS_TOP_LEVEL})
option(TICKWISE_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
set(TICKWISE_HEADER_URL "" CACHE STRING "Where you publish tickwise-js.hpp, for `tickwise --emit link`")

find_package(Boost 1.74 CONFIG REQUIRED)

add_library(tickwise INTERFACE)
add_library(tickwise::tickwise ALIAS tickwise)
target_include_directories(tickwise INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(tickwise INTERFACE cxx_std_20)
target_link_libraries(tickwise INTERFACE Boost::headers)

include(cmake/order_test.cmake)

if(TICKWISE_INSTALL)
  include(cmake/install.cmake)
endif()

# The examples and the tests use the program.
if(NOT TICKWISE_PROGRAM)
  return()
elseif(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(tools)
  include(tools/analysis/emit/link.cmake)
  return()
endif()

option(BUILD_TESTING "Build the tests" ON)
option(TICKWISE_WERROR "Treat warnings as errors" OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow $<$<BOOL:${TICKWISE_WERROR}>:-Werror>)

if(BUILD_TESTING)
  enable_testing()
endif()
add_subdirectory(tools)
include(tools/analysis/emit/link.cmake)
add_subdirectory(examples)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
