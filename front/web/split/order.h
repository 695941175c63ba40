/* Which part of the download an image belongs to. Parts are numbered as a player needs them:
 * the first, the tour's stages, and the endings. */
#ifndef WEB_SPLIT_ORDER_H
#define WEB_SPLIT_ORDER_H

#include "base/pack.h"
#include "course/course.h"
#include "present/ending.h"

enum {
    FIRST_PART,
    FIRST_STAGE_PART,
    ENDINGS_PART = FIRST_STAGE_PART + LS_MAX_STAGES,
    PART_COUNT,
};

typedef struct order {
    ls_bytes content;
    ls_course *tour;
    ls_endings endings;
} order;

typedef struct placing {
    int part;
    bool sketched; /* the first part has a blurred copy, and not just an empty record */
} placing;

placing order_place(const order *needs, const ls_record *image);
const char *order_part_name(const order *needs, int part);

#endif
