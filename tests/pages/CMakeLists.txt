add_test(NAME pages-input COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/input.mjs $<TARGET_FILE:tickwise-cli>)
# The person and the server take their time by chance, so no order is the habitual one.
add_test(NAME pages-recorded COMMAND ${TICKWISE_NODE} ${PROJECT_SOURCE_DIR}/tests/conformance/check.mjs --sound-only
                                     $<TARGET_FILE:tickwise-cli> ${CMAKE_CURRENT_SOURCE_DIR}/programs)
