/* Areas and shapes. Text is in text.c. */
#include "ui/ui.h"

#define EDGE_WIDTH 10.0

ls_ui ls_ui_begin(ls_draw_list *list, ls_art *art, const ls_font *font)
{
    const ls_ui ui = {.list = list, .art = art, .font = font, .opacity = 1};
    return ls_ui_within(&ui, (ls_rect){0, 0, list->width, list->height}, 1);
}

ls_ui ls_ui_within(const ls_ui *ui, ls_rect pixels, double zoom)
{
    const double width = ls_max(pixels.right - pixels.left, 1);
    const double height = ls_max(pixels.bottom - pixels.top, 1);
    ls_ui inner = *ui;
    inner.left = pixels.left;
    inner.top = pixels.top;
    inner.scale = ls_shape_scale(LS_ROOMY, width, zoom * height);
    inner.shape = LS_ROOMY;
    inner.width = width / inner.scale;
    inner.height = height / inner.scale;
    return inner;
}

ls_ui ls_ui_shaped(const ls_ui *whole, const ls_screen_shape *screen)
{
    if (!(screen->width > 0 && screen->height > 0)) {
        return *whole;
    }
    const double across = whole->list->width / screen->width;
    const double down = whole->list->height / screen->height;
    const double width =
        ls_max(whole->list->width - (screen->inset_left + screen->inset_right) * across, 1);
    const double height =
        ls_max(whole->list->height - (screen->inset_top + screen->inset_bottom) * down, 1);
    ls_ui safe = *whole;
    safe.shape = ls_shape_of(screen);
    safe.left = screen->inset_left * across;
    safe.top = screen->inset_top * down;
    safe.scale = ls_shape_scale(safe.shape, width, height);
    safe.width = width / safe.scale;
    safe.height = height / safe.scale;
    return safe;
}

ls_ui ls_ui_cropped(const ls_ui *ui, ls_rect pixels)
{
    ls_ui inner = *ui;
    inner.left = ls_max(ui->left, pixels.left);
    inner.top = ls_max(ui->top, pixels.top);
    inner.width = ls_min(ui->width - (inner.left - ui->left) / ui->scale,
                         (pixels.right - inner.left) / ui->scale);
    inner.height = ls_min(ui->height - (inner.top - ui->top) / ui->scale,
                          (pixels.bottom - inner.top) / ui->scale);
    return inner;
}

ls_ui ls_ui_centred(const ls_ui *ui, double width, double height)
{
    width = ls_min(width, ui->width);
    height = ls_min(height, ui->height);
    ls_ui inner = ls_ui_moved(ui, (ui->width - width) / 2, (ui->height - height) / 2);
    inner.width = width;
    inner.height = height;
    return inner;
}

ls_ui ls_ui_moved(const ls_ui *ui, double x, double y)
{
    ls_ui moved = *ui;
    moved.left += x * ui->scale;
    moved.top += y * ui->scale;
    return moved;
}

ls_ui ls_ui_scaled(const ls_ui *ui, double factor)
{
    ls_ui scaled = *ui;
    scaled.scale *= factor;
    return scaled;
}

ls_ui ls_ui_arriving(const ls_ui *ui, double share, double from_x, double from_y)
{
    const double away = ui->still ? 0 : 1 - share;
    ls_ui moved = ls_ui_moved(ui, from_x * away, from_y * away);
    moved.opacity *= ls_clamp(share, 0, 1);
    return moved;
}

ls_point ls_ui_pixel(const ls_ui *ui, double x, double y)
{
    return (ls_point){(float)(ui->left + x * ui->scale), (float)(ui->top + y * ui->scale)};
}

ls_rect ls_ui_pixels(const ls_ui *ui, ls_box box)
{
    const ls_point first = ls_ui_pixel(ui, box.x, box.y);
    const ls_point last = ls_ui_pixel(ui, box.x + box.width, box.y + box.height);
    return (ls_rect){ls_round(first.x), ls_round(first.y), ls_round(last.x), ls_round(last.y)};
}

static ls_colour faded(const ls_ui *ui, ls_colour colour)
{
    return ls_colour_multiply(colour, ls_colour_with_alpha(LS_WHITE, ui->opacity));
}

static void add_quad(const ls_ui *ui, ls_quad quad)
{
    quad.top = faded(ui, quad.top);
    quad.bottom = faded(ui, quad.bottom);
    if ((quad.top | quad.bottom) >> 24) {
        ls_draw_quad(ui->list, &quad);
    }
}

static void add_leaning(const ls_ui *ui, ls_box box, double lean, ls_colour top, ls_colour bottom)
{
    const double right = box.x + box.width;
    const double base = box.y + box.height;
    add_quad(ui,
             (ls_quad){{ls_ui_pixel(ui, box.x + lean, box.y), ls_ui_pixel(ui, right + lean, box.y),
                        ls_ui_pixel(ui, right - lean, base), ls_ui_pixel(ui, box.x - lean, base)},
                       .top = top,
                       .bottom = bottom});
}

void ls_ui_fill(const ls_ui *ui, ls_box box, ls_colour top, ls_colour bottom)
{
    add_leaning(ui, box, 0, top, bottom);
}

void ls_ui_cover(const ls_ui *ui, ls_colour colour)
{
    const ls_ui pixels = {.list = ui->list, .scale = 1, .opacity = ui->opacity};
    ls_ui_fill(&pixels, (ls_box){0, 0, ui->list->width, ui->list->height}, colour, colour);
}

void ls_ui_shaded_panel(const ls_ui *ui, ls_box box, ls_colour top, ls_colour bottom)
{
    add_leaning(ui, box, LS_SLANT * box.height / 2, top, bottom);
}

void ls_ui_panel(const ls_ui *ui, ls_box box, ls_colour colour)
{
    ls_ui_shaded_panel(ui, box, colour, colour);
}

void ls_ui_plate(const ls_ui *ui, ls_box box, ls_colour edge)
{
    ls_ui_panel(ui, box, LS_GLASS);
    box.width = EDGE_WIDTH;
    ls_ui_panel(ui, box, edge);
}

void ls_ui_gauge(const ls_ui *ui, ls_box box, double share, ls_colour colour)
{
    ls_ui_panel(ui, box, LS_FAINT);
    box.width *= ls_clamp(share, 0, 1);
    ls_ui_panel(ui, box, colour);
}

void ls_ui_line(const ls_ui *ui, double x, double y, double to_x, double to_y, double thickness,
                ls_colour colour)
{
    const double length = ls_max(hypot(to_x - x, to_y - y), 1);
    const double side_x = (to_y - y) / length * thickness / 2;
    const double side_y = (x - to_x) / length * thickness / 2;
    add_quad(ui, (ls_quad){{ls_ui_pixel(ui, x + side_x, y + side_y),
                            ls_ui_pixel(ui, to_x + side_x, to_y + side_y),
                            ls_ui_pixel(ui, to_x - side_x, to_y - side_y),
                            ls_ui_pixel(ui, x - side_x, y - side_y)},
                           .top = colour,
                           .bottom = colour});
}

static ls_point on_circle(const ls_ui *ui, double radius, double angle)
{
    return ls_ui_pixel(ui, radius * ls_sine(angle), -radius * ls_cosine(angle));
}

void ls_ui_arrow(const ls_ui *ui, double x, double y, double radius, double angle, ls_colour colour)
{
    const ls_ui centre = ls_ui_moved(ui, x, y);
    const ls_point tip = on_circle(&centre, radius, angle);
    add_quad(ui, (ls_quad){{tip, tip, on_circle(&centre, radius, angle + 1.0 / 3),
                            on_circle(&centre, radius, angle - 1.0 / 3)},
                           .top = colour,
                           .bottom = colour});
}

void ls_ui_ring_part(const ls_ui *ui, double inner, double outer, double from, double to,
                     ls_colour colour)
{
    add_quad(ui, (ls_quad){{on_circle(ui, inner, from), on_circle(ui, outer, from),
                            on_circle(ui, outer, to), on_circle(ui, inner, to)},
                           .top = colour,
                           .bottom = colour});
}

void ls_ui_sprite(const ls_ui *ui, const char *name, double x, double y, double width,
                  ls_sprite sprite)
{
    sprite.image = ls_art_image(ui->art, name);
    if (!sprite.image) {
        return;
    }
    const double height = width * ls_image_height(sprite.image) / ls_image_width(sprite.image);
    const ls_point corner = ls_ui_pixel(ui, x - width / 2, y - height / 2);
    sprite.left = corner.x;
    sprite.top = corner.y;
    sprite.width = (float)(width * ui->scale);
    sprite.height = (float)(height * ui->scale);
    sprite.tint = faded(ui, sprite.tint);
    ls_draw_sprite(ui->list, &sprite);
}

void ls_ui_image(const ls_ui *ui, const char *name, double x, double y, double width,
                 ls_colour tint)
{
    ls_ui_sprite(ui, name, x, y, width, (ls_sprite){.tint = tint});
}

void ls_ui_disc(const ls_ui *ui, double x, double y, double radius, ls_colour colour)
{
    ls_ui_image(ui, "ui/disc", x, y, 2 * radius, colour);
}

void ls_ui_glow(const ls_ui *ui, double x, double y, double radius, ls_colour colour)
{
    ls_ui_sprite(ui, "ui/glow", x, y, 2 * radius, (ls_sprite){.tint = colour, .glows = true});
}
