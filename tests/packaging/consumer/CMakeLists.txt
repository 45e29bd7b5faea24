# Someone else's project. WAY says how it gets tickwise.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

if(WAY STREQUAL "find_package")
  # [find_package]
  find_package(tickwise 0.1 REQUIRED)
  # [/find_package]
elseif(WAY STREQUAL "FetchContent")
  # [FetchContent]
  include(FetchContent)
  FetchContent_Declare(tickwise GIT_REPOSITORY ${TICKWISE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(tickwise)
  # [/FetchContent]
else()
  # [add_subdirectory]
  add_subdirectory(external/tickwise)
  # [/add_subdirectory]
endif()

add_executable(app app.cpp)
# [link]
target_link_libraries(app PRIVATE tickwise::tickwise)
# [/link]

enable_testing()
tickwise_add_order_test(greeting SOURCE greeting.js HOSTS node24 EXPECTED greeting.txt)
