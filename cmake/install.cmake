include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/tickwise)

install(DIRECTORY include/tickwise TYPE INCLUDE)
install(TARGETS tickwise EXPORT tickwise INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT tickwise NAMESPACE tickwise:: FILE tickwise-targets.cmake DESTINATION ${package_folder})

# Before 1.0, a minor version may break its users.
write_basic_package_version_file(tickwise-config-version.cmake COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES cmake/tickwise-config.cmake ${PROJECT_BINARY_DIR}/tickwise-config-version.cmake
              cmake/order_test.cmake cmake/write_order_test.cmake cmake/imported_files.cmake
        DESTINATION ${package_folder})

# The single headers are written in place, so that installing the library alone needs no build step.
install(CODE "set(folder [[${CMAKE_INSTALL_DATADIR}/tickwise]])")
install(CODE [[
  cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
  set(OUTPUT "$ENV{DESTDIR}${folder}")
  foreach(name IN ITEMS tickwise.hpp tickwise-js.hpp starter.cpp starter-js.cpp)
    list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${folder}/${name}")
  endforeach()
]])
install(SCRIPT cmake/single_headers.cmake)
