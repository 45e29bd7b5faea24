add_executable(tickwise-cli check.cpp commands.cpp expectations.cpp junit.cpp main.cpp options.cpp workers.cpp)
set_target_properties(tickwise-cli PROPERTIES OUTPUT_NAME tickwise UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(tickwise-cli PRIVATE TICKWISE_VERSION="${PROJECT_VERSION}")
target_link_libraries(tickwise-cli PRIVATE tickwise-analysis tickwise-page CLI11::CLI11 Threads::Threads)

if(TICKWISE_INSTALL)
  install(TARGETS tickwise-cli)
endif()
