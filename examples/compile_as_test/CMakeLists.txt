if(NOT BUILD_TESTING)
  return()
endif()

# [one order]
tickwise_add_order_test(greeting SOURCE greeting.js HOSTS node24 browser EXPECTED greeting.txt)
# [/one order]

# [race]
tickwise_add_order_test(save SOURCE save.js HOSTS node24
                        EXPECTED save-closed.txt UNCAUGHT Error save-written.txt)
# [/race]

find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)
tickwise_add_example(at_run_time)
target_link_libraries(example-at_run_time PRIVATE Boost::unit_test_framework)
