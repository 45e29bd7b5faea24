tickwise_add_example(tutorial)

if(BUILD_TESTING)
  # [test]
  tickwise_add_order_test(save_is_safe SOURCE save.js HOSTS node24 browser NO_FAILURE)
  # [/test]
endif()
