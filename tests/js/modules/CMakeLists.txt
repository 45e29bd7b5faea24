add_test(NAME js.modules COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/check.mjs $<TARGET_FILE:tickwise-cli>)
add_test(NAME js.modules.reports COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/reports.mjs $<TARGET_FILE:tickwise-cli>)

# These pass by compiling.
add_library(test-js-files-in-the-compiler OBJECT in_the_compiler.cpp)
target_link_libraries(test-js-files-in-the-compiler PRIVATE tickwise::tickwise)
