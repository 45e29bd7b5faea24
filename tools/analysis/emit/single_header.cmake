# Writes the library as one string literal, which takes a compiler a fraction of a second.
include(${CMAKE_CURRENT_LIST_DIR}/../../../cmake/single_headers.cmake)

# What the single header leaves out, so that a program of one text does not pay for it.
set(text "\n#include <tickwise/ts.hpp>")
expand_includes(ts.hpp)
compact(files)

file(WRITE "${OUTPUT}/single_header.cpp" "namespace tickwise::tools {
extern const char starter_opening[] = R\"single_header(${opening})single_header\";
extern const char starter_closing[] = R\"single_header(${closing})single_header\";
extern const char starter_files[] = R\"single_header(#if __INCLUDE_LEVEL__ != 0${files}#endif\n)single_header\";
}
")
