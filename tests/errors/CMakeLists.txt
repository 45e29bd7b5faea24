file(GLOB cases CONFIGURE_DEPENDS *.cpp)
get_target_property(boost_headers Boost::headers INTERFACE_INCLUDE_DIRECTORIES)
foreach(case IN LISTS cases)
  cmake_path(GET case STEM name)
  add_test(NAME error.${name} COMMAND ${TICKWISE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/check.mjs ${case} ${CMAKE_CXX_COMPILER}
                                      -I${PROJECT_SOURCE_DIR}/include -idirafter ${boost_headers})
endforeach()
