foreach(topic IN ITEMS connections events faults host_objects misuse printing)
  add_test(NAME library.${topic} COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${topic}.mjs $<TARGET_FILE:tickwise-cli>)
endforeach()

add_test(NAME library.programs COMMAND ${TICKWISE_NODE} ../conformance/check.mjs --sound-only $<TARGET_FILE:tickwise-cli> programs
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

add_library(test-faults-in-the-compiler OBJECT faults.cpp)
target_link_libraries(test-faults-in-the-compiler PRIVATE tickwise::tickwise)
