/* A race's whole frame: each player's view of the road, and their HUD.  */
#ifndef LS_PRESENT_RACE_FRAME_H
#define LS_PRESENT_RACE_FRAME_H

#include "career/heat.h"
#include "profile/settings.h"
#include "run/ghosts.h"
#include "run/lens.h"
#include "run/moments.h"
#include "run/views.h"
#include "scene/scene.h"
#include "scene/vehicle_sprite.h"
#include "sim/driver.h"
#include "ui/ui.h"

/* All but `course` and `race` may be zero. */
typedef struct ls_race_frame {
    const ls_course *course;
    const ls_race *race;
    const ls_race *before; /* the tick before, with `blend` going from 0 there to 1 at `race` */
    double blend;
    const ls_settings *settings; /* for the camera, the comfort switches and the units */
    const ls_moments *moments;   /* one for each racer that has a view */
    ls_lens lens;
    const ls_ghosts *ghosts;
    const ls_pace *pace; /* is needed with ghosts */
    const ls_medals *medals;
    const ls_heat *heat;       /* if it is an event of a cup */
    const ls_attempt *attempt; /* if it is a lesson */
    bool rewound;
    bool unrecorded; /* so assists go unmarked */
    bool touched;    /* leave room for the touch controls */
    bool no_hud;
    ls_rect view; /* the pixels that no menu hides; zeroed, all of them */
    ls_views views;
    int cutout_count;
    const ls_cutout *cutouts;
} ls_race_frame;

/* Adds to the list that `ui` draws on, and tells the art store what the race will soon need. */
void ls_race_frame_draw(const ls_ui *ui, ls_scene *scene, const ls_race_frame *frame);

/* Where a point falls in a player's part of the `whole` picture. False if that does not show it. */
bool ls_race_frame_locate(ls_scene *scene, const ls_race_frame *frame, int player, ls_rect whole,
                          ls_world_point point, ls_located *found);

/* Less is drawn in a quarter of the picture. */
ls_view ls_view_among(ls_view view, int players);

/* A player's part of the picture, and the area in it that their HUD keeps to. */
ls_rect ls_view_share(ls_rect whole, int player, int players);
ls_ui ls_hud_area(const ls_ui *ui, ls_rect view, int players);

/* A car by itself, standing on `y`, `width` across its tail. `yaw` is in degrees. */
void ls_show_car(const ls_ui *ui, const ls_entrant *car, double yaw, double x, double y,
                 double width, ls_colour tint);

#endif
