tickwise_add_test(query queries.cpp)
