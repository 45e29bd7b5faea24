find_package(nlohmann_json 3 REQUIRED)

tickwise_add_test(js answers.cpp hostile_test.cpp library_test.cpp number/number_test.cpp programs_test.cpp refusals_test.cpp silence_test.cpp unknowns_test.cpp)
target_sources(test-js PRIVATE names/names_test.cpp heap/barrier_test.cpp heap/collector_test.cpp heap/fingerprint_test.cpp heap/work_test.cpp)
target_link_libraries(test-js PRIVATE nlohmann_json::nlohmann_json)
set_tests_properties(js PROPERTIES WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

add_test(NAME js.programs COMMAND ${TICKWISE_NODE} ../conformance/check.mjs $<TARGET_FILE:tickwise-cli> programs
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

# These pass by compiling: two programs of each folder of the corpus, and some of the language.
set(sample programs/language/classes.js programs/language/control-flow.js programs/language/module-awaits.mjs)
file(GLOB folders CONFIGURE_DEPENDS ../conformance/programs/*)
# Most file races take more steps than the compiler is allowed.
list(FILTER folders EXCLUDE REGEX /files$)
list(APPEND sample ../conformance/programs/files/promises-write-empty.js)
foreach(folder IN LISTS folders)
  file(GLOB programs ${folder}/*js)
  list(GET programs 0 -1 chosen)
  list(APPEND sample ${chosen})
endforeach()
set(generated ${CMAKE_CURRENT_BINARY_DIR}/sample.cpp)
add_custom_command(OUTPUT ${generated} COMMAND ${TICKWISE_NODE} assertions.mjs ${generated} ${sample}
                   DEPENDS assertions.mjs ${sample} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
add_library(test-js-in-the-compiler OBJECT ${generated} in_the_compiler.cpp)
target_link_libraries(test-js-in-the-compiler PRIVATE tickwise::tickwise)

add_subdirectory(modules)
add_subdirectory(typescript)
