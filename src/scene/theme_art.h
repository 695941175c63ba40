/* Finds the pixels for the images that themes name. */
#ifndef LS_SCENE_THEME_ART_H
#define LS_SCENE_THEME_ART_H

#include "art/user_images.h"
#include "course/course.h"
#include "theme/theme.h"

enum { LS_THEMES_IN_VIEW = 4 };

/* Starts zeroed but for `art`. A view asks for the same few images a thousand times, so the
 * answers are kept until ls_theme_art_forget. */
typedef struct ls_theme_art {
    ls_art *art;
    ls_hash user_hash; /* of the images in `user` */
    ls_user_images user;
    int next_slot;
    struct {
        const ls_theme *theme;
        bool known[LS_MAX_THEME_IMAGES];
        const ls_image *images[LS_MAX_THEME_IMAGES];
    } slots[LS_THEMES_IN_VIEW];
} ls_theme_art;

/* Decodes the course's own images, unless they are the ones held already. */
void ls_theme_art_open(ls_theme_art *art, const ls_course *course);

/* Keeps a theme's backdrop, ground and weather loaded, and its own sprites too if asked. */
void ls_theme_art_expect(ls_theme_art *art, const ls_theme *theme, bool with_sprites);
void ls_theme_art_forget(ls_theme_art *art);

/* NULL for LS_NO_IMAGE, or until it is loaded. */
const ls_image *ls_theme_art_image(ls_theme_art *art, const ls_theme *theme, int image);

/* True of one that will never load, as when a replay's course comes without its folder. */
bool ls_theme_art_lacks(const ls_theme_art *art, const ls_theme *theme, int image);

/* As ls_theme_art_image, for an image that is not in the course's folder, with no answer kept. */
const ls_image *ls_theme_built_in_image(ls_art *art, const ls_theme *theme,
                                        const ls_theme_image *image);

#endif
