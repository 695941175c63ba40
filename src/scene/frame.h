/* What the parts of the scene share while one view is drawn. scene.c calls them in order. */
#ifndef LS_SCENE_FRAME_H
#define LS_SCENE_FRAME_H

#include "base/maths.h"
#include "scene/projection.h"
#include "scene/scene.h"
#include "scene/theme_art.h"

#define LS_SHADE 0xff080a14U
#define LS_HEADLIGHT 0xfffff0c8U

/* One look's sky, backdrop and weather. Two show at once round a change of look or stage. */
typedef struct ls_outlook {
    const ls_theme *theme;
    double heading; /* how far the road has turned in that stage */
    double turn;    /* the part of that which hairpins made, in turns */
    double share;   /* of the picture */
} ls_outlook;

typedef struct ls_placed_tag {
    const ls_name_tag *tag;
    ls_point roof;
    double z;
} ls_placed_tag;

typedef struct ls_seen_cutout {
    int index;
    ls_located where;
} ls_seen_cutout;

typedef struct ls_frame {
    const ls_shot *shot;
    ls_draw_list *list;
    ls_art *art;
    const ls_font *font;
    ls_theme_art *theme_art;

    ls_car car;       /* the one followed, at the moment shown */
    double seconds;   /* drives all animation */
    double travelled; /* by the camera; it never wraps, so stripes cross any boundary unbroken */
    ls_outlook outlooks[2]; /* the stage that is going, and the one that is coming */
    bool backdrop_holds;    /* they have the same hills, which need not sink */
    double scenery_reach;   /* beyond this, there is no room in the list for props and walls */
    int last_span;          /* and none for shadows, once the list has this many spans */
    ls_colour fog, light;
    double fog_density;
    double night;   /* 1 where the theme turns the headlights on */
    bool on_bumper; /* `car` is then moved on by its length, so that its nose is what is followed */
    int tag_count;
    ls_placed_tag tags[LS_MAX_RACERS + LS_MAX_SHOWN_GHOSTS]; /* far to near */
    int cutout_count, cutouts_drawn;
    ls_seen_cutout cutouts[LS_MAX_CUTOUTS]; /* far to near */
    ls_projection road;
} ls_frame;

/* camera.c */
ls_car ls_car_shown(const ls_shot *shot, int car);
bool ls_rides_bumper(const ls_shot *shot, const ls_car *car);
ls_camera ls_camera_behind(const ls_shot *shot, const ls_car *car, double seconds);

/* atmosphere.c */
void ls_set_atmosphere(ls_frame *frame);
ls_colour ls_fog_at(const ls_frame *frame, double z);   /* its alpha is the amount */
ls_colour ls_fog_over(ls_colour haze, ls_colour fog);   /* one mix that does the work of both */
double ls_presence_at(const ls_frame *frame, double z); /* fades things in at the far end */
double ls_scenery_presence_at(const ls_frame *frame, double z); /* and where the list is full */
double ls_darkness_at(const ls_stage *stage, int segment);      /* under roofs and cliffs */
ls_colour ls_shaded(ls_colour colour, double darkness, ls_colour fog);

/* A theme's own material, or else that of the structures in this light. */
typedef struct ls_stuff {
    const ls_theme *theme; /* that has its pattern */
    ls_band band;
} ls_stuff;

ls_stuff ls_stuff_of(const ls_frame *frame, const ls_theme *theme, ls_material material);

/* Stretches that are painted together, ground first. There is one, unless a drop crosses a crest.
 */
typedef struct ls_layer_range {
    int nearest, farthest;
} ls_layer_range;

/* The parts, in the order they are drawn. */
void ls_draw_sky(ls_frame *frame);
void ls_draw_valley(ls_frame *frame);
void ls_draw_plain(ls_frame *frame);
void ls_draw_cliffs(ls_frame *frame, const ls_stretch *stretch);
void ls_draw_ground(ls_frame *frame, ls_layer_range layer);
void ls_draw_light_on_ground(ls_frame *frame, ls_layer_range layer);
void ls_draw_raised_road(ls_frame *frame, const ls_stretch *stretch);
void ls_draw_walls(ls_frame *frame, const ls_stretch *stretch);
void ls_draw_props(ls_frame *frame, const ls_stretch *stretch);
void ls_draw_knocked(ls_frame *frame);
void ls_draw_weather(ls_frame *frame);
void ls_draw_speed_lines(ls_frame *frame);

/* walls.c: how high a wall of rock is, that far from the road's edge. */
double ls_rock_height(const ls_stretch *stretch, ls_side side, double offset);

/* knocked.c */
bool ls_is_knocked(const ls_frame *frame, const ls_stage *stage, const ls_prop *prop);

/* outlook.c */
void ls_find_outlooks(ls_frame *frame);

#define LS_VALLEY_DEPTH 9000.0 /* below the camera */

/* traffic.c: the cars in view, far to near. */
typedef struct ls_sighting {
    ls_car car;
    double z, opacity;
    int index;              /* in the race, or -1 for a ghost */
    const ls_name_tag *tag; /* or NULL */
} ls_sighting;

enum { LS_MAX_SIGHTINGS = LS_MAX_CARS + LS_MAX_SHOWN_GHOSTS };

int ls_sight_cars(const ls_frame *frame, ls_sighting sightings[LS_MAX_SIGHTINGS]);
void ls_draw_sighting(ls_frame *frame, const ls_sighting *sighting);

/* name_tag.c: notes a car's name as the car is drawn; and draws them all, over the scenery. */
void ls_note_name_tag(ls_frame *frame, const ls_name_tag *tag, ls_point roof, double z);
void ls_draw_name_tags(ls_frame *frame);

/* Distance along the road from the followed car. On a circuit, the way round that is in view. */
bool ls_distance_ahead(const ls_frame *frame, ls_place place, double *gap);

/* cutouts.c. The last draws those that are left, as far in as `nearest`. */
bool ls_locate(const ls_frame *frame, ls_world_point point, ls_located *found);
void ls_sight_cutouts(ls_frame *frame);
void ls_draw_cutouts(ls_frame *frame, const ls_stretch *stretch, double nearest);

/* skids.c */
void ls_draw_skids(ls_frame *frame, const ls_sighting *sighting);

/* The props of a stretch's segment: from the result up to `*end`. They stand on its near edge, so
 * a stretch that the near plane has cut has none. */
static inline const ls_prop *ls_props_of(const ls_stretch *stretch, const ls_prop **end)
{
    const ls_stage *stage = stretch->stage;
    const bool in_view = stretch->near.along == stretch->segment && stretch->segment >= 0 &&
                         stretch->segment < stage->segment_count;
    *end = stage->props + (in_view ? stage->segments[stretch->segment + 1].first_prop : 0);
    return stage->props + (in_view ? stage->segments[stretch->segment].first_prop : 0);
}

#endif
