tickwise_add_test(search properties.cpp long_searches.cpp)
# The millisecond-by-millisecond search makes millions of runs.
set_source_files_properties(properties.cpp PROPERTIES COMPILE_OPTIONS -O1)
# It takes the longest, so it starts first.
set_tests_properties(search PROPERTIES COST 100)

# Without the sanitizers, so that the plain search can keep up.
add_executable(test-generated-programs generated_programs.cpp)
target_link_libraries(test-generated-programs PRIVATE tickwise::tickwise)
target_compile_options(test-generated-programs PRIVATE -O1)
add_test(NAME search.generated COMMAND test-generated-programs 1500)
set_tests_properties(search.generated PROPERTIES COST 90)
