/* The scenes at the end of the road: postcards that move, described under data/endings. */
#ifndef LS_PRESENT_ENDING_H
#define LS_PRESENT_ENDING_H

#include "sim/race.h"
#include "ui/ui.h"

#define LS_ENDING_WIDTH 1200.0
#define LS_ENDING_HEIGHT 675.0

enum { LS_MAX_ENDINGS = 8, LS_MAX_ACTORS = 16 };

/* An image, or a crowd of them, that makes one movement. Places are of its middle. */
typedef struct ls_actor {
    char image[LS_TITLE_SIZE];
    double x, y, width;
    double dx, dy, arc; /* how far it goes, and rises on the way */
    double grow;        /* its last size over its first */
    double start, seconds;
    double scatter_x, scatter_y;
    double floor; /* nothing shows below this; 0 for none */
    int count;
    ls_colour colour;
    bool loops, fades, glows, mirrored;
} ls_actor;

typedef struct ls_ending {
    char theme[LS_NAME_SIZE]; /* it is played at a goal in this theme, or in one that extends it */
    char caption[LS_TITLE_SIZE];
    ls_colour light; /* on the car */
    int actor_count;
    ls_actor actors[LS_MAX_ACTORS];
} ls_ending;

typedef struct ls_endings {
    int count;
    ls_ending list[LS_MAX_ENDINGS];
} ls_endings;

bool ls_endings_load(ls_endings *endings, ls_bytes content, ls_error *error);

/* NULL if the stage has none. */
const ls_ending *ls_ending_of(const ls_endings *endings, const ls_stage *stage);

/* Draws from the origin, `age` seconds in. */
void ls_ending_draw(const ls_ui *ui, const ls_ending *ending, const ls_entrant *car, double age);

#endif
