set(CMAKE_INSTALL_MESSAGE NEVER)
find_package(Python 3.12 REQUIRED COMPONENTS Interpreter)
install(CODE "
  execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
    [[${Python_EXECUTABLE}]] -B [[${CMAKE_CURRENT_SOURCE_DIR}/bundle.py]] [[$ENV{CONDA_PREFIX}]]
    \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\" [[$<TARGET_FILE:retinacast>]] [[$<TARGET_FILE:retinacast-cli>]])")

install(FILES retinacast.desktop DESTINATION share/applications)
install(FILES local.retinacast.Retinacast.metainfo.xml DESTINATION share/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/retinacast.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE copyright DESTINATION share/doc/retinacast)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME retinacast)
set(CPACK_PACKAGE_FILE_NAME retinacast-${PROJECT_VERSION}-linux-x86_64)
set(CPACK_PACKAGE_CONTACT "The Retinacast project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "measures and forecasts retinal atrophy in Stargardt disease")
set(CPACK_PACKAGE_DESCRIPTION "\
Retinacast opens OCT volumes and autofluorescence pictures, finds the retina's
layers, measures atrophy, follows it over the years and writes PDF reports.
It has a window and a command line.

It is research software, not a cleared medical device.")
set(CPACK_THREADS 0) # all cores
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_ARCHIVE_UID 0)
set(CPACK_ARCHIVE_GID 0)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE amd64)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_COMPRESSION_LEVEL 9)
# The window needs an OpenGL driver, and the table of dead keys.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.34), libglx-mesa0 | libglx-vendor, libx11-data")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk")
include(CPack)
