# cmake [-DOUTPUT=FOLDER] -P cmake/single_headers.cmake
#
# Writes the library as two single headers, and a starter file for each, into FOLDER (build/single).
# C++ text is full of semicolons and brackets, so it is always quoted here and never becomes a list.
cmake_minimum_required(VERSION 3.21)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
if(NOT DEFINED OUTPUT)
  set(OUTPUT ${root}/build/single)
endif()

function(append_part part)
  if(part MATCHES "[^\n]")
    set(expanded "${expanded}\n\n// ---- ${source}\n${part}" PARENT_SCOPE)
  endif()
endfunction()

# Replaces each of the library's #include lines in `text` by that header, or by nothing if it is in `included`.
function(expand_includes source)
  string(REGEX MATCHALL "\n#include <tickwise/[^>]+>" directives "${text}")
  set(rest "${text}")
  set(expanded "")
  foreach(directive IN LISTS directives)
    string(FIND "${rest}" "${directive}" start)
    string(LENGTH "${directive}" length)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${rest}" 0 ${start} before)
    string(SUBSTRING "${rest}" ${end} -1 rest)
    append_part("${before}")

    string(REGEX REPLACE ".*<(.*)>" "\\1" header "${directive}")
    if(NOT header IN_LIST included)
      list(APPEND included ${header})
      file(READ "${root}/include/${header}" text)
      string(REPLACE "#pragma once\n" "\n" text "${text}")
      expand_includes(${header})
      string(APPEND expanded "${text}")
    endif()
  endforeach()
  append_part("${rest}")
  set(text "${expanded}" PARENT_SCOPE)
  set(included ${included} PARENT_SCOPE)
endfunction()

# `text` without its comments, its indentation and its blank lines. Where a string of the library's goes on in the
# next line, this one ends in a backslash, and that one starts with no space.
function(compact result)
  string(REGEX REPLACE "\n +" "\n" text "${text}")
  string(REGEX REPLACE "\n//[^\n]*" "" text "${text}")
  string(REGEX REPLACE "  +//[^\"\\\n]*\n" "\n" text "${text}")
  string(REGEX REPLACE " /\\*[a-z_]+\\*/([,)])" "\\1" text "${text}")
  string(REGEX REPLACE "\n\n+" "\n" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# A starter is the example, with `opening` in place of its #include lines, and then `closing`. The tickwise program
# puts the same two around what it emits.
set(opening "#if __INCLUDE_LEVEL__ == 0  // Compile with -std=c++20 and Boost.
#include __FILE_NAME__      // That is tickwise, from the end of this file.
")

function(write_single_header name starter)
  list(TRANSFORM ARGN REPLACE ".+" "\n#include <tickwise/\\0>" OUTPUT_VARIABLE directives)
  list(JOIN directives "" text)
  set(included "")
  expand_includes(${name})
  string(REGEX REPLACE "\n\n\n+" "\n\n" text "${text}")

  # A guard macro would leak, and a bare `#pragma once` draws a warning once the text is pasted.
  set(header "// tickwise as one header, written by cmake/single_headers.cmake. It needs C++20 and Boost.\n")
  string(APPEND header "#if __INCLUDE_LEVEL__\n#pragma once\n#endif${text}")
  file(WRITE "${OUTPUT}/${name}" "${header}")

  file(READ "${root}/examples/compiler_explorer/${starter}" example)
  compact(library)
  set(closing "\n#else  // The rest is tickwise.${library}#endif\n")
  set(closing "${closing}" PARENT_SCOPE)
  set(included ${included} PARENT_SCOPE)
  string(REGEX REPLACE "(#include <tickwise/[^\n]*|// \\[[^\n]*)\n" "" example "${example}")
  file(WRITE "${OUTPUT}/${starter}" "${opening}${example}${closing}")
endfunction()

write_single_header(tickwise.hpp starter.cpp tickwise.hpp report/print.hpp)
write_single_header(tickwise-js.hpp starter-js.cpp js_text.hpp report/print.hpp)
message(STATUS "Wrote the single headers and their starters to ${OUTPUT}")
