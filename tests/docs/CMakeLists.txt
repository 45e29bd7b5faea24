add_test(NAME docs COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/sync.mjs)

if(NOT TICKWISE_SECOND_COMPILER)
  list(GET Boost_INCLUDE_DIRS 0 boost_folder)
  foreach(script IN ITEMS snippets rule_proofs)
    add_test(NAME docs.${script} COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${script}.mjs)
    set_tests_properties(docs.${script} PROPERTIES ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};BOOST_INCLUDE_DIR=${boost_folder}")
  endforeach()
endif()
