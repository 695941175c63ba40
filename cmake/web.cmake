# The target longshore-web: the static site in web/, and longshore-verify.wasm. The art is this
# build's content.pack, split for download. The code is built by a project of its own, front/web,
# and front/web/build.js puts the two together.

include(ExternalProject)

set(site ${PROJECT_BINARY_DIR}/web)
set(packs ${PROJECT_BINARY_DIR}/wasm/packs)

ExternalProject_Add(longshore-wasm
  SOURCE_DIR ${PROJECT_SOURCE_DIR}/front/web
  PREFIX wasm
  BINARY_DIR wasm/build
  CMAKE_ARGS -DCMAKE_TOOLCHAIN_FILE=${PROJECT_SOURCE_DIR}/cmake/wasi.cmake --log-level=WARNING
             -DCMAKE_BUILD_TYPE=Release -DLONGSHORE_STRICT=${LONGSHORE_STRICT}
             -DLONGSHORE_VERSION=${PROJECT_VERSION} -DLONGSHORE_OUTPUT=${PROJECT_BINARY_DIR}
             -DSTB_INCLUDE_DIR=${STB_INCLUDE_DIR} -DJSMN_INCLUDE_DIR=${JSMN_INCLUDE_DIR}
  INSTALL_COMMAND ""
  BUILD_ALWAYS ON
  EXCLUDE_FROM_ALL ON)

file(GLOB split_sources CONFIGURE_DEPENDS front/web/split/*.c)
add_executable(longshore-split EXCLUDE_FROM_ALL ${split_sources})
target_link_libraries(longshore-split PRIVATE longshore-core longshore-baking)

add_custom_command(OUTPUT ${packs}/list.json
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${packs}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${packs}
  COMMAND longshore-split ${content_pack} ${packs}
  DEPENDS longshore-split ${content_pack} COMMENT "Splitting content.pack for download" VERBATIM)

# Debian's layout. Elsewhere, name the files that hold the same notices.
set(LONGSHORE_WEB_NOTICES
  /usr/share/doc/fonts-roboto-unhinted/copyright /usr/share/doc/fonts-kaushanscript/copyright
  /usr/share/doc/fonts-noto-cjk/copyright
  /usr/share/doc/libstb-dev/copyright /usr/share/doc/wasi-libc/copyright
  /usr/share/doc/libjsmn-dev/copyright /usr/share/common-licenses/Apache-2.0
  CACHE STRING "The licences of the fonts, stb, jsmn and wasi-libc, which the site must carry")

set(icon data/sprites/ui/icon.svg)
add_custom_target(longshore-web
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${site}
  COMMAND node front/web/build.js ${PROJECT_BINARY_DIR}/wasm/build/longshore.wasm ${packs} ${site}
          LICENSE ${LONGSHORE_WEB_NOTICES}
  COMMAND ${CMAKE_COMMAND} -E copy front/web/site/app.webmanifest ${site}
  COMMAND rsvg-convert ${icon} --width 192 --output ${site}/icon-192.png
  COMMAND rsvg-convert ${icon} --width 512 --output ${site}/icon-512.png
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS ${packs}/list.json)

# Waiting for longshore-content keeps make from baking the same pack for two targets at once.
add_dependencies(longshore-web longshore-wasm longshore-content)

# The desktop game, for the browsers' tests to play beside.
add_executable(longshore-puppet EXCLUDE_FROM_ALL tests/web/puppet/main.c)
target_link_libraries(longshore-puppet PRIVATE longshore-desktop)
