#include "order.h"

#include "theme/images.h"

#include <string.h>

/* A sketch would save little on an image smaller than this. */
enum { LEAST_LATE_BYTES = 6000 };

static bool theme_may_show(const ls_theme *theme, const char *name)
{
    char found[LS_RECORD_NAME_SIZE];
    for (int index = 1; index < theme->image_count; index++) {
        const ls_theme_image *image = &theme->images[index];
        for (int attempt = 0; ls_built_in_image_name(theme, image, attempt, found); attempt++) {
            if (strcmp(found, name) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool is_in_ending(const ls_endings *endings, const char *image)
{
    for (int index = 0; index < endings->count; index++) {
        const ls_ending *ending = &endings->list[index];
        for (int actor = 0; actor < ending->actor_count; actor++) {
            if (strcmp(ending->actors[actor].image, image) == 0) {
                return true;
            }
        }
    }
    return false;
}

placing order_place(const order *needs, const ls_record *image)
{
    const char *short_name = strchr(image->name, '/') + 1;
    if (image->bytes.size < LEAST_LATE_BYTES) {
        return (placing){FIRST_PART};
    }
    /* The tour's stages are written row by row. */
    for (int stage = 0; stage < needs->tour->stage_count; stage++) {
        if (theme_may_show(needs->tour->stages[stage].theme, image->name)) {
            return (placing){stage == 0 ? FIRST_PART : FIRST_STAGE_PART + stage, true};
        }
    }
    return (placing){is_in_ending(&needs->endings, short_name) ? ENDINGS_PART : FIRST_PART, true};
}

const char *order_part_name(const order *needs, int part)
{
    if (part == FIRST_PART || part == ENDINGS_PART) {
        return part == FIRST_PART ? "first" : "endings";
    }
    return needs->tour->stages[part - FIRST_STAGE_PART].name;
}
