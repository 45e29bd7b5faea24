# The page is one file: its style and scripts take the place of the elements that link to them.
set(folder ${CMAKE_CURRENT_SOURCE_DIR}/../page)
file(READ ${folder}/page.html page)
string(REGEX MATCHALL "<script src=\"[a-z]+\\.js\"></script>|<link rel=\"stylesheet\" href=\"[a-z]+\\.css\">" links "${page}")
set(parts ${folder}/page.html)
foreach(link IN LISTS links)
  string(REGEX MATCH "[a-z]+\\.(js|css)" name "${link}")
  file(READ ${folder}/${name} contents)
  list(APPEND parts ${folder}/${name})
  if(name MATCHES "js$")
    string(REPLACE "${link}" "<script>\n${contents}</script>" page "${page}")
  else()
    string(REPLACE "${link}" "<style>\n${contents}</style>" page "${page}")
  endif()
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parts})

string(REGEX MATCH "^(.*)\\{\"the answer\": \"goes here\"\\}(.*)$" page "${page}")
string(HEX "${CMAKE_MATCH_1}" before_data)
string(HEX "${CMAKE_MATCH_2}" after_data)
string(REGEX REPLACE "(..)" "0x\\1," before_data "${before_data}")
string(REGEX REPLACE "(..)" "0x\\1," after_data "${after_data}")
configure_file(page.cpp.in page.cpp @ONLY)

add_library(tickwise-explain STATIC causes.cpp commands.cpp explanation.cpp observed.cpp rules.cpp table.cpp
                                    witness.cpp witness_text.cpp ${CMAKE_CURRENT_BINARY_DIR}/page.cpp)
target_link_libraries(tickwise-explain PUBLIC tickwise-engine)
# All the time goes into the engine, so these need no optimising.
target_compile_options(tickwise-explain PRIVATE -O0)
