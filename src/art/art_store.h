/* What art.c keeps, and art_work.c and art_sharpen.c work on. */
#ifndef LS_ART_ART_STORE_H
#define LS_ART_ART_STORE_H

#include "art/art.h"
#include "art/baked.h"
#include "art/catalogue.h"
#include "art/fleet.h"

typedef struct entry {
    ls_image_use use;
    int64_t asked_frame, drawn_frame; /* 0 if never */
    bool only_split;                  /* nothing but a split view asked for it in that frame */
    bool broken, ran_short;

    ls_image *ready;
    bool ready_is_replaced;
    int doublings; /* of the ready image */
    float stretch; /* the most pixels a texel that it has been drawn at */

    ls_image *loading;
    ls_baked_header header;
    ls_bytes strips_left;
    int rows_left;
} entry;

/* The one sharper image that is being made. */
typedef struct doubling {
    entry *of; /* or NULL */
    uint64_t source_id;
    ls_image *image;
    int rows_left;
} doubling;

struct ls_art {
    int64_t frame;
    int64_t split_frame; /* the last one with split views */
    int picture_height;
    bool split, ran_short;
    ls_jobs helpers;
    ls_fleet *fleet;
    ls_catalogue catalogue;
    entry entries[LS_MOST_RECORDS]; /* one for each of its records */

    bool is_large; /* the picture is, so its images may be doubled */
    doubling doubling;

    /* The batch that is being loaded in parallel. */
    entry *pending[LS_MOST_RECORDS];
    int strips_each;
};

/* Frees its pixels, and forgets that it was asked for. */
void ls_art_unload(entry *image);

/* Does about as much as decoding a strip. False if there was nothing to do. */
bool ls_art_sharpen_strip(ls_art *art);

/* If images take too much memory, has one that was doubled load again as it was. */
void ls_art_give_room_back(ls_art *art);

#endif
