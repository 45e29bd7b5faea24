tickwise_add_test(trace trace_test.cpp views.cpp)
