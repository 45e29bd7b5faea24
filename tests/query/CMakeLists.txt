tickwise_add_test(query queries.cpp failures.cpp views.cpp)
tickwise_add_test(query.metaprogramming results.cpp dispatch.cpp)

# Compiling it is the test.
add_library(test-query-javascript OBJECT javascript_text.cpp)
target_link_libraries(test-query-javascript PRIVATE tickwise::tickwise)
