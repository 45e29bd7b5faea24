tickwise_add_test(report boost_test_forms.cpp)
