pkg_check_modules(PIXMAN REQUIRED IMPORTED_TARGET pixman-1)

file(GLOB bench_sources CONFIGURE_DEPENDS *.c)
add_executable(longshore-bench ${bench_sources} ../tests/gl/recorder.c)
target_include_directories(longshore-bench PRIVATE ../tests)
target_link_libraries(longshore-bench PRIVATE longshore-desktop PkgConfig::PIXMAN PkgConfig::CJSON
  ${CMAKE_DL_LIBS})

# For `make bench AGAINST=CHECKOUT`: its painter. That is given today's images, so it is told their
# layout first.
if(LONGSHORE_AGAINST)
  file(GLOB their_sources ${LONGSHORE_AGAINST}/src/raster/*.c)
  add_library(other-painter MODULE EXCLUDE_FROM_ALL ${their_sources}
    ${LONGSHORE_AGAINST}/src/base/jobs.c)
  set_target_properties(other-painter PROPERTIES PREFIX "" C_VISIBILITY_PRESET default)
  target_include_directories(other-painter BEFORE PRIVATE ${LONGSHORE_AGAINST}/src)
  target_compile_options(other-painter PRIVATE -fno-semantic-interposition
    "SHELL:-include \"${PROJECT_SOURCE_DIR}/src/raster/levels.h\"")
  target_link_options(other-painter PRIVATE -Wl,-Bsymbolic)
endif()
