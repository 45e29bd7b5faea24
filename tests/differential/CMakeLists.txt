add_test(NAME differential.regressions COMMAND ${TICKWISE_NODE} ../conformance/check.mjs --sound-only $<TARGET_FILE:tickwise-cli> regressions
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

# The rest test the model against real runtimes.
if(TICKWISE_SECOND_COMPILER)
  return()
endif()

set(run ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/run.mjs)

add_test(NAME differential.node COMMAND ${run} --programs 50 $<TARGET_FILE:tickwise-cli> ${TICKWISE_NODE})

foreach(topic IN ITEMS files streams sockets http agents fetch)
  add_test(NAME differential.${topic} COMMAND ${run} --topic ${topic} --programs 20 --runs 1 $<TARGET_FILE:tickwise-cli> ${TICKWISE_NODE})
endforeach()

add_test(NAME differential.members COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/members/run.mjs --subject params --subject pairs
         --subject signal $<TARGET_FILE:tickwise-cli> ${TICKWISE_NODE})

find_program(TICKWISE_CHROMIUM NAMES chromium chromium-browser)
if(TICKWISE_CHROMIUM)
  add_test(NAME differential.chromium COMMAND ${run} --programs 25 $<TARGET_FILE:tickwise-cli> ${TICKWISE_CHROMIUM})
else()
  add_test(NAME differential.chromium COMMAND ${CMAKE_COMMAND} -E echo "Chromium is not installed")
  set_tests_properties(differential.chromium PROPERTIES SKIP_REGULAR_EXPRESSION "not installed")
endif()

add_test(NAME differential.harness COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/harness_test.mjs $<TARGET_FILE:tickwise-cli>)
