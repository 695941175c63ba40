/* What stands on the plan's road: its ends, knobs, badges, warnings, the car and the pencil. */
#include "screens/workshop/ribbon.h"

#define BADGE_RADIUS 20.0
#define EXAMPLE_SECONDS 3.0
#define LEAST_MARKED_UNITS 16.0 /* a part that is shorter on the plan has no knob or badge */

enum { MOST_MARKED_PARTS = 200, MOST_LINK_DOTS = 60, EXAMPLE_DOTS = 36 };

static ls_ribbon_point point_at(const ls_workshop *workshop, int stage, int segment)
{
    return ls_ribbon_point_at(workshop, (ls_mark){stage, segment}, LS_RIGHT);
}

/* Beside the road, on the side that `side` gives as -1 or 1. */
static void draw_badge(const ls_ui *ui, ls_ribbon_point point, double side, const char *icon,
                       ls_colour face, ls_colour ink)
{
    const double aside = side * (point.half_width + BADGE_RADIUS + 10);
    const ls_vector at = {point.at.x + point.across.x * aside, point.at.y + point.across.y * aside};
    ls_ui_disc(ui, at.x + 2, at.y + 3, BADGE_RADIUS + 1, 0x700c1434U);
    ls_ui_disc(ui, at.x, at.y, BADGE_RADIUS + 2, LS_CREAM);
    ls_ui_disc(ui, at.x, at.y, BADGE_RADIUS, face);
    ls_draw_icon(ui, icon, at.x, at.y - 1, BADGE_RADIUS * 1.3, ink);
}

static void draw_line_across(const ls_ui *ui, ls_ribbon_point point, ls_colour colour)
{
    const ls_vector reach = {point.across.x * (point.half_width + 4),
                             point.across.y * (point.half_width + 4)};
    ls_ui_line(ui, point.at.x - reach.x, point.at.y - reach.y, point.at.x + reach.x,
               point.at.y + reach.y, 7, colour);
}

/* A road that goes on somewhere else, as a circuit does whose ends do not meet. */
static void draw_link(const ls_ui *ui, ls_vector from, ls_vector to)
{
    const int dots = (int)ls_min(ls_distance(from, to) / 18, MOST_LINK_DOTS);
    for (int dot = 1; dot < dots; dot++) {
        ls_ui_disc(ui, ls_mix(from.x, to.x, (double)dot / dots),
                   ls_mix(from.y, to.y, (double)dot / dots), 4, LS_MIST);
    }
}

static void draw_gates(const ls_workshop *workshop, const ls_ui *ui, int index)
{
    const ls_stage *stage = &workshop->editor.course->stages[index];
    draw_line_across(ui, point_at(workshop, index, 0), index == 0 ? LS_TURQUOISE : LS_CREAM);
    for (int point = 0; point < stage->checkpoint_count; point++) {
        const ls_ribbon_point gate = point_at(workshop, index, stage->checkpoints[point].segment);
        draw_line_across(ui, gate, LS_CREAM);
        draw_badge(ui, gate, 1, "checkpoint", LS_NAVY, LS_CREAM);
    }
    for (int exit = 0; exit < stage->exit_count && index == workshop->editor.cursor.stage; exit++) {
        draw_link(
            ui,
            ls_ribbon_point_at(workshop, (ls_mark){index, stage->segment_count}, (ls_side)exit).at,
            point_at(workshop, stage->exits[exit], 0).at);
    }
    if (stage->exit_count == 0 || index == 0) {
        const int flag = stage->exit_count == 0 ? stage->goal_segment : 0;
        if (stage->exit_count == 0 || ls_stage_is_circuit(stage, index)) {
            draw_badge(ui, point_at(workshop, index, flag), -1, "course", LS_CREAM, LS_NAVY);
        }
    }
}

static void draw_parts(const ls_workshop *workshop, const ls_ui *ui)
{
    const ls_editor *editor = &workshop->editor;
    const ls_layout *layout = &editor->layout;
    int marked = 0;
    for (const ls_part *part = layout->parts;
         part < layout->parts + layout->part_count && marked < MOST_MARKED_PARTS; part++) {
        const ls_vector end = point_at(workshop, part->stage, ls_part_end(part).segment).at;
        const bool seen = part->length * workshop->view.zoom >= LEAST_MARKED_UNITS;
        if (!(seen || part->kind == LS_PART_RAMP) || !ls_box_holds(workshop->panes.plan, end)) {
            continue;
        }
        marked++;
        if (part->kind == LS_PART_HILL || part->kind >= LS_PART_RAMP) {
            draw_badge(ui, point_at(workshop, part->stage, part->from + part->length / 2),
                       part->angle < 0 ? 1 : -1, ls_part_keywords[part->kind], LS_NAVY, LS_CREAM);
        }
        if (seen) {
            ls_ui_disc(ui, end.x, end.y, 9, LS_NAVY);
            ls_ui_disc(ui, end.x, end.y, 6.5, LS_CREAM);
        }
    }
}

static void draw_cursor(const ls_workshop *workshop, const ls_ui *ui)
{
    const ls_editor *editor = &workshop->editor;
    const ls_part *last = ls_editor_part(editor) + editor->selected - 1;
    const ls_vector knob = point_at(workshop, last->stage, ls_part_end(last).segment).at;
    const ls_pose car = ls_layout_pose(&editor->layout, editor->cursor, LS_RIGHT);
    const ls_vector at = ls_plan_point(workshop, car.at);
    ls_ui_disc(ui, knob.x, knob.y, 18, LS_NAVY);
    ls_ui_disc(ui, knob.x, knob.y, 14, LS_YELLOW);
    ls_ui_disc(ui, at.x, at.y, 20, LS_CREAM);
    ls_ui_disc(ui, at.x, at.y, 17, LS_CORAL);
    ls_ui_arrow(ui, at.x, at.y, 12, car.heading + LS_RIGHTWARD, LS_CREAM);
}

static void draw_pencil(const ls_ui *ui, ls_vector at, double beckoning)
{
    ls_ui_disc(ui, at.x, at.y, 30 + 22 * beckoning,
               ls_colour_with_alpha(LS_TURQUOISE, 0.5 * (1 - beckoning)));
    ls_ui_disc(ui, at.x, at.y, 28, LS_TURQUOISE);
    ls_draw_icon(ui, "draw", at.x, at.y, 32, LS_NAVY);
}

static void draw_pencils(const ls_screen_context *context, const ls_ui *ui)
{
    const ls_workshop *workshop = context->workshop;
    const ls_editor *editor = &workshop->editor;
    const double beckoning =
        workshop->pen.ready && !ui->still ? ls_fraction(ls_age(context, 0)) : 1;
    for (int stage = 0; stage < editor->course->stage_count; stage++) {
        if (ls_pen_starts_at(editor, stage)) {
            const ls_pose end =
                ls_layout_pose(&editor->layout, ls_layout_end(&editor->layout, stage), LS_RIGHT);
            draw_pencil(ui,
                        ls_plan_point(workshop, ls_pose_offset(
                                                    end, LS_PENCIL_AHEAD / workshop->view.zoom, 0)),
                        beckoning);
        }
    }
}

/* On a blank plan, a dotted line draws itself from the pencil, to show what is wanted. */
static void draw_example(const ls_screen_context *context, const ls_ui *ui)
{
    const ls_workshop *workshop = context->workshop;
    const ls_layout *layout = &workshop->editor.layout;
    const ls_box plan = workshop->panes.plan;
    const ls_vector from =
        ls_plan_point(workshop, ls_layout_pose(layout, ls_layout_end(layout, 0), LS_RIGHT).at);
    const double length = plan.x + plan.width - from.x - 3 * LS_PENCIL_AHEAD;
    const double drawn =
        ui->still ? 1 : 1.4 * ls_fraction(ls_screen_age(context) / EXAMPLE_SECONDS);
    for (int dot = 2; dot <= EXAMPLE_DOTS; dot++) {
        const double share = (double)dot / EXAMPLE_DOTS;
        const double swing = 0.2 * plan.height * ls_ease(ls_min(2 * share, 1));
        const double strength = share <= drawn ? 0.9 : 0.2;
        ls_ui_disc(ui, from.x + LS_PENCIL_AHEAD + share * length,
                   from.y - swing * ls_sine(1.15 * share), 6,
                   ls_colour_with_alpha(LS_TURQUOISE, strength));
    }
}

static void draw_stroke(const ls_workshop *workshop, const ls_ui *ui)
{
    const ls_stroke *stroke = &workshop->pen.stroke;
    ls_vector from = ls_plan_point(workshop, stroke->points[0]);
    if (!ls_editor_is_blank(&workshop->editor)) {
        const ls_mark end = ls_layout_end(&workshop->editor.layout, workshop->pen.stage);
        draw_link(ui, point_at(workshop, end.stage, end.segment).at, from);
    }
    for (int index = 0; index < stroke->count; index++) {
        const ls_vector to = ls_plan_point(workshop, stroke->points[index]);
        ls_ui_line(ui, from.x, from.y, to.x, to.y, 14, LS_TURQUOISE);
        ls_ui_disc(ui, to.x, to.y, 7, LS_TURQUOISE);
        from = to;
    }
    draw_pencil(ui, from, 1);
}

void ls_plan_draw_marks(const ls_screen_context *context, const ls_ui *ui)
{
    const ls_workshop *workshop = context->workshop;
    const ls_editor *editor = &workshop->editor;
    for (int stage = 0; stage < editor->course->stage_count; stage++) {
        draw_gates(workshop, ui, stage);
    }
    draw_parts(workshop, ui);
    for (const ls_finding *finding = editor->findings;
         finding < editor->findings + editor->finding_count; finding++) {
        draw_badge(ui, point_at(workshop, finding->stage, finding->segment), 1, "warning", LS_CORAL,
                   LS_CREAM);
    }
    draw_cursor(workshop, ui);
    if (workshop->pen.stroke.count > 0) {
        draw_stroke(workshop, ui);
        return;
    }
    if (workshop->pen.ready && ls_editor_is_blank(editor)) {
        draw_example(context, ui);
    }
    draw_pencils(context, ui);
}
