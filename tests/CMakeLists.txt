# Each AREA/test_NAME.c is a cmocka program. The other .c files of its folder, and those of
# support/, are its helpers. Programs with a main of their own live one folder deeper.

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test-support STATIC ${support_sources})
target_include_directories(test-support PUBLIC .)
target_compile_definitions(test-support PUBLIC
  LS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LS_BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(test-support PUBLIC longshore-desktop PkgConfig::CMOCKA PkgConfig::CJSON)

file(GLOB test_sources CONFIGURE_DEPENDS */test_*.c)
foreach(source ${test_sources})
  get_filename_component(name ${source} NAME_WE)
  get_filename_component(folder ${source} DIRECTORY)
  get_filename_component(area ${folder} NAME)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  if(helpers AND NOT TARGET ${area}-helpers)
    add_library(${area}-helpers STATIC ${helpers})
    target_link_libraries(${area}-helpers PUBLIC test-support)
  endif()

  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE $<TARGET_NAME_IF_EXISTS:${area}-helpers> test-support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_dependencies(${name} longshore)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS ${area} TIMEOUT 600
    ENVIRONMENT "LANG=C.UTF-8;LANGUAGE=en")
endforeach()

target_link_libraries(test_gl_painter PRIVATE raster-helpers)
# Mesa is unloaded without freeing what it holds.
set_tests_properties(test_gl_painter test_window_painter PROPERTIES
  ENVIRONMENT LSAN_OPTIONS=detect_leaks=0)

pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
target_link_libraries(test_letters PRIVATE PkgConfig::UTF8PROC)

if(NOT LONGSHORE_SANITIZE)
  add_test(NAME messages COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/text/messages.sh)
endif()

find_package(ZLIB REQUIRED)
target_link_libraries(test_user_images PRIVATE ZLIB::ZLIB)

add_dependencies(test_sim_search longshore-search)
target_link_libraries(test_library PRIVATE longshore-library)
foreach(version 1 2)
  add_executable(library-version-${version} library/frozen/version_${version}.c)
  target_link_libraries(library-version-${version} PRIVATE longshore-library)
  add_test(NAME library-version-${version} COMMAND library-version-${version})
endforeach()

target_link_libraries(server-helpers PUBLIC longshore-serving)
add_dependencies(server-helpers longshore-server)
target_link_libraries(fuzz-helpers PUBLIC longshore-serving)
add_executable(longshore-club-bench server/bench/main.c server/bench/fill.c server/bench/readers.c)
target_link_libraries(longshore-club-bench PRIVATE server-helpers)
add_executable(longshore-rooms-bench server/rooms_bench/main.c server/rooms_bench/crowd.c)
target_link_libraries(longshore-rooms-bench PRIVATE server-helpers)

target_include_directories(libretro-helpers SYSTEM PUBLIC ${LIBRETRO_INCLUDE_DIR})
target_link_libraries(libretro-helpers PUBLIC ${CMAKE_DL_LIBS})
add_dependencies(libretro-helpers longshore-libretro)

if(CMAKE_BUILD_TYPE STREQUAL "Fuzz")
  add_subdirectory(fuzz/engine)
endif()

# packaging/run.sh runs the examples. Compiling them here holds them to our warnings.
add_library(examples OBJECT ../examples/driver.c ../examples/orchard.c  ../examples/racer.c)
target_link_libraries(examples PRIVATE longshore-library PkgConfig::SDL2)
