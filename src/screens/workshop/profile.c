/* The profile: the cursor's stage from the side. */
#include "screens/workshop/bench.h"

#include "course/segment.h"

#define COLUMN_WIDTH 6.0
#define LEAST_PART_WIDTH 12.0 /* a narrower part has no line to part it from the next */

static void draw_ground(const ls_workshop *workshop, const ls_ui *ui, const ls_profile_view *view,
                        int from, int to, ls_colour colour)
{
    const ls_box box = workshop->panes.profile;
    const ls_editor *editor = &workshop->editor;
    const int step = (int)ls_max((view->to - view->from) * COLUMN_WIDTH / ls_max(box.width, 1), 1);
    const double base = box.y + box.height;
    to = ls_least(to, view->to);
    for (int segment = ls_most(from, view->from); segment < to; segment += step) {
        const ls_vector left = ls_profile_point(workshop, view, segment);
        const ls_vector right = ls_profile_point(workshop, view, ls_least(segment + step, to));
        const int structure =
            editor->course->stages[editor->cursor.stage].segments[segment].traits.structure;
        const ls_colour top =
            ls_colour_mix(LS_NAVY, colour, 0.25 + 0.4 * (base - left.y) / box.height);
        if (structure != LS_BRIDGE || segment / step % 4 == 0) {
            ls_draw_quad(
                ui->list,
                &(ls_quad){{ls_ui_pixel(ui, left.x, left.y), ls_ui_pixel(ui, right.x, right.y),
                            ls_ui_pixel(ui, right.x, base), ls_ui_pixel(ui, left.x, base)},
                           top,
                           ls_colour_mix(LS_NAVY, colour, 0.25),
                           .sealed = true});
        }
        if (structure == LS_TUNNEL || structure == LS_GALLERY) {
            ls_ui_line(ui, left.x - 0.5, left.y - 16, right.x + 0.5, right.y - 16, 8, LS_MIST);
        }
        ls_ui_line(ui, left.x - 0.5, left.y, right.x + 0.5, right.y, 5, colour);
    }
}

static void draw_joints(const ls_workshop *workshop, const ls_ui *ui, const ls_profile_view *view)
{
    const ls_editor *editor = &workshop->editor;
    const ls_box box = workshop->panes.profile;
    const ls_part *part =
        ls_layout_part_at(&editor->layout, (ls_mark){editor->cursor.stage, view->from});
    double last = box.x;
    for (; ls_part_end(part).segment < view->to; part++) {
        const ls_vector end = ls_profile_point(workshop, view, ls_part_end(part).segment);
        if (end.x - last >= LEAST_PART_WIDTH) {
            ls_ui_fill(ui, (ls_box){end.x - 1, end.y + 4, 2, box.y + box.height - end.y}, LS_GLASS,
                       LS_GLASS);
            last = end.x;
        }
    }
}

/* Its arrows say which way it goes. */
static void draw_knob(const ls_ui *ui, ls_vector at, double radius)
{
    ls_ui_disc(ui, at.x, at.y, radius + 3, LS_NAVY);
    ls_ui_disc(ui, at.x, at.y, radius, LS_YELLOW);
    ls_ui_arrow(ui, at.x, at.y - radius * 0.36, radius * 0.44, LS_UPWARD, LS_NAVY);
    ls_ui_arrow(ui, at.x, at.y + radius * 0.36, radius * 0.44, LS_DOWNWARD, LS_NAVY);
}

void ls_profile_draw(const ls_screen_context *context, const ls_ui *ui)
{
    const ls_workshop *workshop = context->workshop;
    const ls_editor *editor = &workshop->editor;
    const ls_profile_view view = ls_profile_view_of(workshop);
    const ls_box box = workshop->panes.profile;
    const ls_part *part = ls_editor_part(editor);
    ls_ui_text(ui, box.x + 20, box.y + 24,
               (ls_type){LS_TEXT_LEAST, LS_MIST, .width = box.width / 2}, "%s",
               LS_SAY(ui, "Height"));
    draw_ground(workshop, ui, &view, view.from, view.to, LS_TURQUOISE);
    draw_ground(workshop, ui, &view, part->from, ls_part_end(part + editor->selected - 1).segment,
                LS_YELLOW);
    draw_joints(workshop, ui, &view);

    const ls_vector car = ls_profile_point(workshop, &view, editor->cursor.segment);
    ls_ui_disc(ui, car.x, car.y, 12, LS_CREAM);
    ls_ui_disc(ui, car.x, car.y, 9, LS_CORAL);
    draw_knob(ui, ls_profile_point(workshop, &view, ls_part_end(part).segment), 12);
    if (part->kind <= LS_PART_HILL) {
        draw_knob(ui, ls_profile_point(workshop, &view, part->from + part->length / 2), 18);
    }
}
