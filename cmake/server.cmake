# The club's server. Its packages are asked for only when it is wanted, so a player needs none.

pkg_check_modules(SERVER REQUIRED IMPORTED_TARGET
  libwebsockets sqlite3>=3.35 libpq libsodium libcjson libutf8proc zlib)

file(GLOB_RECURSE server_sources CONFIGURE_DEPENDS front/server/*.c)
list(FILTER server_sources EXCLUDE REGEX "/(main|assets)\\.c$")

add_library(longshore-server-assets OBJECT front/server/assets.c)
target_include_directories(longshore-server-assets PRIVATE src front)
target_compile_definitions(longshore-server-assets PRIVATE LS_ROOT="${PROJECT_SOURCE_DIR}")
set(server_assets
  front/server/openapi.yaml front/server/pages/style.css data/sprites/ui/logo.svg
  data/sprites/ui/icon.svg)
list(TRANSFORM server_assets PREPEND ${PROJECT_SOURCE_DIR}/)
set_source_files_properties(front/server/assets.c PROPERTIES OBJECT_DEPENDS "${server_assets}")
# A compiler cache cannot see that those files have changed.
set_target_properties(longshore-server-assets PROPERTIES C_COMPILER_LAUNCHER "")

add_library(longshore-serving STATIC ${server_sources} $<TARGET_OBJECTS:longshore-server-assets>)
target_compile_definitions(longshore-serving PUBLIC _GNU_SOURCE
  $<$<BOOL:${LONGSHORE_SANITIZE}>:LS_SANITIZED>)
target_link_libraries(longshore-serving PUBLIC longshore-files PkgConfig::SERVER Threads::Threads)

add_executable(longshore-server front/server/main.c)
target_link_libraries(longshore-server PRIVATE longshore-serving)

# What `make package-club` packs. `make install` and the game's packages leave it out.
set(club COMPONENT club EXCLUDE_FROM_ALL)
set(club_docs usr/share/doc/longshore-server)
install(TARGETS longshore-server RUNTIME DESTINATION usr/bin ${club})
install(PROGRAMS packaging/club/longshore-club.sh DESTINATION usr/sbin RENAME longshore-club ${club})
install(DIRECTORY ${PROJECT_BINARY_DIR}/web/ DESTINATION usr/share/longshore-server/site ${club})
install(FILES packaging/club/longshore-club.service DESTINATION lib/systemd/system ${club})

# It may come to hold a database's password.
install(FILES packaging/club/defaults DESTINATION etc/default RENAME longshore-club
  PERMISSIONS OWNER_READ OWNER_WRITE ${club})
install(FILES docs/club.md front/server/openapi.yaml packaging/club/Caddyfile ${staging}/copyright
  ${staging}/changelog.gz DESTINATION ${club_docs} ${club})
install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION ${club_docs}/notices OPTIONAL ${club})
install_compressed(packaging/club/longshore-server.8.in usr/share/man/man8 ${club})
configure_file(packaging/club/package.cmake.in ${staging}/club.cmake @ONLY)
