/* A mouse or a finger on the plan and on the profile. What it does depends on what it comes down
 * on. Its moves are only noted, and are acted on once a tick. */
#include "screens/workshop/bench.h"

#define REACH 46.0 /* units, from a thing to a press that means it */
#define STAGE_FAVOUR 10.0
#define WHEEL_ZOOM 1.25

/* The most height that a drag gives for each segment of a part. */
#define STEEPEST_HILL 30.0
#define STEEPEST_RISE 50.0

enum { LEFT_SHIFT = 225, RIGHT_SHIFT = 229 };

/* False if no road is within reach. */
static bool road_under(const ls_workshop *workshop, ls_vector point, ls_mark *mark)
{
    const ls_editor *editor = &workshop->editor;
    const double zoom = workshop->view.zoom;
    return ls_layout_nearest(&editor->layout, ls_road_point(workshop, point), editor->cursor.stage,
                             STAGE_FAVOUR / zoom, mark) < REACH / zoom;
}

static bool is_near(const ls_workshop *workshop, ls_vector point, ls_vector on_road, double reach)
{
    return ls_distance(point, ls_plan_point(workshop, on_road)) < reach;
}

static void take_hold(ls_workshop *workshop, ls_gesture_kind kind, const ls_part *part)
{
    ls_editor *editor = &workshop->editor;
    ls_gesture *gesture = &workshop->gesture;
    gesture->kind = kind;
    gesture->part = gesture->pulled = *part;
    gesture->start = ls_layout_pose(&editor->layout, ls_part_start(part), LS_RIGHT);
    workshop->has_pulled = true;
    ls_editor_go_to(editor, ls_part_start(part));
}

/* A part's knob is at its end, and so half over the next part. */
static const ls_part *part_to_bend(const ls_workshop *workshop, ls_mark mark)
{
    const ls_layout *layout = &workshop->editor.layout;
    const ls_part *part = ls_layout_part_at(layout, mark);
    const double past_knob = (mark.segment - part->from) * workshop->view.zoom;
    const bool on_knob = past_knob < ls_min(REACH / 2, part->length * workshop->view.zoom / 3);
    return part->from > 0 && on_knob ? part - 1 : part;
}

static void begin_on_plan(ls_workshop *workshop)
{
    const ls_editor *editor = &workshop->editor;
    ls_gesture *gesture = &workshop->gesture;
    const ls_vector from = ls_road_point(workshop, gesture->from);
    const int stage = ls_pen_nearest_stage(editor, from);
    const ls_pose end =
        ls_layout_pose(&editor->layout, ls_layout_end(&editor->layout, stage), LS_RIGHT);
    const ls_vector pencil = ls_pose_offset(end, LS_PENCIL_AHEAD / workshop->view.zoom, 0);
    const bool on_pencil =
        ls_pen_starts_at(editor, stage) && is_near(workshop, gesture->from, pencil, REACH);
    ls_mark mark;
    gesture->kind = LS_PANNING;
    gesture->centre = workshop->view.centre;
    if (editor->broken) {
        return;
    }
    if (workshop->pen.ready || on_pencil) {
        gesture->kind = LS_STROKING;
        workshop->pen = (ls_pen){true, stage, {1, {on_pencil ? end.at : from}}};
    } else if (road_under(workshop, gesture->from, &mark)) {
        const ls_part *part = part_to_bend(workshop, mark);
        gesture->joint = ls_joint_after(editor, part);
        take_hold(workshop, gesture->joint.ahead.count > 0 ? LS_SHIFTING : LS_BENDING, part);
    }
}

static void begin_on_profile(ls_workshop *workshop)
{
    const ls_editor *editor = &workshop->editor;
    ls_gesture *gesture = &workshop->gesture;
    const ls_profile_view view = ls_profile_view_of(workshop);
    const ls_mark mark = {editor->cursor.stage,
                          ls_profile_segment(workshop, &view, gesture->from.x)};
    const ls_part *selected = ls_editor_part(editor);
    const ls_vector knob = ls_profile_point(workshop, &view, ls_part_end(selected).segment);
    const double half = (knob.x - ls_profile_point(workshop, &view, selected->from).x) / 2;
    const bool on_knob = fabs(knob.x - gesture->from.x) < ls_min(REACH, half) / 2;
    const ls_part *part = on_knob ? selected : ls_layout_part_at(&editor->layout, mark);
    if (editor->broken ||
        fabs(gesture->at.x - gesture->from.x) > fabs(gesture->at.y - gesture->from.y)) {
        gesture->kind = LS_SCRUBBING;
        return;
    }
    gesture->lifts_end = on_knob || (part->kind > LS_PART_HILL && part->kind != LS_PART_RAMP);
    gesture->gain = ls_profile_gain(workshop, &view);
    take_hold(workshop, LS_LIFTING, part);
}

/* On the road, since the pointer came down. */
static ls_vector travel_of(const ls_workshop *workshop)
{
    const ls_gesture *gesture = &workshop->gesture;
    return (ls_vector){(gesture->at.x - gesture->from.x) / workshop->view.zoom,
                       (gesture->at.y - gesture->from.y) / workshop->view.zoom};
}

static ls_part bent(const ls_workshop *workshop)
{
    const ls_gesture *gesture = &workshop->gesture;
    const ls_vector end = ls_part_exit(&gesture->part, gesture->start).at;
    const ls_vector travel = travel_of(workshop);
    return ls_part_reaching(gesture->part, gesture->start,
                            (ls_vector){end.x + travel.x, end.y + travel.y});
}

/* By whole metres. */
static ls_part lifted(const ls_gesture *gesture)
{
    ls_part part = gesture->part;
    double *height = gesture->lifts_end ? &part.rise : &part.height;
    const double metre = ls_round(ls_unit_size(LS_IN_WORLD_UNITS));
    const double steepest = gesture->lifts_end ? STEEPEST_RISE : STEEPEST_HILL;
    const double most = ls_max(part.length * steepest, fabs(*height));
    const double wanted = *height + (gesture->from.y - gesture->at.y) * gesture->gain;
    const double limited =
        part.kind == LS_PART_RAMP && !gesture->lifts_end ? wanted : ls_clamp(wanted, -most, most);
    *height = ls_round(limited / metre) * metre;
    return gesture->lifts_end ? part : ls_part_settled(part);
}

static void pull(ls_workshop *workshop, ls_part part)
{
    ls_gesture *gesture = &workshop->gesture;
    const ls_part *last = &gesture->pulled;
    if (part.length == last->length && part.angle == last->angle && part.height == last->height &&
        part.rise == last->rise) {
        return;
    }
    ls_editor_reshape(&workshop->editor, &gesture->part, &part);
    gesture->pulled = ls_editor_preview(&workshop->editor) ? part : gesture->pulled;
}

static void shift_joint(ls_workshop *workshop)
{
    ls_editor *editor = &workshop->editor;
    ls_gesture *gesture = &workshop->gesture;
    const ls_vector shift = travel_of(workshop);
    if (ls_draft_joint(editor, &gesture->joint, shift) && ls_editor_preview(editor)) {
        gesture->shift = shift;
        ls_editor_go_to_line(editor, gesture->part.line);
    }
}

static void follow_pointer(ls_workshop *workshop)
{
    ls_gesture *gesture = &workshop->gesture;
    const double zoom = workshop->view.zoom;
    if (!gesture->moved) {
        return;
    }
    gesture->moved = false;
    if (gesture->kind == LS_PANNING) {
        workshop->view.centre =
            (ls_vector){gesture->centre.x + (gesture->from.x - gesture->at.x) / zoom,
                        gesture->centre.y + (gesture->from.y - gesture->at.y) / zoom};
        workshop->goal = workshop->view;
        workshop->framed = false;
    } else if (gesture->kind == LS_BENDING || gesture->kind == LS_LIFTING) {
        pull(workshop, gesture->kind == LS_BENDING ? bent(workshop) : lifted(gesture));
    } else if (gesture->kind == LS_SHIFTING) {
        shift_joint(workshop);
    } else if (gesture->kind == LS_SCRUBBING) {
        const ls_profile_view view = ls_profile_view_of(workshop);
        ls_editor_go_to(&workshop->editor,
                        (ls_mark){workshop->editor.cursor.stage,
                                  ls_profile_segment(workshop, &view, gesture->at.x)});
    }
}

void ls_gesture_end(const ls_screen_context *context)
{
    ls_workshop *workshop = context->workshop;
    ls_editor *editor = &workshop->editor;
    ls_gesture *gesture = &workshop->gesture;
    follow_pointer(workshop);
    if (gesture->kind == LS_STROKING) {
        ls_pen_finish(context);
    } else if (editor->previewing) {
        ls_error error;
        if (gesture->kind == LS_SHIFTING) {
            ls_draft_joint(editor, &gesture->joint, gesture->shift);
        } else {
            ls_editor_reshape(editor, &gesture->part, &gesture->pulled);
        }
        const bool done = ls_editor_commit(editor, &error);
        if (!done) {
            ls_editor_reload(editor);
        }
        ls_after_edit(context, done, &error);
    }
    gesture->kind = LS_NO_GESTURE;
}

static ls_vector in_units(const ls_workshop *workshop, double x, double y)
{
    return (ls_vector){workshop->corner.x + x * workshop->size.x,
                       workshop->corner.y + y * workshop->size.y};
}

/* False unless two fingers are down. */
static bool find_pinch(const ls_screen_context *context, ls_vector *middle, double *span)
{
    ls_finger pair[2];
    if (!ls_controls_pinch(context->controls, pair)) {
        return false;
    }
    const ls_vector first = in_units(context->workshop, pair[0].x, pair[0].y);
    const ls_vector second = in_units(context->workshop, pair[1].x, pair[1].y);
    *middle = (ls_vector){(first.x + second.x) / 2, (first.y + second.y) / 2};
    *span = ls_max(ls_distance(first, second), REACH);
    return true;
}

/* Fingers never land together, so whatever the first has begun to do is dropped. */
static bool begin_pinch(const ls_screen_context *context)
{
    ls_workshop *workshop = context->workshop;
    ls_vector middle;
    double span = 0;
    if (!find_pinch(context, &middle, &span) || !ls_box_holds(workshop->panes.plan, middle)) {
        return false;
    }
    if (workshop->editor.previewing) {
        ls_editor_reload(&workshop->editor);
    }
    workshop->pen.stroke.count = 0;
    workshop->followed = workshop->editor.cursor;
    workshop->gesture = (ls_gesture){LS_PINCHING, .pinched = ls_road_point(workshop, middle),
                                     .span = span / workshop->view.zoom};
    return true;
}

void ls_gesture_tick(const ls_screen_context *context)
{
    const ls_gesture *gesture = &context->workshop->gesture;
    ls_vector middle;
    double span = 0;
    if (gesture->kind == LS_PINCHING && find_pinch(context, &middle, &span)) {
        ls_plan_hold(context->workshop, span / gesture->span, gesture->pinched, middle);
    }
    follow_pointer(context->workshop);
    if (!ls_controls_pointer_held(context->controls)) {
        ls_gesture_end(context);
    }
}

static void drag(ls_workshop *workshop, ls_vector point)
{
    ls_gesture *gesture = &workshop->gesture;
    gesture->at = point;
    gesture->moved = true;
    if (gesture->kind == LS_PRESSING) {
        (ls_box_holds(workshop->panes.plan, gesture->from) ? begin_on_plan
                                                           : begin_on_profile)(workshop);
    }
    if (gesture->kind == LS_STROKING) {
        ls_stroke_add(&workshop->pen.stroke, ls_road_point(workshop, point));
    }
}

/* With Shift, it selects all from the cursor to there. */
static ls_move tap(const ls_screen_context *context, ls_vector point)
{
    ls_workshop *workshop = context->workshop;
    ls_editor *editor = &workshop->editor;
    const ls_profile_view view = ls_profile_view_of(workshop);
    ls_mark mark = {editor->cursor.stage, ls_profile_segment(workshop, &view, point.x)};
    if (ls_box_holds(workshop->panes.plan, point) && !road_under(workshop, point, &mark)) {
        return ls_silent(ls_stay());
    }
    const ls_part *first = ls_editor_part(editor);
    const ls_part *tapped = ls_layout_part_at(&editor->layout, mark);
    if (ls_shift_held(context) && tapped->stage == first->stage) {
        ls_editor_go_to(editor, ls_part_start(tapped < first ? tapped : first));
        ls_editor_select(editor, 1 + (int)(tapped < first ? first - tapped : tapped - first));
    } else {
        ls_editor_go_to(editor, mark);
    }
    workshop->followed = editor->cursor;
    workshop->pen.ready &= ls_editor_is_blank(editor);
    return ls_sounding(ls_stay(), LS_MENU_DOWN);
}

bool ls_shift_held(const ls_screen_context *context)
{
    return ls_controls_key_held(context->controls, LEFT_SHIFT) ||
           ls_controls_key_held(context->controls, RIGHT_SHIFT);
}

ls_move ls_gesture_press(const ls_screen_context *context, const ls_press *press)
{
    ls_workshop *workshop = context->workshop;
    ls_gesture *gesture = &workshop->gesture;
    const ls_vector point = in_units(workshop, press->x, press->y);
    const bool on_pane = workshop->view.zoom > 0 && (ls_box_holds(workshop->panes.plan, point) ||
                                                     ls_box_holds(workshop->panes.profile, point));
    const bool by_wheel = press->repeated && ls_is_click(press);
    workshop->pointing =
        press->menu >= LS_MENU_UP && press->menu <= LS_MENU_RIGHT
            ? press->key == 0
            : workshop->pointing || press->menu == LS_MENU_HOVER || press->menu == LS_MENU_TOUCH;
    if (press->menu == LS_MENU_TOUCH && on_pane && begin_pinch(context)) {
        return ls_silent(ls_stay());
    }
    if (press->menu == LS_MENU_TOUCH) {
        ls_gesture_end(context);
        *gesture = (ls_gesture){on_pane ? LS_PRESSING : LS_NO_GESTURE, point, point};
    } else if (press->menu == LS_MENU_HOVER) {
        workshop->hover = point;
    } else if (press->menu == LS_MENU_DRAG && gesture->kind != LS_NO_GESTURE) {
        drag(workshop, point);
    } else if (gesture->kind > LS_PRESSING) {
        return ls_silent(ls_stay()); /* nothing else may change the road under a drag */
    } else if (press->menu == LS_MENU_POINT && on_pane) {
        return tap(context, point);
    } else if (by_wheel && workshop->view.zoom > 0 &&
               ls_box_holds(workshop->panes.plan, workshop->hover)) {
        ls_plan_zoom(workshop, press->menu == LS_MENU_UP ? WHEEL_ZOOM : 1 / WHEEL_ZOOM,
                     ls_road_point(workshop, workshop->hover));
        return ls_silent(ls_stay());
    }
    return ls_ignore();
}
