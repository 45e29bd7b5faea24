tickwise_add_test(metaprograms results.cpp dispatch.cpp assertions.cpp)
