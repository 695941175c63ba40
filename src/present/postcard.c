#include "present/postcard.h"

#include "career/cup.h"

#define HORIZON 0.66 /* of the way down */
#define STAR_PITCH 1.04

static const ls_image *image_of(const ls_ui *ui, const ls_vista_image *image, ls_image_use use)
{
    for (int index = 0; index < LS_VISTA_NAMES && image->names[index][0]; index++) {
        if (ls_art_has(ui->art, image->names[index])) {
            return ls_art_image_as(ui->art, image->names[index], use);
        }
    }
    return NULL;
}

/* Stands it on `x` and `y`. */
static void stand(const ls_ui *ui, const ls_image *image, double x, double y, double height,
                  bool mirrored)
{
    const double width = height * ls_image_width(image) / ls_image_height(image);
    const ls_point corner = ls_ui_pixel(ui, x - width / 2, y - height);
    ls_draw_sprite(ui->list, &(ls_sprite){image, corner.x, corner.y, (float)(width * ui->scale),
                                          (float)(height * ui->scale),
                                          .tint = ls_colour_with_alpha(LS_WHITE, ui->opacity),
                                          .mirrored = mirrored});
}

/* From here on the origin is where the road meets the horizon. */

static void draw_sky(const ls_ui *ui, const ls_vista *vista)
{
    const double above = ui->height * HORIZON;
    const double band = above / (LS_VISTA_STOPS - 1);
    for (int stop = 1; stop < LS_VISTA_STOPS; stop++) {
        ls_ui_fill(ui, (ls_box){-ui->width / 2, -stop * band, ui->width, band + 2},
                   vista->sky[stop], vista->sky[stop - 1]);
    }
    const ls_image *skyline = image_of(ui, &vista->skyline, LS_AS_BANNER);
    if (skyline) {
        const double shape = (double)ls_image_width(skyline) / ls_image_height(skyline);
        const double height = above * ls_min(vista->skyline_height / LS_VISTA_SKY * 1.2, 1);
        stand(ui, skyline, 0, 1, ls_max(height, ui->width / shape), false);
    }
}

static void draw_wedge(const ls_ui *ui, double half_width, ls_colour far, ls_colour near)
{
    const double below = ui->height * (1 - HORIZON);
    const ls_point tip = ls_ui_pixel(ui, 0, 0);
    ls_draw_quad(ui->list, &(ls_quad){{tip, tip, ls_ui_pixel(ui, half_width, below),
                                       ls_ui_pixel(ui, -half_width, below)},
                                      .top = ls_colour_with_alpha(far, ui->opacity),
                                      .bottom = ls_colour_with_alpha(near, ui->opacity)});
}

static void draw_ground(const ls_ui *ui, const ls_vista *vista)
{
    const double half = ui->width / 2;
    for (int side = 0; side < 2; side++) {
        ls_ui_fill(ui, (ls_box){(side - 1) * half, 0, half, ui->height * (1 - HORIZON)},
                   ls_colour_mix(vista->ground[side], vista->fog, 0.3), vista->ground[side]);
    }
    draw_wedge(ui, half * 0.56, vista->fog, vista->line);
    draw_wedge(ui, half * 0.52, vista->far_road, vista->road);
    draw_wedge(ui, half * 0.02, vista->far_road, vista->line);
}

/* `nearness` of the way from the horizon, on the side that `side` gives as -1 or 1. */
static void draw_emblem(const ls_ui *ui, const ls_image *image, int side, double nearness)
{
    if (image) {
        const double shape = (double)ls_image_width(image) / ls_image_height(image);
        const double height = ls_min(ui->height, ui->width * 0.4 / shape) * nearness;
        stand(ui, image, side * 0.42 * ui->width * nearness, ui->height * (1 - HORIZON) * nearness,
              height, side < 0);
    }
}

void ls_draw_vista(const ls_ui *ui, const ls_vista *vista, ls_box box)
{
    if (!vista) {
        ls_ui_fill(ui, box, LS_FAINT, LS_ROW);
        return;
    }
    const ls_rect clip = ui->list->clip;
    const ls_rect own = ls_ui_pixels(ui, box);
    ui->list->clip = (ls_rect){ls_most(clip.left, own.left), ls_most(clip.top, own.top),
                               ls_least(clip.right, own.right), ls_least(clip.bottom, own.bottom)};
    ls_ui view = ls_ui_moved(ui, box.x + box.width / 2, box.y + box.height * HORIZON);
    view.width = box.width;
    view.height = box.height;
    draw_sky(&view, vista);
    draw_ground(&view, vista);
    const ls_image *first = image_of(ui, &vista->emblems[0], LS_AS_SPRITE);
    draw_emblem(&view, first, -1, 0.45);
    draw_emblem(&view, first, 1, 0.45);
    draw_emblem(&view, first, -1, 0.95);
    draw_emblem(&view, image_of(ui, &vista->emblems[1], LS_AS_SPRITE), 1, 0.95);
    ui->list->clip = clip;
}

void ls_draw_outline(const ls_ui *ui, const ls_preview *preview, bool mirrored, double x, double y,
                     double radius)
{
    double reach = 0.5;
    for (int index = 0; index < LS_OUTLINE_POINTS; index++) {
        reach = ls_max(reach, hypotf(preview->outline[index][0], preview->outline[index][1]));
    }
    const double across = 0.82 * radius / reach;
    const double down = mirrored ? -across : across;
    const ls_ui map = ls_ui_moved(ui, x, y);
    ls_ui_disc(&map, 0, 0, radius, LS_GLASS);
    for (int index = 0; index + 1 < LS_OUTLINE_POINTS; index++) {
        const float *from = preview->outline[index];
        const float *to = preview->outline[index + 1];
        ls_ui_line(&map, from[0] * across, from[1] * down, to[0] * across, to[1] * down,
                   radius * 0.075, LS_CREAM);
    }
    ls_ui_disc(&map, preview->outline[0][0] * across, preview->outline[0][1] * down, radius * 0.1,
               LS_CORAL);
}

double ls_draw_stars(const ls_ui *ui, double x, double y, double size, int lit)
{
    for (int star = 0; star < LS_STARS; star++) {
        ls_ui_image(ui, "ui/star", x + (star * STAR_PITCH + 0.5) * size, y, size,
                    star < lit ? LS_YELLOW : LS_FAINT);
    }
    return LS_STARS * STAR_PITCH * size;
}

double ls_draw_star_count(const ls_ui *ui, double right, double y, ls_type type, const char *count)
{
    const double size = type.size * 1.5;
    type.align = LS_ALIGN_RIGHT;
    const double taken = ls_ui_text(ui, right, y, type, "%s", count) + 6;
    ls_ui_image(ui, "ui/star", right - taken - size / 2, y - 1, size, LS_YELLOW);
    return taken + size;
}
