function(add_analysis_test topic)
  add_test(NAME analysis.${topic} COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${topic}.mjs $<TARGET_FILE:tickwise-cli>)
endfunction()

add_analysis_test(traces)
add_analysis_test(partings)
add_analysis_test(observed)
add_analysis_test(races)

# The last one spends its time in real runtimes.
if(TICKWISE_SECOND_COMPILER)
  return()
endif()

# A busy machine adds stalls that a witness is not made to withstand.
add_analysis_test(witness)
set_tests_properties(analysis.witness PROPERTIES RUN_SERIAL ON)
