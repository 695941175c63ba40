cmake_minimum_required(VERSION 3.20)
project(Longshore VERSION 1.1.0 LANGUAGES C)

option(LONGSHORE_STRICT "Treat compiler warnings as errors" OFF)
option(LONGSHORE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(LONGSHORE_DEVELOPMENT "Build the tests, the benchmark and the gallery" ON)
option(LONGSHORE_LIBRETRO "Build the libretro core, even without the tests" OFF)
option(LONGSHORE_SERVER "Build the club's server, even without the tests" OFF)
set(LONGSHORE_CONTENT "" CACHE FILEPATH "A content.pack from another build, to save baking the art")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/compiler.cmake)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.0.20)
pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(VORBIS REQUIRED IMPORTED_TARGET vorbisfile vorbis ogg)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)

# jsmn is one header among the system's, which a cross-compiler must not see. So it is copied out.
find_file(JSMN_HEADER jsmn.h PATHS /usr/include REQUIRED)
set(JSMN_INCLUDE_DIR ${PROJECT_BINARY_DIR}/jsmn)
configure_file(${JSMN_HEADER} ${JSMN_INCLUDE_DIR}/jsmn.h COPYONLY)

# The core: all of src/. It needs no operating system.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.c)
add_library(longshore-core STATIC ${core_sources})
target_include_directories(longshore-core PUBLIC src include)
target_include_directories(longshore-core SYSTEM PUBLIC ${STB_INCLUDE_DIR})
target_include_directories(longshore-core SYSTEM PRIVATE ${JSMN_INCLUDE_DIR})
target_link_libraries(longshore-core PUBLIC m)
# stb's JPEG writer shifts bits out of a signed number.
set_source_files_properties(src/base/stb.c PROPERTIES COMPILE_OPTIONS -fwrapv)

include(cmake/content.cmake)

# What native programs share. Files need no SDL, so the library and the libretro core use them too.
file(GLOB file_sources CONFIGURE_DEPENDS front/host/*.c)
list(FILTER file_sources EXCLUDE REGEX "/workers\\.c$")
add_library(longshore-files STATIC ${file_sources})
target_include_directories(longshore-files PUBLIC front)
target_link_libraries(longshore-files PUBLIC longshore-core longshore-content PkgConfig::PNG
  PkgConfig::ZIP)

# The decoders of the player's music. Windows goes without libsndfile.
file(GLOB music_sources CONFIGURE_DEPENDS front/music/*.c)
add_library(longshore-music STATIC ${music_sources})
target_link_libraries(longshore-music PUBLIC longshore-files PkgConfig::VORBIS)
if(NOT WIN32)
  pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)
  target_link_libraries(longshore-music PUBLIC PkgConfig::SNDFILE)
endif()

add_library(longshore-host STATIC front/host/workers.c)
target_link_libraries(longshore-host PUBLIC longshore-files PkgConfig::SDL2 Threads::Threads)

# Windows goes without a network.
if(WIN32)
  add_library(longshore-network STATIC front/network/none.c)
else()
  pkg_check_modules(WEBSOCKETS REQUIRED IMPORTED_TARGET libwebsockets)
  add_library(longshore-network STATIC
    front/network/network.c front/network/channel.c front/network/queue.c)
  target_link_libraries(longshore-network PUBLIC PkgConfig::WEBSOCKETS Threads::Threads)
endif()
target_link_libraries(longshore-network PUBLIC longshore-files)
target_link_libraries(longshore-host PUBLIC longshore-network)

file(GLOB desktop_sources CONFIGURE_DEPENDS front/gl/*.c front/sdl/*.c front/cli/*.c)
list(FILTER desktop_sources EXCLUDE REGEX "/main\\.c$")
add_library(longshore-desktop STATIC ${desktop_sources})
target_link_libraries(longshore-desktop PUBLIC longshore-host longshore-music)

add_executable(longshore front/cli/main.c)
target_link_libraries(longshore PRIVATE longshore-desktop)

if(NOT WIN32)
  include(cmake/library.cmake)
  include(cmake/install.cmake)
endif()
if(LONGSHORE_LIBRETRO OR LONGSHORE_DEVELOPMENT)
  include(cmake/libretro.cmake)
endif()

if(LONGSHORE_SERVER OR LONGSHORE_DEVELOPMENT)
  include(cmake/server.cmake)
endif()

if(TARGET longshore-baking)
  include(cmake/web.cmake)
endif()

if(LONGSHORE_DEVELOPMENT)
  pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
  add_subdirectory(tools/gallery)
  add_subdirectory(tools/search)
endif()
