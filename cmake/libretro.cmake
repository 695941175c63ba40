# The libretro core. A player's build does without it, and so without its header.

find_path(LIBRETRO_INCLUDE_DIR libretro.h PATH_SUFFIXES libretro-common REQUIRED)
file(GLOB libretro_sources CONFIGURE_DEPENDS front/libretro/*.c)
add_library(longshore-libretro MODULE ${libretro_sources})
target_include_directories(longshore-libretro SYSTEM PRIVATE ${LIBRETRO_INCLUDE_DIR})
target_link_libraries(longshore-libretro PRIVATE longshore-files)
set_target_properties(longshore-libretro PROPERTIES PREFIX "" OUTPUT_NAME longshore_libretro)
configure_file(packaging/longshore_libretro.info.in longshore_libretro.info @ONLY)
