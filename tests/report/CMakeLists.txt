tickwise_add_test(report boost_test.cpp)
