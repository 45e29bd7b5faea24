# Writes the single header as one string literal, which takes a compiler a fraction of a second.
include(${CMAKE_CURRENT_LIST_DIR}/../../../cmake/single_headers.cmake)

file(READ "${OUTPUT}/tickwise-js.hpp" header)
file(WRITE "${OUTPUT}/single_header.cpp"
     "namespace tickwise::tools {\nextern const char single_header[] = R\"single_header(${header})single_header\";\n}\n")
