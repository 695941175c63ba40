pkg_check_modules(PIXMAN REQUIRED IMPORTED_TARGET pixman-1)

file(GLOB bench_sources CONFIGURE_DEPENDS *.c)
add_executable(longshore-bench ${bench_sources} ../tests/gl/recorder.c)
target_include_directories(longshore-bench PRIVATE ../tests)
target_link_libraries(longshore-bench PRIVATE longshore-desktop PkgConfig::PIXMAN PkgConfig::CJSON)
