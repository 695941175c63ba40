/* Drawing the road: where a line may start, steering one by keys or a pad, and making it road. */
#include "screens/workshop/bench.h"

#define CLOSING_REACH 60.0 /* units, from a line's end to a start that it joins */

/* Each press goes this far, and left and right turn by this much: held, that is a medium bend. */
#define STEP_SEGMENTS 30.0
#define STEP_TURNS (15.0 / 360)

bool ls_pen_starts_at(const ls_editor *editor, int stage)
{
    return editor->course->stages[stage].exit_count == 0;
}

static ls_pose end_of(const ls_editor *editor, int stage)
{
    return ls_layout_pose(&editor->layout, ls_layout_end(&editor->layout, stage), LS_RIGHT);
}

/* The cursor's, if no stage has a loose end. */
int ls_pen_nearest_stage(const ls_editor *editor, ls_vector on_road)
{
    int nearest = editor->cursor.stage;
    double least = HUGE_VAL;
    for (int stage = 0; stage < editor->course->stage_count; stage++) {
        const double distance = ls_distance(on_road, end_of(editor, stage).at);
        if (ls_pen_starts_at(editor, stage) && distance < least) {
            least = distance;
            nearest = stage;
        }
    }
    return nearest;
}

ls_move ls_pen_finish(const ls_screen_context *context)
{
    ls_workshop *workshop = context->workshop;
    ls_editor *editor = &workshop->editor;
    ls_pen *pen = &workshop->pen;
    const int changes = editor->document.done;
    ls_error error;
    const bool done =
        pen->stroke.count == 0 || ls_editor_sketch(editor, pen->stage, &pen->stroke,
                                                   CLOSING_REACH / workshop->view.zoom, &error);

    /* A slip of the finger leaves the tool in hand. */
    pen->ready = workshop->gesture.kind == LS_STROKING && changes == editor->document.done;
    pen->stroke.count = 0;
    return ls_after_edit(context, done, &error);
}

static void step_on(ls_workshop *workshop, int turn)
{
    ls_pen *pen = &workshop->pen;
    ls_stroke *stroke = &pen->stroke;
    if (stroke->count == 0) {
        pen->stage = workshop->editor.cursor.stage;
    }
    ls_pose tip = end_of(&workshop->editor, pen->stage);
    if (stroke->count == 0) {
        ls_stroke_add(stroke, tip.at);
    } else if (stroke->count > 1) {
        const ls_vector before = stroke->points[stroke->count - 2];
        tip.at = stroke->points[stroke->count - 1];
        tip.heading = atan2(tip.at.y - before.y, tip.at.x - before.x) / (2 * LS_PI);
    }
    tip.heading += turn * STEP_TURNS;
    ls_stroke_add(stroke, ls_pose_offset(tip, STEP_SEGMENTS, 0));
}

ls_move ls_pen_steer(const ls_screen_context *context, const ls_press *press)
{
    ls_workshop *workshop = context->workshop;
    ls_stroke *stroke = &workshop->pen.stroke;
    const bool by_pointer = ls_is_click(press) || press->source == LS_SOURCE_TOUCH;
    if (!workshop->pen.ready || by_pointer || workshop->view.zoom == 0) {
        return ls_ignore();
    }
    switch (press->menu) {
    case LS_MENU_UP:
    case LS_MENU_LEFT:
    case LS_MENU_RIGHT:
        step_on(workshop, (press->menu == LS_MENU_RIGHT) - (press->menu == LS_MENU_LEFT));
        return ls_stay();
    case LS_MENU_DOWN:
        stroke->count = stroke->count > 2 ? stroke->count - 1 : 0;
        return ls_stay();
    case LS_MENU_ACCEPT:
        return ls_pen_finish(context);
    case LS_MENU_BACK:
        workshop->pen.ready = false;
        stroke->count = 0;
        return ls_stay();
    default:
        return ls_ignore();
    }
}
