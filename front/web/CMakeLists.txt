# The WebAssembly programs. cmake/web.cmake configures and builds this.

cmake_minimum_required(VERSION 3.20)
project(LongshoreWeb VERSION ${LONGSHORE_VERSION} LANGUAGES C)

set(root ${PROJECT_SOURCE_DIR}/../..)
include(${root}/cmake/compiler.cmake)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
set(CMAKE_EXECUTABLE_SUFFIX .wasm)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS ${root}/src/*.c)
list(FILTER core_sources EXCLUDE REGEX "/src/raster/[^/]+$")
add_library(core OBJECT ${core_sources})
target_include_directories(core PUBLIC ${root}/src ${root}/include ${root}/front)
target_include_directories(core SYSTEM PUBLIC ${STB_INCLUDE_DIR} ${JSMN_INCLUDE_DIR})

# Every player downloads the code, so what is not in a frame's inner loops is made small.
set(small_sources ${core_sources})
list(FILTER small_sources EXCLUDE REGEX "/src/(art|audio|base|coach|course|scene|sim|theme)/[a-z_/0-9]+\\.c$")
set_source_files_properties(${small_sources} PROPERTIES COMPILE_OPTIONS -Oz)

# Workers run this, and nothing else.
file(GLOB raster_sources CONFIGURE_DEPENDS ${root}/src/raster/*.c)
add_library(raster OBJECT ${raster_sources})
target_include_directories(raster PRIVATE ${root}/src)
target_compile_options(raster PRIVATE -matomics)

# A reactor has no main: the page calls the functions of exports.h.
file(GLOB host_sources CONFIGURE_DEPENDS *.c ${root}/front/gl/*.c)
list(FILTER host_sources EXCLUDE REGEX "/verify\\.c$")
add_executable(longshore ${host_sources} ${root}/front/host/pacing.c)
target_link_libraries(longshore PRIVATE core raster)
target_link_options(longshore PRIVATE -mexec-model=reactor -Wl,--export-dynamic)

# The linker would refuse to share the memory of a C library that was built for one thread.
target_link_options(longshore PRIVATE
  -Wl,--import-memory,--shared-memory,--max-memory=4294967296,--no-check-features
  -Wl,--export=__stack_pointer)

add_executable(longshore-verify verify.c)
target_link_libraries(longshore-verify PRIVATE core raster)
set_target_properties(longshore-verify PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${LONGSHORE_OUTPUT})

# For `make bench-web AGAINST=CHECKOUT`: the same scenes, with this painter and with that one. An
# older one may lack functions that these scenes never call.
if(LONGSHORE_AGAINST)
  file(GLOB their_sources ${LONGSHORE_AGAINST}/src/raster/*.c)
  set_source_files_properties(${their_sources} PROPERTIES
    INCLUDE_DIRECTORIES ${LONGSHORE_AGAINST}/src)
  set(scene_sources ${root}/bench/web/scenes.c ${root}/bench/studio.c ${root}/bench/support.c)
  add_executable(painter-ours EXCLUDE_FROM_ALL ${scene_sources} $<TARGET_OBJECTS:raster>)
  add_executable(painter-theirs EXCLUDE_FROM_ALL ${scene_sources} ${their_sources})
  foreach(painter painter-ours painter-theirs)
    target_link_libraries(${painter} PRIVATE core)
    target_link_options(${painter} PRIVATE -mexec-model=reactor -Wl,--export-dynamic
      -Wl,--unresolved-symbols=ignore-all)
  endforeach()
endif()
