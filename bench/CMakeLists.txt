pkg_check_modules(PIXMAN REQUIRED IMPORTED_TARGET pixman-1)

file(GLOB bench_sources CONFIGURE_DEPENDS *.c)
add_executable(longshore-bench ${bench_sources})
target_link_libraries(longshore-bench PRIVATE longshore-desktop PkgConfig::PIXMAN PkgConfig::CJSON)
