#include "screens/workshop/ribbon.h"

/* A road is drawn wider than it is, so that it can be seen and picked. */
#define WIDENING 1.5
#define THINNEST_ZOOM 0.5
#define OVERHANG 110.0 /* units: how far what goes with a point may reach from it */

enum { MOST_POINTS = 900, SOUNDINGS = 512 };

/* In units; 0 if it is in sight. */
static double distance_outside(const ls_workshop *workshop, ls_vector point)
{
    const ls_box plan = workshop->panes.plan;
    const double across = fabs(point.x - plan.x - plan.width / 2) - plan.width / 2;
    const double down = fabs(point.y - plan.y - plan.height / 2) - plan.height / 2;
    return ls_max(ls_max(across, down) - OVERHANG, 0);
}

int ls_ribbon_step(const ls_workshop *workshop, double units)
{
    const ls_layout *layout = &workshop->editor.layout;
    const int stride = layout->point_count / SOUNDINGS + 1;
    int in_sight = 0;
    for (int index = 0; index < layout->point_count; index += stride) {
        const ls_vector point = ls_plan_point(workshop, layout->points[index]);
        in_sight += distance_outside(workshop, point) == 0 ? stride : 0;
    }
    const double crowding = ls_max(in_sight * workshop->view.zoom / (6.0 * MOST_POINTS), 1);
    return (int)ls_clamp(crowding * units / workshop->view.zoom, 1, LS_MAX_SEGMENTS);
}

ls_ribbon_point ls_ribbon_point_at(const ls_workshop *workshop, ls_mark mark, ls_side branch)
{
    const ls_layout *layout = &workshop->editor.layout;
    const ls_stage *stage = &layout->course->stages[mark.stage];
    const ls_segment *segment = &stage->segments[mark.segment];
    const ls_pose pose = ls_layout_pose(layout, mark, branch);
    const double spread = mark.segment <= stage->written_segments ? segment->spread : 0;
    const double scale = WIDENING * ls_max(workshop->view.zoom, THINNEST_ZOOM) / LS_SEGMENT_LENGTH;
    return (ls_ribbon_point){ls_plan_point(workshop, pose.at),
                             {-ls_sine(pose.heading), ls_cosine(pose.heading)},
                             (segment->half_width + spread) * scale,
                             mark.segment,
                             segment};
}

/* A road goes no farther than it is long, so what is far out of sight is leapt over. */
bool ls_ribbon_next(ls_ribbon_walk *walk)
{
    const ls_workshop *workshop = walk->workshop;
    while (walk->next < walk->end) {
        const int to = ls_least((walk->next / walk->step + 1) * walk->step, walk->end);
        walk->from = ls_ribbon_point_at(workshop, (ls_mark){walk->stage, walk->next}, walk->branch);
        const double away = distance_outside(workshop, walk->from.at) / workshop->view.zoom;
        if (away <= walk->step) {
            walk->to = ls_ribbon_point_at(workshop, (ls_mark){walk->stage, to}, walk->branch);
            walk->next = to;
            return true;
        }
        walk->next = ls_most(to, (walk->next + (int)ls_min(away, LS_MAX_SEGMENTS)) / walk->step *
                                     walk->step);
    }
    return false;
}

static ls_point beside(const ls_ui *ui, const ls_ribbon_point *point, double share, double more)
{
    const double distance = point->half_width * share + more;
    return ls_ui_pixel(ui, point->at.x + point->across.x * distance,
                       point->at.y + point->across.y * distance);
}

void ls_ribbon_fill(const ls_ui *ui, const ls_ribbon_walk *walk, double left, double right,
                    double grown, ls_colour colour)
{
    ls_draw_quad(
        ui->list,
        &(ls_quad){{beside(ui, &walk->from, left, -grown), beside(ui, &walk->to, left, -grown),
                    beside(ui, &walk->to, right, grown), beside(ui, &walk->from, right, grown)},
                   colour,
                   colour,
                   .sealed = true});
}
