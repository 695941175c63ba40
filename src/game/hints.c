/* The controls that a player is told of on the start line, until the car is under way. */
#include "game/route.h"
#include "game/run.h"
#include "game/screen.h"

#include <stdio.h>

#define HINT_DISTANCE (40 * LS_SEGMENT_LENGTH)
#define HINT_PITCH 50.0

typedef char action_labels[LS_ACTION_COUNT][LS_LABEL_SIZE];

static void add_pair(ls_menu *hints, const char *what, const char *first, const char *second)
{
    char both[LS_TEXT_BYTES];
    snprintf(both, sizeof both, "%.40s, %.40s", first, second);
    ls_menu_add(hints, 0, what, both);
}

static void add_basics(ls_menu *hints, ls_scheme scheme, action_labels labels)
{
    ls_menu_add(hints, 0, "Throttle", labels[LS_ACTION_THROTTLE]);
    ls_menu_add(hints, 0, "Brake", labels[LS_ACTION_BRAKE]);
    if (scheme < LS_SCHEME_PAD) {
        add_pair(hints, "Steer", labels[LS_ACTION_LEFT], labels[LS_ACTION_RIGHT]);
    } else {
        ls_menu_add(hints, 0, "Steer", scheme == LS_SCHEME_PAD ? "Stick or d-pad" : "Wheel");
    }
}

/* Newcomers and guests get the basics. Anyone is told of what the options have added. */
void ls_start_hints(const ls_game *game, int player, ls_menu *hints)
{
    const ls_state *state = &game->state;
    const ls_race *race = &state->run.race;
    const ls_source source = ls_controls_source_of(&state->controls, player);
    hints->count = 0;
    if (state->run.kind != LS_RUN_PLAYED || state->run.computer || source == LS_SOURCE_TOUCH ||
        race->cars[player].distance >= HINT_DISTANCE) {
        return;
    }
    const ls_scheme scheme = ls_controls_scheme_of(&state->controls, source);
    action_labels labels;
    for (ls_action action = 0; action < LS_ACTION_COUNT; action++) {
        ls_binding_label(&state->settings.bindings, scheme, action, &game->host.keys,
                         labels[action]);
    }
    const bool simple = race->setup.mode == LS_MODE_CLASSIC;
    const bool shared = race->setup.player_count > 1;
    if (shared || game->records.count == 0) {
        add_basics(hints, scheme, labels);
        if (!shared && !simple) {
            ls_menu_add(hints, 0, "Drift", "Steer, and tap brake");
        }
    }
    if (race->setup.players[player].manual_gears && !simple) {
        ls_menu_add(hints, 0, "Gear up", labels[LS_ACTION_GEAR_UP]);
        ls_menu_add(hints, 0, "Gear down", labels[LS_ACTION_GEAR_DOWN]);
    }
    if (state->settings.rewind && labels[LS_ACTION_REWIND][0]) {
        ls_menu_add(hints, 0, "Rewind", labels[LS_ACTION_REWIND]);
    }
    if (ls_course_has_laps(ls_run_course(game)) && race->laps == 0 && !race->racers[player].timed &&
        !race->setup.single_stage) {
        ls_menu_add(hints, 0, "To finish", "Pause, End the run");
    }
}

static void draw_hint(const ls_ui *ui, const ls_menu_row *hint)
{
    ls_ui_panel(ui, (ls_box){50, 0, 500, 44}, LS_GLASS);
    ls_ui_text(ui, 70, 22, (ls_type){LS_TEXT_SMALL, LS_TURQUOISE, .width = 180}, "%s", hint->label);
    ls_ui_text(ui, 530, 22,
               (ls_type){LS_TEXT_SMALL, LS_CREAM, LS_ALIGN_RIGHT, 270, .as_typed = true}, "%s",
               hint->value);
}

void ls_draw_start_hints(const ls_game *game, const ls_ui *ui)
{
    const ls_race *race = &game->state.run.race;
    const int players = race->setup.player_count;
    const ls_rect whole = {0, 0, ui->list->width, ui->list->height};
    for (int player = 0; player < players; player++) {
        ls_menu hints;
        ls_start_hints(game, player, &hints);
        const ls_ui area = ls_hud_area(ui, ls_view_share(whole, player, players), players);
        const double shown =
            ls_share(race->cars[player].distance, HINT_DISTANCE, HINT_DISTANCE * 0.8);
        ls_ui line = ls_ui_moved(&area, players > 1 ? 0 : LS_MARGIN,
                                 area.height * 0.58 - hints.count * HINT_PITCH / 2);
        line = ls_ui_arriving(&line, shown, -80, 0);
        for (int index = 0; index < hints.count; index++) {
            draw_hint(&line, &hints.rows[index]);
            line = ls_ui_moved(&line, -HINT_PITCH * LS_SLANT, HINT_PITCH);
        }
    }
}
