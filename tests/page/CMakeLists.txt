# It spends its time in a real browser.
if(TICKWISE_SECOND_COMPILER)
  return()
endif()

find_program(TICKWISE_CHROMIUM NAMES chromium chromium-browser google-chrome)
add_test(NAME page COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/page.mjs $<TARGET_FILE:tickwise-cli> ${TICKWISE_CHROMIUM})
set_tests_properties(page PROPERTIES TIMEOUT 300 DISABLED $<NOT:$<BOOL:${TICKWISE_CHROMIUM}>>)
