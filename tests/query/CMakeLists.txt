tickwise_add_test(query queries.cpp failures.cpp views.cpp)
tickwise_add_test(query.metaprogramming results.cpp dispatch.cpp)

# Compiling them is the test.
add_library(test-query-static OBJECT javascript_text.cpp questions.cpp)
target_link_libraries(test-query-static PRIVATE tickwise::tickwise)

file(GLOB reach CONFIGURE_DEPENDS reach/*.cpp)
add_library(test-query-reach OBJECT ${reach})
target_link_libraries(test-query-reach PRIVATE tickwise::tickwise)
