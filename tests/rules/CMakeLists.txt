tickwise_add_test(rules rule.cpp timers.cpp drains.cpp promises.cpp node_phases.cpp node_process.cpp browser.cpp)

if(TICKWISE_SECOND_COMPILER)
  return()
endif()

# The same scenarios as JavaScript on the installed Node. Alone, because a busy machine stalls past the budget.
set(scenarios ${CMAKE_CURRENT_BINARY_DIR}/scenarios)
set_tests_properties(rules PROPERTIES ENVIRONMENT TICKWISE_SCENARIOS=${scenarios} FIXTURES_SETUP scenarios)
add_test(NAME rules.on-node COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/on_node.mjs ${scenarios})
set_tests_properties(rules.on-node PROPERTIES FIXTURES_REQUIRED scenarios RUN_SERIAL ON)
