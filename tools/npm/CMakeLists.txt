# The tickwise program as WebAssembly, for Node and for a browser. tools/npm/pack builds it with Emscripten.
cmake_minimum_required(VERSION 3.21)
project(tickwise-npm LANGUAGES CXX)

# Boost, CLI11 and nlohmann-json are only headers, so the system's own serve. Its C library must come last.
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE BOTH)
file(GLOB CMAKE_PREFIX_PATH /usr /usr/lib/*/cmake)
list(APPEND CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES /usr/include)
add_compile_options(-idirafter/usr/include -fwasm-exceptions)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

set(ZLIB_INCLUDE_DIR /usr/include)
set(ZLIB_LIBRARY ${CMAKE_CURRENT_SOURCE_DIR}/imports.cjs)
add_library(ZLIB::ZLIB INTERFACE IMPORTED)
target_link_options(ZLIB::ZLIB INTERFACE --js-library=${ZLIB_LIBRARY})

set(TICKWISE_PROGRAM ON)
add_subdirectory(../.. tickwise)

get_target_property(sources tickwise-cli SOURCES)
list(TRANSFORM sources REPLACE "^workers.cpp$" ${CMAKE_CURRENT_SOURCE_DIR}/one_thread.cpp)
set_target_properties(tickwise-cli PROPERTIES SOURCES "${sources}" SUFFIX .mjs)
target_link_options(tickwise-cli PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXPORTED_RUNTIME_METHODS=FS,ENV)

add_executable(browser $<TARGET_OBJECTS:tickwise-cli>)
target_link_libraries(browser PRIVATE tickwise-analysis tickwise-page)
target_link_options(browser PRIVATE -sENVIRONMENT=worker -sEXPORTED_RUNTIME_METHODS=FS)
set_target_properties(browser PROPERTIES SUFFIX .mjs)

# Above -O1 the link needs a newer wasm-opt than conda-forge's. It has the C library ready only with assertions.
foreach(target IN ITEMS tickwise-cli browser)
  target_link_options(${target} PRIVATE -O1 -fwasm-exceptions -sASSERTIONS -sSTACK_OVERFLOW_CHECK=0 -sEXIT_RUNTIME
                      -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
                      -Wl,--strip-debug)
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${ZLIB_LIBRARY})
endforeach()
