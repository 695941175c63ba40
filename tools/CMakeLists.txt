# Programs that run during the build. They use only src/base, so a change to the game bakes nothing.

pkg_check_modules(IMAGES REQUIRED IMPORTED_TARGET libpng libjpeg)
find_path(QUANTISER_INCLUDE_DIR libimagequant.h REQUIRED)
find_library(QUANTISER_LIBRARY imagequant REQUIRED)

file(GLOB baking_sources CONFIGURE_DEPENDS bake/*.c ../src/base/*.c)
list(FILTER baking_sources EXCLUDE REGEX "/main\\.c$")
add_library(longshore-baking STATIC ${baking_sources})
target_include_directories(longshore-baking PUBLIC . ../src)
target_include_directories(longshore-baking SYSTEM PUBLIC
  ${STB_INCLUDE_DIR} ${QUANTISER_INCLUDE_DIR})
target_link_libraries(longshore-baking PUBLIC PkgConfig::IMAGES ${QUANTISER_LIBRARY} m)

add_executable(longshore-bake bake/main.c)
target_link_libraries(longshore-bake PRIVATE longshore-baking)
