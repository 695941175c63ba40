/* The inside of the workshop, for the files of this folder alone.
 *
 * The bench is what the editor and its pages both show: a bar of buttons, the plan, the profile,
 * the view from the road, and a panel. The view is the outing's run, parked at the cursor. */
#ifndef LS_SCREENS_WORKSHOP_BENCH_H
#define LS_SCREENS_WORKSHOP_BENCH_H

#include "editor/edits.h"
#include "editor/keeping.h"
#include "editor/properties.h"
#include "editor/slack.h"
#include "screens/workshop/workshop.h"

#define LS_BENCH_TOP 0xff1b2a5eU /* a pane fades from this to navy */

#define LS_PENCIL_AHEAD 58.0 /* units, from the end of a road to the pencil that draws it on */

/* In the units of the whole area. */
typedef struct ls_panes {
    ls_box bar, plan, profile, view, panel, tools;
} ls_panes;

typedef struct ls_plan_view {
    ls_vector centre;
    double zoom; /* units for each segment */
} ls_plan_view;

/* The stretch of the cursor's stage that the profile shows. */
typedef struct ls_profile_view {
    int from, to;
    double floor, span; /* of heights */
} ls_profile_view;

typedef enum ls_gesture_kind {
    LS_NO_GESTURE,
    LS_PRESSING, /* it is not yet known what for */
    LS_PANNING,
    LS_PINCHING,
    LS_STROKING,
    LS_BENDING,
    LS_SHIFTING,
    LS_LIFTING,
    LS_SCRUBBING,
} ls_gesture_kind;

/* What the pointer is doing, from when it comes down until it lifts. */
typedef struct ls_gesture {
    ls_gesture_kind kind;
    ls_vector from, at; /* in units */
    bool moved;         /* since the last tick */
    ls_vector centre;   /* of the plan, as it began */
    ls_part part, pulled;
    ls_pose start;
    ls_joint joint; /* on a circuit, this is moved, and the part is not swung */
    ls_vector shift;
    bool lifts_end;
    double gain;       /* height for each unit */
    ls_vector pinched; /* the point of the road that is between two fingers */
    double span;       /* and the segments from one to the other */
} ls_gesture;

/* A line that is being drawn, by a pointer or by steering. */
typedef struct ls_pen {
    bool ready; /* the Draw tool is in hand */
    int stage;
    ls_stroke stroke;
} ls_pen;

enum { LS_MAX_PLACES = 64 };

typedef struct ls_place_card {
    char name[LS_NAME_SIZE], title[LS_TITLE_SIZE];
    ls_vista vista;
} ls_place_card;

struct ls_workshop {
    ls_editor editor;
    ls_outing *outing;
    ls_mark parked_at;
    bool was_focused;
    bool said_unsaved;
    bool has_pulled, has_driven, has_shared; /* so the hints know what is still to be shown */

    /* As they were last drawn. A share of the picture is `corner` + share * `size` units. */
    ls_panes panes;
    ls_vector corner, size;

    ls_plan_view view, goal; /* the view glides to its goal */
    bool framed;             /* the player has not moved it, so it keeps the road in sight */
    ls_mark followed;        /* the cursor, as the view last saw it */
    ls_vector hover;
    bool pointing; /* the last press was a pointer's */
    ls_gesture gesture;
    ls_pen pen;

    int built_in_places, place_count;
    ls_place_card places[LS_MAX_PLACES];
};

/* workshop.c */

/* For ls_screen.fits: no saved state holds a document. */
bool ls_never_fits(const void *state, int clock);

/* Follows any edit: saves it, or says why it failed. */
ls_move ls_after_edit(const ls_screen_context *context, bool done, const ls_error *error);
bool ls_workshop_keep(const ls_screen_context *context, ls_haste haste);
bool ls_workshop_delete(const ls_screen_context *context, ls_error *error);

/* The player's car, starting a little before the cursor. */
ls_setup ls_workshop_setup(const ls_workshop *workshop);
void ls_workshop_park(ls_workshop *workshop);

/* bench.c. The first three are for ls_screen. */

void ls_bench_show(void *state, const ls_screen_context *context);
ls_move ls_bench_tick(void *state, const ls_screen_context *context);
ls_rect ls_bench_view(const ls_screen_context *context, const ls_ui *ui);

/* `page` is the heading of the page in the panel, or NULL. `help` may be NULL. */
ls_panes ls_bench_draw(const ls_screen_context *context, const ls_ui *ui, const char *page,
                       const char *help);

void ls_draw_icon(const ls_ui *ui, const char *name, double x, double y, double size,
                  ls_colour colour);

static inline bool ls_box_holds(ls_box box, ls_vector point)
{
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

/* tools.c */

void ls_tools_add_rows(const ls_screen_context *context, ls_menu *menu);

/* On a page they are not the menu's rows, and a tap on one is a pick of its id. */
void ls_tools_draw(const ls_screen_context *context, const ls_ui *ui, const ls_panes *panes,
                   const char *page);
ls_move ls_use_tool(const ls_screen_context *context, int id);

/* Picks of buttons, and the keys and pad buttons that stand for them. The first may give LS_NO_ROW.
 */
int ls_tool_of(const ls_screen_context *context, const ls_press *press);
ls_move ls_tools_press(const ls_screen_context *context, const ls_press *press);

/* hints.c: one line over the plan, on what is wrong or else on what to do next. */
void ls_draw_hint(const ls_screen_context *context, const ls_ui *ui, ls_box plan, const char *help);

/* plan.c, marks.c and profile.c */
void ls_plan_draw_marks(const ls_screen_context *context, const ls_ui *ui);
void ls_plan_draw(const ls_screen_context *context, const ls_ui *ui);
void ls_profile_draw(const ls_screen_context *context, const ls_ui *ui);

/* viewing.c: between the road and the panes. */

ls_vector ls_plan_point(const ls_workshop *workshop, ls_vector on_road);
ls_vector ls_road_point(const ls_workshop *workshop, ls_vector in_units);
void ls_plan_zoom(ls_workshop *workshop, double factor, ls_vector about);

/* At once, so that a point of the road is at that place. */
void ls_plan_hold(ls_workshop *workshop, double zoom, ls_vector on_road, ls_vector in_units);

ls_plan_view ls_plan_framing(const ls_workshop *workshop);
void ls_plan_glide(ls_workshop *workshop);

ls_profile_view ls_profile_view_of(const ls_workshop *workshop);
ls_vector ls_profile_point(const ls_workshop *workshop, const ls_profile_view *view, int segment);
int ls_profile_segment(const ls_workshop *workshop, const ls_profile_view *view, double x);
double ls_profile_gain(const ls_workshop *workshop, const ls_profile_view *view);

/* gestures.c */

ls_move ls_gesture_press(const ls_screen_context *context, const ls_press *press);
void ls_gesture_tick(const ls_screen_context *context);
void ls_gesture_end(const ls_screen_context *context);
bool ls_shift_held(const ls_screen_context *context);

/* pen.c */

/* True if the road can be drawn on from that stage's end. */
bool ls_pen_starts_at(const ls_editor *editor, int stage);

int ls_pen_nearest_stage(const ls_editor *editor, ls_vector on_road);
ls_move ls_pen_finish(const ls_screen_context *context);
ls_move ls_pen_steer(const ls_screen_context *context, const ls_press *press);

/* details.c */
ls_move ls_open_details(ls_topic topic, int line);
void ls_add_fair_times_row(const ls_screen_context *context, ls_menu *menu);
ls_move ls_set_fair_times(const ls_screen_context *context);

/* share_road.c: makes the run that has just ended the road's ghost, unless that is quicker. */
void ls_take_ghost(const ls_screen_context *context);

#endif
