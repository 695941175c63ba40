# `make gallery`: a picture of every stage and screen, and contact sheets of them all: one
# for a desktop, and one for a phone each way up.

file(GLOB gallery_sources CONFIGURE_DEPENDS *.c)
set(borrowed game/rig.c game/player.c game/typist.c game/friend.c game/pencil.c game/pretend_club.c
  game/pretend_room.c gl/likeness.c gl/recorder.c)
list(TRANSFORM borrowed PREPEND ../../tests/)
add_executable(longshore-gallery ${gallery_sources} ${borrowed})
target_include_directories(longshore-gallery PRIVATE ../../tests)
target_link_libraries(longshore-gallery PRIVATE longshore-desktop)

set(montage montage -background "#14204a" -fill "#fff4dc" -font ${SANS_FONT} -pointsize 16 -label %t)
add_custom_target(gallery
  COMMAND ${CMAKE_COMMAND} -E rm -rf gallery
  COMMAND ${CMAKE_COMMAND} -E make_directory gallery/upright gallery/sideways
  COMMAND longshore-gallery gallery
  COMMAND ${montage} gallery/*.png -tile 5x -geometry 640x360+8+8 gallery.jpg
  COMMAND longshore-gallery --phone gallery/upright 390x664
  COMMAND ${montage} gallery/upright/*.png -tile 8x -geometry 390x664+8+8 gallery-upright.jpg
  COMMAND longshore-gallery --phone gallery/sideways 750x340
  COMMAND ${montage} gallery/sideways/*.png -tile 4x -geometry 750x340+8+8 gallery-sideways.jpg
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR} VERBATIM)

if(NOT LONGSHORE_SANITIZE)
  add_test(NAME layout COMMAND longshore-gallery --layout -)
  add_test(NAME phone-upright COMMAND longshore-gallery --phone - 390x664)
  add_test(NAME phone-sideways COMMAND longshore-gallery --phone - 750x340)
endif()
