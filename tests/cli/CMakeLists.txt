foreach(topic IN ITEMS answers expectations input limits assumptions)
  add_test(NAME cli.${topic} COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${topic}.mjs $<TARGET_FILE:tickwise-cli>)
endforeach()
