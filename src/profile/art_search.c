#include "profile/art_search.h"

#include "career/cup.h"
#include "theme/theme.h"

#include <string.h>

/* Each has to be loaded to learn its hash. */
enum { MOST_TRIES = 16 };

static bool may_lack_images(const ls_course *course)
{
    bool has_own_theme = false;
    for (int index = 0; index < course->theme_count; index++) {
        has_own_theme |= !course->themes[index]->files[0].built_in;
    }
    return has_own_theme && course->images.count == 0;
}

void ls_shelf_find_art(const ls_shelf *shelf, ls_course **course)
{
    char name[LS_TITLE_SIZE];
    int tries = may_lack_images(*course) ? MOST_TRIES : 0;
    ls_short_name(name, sizeof name, (*course)->file);
    for (int slot = LS_SLOT_USER; slot < shelf->count && tries > 0; slot++) {
        if (strcmp(shelf->slots[slot].title, (*course)->title) != 0 &&
            strcmp(shelf->slots[slot].name, name) != 0) {
            continue;
        }
        ls_error unused;
        ls_course *own = ls_shelf_load(shelf, slot, (*course)->mirrored, &unused);
        if (own && own->hash == (*course)->hash && own->images.count > 0) {
            ls_course_destroy(*course);
            *course = own;
            return;
        }
        ls_course_destroy(own);
        tries--;
    }
}
