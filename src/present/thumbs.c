#include "present/thumbs.h"

#define LARGEST_RADIUS 98.0
#define OVER_PICTURE 0xa814204aU
#define ON_DECK 0xff34468cU

/* A zone in the area's own units. */
static ls_box box_of(const ls_ui *ui, const ls_touch_zone *zone)
{
    const double width = ui->list->width / ui->scale;
    const double height = ui->list->height / ui->scale;
    return (ls_box){zone->left * width - ui->left / ui->scale,
                    zone->top * height - ui->top / ui->scale, (zone->right - zone->left) * width,
                    (zone->bottom - zone->top) * height};
}

static double radius_in(ls_box box)
{
    return ls_min(ls_min(box.width, box.height) * 0.45, LARGEST_RADIUS);
}

static void draw_symbol(const ls_ui *ui, ls_action action, double radius, ls_colour colour)
{
    static const char *const words[LS_ACTION_COUNT] = {[LS_ACTION_THROTTLE] = LS_MARK("Go"),
                                                       [LS_ACTION_BRAKE] = LS_MARK("Brake"),
                                                       [LS_ACTION_BOOST] = LS_MARK("Boost"),
                                                       [LS_ACTION_GEAR_UP] = "+",
                                                       [LS_ACTION_GEAR_DOWN] = LS_DASH};
    const ls_ui small = ls_ui_scaled(ui, radius / 74);
    if (words[action]) {
        ls_ui_text(ui, 0, 0, (ls_type){44, colour, LS_ALIGN_CENTRE, .width = 1.6 * radius}, "%s",
                   LS_MARKED(ui, words[action]));
    } else if (action == LS_ACTION_PAUSE) {
        ls_ui_panel(&small, (ls_box){-22, -26, 15, 52}, colour);
        ls_ui_panel(&small, (ls_box){7, -26, 15, 52}, colour);
    } else if (action == LS_ACTION_REWIND) {
        ls_ui_arrow(&small, -14, 0, 24, LS_LEFTWARD, colour);
        ls_ui_arrow(&small, 20, 0, 24, LS_LEFTWARD, colour);
    } else {
        ls_ui_arrow(&small, 0, 0, 36, action == LS_ACTION_LEFT ? LS_LEFTWARD : LS_RIGHTWARD,
                    colour);
    }
}

static void draw_meter(const ls_ui *button, double radius, double meter)
{
    const int parts = 32;
    for (int part = 0; part < ls_round(meter * parts); part++) {
        ls_ui_ring_part(button, radius - 10, radius - 1, (double)part / parts, (part + 0.8) / parts,
                        LS_TURQUOISE);
    }
}

static void draw_button(const ls_ui *ui, const ls_controls *controls, ls_action action,
                        ls_colour rest, double meter)
{
    const ls_box box = box_of(ui, ls_controls_touch_zone(controls, action));
    const double pressed = ls_controls_touching(controls, action);
    const double radius = radius_in(box);
    const ls_ui button = ls_ui_moved(ui, box.x + box.width / 2, box.y + box.height / 2);
    ls_ui_disc(&button, 0, 0, radius, ls_colour_mix(rest, LS_YELLOW, pressed));
    draw_meter(&button, radius, action == LS_ACTION_BOOST ? meter : 0);
    draw_symbol(&button, action, radius, pressed > 0.5 ? LS_NAVY : LS_CREAM);
}

/* A leaning track, with a knob that shows how much lock is on. */
static void draw_slider(const ls_ui *ui, const ls_controls *controls, ls_colour rest)
{
    const ls_box half = box_of(ui, ls_controls_touch_zone(controls, LS_ACTION_LEFT));
    const ls_ui track = ls_ui_moved(ui, half.x + half.width, half.y + half.height / 2);
    const double lock = ls_controls_touching(controls, LS_ACTION_RIGHT) -
                        ls_controls_touching(controls, LS_ACTION_LEFT);
    const double reach = half.width * 0.86;
    const double radius = radius_in(half) * 0.62;
    ls_ui_panel(&track, (ls_box){-reach, -radius, 2 * reach, 2 * radius}, rest);
    ls_ui_arrow(&track, radius * 0.8 - reach, 0, radius * 0.5, LS_LEFTWARD, LS_CREAM);
    ls_ui_arrow(&track, reach - radius * 0.8, 0, radius * 0.5, LS_RIGHTWARD, LS_CREAM);
    ls_ui_disc(&track, lock * half.width * 0.47, 0, radius * 1.15,
               ls_colour_mix(0xc0fff4dcU, LS_YELLOW, lock != 0));
}

void ls_thumbs_draw(const ls_ui *ui, const ls_controls *controls, bool slider, double meter)
{
    const ls_colour rest = ui->shape == LS_UPRIGHT ? ON_DECK : OVER_PICTURE;
    for (ls_action action = 0; action < LS_ACTION_COUNT; action++) {
        if (!ls_controls_touch_zone(controls, action) || (slider && action == LS_ACTION_RIGHT)) {
            continue;
        }
        if (slider && action == LS_ACTION_LEFT) {
            draw_slider(ui, controls, rest);
        } else {
            draw_button(ui, controls, action, rest, meter);
        }
    }
}
