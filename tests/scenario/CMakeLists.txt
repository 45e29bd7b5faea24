tickwise_add_test(scenario bodies.cpp state.cpp)
