/* Where the images that a theme names are: beside the course, or built in. */
#ifndef LS_THEME_IMAGES_H
#define LS_THEME_IMAGES_H

#include "base/pack.h"
#include "theme/theme.h"

/* The built-in records that could hold the image, best first, by `attempt` from 0. False when
 * there are no more. */
bool ls_built_in_image_name(const ls_theme *theme, const ls_theme_image *image, int attempt,
                            char name[LS_RECORD_NAME_SIZE]);

/* Checks that each image that a user's file names exists and can be decoded, and gathers those
 * that are in the folder. */
bool ls_theme_gather_images(ls_theme *theme, const ls_theme_sources *sources, ls_error *error);

#endif
