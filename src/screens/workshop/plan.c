/* The plan: the road from above, on a strip of its own country, with what can be picked on it. */
#include "screens/workshop/ribbon.h"

#include "base/random.h"
#include "scene/theme_art.h"

#define GRID_UNITS 70.0 /* at least, between lines */
#define LAND_RADIUS 62.0
#define EMBLEM_HEIGHT 44.0

#define TARMAC 0xff4a5478U
#define SAND 0xfff4dca4U
#define ROCK 0xff8a7468U
#define ROOF 0xff2a2350U

enum { EMBLEM_KINDS = 4 };

typedef struct painter {
    const ls_workshop *workshop;
    const ls_ui *ui;
    int step; /* between points that are six units apart */
} painter;

static void draw_grid(const ls_workshop *workshop, const ls_ui *ui)
{
    const ls_box plan = workshop->panes.plan;
    const double zoom = workshop->view.zoom;
    const double pitch = exp2(ceil(log2(GRID_UNITS / zoom))) * zoom;
    const ls_vector origin = ls_plan_point(workshop, (ls_vector){0, 0});
    const ls_vector first = {ls_fraction((origin.x - plan.x) / pitch),
                             ls_fraction((origin.y - plan.y) / pitch)};
    for (int line = 0; line < ls_max(plan.width, plan.height) / pitch; line++) {
        ls_ui_fill(ui, (ls_box){plan.x + (first.x + line) * pitch, plan.y, 2, plan.height},
                   0x12fff4dcU, 0x12fff4dcU);
        ls_ui_fill(ui, (ls_box){plan.x, plan.y + (first.y + line) * pitch, plan.width, 2},
                   0x12fff4dcU, 0x12fff4dcU);
    }
}

static const ls_stage *stage_of(const ls_ribbon_walk *walk)
{
    return &walk->workshop->editor.course->stages[walk->stage];
}

/* The band that is nearest the road, unless that is water. */
static ls_colour ground_of(const ls_theme *theme)
{
    const ls_passage *ground = &theme->passages[LS_ALL_ALONG];
    const int count = ground->band_count[LS_RIGHT];
    const ls_band *band = &ground->bands[LS_RIGHT][ls_most(count - 1, 0)];
    while (band > ground->bands[LS_RIGHT] && band->water) {
        band--;
    }
    return count > 0 ? ls_colour_mix(band->colour, band->light, 0.5) | LS_BLACK : theme->fog;
}

static double land_radius(const ls_ribbon_walk *walk)
{
    const double swell = ls_sine(walk->from.number / 310.0) + ls_sine(walk->from.number / 127.0);
    return walk->from.half_width + LAND_RADIUS *
                                       ls_clamp(walk->workshop->view.zoom * 1.4, 0.45, 1.2) *
                                       (0.9 + 0.07 * swell);
}

static void draw_shore(const ls_ui *ui, const ls_ribbon_walk *walk)
{
    const ls_colour ground = ground_of(ls_theme_at(stage_of(walk), walk->from.number));
    ls_ui_disc(ui, walk->from.at.x + 1, walk->from.at.y + 3, land_radius(walk) + 7,
               ls_colour_mix(ground, SAND, 0.6));
}

static void draw_land(const ls_ui *ui, const ls_ribbon_walk *walk)
{
    const ls_colour ground = ground_of(ls_theme_at(stage_of(walk), walk->from.number));
    ls_ui_disc(ui, walk->from.at.x, walk->from.at.y, land_radius(walk),
               ls_colour_mix(ground, LS_NAVY, 0.18));
}

static void draw_verges(const ls_ui *ui, const ls_ribbon_walk *walk)
{
    const ls_traits *traits = &walk->from.segment->traits;
    for (ls_side side = LS_LEFT; side <= LS_RIGHT; side++) {
        if (traits->drop[side] || traits->cliff[side]) {
            const double middle = 1.6 * ls_outward(side);
            ls_ribbon_fill(ui, walk, middle - 0.9, middle + 0.9, 0,
                           traits->drop[side] ? 0xff1f5a86U : ROCK);
        }
    }
}

static void draw_glow(const ls_ui *ui, const ls_ribbon_walk *walk)
{
    ls_ribbon_fill(ui, walk, -1, 1, 11, LS_YELLOW);
}

static void draw_kerbs(const ls_ui *ui, const ls_ribbon_walk *walk)
{
    const ls_segment *segment = walk->from.segment;
    const bool striped = fabs(segment->bend) >= LS_HARD_BEND && walk->from.number / walk->step % 2;
    const bool bridged = segment->traits.structure == LS_BRIDGE;
    ls_ribbon_fill(ui, walk, -1, 1, 3.5, striped || bridged ? LS_CORAL : LS_CREAM);
}

static void draw_tarmac(const ls_ui *ui, const ls_ribbon_walk *walk)
{
    static const ls_colour surfaces[] = {TARMAC, 0xffb08a5aU, 0xffb4e4f4U, 0xff34589cU};
    const ls_segment *segment = walk->from.segment;
    const ls_traits *traits = &segment->traits;
    const int dash = walk->from.number / walk->step;
    if (traits->structure == LS_TUNNEL || (traits->structure == LS_GALLERY && dash % 2)) {
        ls_ribbon_fill(ui, walk, -1, 1, 4, ROOF);
        return;
    }
    ls_ribbon_fill(ui, walk, -1, 1, 0,
                   segment->ramp_rise > 0 ? LS_YELLOW : surfaces[traits->surface]);
    if (traits->oncoming > 0 || dash % 4 < 2) {
        ls_ribbon_fill(ui, walk, 0, 0, 0.8, traits->oncoming > 0 ? LS_YELLOW : LS_MIST);
    }
}

/* The place's own trees and rocks, from its first few sprites, which are its commonest. */
static void draw_emblem(const ls_ui *ui, const ls_ribbon_walk *walk)
{
    const ls_theme *theme = ls_theme_at(stage_of(walk), walk->from.number);
    const int count = walk->from.number / walk->step;
    int wanted = (int)(ls_noise(1, count) * EMBLEM_KINDS);
    for (const ls_kind *kind = theme->kinds; kind < theme->kinds + theme->kind_count; kind++) {
        const ls_theme_image *named = &theme->images[kind->frames[0]];
        if (kind->overhead || ls_theme_image_is_roadside(theme, named) || wanted-- > 0) {
            continue;
        }
        const ls_image *image = ls_theme_built_in_image(ui->art, theme, named);
        if (image) {
            const double aside =
                (land_radius(walk) + walk->from.half_width + 14) / 2 * (count % 2 ? 1 : -1);
            const double shape = (double)ls_image_width(image) / ls_image_height(image);
            const double height =
                ls_min(EMBLEM_HEIGHT, land_radius(walk) * 0.66) / ls_max(shape, 1);
            const ls_point corner =
                ls_ui_pixel(ui, walk->from.at.x + walk->from.across.x * aside - height * shape / 2,
                            walk->from.at.y + walk->from.across.y * aside - height * 0.6);
            ls_draw_sprite(ui->list, &(ls_sprite){image, corner.x, corner.y,
                                                  (float)(height * shape * ui->scale),
                                                  (float)(height * ui->scale), LS_WHITE});
        }
        return;
    }
}

typedef void step_painter(const ls_ui *ui, const ls_ribbon_walk *walk);

static void paint_stretch(const painter *paint, ls_ribbon_walk walk, step_painter *draw)
{
    while (ls_ribbon_next(&walk)) {
        draw(paint->ui, &walk);
    }
}

static void paint_stage(const painter *paint, int index, int steps, step_painter *draw)
{
    const ls_stage *stage = &paint->workshop->editor.course->stages[index];
    const int end = ls_stage_end(stage);
    const int step = paint->step * steps;
    paint_stretch(paint, (ls_ribbon_walk){paint->workshop, index, LS_RIGHT, 0, end, step}, draw);
    if (stage->exit_count == 2) {
        paint_stretch(
            paint,
            (ls_ribbon_walk){paint->workshop, index, LS_LEFT, stage->commit_segment, end, step},
            draw);
    }
}

/* The cursor's comes last, and so lies on top. */
static void paint_stages(const painter *paint, int steps, step_painter *draw)
{
    const ls_editor *editor = &paint->workshop->editor;
    for (int count = 1; count <= editor->course->stage_count; count++) {
        paint_stage(paint, (editor->cursor.stage + count) % editor->course->stage_count, steps,
                    draw);
    }
}

static void draw_road(const painter *paint)
{
    const ls_editor *editor = &paint->workshop->editor;
    const ls_part *first = ls_editor_part(editor);
    const int land_steps = paint->workshop->view.zoom > 0.5 ? 5 : 3; /* as its discs are larger */
    paint_stages(paint, land_steps, draw_shore);
    paint_stages(paint, land_steps, draw_land);
    paint_stages(paint, 1, draw_verges);
    paint_stages(paint, 9, draw_emblem);
    paint_stretch(paint,
                  (ls_ribbon_walk){paint->workshop, first->stage, LS_RIGHT, first->from,
                                   ls_part_end(first + editor->selected - 1).segment, paint->step},
                  draw_glow);
    paint_stages(paint, 1, draw_kerbs);
    paint_stages(paint, 1, draw_tarmac);
}

void ls_plan_draw(const ls_screen_context *context, const ls_ui *ui)
{
    const ls_workshop *workshop = context->workshop;
    draw_grid(workshop, ui);
    draw_road(&(painter){workshop, ui, ls_ribbon_step(workshop, 6)});
    ls_plan_draw_marks(context, ui);
}
