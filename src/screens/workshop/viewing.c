/* Where the road falls on the plan and on the profile, and how the plan keeps it in sight. */
#include "screens/workshop/bench.h"

#include "course/segment.h"

/* A blank plan is this many segments square, so a line across it is half a minute's drive. */
#define BLANK_SPAN 1150.0
#define LEAST_ZOOM 0.0005
#define MOST_ZOOM 6.0
#define GLIDE 0.2 /* the share of the way that is covered in a tick */

/* The hint lies over the top of the plan, and buttons over its right. */
#define TOP_MARGIN 160.0
#define SIDE_MARGIN 130.0
#define BOTTOM_MARGIN 80.0
#define LEEWAY 40.0

#define PROFILE_MARGIN 26.0
#define LEAST_HEIGHT_SPAN 7000.0

enum { MOST_STAGES_FRAMED = 7, PROFILE_SEGMENTS = 6000, OUTLINE_STEP = 16 };

static ls_vector middle_of(ls_box plan)
{
    return (ls_vector){plan.x + plan.width / 2 - SIDE_MARGIN / 4,
                       plan.y + (plan.height + TOP_MARGIN - BOTTOM_MARGIN) / 2};
}

ls_vector ls_plan_point(const ls_workshop *workshop, ls_vector on_road)
{
    const ls_plan_view *view = &workshop->view;
    const ls_vector middle = middle_of(workshop->panes.plan);
    return (ls_vector){middle.x + (on_road.x - view->centre.x) * view->zoom,
                       middle.y + (on_road.y - view->centre.y) * view->zoom};
}

ls_vector ls_road_point(const ls_workshop *workshop, ls_vector in_units)
{
    const ls_plan_view *view = &workshop->view;
    const ls_vector middle = middle_of(workshop->panes.plan);
    return (ls_vector){view->centre.x + (in_units.x - middle.x) / view->zoom,
                       view->centre.y + (in_units.y - middle.y) / view->zoom};
}

void ls_plan_zoom(ls_workshop *workshop, double factor, ls_vector about)
{
    ls_plan_view *goal = &workshop->goal;
    const double zoom = ls_clamp(goal->zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    *goal = (ls_plan_view){{ls_mix(about.x, goal->centre.x, goal->zoom / zoom),
                            ls_mix(about.y, goal->centre.y, goal->zoom / zoom)},
                           zoom};
    workshop->framed = false;
}

void ls_plan_hold(ls_workshop *workshop, double zoom, ls_vector on_road, ls_vector in_units)
{
    ls_plan_view *view = &workshop->view;
    view->zoom = ls_clamp(zoom, LEAST_ZOOM, MOST_ZOOM);
    const ls_vector there = ls_road_point(workshop, in_units);
    view->centre.x += on_road.x - there.x;
    view->centre.y += on_road.y - there.y;
    workshop->goal = *view;
    workshop->framed = false;
}

typedef struct bounds {
    ls_vector least, most;
} bounds;

static void take_in(bounds *all, ls_vector point)
{
    all->least = (ls_vector){ls_min(all->least.x, point.x), ls_min(all->least.y, point.y)};
    all->most = (ls_vector){ls_max(all->most.x, point.x), ls_max(all->most.y, point.y)};
}

/* Of the whole road; or where there are many stages, of the cursor's. */
static bounds bounds_of(const ls_workshop *workshop)
{
    const ls_editor *editor = &workshop->editor;
    const ls_course *course = editor->course;
    const ls_vector first = ls_layout_pose(&editor->layout, editor->cursor, LS_RIGHT).at;
    bounds all = {first, first};
    for (int stage = 0; stage < course->stage_count; stage++) {
        const int end = ls_stage_end(&course->stages[stage]);
        if (course->stage_count > MOST_STAGES_FRAMED && stage != editor->cursor.stage) {
            continue;
        }
        for (int segment = 0; segment < end + OUTLINE_STEP; segment += OUTLINE_STEP) {
            const ls_mark mark = {stage, ls_least(segment, end)};
            take_in(&all, ls_layout_pose(&editor->layout, mark, LS_LEFT).at);
        }
    }
    for (int index = 0; index < workshop->pen.stroke.count; index++) {
        take_in(&all, workshop->pen.stroke.points[index]);
    }
    return all;
}

static ls_vector room_in(ls_box plan)
{
    return (ls_vector){ls_max(plan.width - 1.5 * SIDE_MARGIN, 1),
                       ls_max(plan.height - TOP_MARGIN - BOTTOM_MARGIN, 1)};
}

static ls_plan_view framing_of(const ls_workshop *workshop, bounds all)
{
    const ls_box plan = workshop->panes.plan;
    const ls_vector room = room_in(plan);
    const double nearest =
        ls_max(sqrt(ls_max(plan.width * plan.height, 0)) / BLANK_SPAN, LEAST_ZOOM);
    if (ls_editor_is_blank(&workshop->editor) && workshop->pen.stroke.count == 0) {
        return (ls_plan_view){{all.least.x + (room.x - LEEWAY) / 2 / nearest, all.least.y},
                              nearest};
    }
    const double zoom = ls_min(room.x / ls_max(all.most.x - all.least.x, 1),
                               room.y / ls_max(all.most.y - all.least.y, 1));
    return (ls_plan_view){{(all.least.x + all.most.x) / 2, (all.least.y + all.most.y) / 2},
                          ls_clamp(0.94 * zoom, LEAST_ZOOM, nearest)};
}

ls_plan_view ls_plan_framing(const ls_workshop *workshop)
{
    return framing_of(workshop, bounds_of(workshop));
}

/* A little of the margins may be used, so that a road stays under the finger that drew it. */
static bool will_show(const ls_workshop *workshop, ls_vector point)
{
    const ls_plan_view *goal = &workshop->goal;
    const ls_vector room = room_in(workshop->panes.plan);
    return fabs(point.x - goal->centre.x) * goal->zoom <= (room.x + LEEWAY) / 2 &&
           fabs(point.y - goal->centre.y) * goal->zoom <= (room.y + LEEWAY) / 2;
}

static void choose_goal(ls_workshop *workshop)
{
    const ls_editor *editor = &workshop->editor;
    const ls_stroke *stroke = &workshop->pen.stroke;
    const bool moved = editor->cursor.stage != workshop->followed.stage ||
                       editor->cursor.segment != workshop->followed.segment;
    const ls_vector wanted = stroke->count > 0
                                 ? stroke->points[stroke->count - 1]
                                 : ls_layout_pose(&editor->layout, editor->cursor, LS_RIGHT).at;
    workshop->followed = editor->cursor;
    if (workshop->framed) {
        const bounds all = bounds_of(workshop);
        const ls_plan_view framing = framing_of(workshop, all);
        const bool fits = will_show(workshop, all.least) && will_show(workshop, all.most);
        workshop->goal =
            fits && workshop->goal.zoom > 0.7 * framing.zoom ? workshop->goal : framing;
    } else if ((moved || stroke->count > 0) && !will_show(workshop, wanted)) {
        workshop->goal.centre = wanted;
    }
}

/* It stands still under a pointer. */
void ls_plan_glide(ls_workshop *workshop)
{
    ls_plan_view *view = &workshop->view;
    const ls_gesture_kind gesture = workshop->gesture.kind;
    if (view->zoom == 0 || (gesture != LS_NO_GESTURE && gesture != LS_SCRUBBING)) {
        return;
    }
    choose_goal(workshop);

    /* By its breadth, so that the point that it zooms about stays where it is. */
    *view = (ls_plan_view){{ls_mix(view->centre.x, workshop->goal.centre.x, GLIDE),
                            ls_mix(view->centre.y, workshop->goal.centre.y, GLIDE)},
                           1 / ls_mix(1 / view->zoom, 1 / workshop->goal.zoom, GLIDE)};
}

static double height_at(const ls_workshop *workshop, int segment)
{
    const ls_editor *editor = &workshop->editor;
    const ls_segment *here = &editor->course->stages[editor->cursor.stage].segments[segment];
    return here->height + here->ramp;
}

/* A long stage is shown a stretch at a time, and they overlap by half. */
ls_profile_view ls_profile_view_of(const ls_workshop *workshop)
{
    const ls_editor *editor = &workshop->editor;
    const int length = ls_layout_end(&editor->layout, editor->cursor.stage).segment;
    const int half = PROFILE_SEGMENTS / 2;
    const int from = (workshop->followed.segment - half / 2) / half * half;
    ls_profile_view view = {(int)ls_clamp(from, 0, ls_most(length - PROFILE_SEGMENTS, 0))};
    view.to = ls_least(view.from + PROFILE_SEGMENTS, length);
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    for (int segment = view.from; segment <= view.to; segment++) {
        least = ls_min(least, height_at(workshop, segment));
        most = ls_max(most, height_at(workshop, segment));
    }
    view.span = ls_max(most - least, LEAST_HEIGHT_SPAN);
    view.floor = least - (view.span - (most - least)) / 3;
    return view;
}

double ls_profile_gain(const ls_workshop *workshop, const ls_profile_view *view)
{
    return view->span / ls_max(workshop->panes.profile.height - 2 * PROFILE_MARGIN, 1);
}

ls_vector ls_profile_point(const ls_workshop *workshop, const ls_profile_view *view, int segment)
{
    const ls_box box = workshop->panes.profile;
    const double above =
        (height_at(workshop, segment) - view->floor) / ls_profile_gain(workshop, view);
    return (ls_vector){ls_mix(box.x + PROFILE_MARGIN, box.x + box.width - PROFILE_MARGIN,
                              ls_share(segment, view->from, view->to)),
                       box.y + box.height - PROFILE_MARGIN - above};
}

int ls_profile_segment(const ls_workshop *workshop, const ls_profile_view *view, double x)
{
    const ls_box box = workshop->panes.profile;
    return ls_round(
        ls_mix(view->from, view->to,
               ls_share(x, box.x + PROFILE_MARGIN, box.x + box.width - PROFILE_MARGIN)));
}
