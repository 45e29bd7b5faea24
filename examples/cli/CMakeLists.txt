find_package(CLI11 2 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

# The one translation unit that compiles the JavaScript engine for run time.
add_library(tickwise-engine STATIC engine.cpp)
target_include_directories(tickwise-engine PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tickwise-engine PUBLIC tickwise::tickwise)

add_subdirectory(emit)
add_subdirectory(explain)

add_executable(tickwise-cli main.cpp input.cpp json.cpp options.cpp)
set_target_properties(tickwise-cli PROPERTIES OUTPUT_NAME tickwise UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(tickwise-cli PRIVATE TICKWISE_VERSION="${PROJECT_VERSION}")
target_link_libraries(tickwise-cli PRIVATE tickwise-emit tickwise-explain tickwise-engine CLI11::CLI11 nlohmann_json::nlohmann_json)

if(TICKWISE_INSTALL)
  install(TARGETS tickwise-cli)
endif()
