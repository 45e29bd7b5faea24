# What `tickwise --emit link` needs.
if(NOT TICKWISE_HEADER_URL STREQUAL "" AND NOT TICKWISE_HEADER_URL MATCHES "^https?://[-A-Za-z0-9._~:/?@!&+,=%]*[A-Za-z0-9]$")
  message(FATAL_ERROR "TICKWISE_HEADER_URL is no http or https address of a file: ${TICKWISE_HEADER_URL}")
endif()
target_compile_definitions(tickwise-analysis PRIVATE TICKWISE_HEADER_URL="${TICKWISE_HEADER_URL}")

find_package(ZLIB REQUIRED)
target_link_libraries(tickwise-analysis PRIVATE ZLIB::ZLIB)
