#include "pencil.h"

enum { SKETCH_POINTS = 60, WAVE_POINTS = 40 };

ls_editor *rig_editor(const test_rig *rig)
{
    return &rig->game->workshop->editor;
}

/* Lets the plan come to rest, and draws it so that it knows its size. */
static const ls_workshop *look(test_rig *rig)
{
    ls_game_compose(rig->game, rig->canvas.width, rig->canvas.height);
    rig_wait(rig, 1);
    return rig->game->workshop;
}

void rig_drag(test_rig *rig, const ls_vector *points, int count)
{
    const ls_workshop *workshop = rig->game->workshop;
    for (int index = 0; index <= count; index++) {
        const ls_vector point = points[ls_least(index, count - 1)];
        (rig->device == RIG_BY_TOUCH ? rig_touch : rig_mouse)(
            rig, (point.x - workshop->corner.x) / workshop->size.x,
            (point.y - workshop->corner.y) / workshop->size.y, index < count);
        rig_wait(rig, LS_TICK_SECONDS);
    }
}

void rig_sketch(test_rig *rig)
{
    const ls_box plan = look(rig)->panes.plan;
    ls_vector points[SKETCH_POINTS];
    for (int index = 0; index < WAVE_POINTS; index++) {
        const double share = index / (WAVE_POINTS - 1.0);
        points[index] = (ls_vector){plan.x + plan.width * ls_mix(0.12, 0.78, share),
                                    plan.y + plan.height * (0.72 + 0.1 * ls_cosine(share))};
    }
    ls_pose tip = {points[WAVE_POINTS - 1], 0};
    for (int index = WAVE_POINTS; index < SKETCH_POINTS; index++) {
        const bool turning = index < WAVE_POINTS + 8;
        tip.heading -= turning ? 0.4 / 8 : 0;
        tip.at = points[index] =
            ls_pose_offset(tip, (turning ? 9 : 24) * rig->game->workshop->view.zoom, 0);
    }
    rig_drag(rig, points, SKETCH_POINTS);
}

static void pull(test_rig *rig, ls_vector knob, ls_vector by)
{
    const ls_vector points[] = {
        knob, {knob.x + by.x * 0.8, knob.y + by.y * 0.8}, {knob.x + by.x, knob.y + by.y}};
    rig_drag(rig, points, LS_COUNT(points));
}

void rig_bend(test_rig *rig, ls_vector by)
{
    const ls_workshop *workshop = look(rig);
    const ls_mark end = ls_part_end(ls_editor_part(&workshop->editor));
    pull(rig, ls_plan_point(workshop, ls_layout_pose(&workshop->editor.layout, end, LS_RIGHT).at),
         by);
}

void rig_lift(test_rig *rig, double units)
{
    const ls_workshop *workshop = look(rig);
    const ls_part *part = ls_editor_part(&workshop->editor);
    const ls_profile_view view = ls_profile_view_of(workshop);
    pull(rig, ls_profile_point(workshop, &view, part->from + part->length / 2),
         (ls_vector){0, -units});
}

void rig_add(test_rig *rig, int id)
{
    rig_choose(rig, LS_ROW_ADD, LS_MENU_ACCEPT);
    rig_choose(rig, id, LS_MENU_ACCEPT);
}
