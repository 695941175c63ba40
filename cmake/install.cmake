# What `make install` puts under the prefix, and the .deb and tarball that hold the same.
# Nothing installed names the prefix, so the tree works wherever it is moved.

set(CMAKE_INSTALL_LIBDIR lib CACHE STRING "Where libraries go, under the prefix")
set(CMAKE_INSTALL_DOCDIR share/doc/longshore CACHE STRING "Where the manual goes, under the prefix")
set(LONGSHORE_MAINTAINER "The Longshore contributors <nobody@longshore.invalid>"
  CACHE STRING "Who answers for the .deb, as NAME <ADDRESS>")
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(staging ${PROJECT_BINARY_DIR}/packaging)
set(share ${CMAKE_INSTALL_DATADIR})

function(install_compressed template destination)
  get_filename_component(name ${template} NAME_WLE)
  configure_file(${template} ${staging}/${name} @ONLY)
  execute_process(COMMAND gzip -9nf ${staging}/${name} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${staging}/${name}.gz DESTINATION ${destination} ${ARGN})
endfunction()

install(TARGETS longshore)
install_compressed(packaging/longshore.6.in ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES packaging/longshore.bash DESTINATION ${share}/bash-completion/completions
  RENAME longshore)
install(FILES packaging/longshore.desktop DESTINATION ${share}/applications)
install(FILES packaging/longshore.metainfo.xml DESTINATION ${share}/metainfo
  RENAME local.longshore.Longshore.metainfo.xml)
install(FILES data/sprites/ui/icon.svg DESTINATION ${share}/icons/hicolor/scalable/apps
  RENAME longshore.svg)

install(TARGETS longshore-library EXPORT longshore INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/longshore TYPE INCLUDE)
install(EXPORT longshore NAMESPACE Longshore:: FILE LongshoreConfig.cmake
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Longshore)
write_basic_package_version_file(${staging}/LongshoreConfigVersion.cmake
  COMPATIBILITY SameMajorVersion)
install(FILES ${staging}/LongshoreConfigVersion.cmake
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Longshore)
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})
configure_file(packaging/longshore.pc.in ${staging}/longshore.pc @ONLY)
install(FILES ${staging}/longshore.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(DIRECTORY docs/ examples TYPE DOC)
install_compressed(packaging/changelog.in ${CMAKE_INSTALL_DOCDIR})

# Debian's policy wants one file that names the holder and the licence of all that is in the package.
file(READ LICENSE licence)
set(font_notice /usr/share/doc/fonts-kaushanscript/copyright)
if(EXISTS ${font_notice})
  file(READ ${font_notice} open_font_licence)
  string(REGEX MATCH " Copyright \\(c\\).*OTHER DEALINGS IN THE FONT SOFTWARE\\." open_font_licence
    "${open_font_licence}")
  string(REGEX REPLACE "\n \\." "\n" open_font_licence "${open_font_licence}")
endif()
configure_file(packaging/copyright.in ${staging}/copyright @ONLY)
install(FILES ${staging}/copyright TYPE DOC)

# The notices of what is compiled in come from Debian's packages of it, which other systems lack.
set(notices ${CMAKE_INSTALL_DOCDIR}/notices)
foreach(package fonts-roboto-unhinted fonts-kaushanscript fonts-noto-cjk libstb-dev libjsmn-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${notices} RENAME ${package}
    OPTIONAL)
endforeach()
install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION ${notices} OPTIONAL)

set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME longshore)
set(CPACK_PACKAGE_FILE_NAME longshore-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT ${LONGSHORE_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arcade racing game in pseudo-3D, and its engine")
set(CPACK_PACKAGE_DESCRIPTION
  "A road trip against the clock, and a career over sixty tracks, for one to four
players. Draw a road in its workshop, or race friends in a club. The engine is
included as a C library, with its header and examples.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# A package in "games" would have to use /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
# No library's list shows these: the roots that vouch for a club, and the GL that SDL looks for.
set(CPACK_DEBIAN_PACKAGE_DEPENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libegl1, libgles2")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
