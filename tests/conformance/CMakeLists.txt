add_test(NAME conformance COMMAND ${TICKWISE_NODE} check.mjs $<TARGET_FILE:tickwise-cli> programs
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
