# The page is one file: its style, and its modules as one, take the place of the elements that link to them.
set(modules run.mjs drawing.mjs pane.mjs player.mjs)
foreach(part IN ITEMS page.html page.css ${modules})
  file(READ ../page/${part} ${part})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../page/${part})
endforeach()
set(script "")
foreach(module IN LISTS modules)
  string(REGEX REPLACE "\nimport [^\n]*" "" contents "${${module}}")
  string(APPEND script "${contents}")
endforeach()
string(REPLACE [[<link rel="stylesheet" href="page.css">]] "<style>\n${page.css}</style>" page "${page.html}")
string(REPLACE [[ src="player.mjs">]] ">\n${script}" page "${page}")

string(REGEX MATCH "^(.*)\\{\"the answer\": \"goes here\"\\}(.*)$" page "${page}")
string(HEX "${CMAKE_MATCH_1}" before_data)
string(HEX "${CMAKE_MATCH_2}" after_data)
string(REGEX REPLACE "(..)" "0x\\1," before_data "${before_data}")
string(REGEX REPLACE "(..)" "0x\\1," after_data "${after_data}")
configure_file(page.cpp.in page.cpp @ONLY)

add_library(tickwise-explain STATIC causes.cpp commands.cpp explanation.cpp observed.cpp questions.cpp rules.cpp
                                    table.cpp witness.cpp witness_text.cpp ${CMAKE_CURRENT_BINARY_DIR}/page.cpp)
target_link_libraries(tickwise-explain PUBLIC tickwise-engine)
# All the time goes into the engine, so these need no optimising.
target_compile_options(tickwise-explain PRIVATE -O0)
set_target_properties(tickwise-explain PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/page.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
