tickwise_add_test(support support.cpp)
