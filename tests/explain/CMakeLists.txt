function(add_explain_test topic)
  add_test(NAME explain.${topic} COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${topic}.mjs $<TARGET_FILE:tickwise-cli> ${ARGN})
endfunction()

add_explain_test(traces)
add_explain_test(partings)
add_explain_test(observed)

# The rest spend their time in real runtimes.
if(TICKWISE_SECOND_COMPILER)
  return()
endif()

# A busy machine adds stalls that a witness is not made to withstand.
add_explain_test(witness)
set_tests_properties(explain.witness PROPERTIES RUN_SERIAL ON)

find_program(TICKWISE_CHROMIUM NAMES chromium chromium-browser google-chrome)
add_explain_test(page ${TICKWISE_CHROMIUM})
set_tests_properties(explain.page PROPERTIES TIMEOUT 300 DISABLED $<NOT:$<BOOL:${TICKWISE_CHROMIUM}>>)
