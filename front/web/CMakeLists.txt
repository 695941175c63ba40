# The two WebAssembly programs. cmake/web.cmake configures and builds this.

cmake_minimum_required(VERSION 3.20)
project(LongshoreWeb VERSION ${LONGSHORE_VERSION} LANGUAGES C)

set(root ${PROJECT_SOURCE_DIR}/../..)
include(${root}/cmake/compiler.cmake)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
set(CMAKE_EXECUTABLE_SUFFIX .wasm)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS ${root}/src/*.c)
add_library(core OBJECT ${core_sources})
target_include_directories(core PUBLIC ${root}/src ${root}/include ${root}/front)
target_include_directories(core SYSTEM PUBLIC ${STB_INCLUDE_DIR} ${JSMN_INCLUDE_DIR})

# Every player downloads the code, so what is not in a frame's inner loops is made small.
set(small_sources ${core_sources})
list(FILTER small_sources EXCLUDE REGEX "/src/(art|audio|base|coach|course|raster|scene|sim|theme)/[a-z_/0-9]+\\.c$")
set_source_files_properties(${small_sources} PROPERTIES COMPILE_OPTIONS -Oz)

# A reactor has no main: the page calls the functions of exports.h.
file(GLOB host_sources CONFIGURE_DEPENDS *.c ${root}/front/gl/*.c)
list(FILTER host_sources EXCLUDE REGEX "/verify\\.c$")
add_executable(longshore ${host_sources} ${root}/front/host/pacing.c)
target_link_libraries(longshore PRIVATE core)
target_link_options(longshore PRIVATE -mexec-model=reactor -Wl,--export-dynamic)

add_executable(longshore-verify verify.c)
target_link_libraries(longshore-verify PRIVATE core)
set_target_properties(longshore-verify PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${LONGSHORE_OUTPUT})
