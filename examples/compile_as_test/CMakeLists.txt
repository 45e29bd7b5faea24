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

tickwise_add_example(at_run_time)
