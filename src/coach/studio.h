/* A frame in the making. It is made in bands of a few rows, which stay in the cache:
 *
 *     studio.c   poses and projects the model, and files each triangle under its first band
 *     sitting.c  scans a band's triangles, has it shaded, and adds its rows to the image
 *     shading.c  turns the triangles found in a band into colours
 *     lamps.c    makes the brake lights' own image */
#ifndef LS_COACH_STUDIO_H
#define LS_COACH_STUDIO_H

#include "coach/coach.h"
#include "coach/light.h"
#include "coach/scan.h"
#include "coach/stance.h"

enum { BAND_ROWS = 8 };

/* The solid parts go over the ground's shadow, then the glass over them. */
typedef enum layer { SOLID_LAYER, GLASS_LAYER, LAYERS } layer;

typedef struct studio {
    const model *car;
    stance stance;
    int livery;
    float pixels; /* across the body's width, at the origin's distance */
    float pixels_per_centimetre;
    placement chassis, body;
    placement mounts[MAX_PARTS][2]; /* for each part's left and right */

    int width, height; /* the width is a whole number of lanes */
    float origin_x, origin_y;
    scan_point *projected;

    /* Lists of triangles, each ended by NO_TRIANGLE. */
    int (*first_in_band)[LAYERS];
    int *next_in_band;
} studio;

/* Each is false if memory runs out. The first sizes the picture. */
bool ls_studio_project(studio *set);
bool ls_studio_file_triangles(studio *set);
void ls_studio_clear(studio *set);

/* Where a lamp or a tyre is in the picture. `side` is 0 for the car's left. */
scan_point ls_studio_mark(const studio *set, ls_mark_kind kind, int side);

/* How dark the ground is at four pixels side by side. */
lanes ls_studio_shadow(const studio *set, int column, int row);

/* Some samples of one pixel that all found the same triangle. */
typedef struct fragment {
    int triangle;
    int16_t column;
    uint8_t row;     /* in the band */
    uint8_t samples; /* a bit for each */
} fragment;

/* Fragments wait here until there are enough from one part to fill the lanes. Start it zeroed. */
typedef struct shading_queue {
    fragment waiting[MAX_PARTS][LANE_COUNT];
    int counts[MAX_PARTS];
} shading_queue;

/* Fills `band` with the colours of what the grid has found. Returns the effort that it took. */
ls_effort ls_shade_band(const studio *set, const scan_grid *grid, shading_queue *queue,
                        shades *band);

/* How much brake light each place has, at a coarser grain than the picture's. */
typedef struct lamp_plane {
    float *light;
    int width, height;
    int shrink; /* pixels of the picture across one of these */
} lamp_plane;

/* False if memory runs out. The caller frees `light`. */
bool ls_lamps_begin(lamp_plane *plane, const studio *set);
void ls_lamps_add(lamp_plane *plane, int column, int row, lanes brake);

/* Gives the lamps with their bloom, and their box. NULL if none shows or memory runs out. */
ls_image *ls_lamps_image(const lamp_plane *plane, const studio *set, ls_frame_box *box);

#endif
