foreach(topic IN ITEMS traces partings observed witness)
  add_test(NAME explain.${topic} COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${topic}.mjs $<TARGET_FILE:tickwise-cli>)
endforeach()

find_program(TICKWISE_CHROMIUM NAMES chromium chromium-browser google-chrome)
add_test(NAME explain.page COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/page.mjs $<TARGET_FILE:tickwise-cli> ${TICKWISE_CHROMIUM})
set_tests_properties(explain.page PROPERTIES TIMEOUT 300)
if(NOT TICKWISE_CHROMIUM)
  set_tests_properties(explain.page PROPERTIES DISABLED ON)
endif()

# A busy machine adds stalls that a witness is not made to withstand.
set_tests_properties(explain.witness PROPERTIES RUN_SERIAL ON)
