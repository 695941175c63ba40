/* Which part of the download an image belongs to. Parts are numbered as a player needs them:
 * the first, the tour's stages, the endings, and then each folder of other scenery. */
#ifndef WEB_SPLIT_ORDER_H
#define WEB_SPLIT_ORDER_H

#include "base/pack.h"
#include "course/course.h"
#include "present/ending.h"

enum { MOST_FOLDERS = 64 };

enum {
    FIRST_PART,
    FIRST_STAGE_PART,
    ENDINGS_PART = FIRST_STAGE_PART + LS_MAX_STAGES,
    FIRST_FOLDER_PART,
    PART_COUNT = FIRST_FOLDER_PART + MOST_FOLDERS,
};

typedef struct order {
    ls_bytes content;
    ls_course *tour;
    ls_endings endings;
    int folder_count;
    char folders[MOST_FOLDERS][LS_RECORD_NAME_SIZE];
} order;

typedef struct placing {
    int part;
    int sketch_pixels; /* the most for its copy in the first part, if it is in a later one */
} placing;

placing order_place(order *needs, const ls_record *image);
const char *order_part_name(const order *needs, int part);

#endif
