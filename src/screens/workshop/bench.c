/* The bench: where its panes go, its time, and all of it drawn. */
#include "screens/workshop/bench.h"

#include <stdio.h>

#define GAP 14.0
#define TOOL_HEIGHT 112.0

/* Driving this many ticks for the check takes about two milliseconds. */
enum { CHECKED_A_TICK = 200, TICKS_A_LOOK_AT_FILE = 20 };

/* Each takes a strip and a gap off one side of a box. */
static ls_box cut_top(ls_box *box, double height)
{
    const ls_box strip = {box->x, box->y, box->width, height};
    box->y += height + GAP;
    box->height -= height + GAP;
    return strip;
}

static ls_box cut_bottom(ls_box *box, double height)
{
    box->height -= height + GAP;
    return (ls_box){box->x, box->y + box->height + GAP, box->width, height};
}

static ls_box cut_right(ls_box *box, double width)
{
    box->width -= width + GAP;
    return (ls_box){box->x + box->width + GAP, box->y, width, box->height};
}

/* On a phone, the tools are in the panel until a page takes their place. */
static ls_panes panes_of(const ls_ui *ui, bool paged)
{
    ls_panes panes = {.bar = {GAP, 2, ui->width - 2 * GAP, LS_TARGET}};
    ls_box rest = {GAP, LS_TARGET + 6, ui->width - 2 * GAP, ui->height - LS_TARGET - 6 - GAP};
    if (ui->shape == LS_UPRIGHT) {
        panes.view = cut_top(&rest, ls_min(rest.height * 0.21, 400));
        panes.panel = cut_bottom(&rest, paged ? 4.5 * LS_TARGET : 2 * TOOL_HEIGHT);
    } else {
        const bool roomy = ui->shape == LS_ROOMY;
        panes.panel = cut_right(&rest, roomy ? ls_clamp(ui->width * 0.37, 580, 900) : 690);
        panes.view = cut_top(&panes.panel, ls_min(panes.panel.width * 0.6, rest.height * 0.42));
    }
    panes.tools = ui->shape == LS_ROOMY ? cut_bottom(&rest, TOOL_HEIGHT) : panes.panel;
    panes.profile = cut_bottom(&rest, ui->shape == LS_ROOMY ? 180 : 140);
    panes.plan = rest;
    return panes;
}

ls_rect ls_bench_view(const ls_screen_context *context, const ls_ui *ui)
{
    (void)context;
    ls_rect view = ls_ui_pixels(ui, panes_of(ui, false).view);
    view.right = ls_most(view.right, view.left + 1);
    view.bottom = ls_most(view.bottom, view.top + 1);
    return view;
}

void ls_bench_show(void *state, const ls_screen_context *context)
{
    (void)state;
    context->workshop->editor.language = context->language;
    ls_gesture_end(context);
    ls_workshop_park(context->workshop);
}

/* A theme or an image beside the course may have been changed in another window. */
static void look_at_files(const ls_screen_context *context)
{
    ls_workshop *workshop = context->workshop;
    const bool focused = ls_controls_focused(context->controls);
    if (focused && !workshop->was_focused) {
        ls_editor_reload(&workshop->editor);
    }
    workshop->was_focused = focused;
    if (context->clock % TICKS_A_LOOK_AT_FILE == 0) {
        ls_workshop_keep(context, LS_IN_PASSING);
    }
}

ls_move ls_bench_tick(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_workshop *workshop = context->workshop;
    const ls_mark *cursor = &workshop->editor.cursor;
    ls_gesture_tick(context);
    if (workshop->gesture.kind == LS_NO_GESTURE && workshop->pen.stroke.count == 0) {
        look_at_files(context);
    }
    ls_editor_check(&workshop->editor, CHECKED_A_TICK);
    if (cursor->stage != workshop->parked_at.stage ||
        cursor->segment != workshop->parked_at.segment) {
        ls_workshop_park(workshop);
    }
    ls_plan_glide(workshop);
    return ls_stay();
}

void ls_draw_icon(const ls_ui *ui, const char *name, double x, double y, double size,
                  ls_colour colour)
{
    char image[LS_NAME_SIZE];
    snprintf(image, sizeof image, "workshop/%s", name);
    ls_ui_image(ui, image, x, y, size, colour);
}

/* All but the view, in bands whose colours join up. */
static void draw_surround(const ls_screen_context *context, const ls_ui *ui)
{
    const ls_ui pixels = {.list = ui->list, .scale = 1, .opacity = 1};
    const ls_rect view = ls_bench_view(context, ui);
    const double width = ui->list->width;
    const double height = ui->list->height;
    const ls_box bands[] = {
        {0, 0, width, view.top},
        {0, view.top, view.left, view.bottom - view.top},
        {view.right, view.top, width - view.right, view.bottom - view.top},
        {0, view.bottom, width, height - view.bottom},
    };
    for (const ls_box *band = bands; band < bands + LS_COUNT(bands); band++) {
        ls_ui_fill(&pixels, *band, ls_colour_mix(0xff0c1434U, LS_DUSK, band->y / height),
                   ls_colour_mix(0xff0c1434U, LS_DUSK, (band->y + band->height) / height));
    }
}

static void draw_pane(const ls_screen_context *context, const ls_ui *ui, ls_box box,
                      void (*draw)(const ls_screen_context *context, const ls_ui *ui))
{
    const ls_rect clip = ui->list->clip;
    ls_ui_fill(ui, box, LS_BENCH_TOP, LS_NAVY);
    ui->list->clip = ls_ui_pixels(ui, box);
    draw(context, ui);
    ui->list->clip = clip;
}

ls_panes ls_bench_draw(const ls_screen_context *context, const ls_ui *ui, const char *page,
                       const char *help)
{
    ls_workshop *workshop = context->workshop;
    const ls_panes panes = workshop->panes = panes_of(ui, page != NULL);
    workshop->corner = (ls_vector){-ui->left / ui->scale, -ui->top / ui->scale};
    workshop->size = (ls_vector){ui->list->width / ui->scale, ui->list->height / ui->scale};
    if (workshop->view.zoom == 0) {
        workshop->view = workshop->goal = ls_plan_framing(workshop);
        workshop->framed = true;
    }
    ls_spots_outline(context->spots, page ? page : workshop->editor.course->title, "");
    draw_surround(context, ui);
    draw_pane(context, ui, panes.plan, ls_plan_draw);
    draw_pane(context, ui, panes.profile, ls_profile_draw);
    ls_draw_hint(context, ui, panes.plan, help);
    ls_tools_draw(context, ui, &panes, page);
    return panes;
}
