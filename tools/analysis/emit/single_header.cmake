# Writes the library as one string literal, which takes a compiler a fraction of a second.
include(${CMAKE_CURRENT_LIST_DIR}/../../../cmake/single_headers.cmake)

file(WRITE "${OUTPUT}/single_header.cpp" "namespace tickwise::tools {
extern const char starter_opening[] = R\"single_header(${opening})single_header\";
extern const char starter_closing[] = R\"single_header(${closing})single_header\";
}
")
