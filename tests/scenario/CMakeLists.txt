tickwise_add_test(scenario bodies.cpp state.cpp random_states.cpp)
