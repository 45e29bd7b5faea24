find_package(CLI11 2 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(Threads REQUIRED)

# What every part of the tools compiles with.
add_library(tickwise-tools INTERFACE)
target_include_directories(tickwise-tools INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tickwise-tools INTERFACE tickwise::tickwise)

add_subdirectory(analysis)
add_subdirectory(page)
add_subdirectory(cli)
