# liblongshore: the shared library behind include/longshore/longshore.h.

file(GLOB library_sources CONFIGURE_DEPENDS front/library/*.c)
set(library_exports ${PROJECT_SOURCE_DIR}/front/library/exports.map)
add_library(longshore-library SHARED ${library_sources})
target_include_directories(longshore-library INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(longshore-library PRIVATE longshore-files)
target_link_options(longshore-library PRIVATE LINKER:--version-script=${library_exports})
set_target_properties(longshore-library PROPERTIES
  OUTPUT_NAME longshore EXPORT_NAME longshore VERSION ${PROJECT_VERSION} SOVERSION 1
  LINK_DEPENDS ${library_exports})
