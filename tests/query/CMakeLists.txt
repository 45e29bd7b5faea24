tickwise_add_test(query queries.cpp failures.cpp views.cpp)
tickwise_add_test(query.metaprogramming results.cpp dispatch.cpp)

# Compiling them is the test.
add_library(test-query-static OBJECT javascript_text.cpp questions.cpp)
target_link_libraries(test-query-static PRIVATE tickwise::tickwise)
