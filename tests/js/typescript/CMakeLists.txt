add_test(NAME js.typescript COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/check.mjs $<TARGET_FILE:tickwise-cli>)

# For against_node.mjs.
add_executable(strip-types EXCLUDE_FROM_ALL strip.cpp)
target_link_libraries(strip-types PRIVATE tickwise::tickwise)
