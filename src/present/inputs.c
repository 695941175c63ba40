#include "present/inputs.h"

#include "present/hud.h"

#define PANEL_WIDTH 250.0
#define PANEL_HEIGHT 104.0
#define WHEEL_RADIUS 38.0
#define WHEEL_RIM 8.0
#define FULL_LOCK 0.25 /* turns */
#define PEDAL_WIDTH 28.0
#define PEDAL_HEIGHT 72.0

enum { RIM_PIECES = 24 };

/* A rival's inputs are not recorded, so they are read off its car. */
static ls_input input_of(const ls_run *run, int racer)
{
    const ls_race *race = &run->state.race;
    const ls_car *car = &race->cars[racer];
    if (racer < race->setup.player_count) {
        return ls_run_has_ended(run) ? (ls_input){0} : ls_playback_input(run->playback, racer);
    }
    return (ls_input){(int8_t)(car->steering * LS_FULL_LOCK),
                      (uint8_t)(ls_clamp(car->throttle, 0, 1) * LS_FULL_PEDAL),
                      car->braking ? LS_FULL_PEDAL : 0, car->boosting ? LS_BUTTON_BOOST : 0};
}

/* About the origin, with a mark at its top. */
static void draw_wheel(const ls_ui *ui, double turn)
{
    const double piece = 1.0 / RIM_PIECES;
    for (int index = -1; index < RIM_PIECES - 1; index++) {
        ls_ui_ring_part(ui, WHEEL_RADIUS - WHEEL_RIM, WHEEL_RADIUS, turn + index * piece,
                        turn + (index + 1.1) * piece, index <= 0 ? LS_YELLOW : LS_CREAM);
    }
    for (int spoke = 1; spoke <= 3; spoke++) {
        const double reach = WHEEL_RADIUS - WHEEL_RIM / 2;
        ls_ui_line(ui, 0, 0, reach * ls_sine(turn + spoke / 4.0),
                   -reach * ls_cosine(turn + spoke / 4.0), WHEEL_RIM, LS_CREAM);
    }
    ls_ui_disc(ui, 0, 0, 1.4 * WHEEL_RIM, LS_CREAM);
}

static void draw_pedal(const ls_ui *ui, double x, double pressed, ls_colour colour)
{
    const double top = (PANEL_HEIGHT - PEDAL_HEIGHT) / 2;
    const double empty = PEDAL_HEIGHT * (1 - pressed);
    ls_ui_panel(ui, (ls_box){x, top, PEDAL_WIDTH, PEDAL_HEIGHT},
                ls_colour_with_alpha(colour, 0.22));
    ls_ui_panel(ui,
                (ls_box){x - empty / 2 * LS_SLANT, top + empty, PEDAL_WIDTH, PEDAL_HEIGHT - empty},
                colour);
}

void ls_draw_inputs(const ls_ui *ui, const ls_run *run)
{
    const ls_input input = input_of(run, run->state.views.players[0]);
    const bool boosts = ls_race_rules(&run->state.race)->kind == LS_MODERN;
    const double pitch = PEDAL_WIDTH + 10;
    const double width = PANEL_WIDTH - (boosts ? 0 : pitch);

    /* It stands over the dial; or on a phone, which has none, in its place. */
    const bool roomy = ui->shape == LS_ROOMY;
    const ls_ui panel = ls_ui_moved(ui, ui->width - width - (roomy ? LS_MARGIN + 16 : 30),
                                    ui->height - PANEL_HEIGHT - (roomy ? 420 : 24));
    ls_ui_panel(&panel, (ls_box){0, 0, width, PANEL_HEIGHT}, LS_GLASS);
    const ls_ui wheel = ls_ui_moved(&panel, 62, PANEL_HEIGHT / 2);
    draw_wheel(&wheel, FULL_LOCK * input.steer / LS_FULL_LOCK);
    draw_pedal(&panel, 122, (double)input.brake / LS_FULL_PEDAL, LS_CORAL);
    draw_pedal(&panel, 122 + pitch, (double)input.throttle / LS_FULL_PEDAL, LS_GREEN);
    if (boosts) {
        draw_pedal(&panel, 122 + 2 * pitch, (input.buttons & LS_BUTTON_BOOST) != 0, LS_TURQUOISE);
    }
}
