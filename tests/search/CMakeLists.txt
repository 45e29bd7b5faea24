tickwise_add_test(search properties.cpp long_searches.cpp)
# The millisecond-by-millisecond search makes millions of runs.
set_source_files_properties(properties.cpp PROPERTIES COMPILE_OPTIONS -O1)
# It takes the longest, so it starts first.
set_tests_properties(search PROPERTIES COST 100)

# Without the sanitizers, so that the plain search can keep up.
add_executable(test-oracles ../main.cpp generated_programs.cpp traps.cpp connections.cpp ../time/clock.cpp)
target_link_libraries(test-oracles PRIVATE tickwise::tickwise Boost::unit_test_framework)
target_compile_options(test-oracles PRIVATE -O1)
set_target_properties(test-oracles PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_test(NAME search.oracles COMMAND test-oracles)
set_tests_properties(search.oracles PROPERTIES COST 90)

# These check the search's logic, which is the same on any compiler. The targets stay for clang-tidy.
if(TICKWISE_SECOND_COMPILER)
  set_target_properties(test-search test-oracles PROPERTIES EXCLUDE_FROM_ALL ON)
  set_tests_properties(search search.oracles PROPERTIES DISABLED ON)
endif()
