foreach(topic IN ITEMS events faults host_objects printing)
  add_test(NAME library.${topic} COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${topic}.mjs $<TARGET_FILE:tickwise-cli>)
endforeach()
