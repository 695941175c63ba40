#include "order.h"

#include "bake/files.h"
#include "theme/images.h"

#include <stdio.h>
#include <string.h>

/* A sketch would save little on an image smaller than this. */
enum { LEAST_LATE_BYTES = 2000 };

/* A first drive may reach the stages after the first fork before their parts come. It is unlikely
 * to reach any other scenery, so less is spent on that. */
enum { NEAR_STAGES = 3 };
enum { FINE_SKETCH_PIXELS = 8192, ROUGH_SKETCH_PIXELS = 2048, ROUGHEST_SKETCH_PIXELS = 512 };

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

/* What the menus, the cars or any road may show is in the first part. */
static int part_of_folder(order *needs, const char *image)
{
    static const char *const shared[] = {"ui", "effects", "common"};
    char folder[LS_RECORD_NAME_SIZE];
    snprintf(folder, sizeof folder, "%.*s", (int)strcspn(image, "/"), image);
    for (int index = 0; index < LS_COUNT(shared); index++) {
        if (strcmp(folder, shared[index]) == 0) {
            return FIRST_PART;
        }
    }
    const int stage = ls_course_find_stage(needs->tour, folder);
    if (stage >= 0) {
        return FIRST_STAGE_PART + stage;
    }
    int index = 0;
    while (index < needs->folder_count && strcmp(needs->folders[index], folder) != 0) {
        index++;
    }
    if (index == MOST_FOLDERS) {
        bake_fail(image, "there are too many folders of images; raise MOST_FOLDERS");
    } else if (index == needs->folder_count) {
        memcpy(needs->folders[needs->folder_count++], folder, sizeof folder);
    }
    return FIRST_FOLDER_PART + index;
}

placing order_place(order *needs, const ls_record *image)
{
    const char *short_name = strchr(image->name, '/') + 1;
    if (image->bytes.size < LEAST_LATE_BYTES) {
        return (placing){FIRST_PART};
    }
    /* The tour's stages are written row by row. */
    for (int stage = 0; stage < needs->tour->stage_count; stage++) {
        if (theme_may_show(needs->tour->stages[stage].theme, image->name)) {
            return (placing){stage == 0 ? FIRST_PART : FIRST_STAGE_PART + stage,
                             stage < NEAR_STAGES ? FINE_SKETCH_PIXELS : ROUGH_SKETCH_PIXELS};
        }
    }
    const bool ending = is_in_ending(&needs->endings, short_name);
    return (placing){ending ? ENDINGS_PART : part_of_folder(needs, short_name),
                     ROUGHEST_SKETCH_PIXELS};
}

const char *order_part_name(const order *needs, int part)
{
    if (part == FIRST_PART || part == ENDINGS_PART) {
        return part == FIRST_PART ? "first" : "endings";
    }
    return part >= FIRST_FOLDER_PART ? needs->folders[part - FIRST_FOLDER_PART]
                                     : needs->tour->stages[part - FIRST_STAGE_PART].name;
}
