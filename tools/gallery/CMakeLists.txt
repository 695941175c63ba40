# `make gallery`: a picture of every stage and screen, and a contact sheet of them all.

add_executable(longshore-gallery gallery.c ../../tests/game/rig.c ../../tests/game/player.c)
target_include_directories(longshore-gallery PRIVATE ../../tests)
target_link_libraries(longshore-gallery PRIVATE longshore-desktop)

add_custom_target(gallery
  COMMAND ${CMAKE_COMMAND} -E rm -rf gallery
  COMMAND ${CMAKE_COMMAND} -E make_directory gallery
  COMMAND longshore-gallery gallery
  COMMAND montage -background "#14204a" -fill "#fff4dc" -font ${SANS_FONT} -pointsize 16 -label %t
          gallery/*.png -tile 5x -geometry 640x360+8+8 gallery.jpg
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR} VERBATIM)
