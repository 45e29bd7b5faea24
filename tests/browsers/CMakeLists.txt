# It spends its time in a real browser. tests/npm/run repeats it in Firefox.
if(TICKWISE_SECOND_COMPILER)
  return()
endif()

find_program(TICKWISE_CHROMIUM chromium)
add_test(NAME page COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run page $<TARGET_FILE:tickwise-cli> chromium)
set_tests_properties(page PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77 DISABLED $<NOT:$<BOOL:${TICKWISE_CHROMIUM}>>)
