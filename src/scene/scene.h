/* A race as one car's camera sees it, turned into a draw list.
 *
 * A picture depends only on what is in the ls_shot. The scene remembers nothing from frame to
 * frame, so seeking, rewinding and loading a state need no help from it. */
#ifndef LS_SCENE_SCENE_H
#define LS_SCENE_SCENE_H

#include "art/art.h"
#include "art/font.h"
#include "sim/race.h"

/* How a player likes to look at the road. None of it reaches the physics. */
typedef struct ls_view {
    double camera_height; /* units above the road */
    double camera_depth;  /* 1 / tan(half the field of view) */
    double draw_distance; /* a share of the mode's own; never more than LS_MAX_DRAW_SEGMENTS */
    double fog;           /* a share of the theme's own */
    bool shake, tilt, flashes;
    bool rush;          /* a wider view and speed lines in a boost */
    bool light_weather; /* half of it, for a small view */
    bool on_bumper;     /* the camera rides on the car's nose, so the car is not drawn */
    double pitch;       /* the slope by which it looks down */
    double aside;       /* units to the right of the car */
    double stand_back;  /* a share of its usual distance from the car, added to that */
} ls_view;

ls_view ls_view_standard(void);

enum { LS_MAX_SHOWN_GHOSTS = 4 };

/* What floats over a car. With no name there is none. */
typedef struct ls_name_tag {
    char name[LS_TITLE_SIZE];
    ls_colour colour;
} ls_name_tag;

typedef struct ls_world_point {
    int stage;
    double z, x, height; /* as a car's are; the height is above the road */
} ls_world_point;

/* A picture that is no part of the course, stood on a point. */
typedef struct ls_cutout {
    const ls_image *image;
    ls_world_point foot;
    double width;
} ls_cutout;

enum { LS_MAX_CUTOUTS = 1024 };

struct ls_language;

typedef struct ls_shot {
    const ls_course *course;
    const ls_race *before, *after; /* one tick apart, or the same */
    double blend;                  /* 0 shows `before`, 1 `after` */
    int car;                       /* the one that the camera follows */
    ls_rect viewport;
    ls_view view;
    int ghost_count;
    const ls_car *ghosts;          /* as they are at the moment shown */
    const ls_name_tag *ghost_tags; /* one for each ghost, or NULL */
    const ls_name_tag *racer_tags; /* one for each racer, or NULL */
    int cutout_count;
    const ls_cutout *cutouts;

    /* For the titles on a fork's sign; or NULL. */
    const char *(*translate)(const struct ls_language *language, const char *title);
    const struct ls_language *language;
} ls_shot;

/* Working memory, so that drawing allocates nothing. The art and the font must outlive it. */
typedef struct ls_scene ls_scene;

ls_scene *ls_scene_create(ls_art *art, const ls_font *font);
void ls_scene_destroy(ls_scene *scene);

/* Tells the art what the race needs now and will need soon. Call it before drawing each frame;
 * follow it with ls_art_finish if the very next frame must be complete. The first call with a
 * course that has images of its own decodes them. */
void ls_scene_expect(ls_scene *scene, const ls_course *course, const ls_race *race);

/* That is for the places that the players are in. This adds the place of any other car. */
void ls_scene_expect_around(ls_scene *scene, const ls_course *course, const ls_car *car);

/* Covers the viewport, and leaves the list's clip set to it. */
void ls_scene_draw(ls_scene *scene, const ls_shot *shot, ls_draw_list *list);

typedef struct ls_located {
    ls_point point;
    double unit, z; /* pixels for a world unit there, and its distance from the camera */
    bool behind_crest;
} ls_located;

/* Where a point falls in the shot. False if it is not within the length of road that is shown. */
bool ls_scene_locate(ls_scene *scene, const ls_shot *shot, ls_world_point point, ls_located *found);

#endif
