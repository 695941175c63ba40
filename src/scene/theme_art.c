#include "scene/theme_art.h"

#include "theme/images.h"

#include <string.h>

static ls_image_use use_of(const ls_theme_image *image)
{
    if (image->is_pattern) {
        return LS_AS_PATTERN;
    }
    return image->repeats ? LS_AS_BANNER : LS_AS_SPRITE;
}

void ls_theme_art_open(ls_theme_art *art, const ls_course *course)
{
    if (art->user_hash == course->images.hash) {
        return;
    }
    art->user_hash = course->images.hash;
    ls_user_images_clear(&art->user);
    for (int index = 0; index < course->theme_count; index++) {
        const ls_theme *theme = course->themes[index];
        for (int number = 1; number < theme->image_count; number++) {
            const ls_theme_image *image = &theme->images[number];
            const char *name = image->mention.name;
            ls_bytes record;
            if (image->in_folder && ls_user_images_find(&art->user, name, use_of(image)) == NULL &&
                ls_pack_find(ls_buffer_bytes(&course->images.pack), name, &record) &&
                !ls_user_images_add(&art->user, name, use_of(image), record)) {
                ls_art_note_shortage(art->art);
            }
        }
    }
}

static bool find_built_in(const ls_art *art, const ls_theme *theme, const ls_theme_image *image,
                          char name[LS_RECORD_NAME_SIZE])
{
    for (int attempt = 0; ls_built_in_image_name(theme, image, attempt, name); attempt++) {
        if (ls_art_has(art, name)) {
            return true;
        }
    }
    return false;
}

const ls_image *ls_theme_built_in_image(ls_art *art, const ls_theme *theme,
                                        const ls_theme_image *image)
{
    char name[LS_RECORD_NAME_SIZE];
    const bool found = find_built_in(art, theme, image, name);
    return found ? ls_art_image_as(art, name, use_of(image)) : NULL;
}

bool ls_theme_art_lacks(const ls_theme_art *art, const ls_theme *theme, int image)
{
    char name[LS_RECORD_NAME_SIZE];
    return image != LS_NO_IMAGE && !theme->images[image].in_folder &&
           !find_built_in(art->art, theme, &theme->images[image], name);
}

void ls_theme_art_expect(ls_theme_art *art, const ls_theme *theme, bool with_sprites)
{
    for (int number = 1; number < theme->image_count; number++) {
        const ls_theme_image *image = &theme->images[number];
        char name[LS_RECORD_NAME_SIZE];
        /* Gantries are large and each is seen once, so they load as they come into view. */
        const bool is_gantry = ls_theme_image_is_roadside(theme, image);
        const bool wanted = !image->is_sprite || (with_sprites && !is_gantry);
        if (wanted && !image->in_folder && find_built_in(art->art, theme, image, name)) {
            ls_art_expect(art->art, name, use_of(image));
        }
    }
}

void ls_theme_art_forget(ls_theme_art *art)
{
    for (int slot = 0; slot < LS_THEMES_IN_VIEW; slot++) {
        art->slots[slot].theme = NULL;
    }
}

static int slot_for(ls_theme_art *art, const ls_theme *theme)
{
    for (int slot = 0; slot < LS_THEMES_IN_VIEW; slot++) {
        if (art->slots[slot].theme == theme) {
            return slot;
        }
    }
    const int slot = art->next_slot;
    art->next_slot = (slot + 1) % LS_THEMES_IN_VIEW;
    art->slots[slot].theme = theme;
    memset(art->slots[slot].known, 0, sizeof art->slots[slot].known);
    return slot;
}

static const ls_image *look_up(ls_theme_art *art, const ls_theme *theme,
                               const ls_theme_image *image)
{
    if (image->in_folder) {
        return ls_user_images_find(&art->user, image->mention.name, use_of(image));
    }
    return ls_theme_built_in_image(art->art, theme, image);
}

const ls_image *ls_theme_art_image(ls_theme_art *art, const ls_theme *theme, int image)
{
    if (image == LS_NO_IMAGE) {
        return NULL;
    }
    const int slot = slot_for(art, theme);
    if (!art->slots[slot].known[image]) {
        art->slots[slot].known[image] = true;
        art->slots[slot].images[image] = look_up(art, theme, &theme->images[image]);
    }
    return art->slots[slot].images[image];
}
