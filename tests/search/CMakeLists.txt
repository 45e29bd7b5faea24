tickwise_add_test(search properties.cpp long_searches.cpp)
# The millisecond-by-millisecond search makes millions of runs.
set_source_files_properties(properties.cpp PROPERTIES COMPILE_OPTIONS -O1)
# It takes the longest, so it starts first.
set_tests_properties(search PROPERTIES COST 100)
