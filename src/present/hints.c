#include "present/hints.h"

#include "modes/judge.h"
#include "modes/modes.h"
#include "present/race_frame.h"

#define HINT_DISTANCE (40 * LS_SEGMENT_LENGTH)
#define HINT_PITCH 50.0
#define HINT_WIDTH 500.0
#define EDGE_BUTTON_ROOM 170.0
#define BESIDE_BOOST 0.375 /* the middle of what that button leaves of an upright phone's width */

static void add_binding(const ls_hint_facts *facts, ls_menu *hints, ls_scheme scheme,
                        ls_action action)
{
    char label[LS_LABEL_SIZE];
    ls_binding_label(&facts->settings->bindings, scheme, action, facts->keys, label);
    if (label[0]) {
        ls_menu_add(hints, (int)action, LS_MARKED(facts->keys, ls_action_label(action)), label);
    }
}

static void add_steering(const ls_hint_facts *facts, ls_menu *hints, ls_scheme scheme)
{
    const ls_key_labels *keys = facts->keys;
    char left[LS_LABEL_SIZE];
    char right[LS_LABEL_SIZE];
    ls_binding_label(&facts->settings->bindings, scheme, LS_ACTION_LEFT, keys, left);
    ls_binding_label(&facts->settings->bindings, scheme, LS_ACTION_RIGHT, keys, right);
    const char *device = scheme == LS_SCHEME_PAD ? LS_MARK("Stick or d-pad") : LS_MARK("Wheel");
    ls_menu_add(hints, LS_ACTION_LEFT, LS_SAY(keys, "Steer"),
                scheme < LS_SCHEME_PAD ? LS_SAY(keys, "%s, %s", left, right)
                                       : LS_MARKED(keys, device));
}

/* Newcomers and guests get the basics. Anyone is told of what the options have added. */
static void add_driving(const ls_hint_facts *facts, int view, bool newcomer, ls_menu *hints)
{
    const ls_race *race = &facts->run->state.race;
    const ls_key_labels *keys = facts->keys;
    const ls_views views = ls_views_in(race, &facts->run->state.views);
    const ls_source source = ls_controls_source_of(facts->controls, view);
    const ls_scheme scheme = ls_controls_scheme_of(facts->controls, source);
    const bool simple = ls_mode_def_of(race->setup.mode)->simple;
    const bool shared = views.count > 1;
    const bool touched = source == LS_SOURCE_TOUCH; /* its controls are labelled where they lie */
    if ((shared || newcomer) && !touched) {
        add_binding(facts, hints, scheme, LS_ACTION_THROTTLE);
        add_binding(facts, hints, scheme, LS_ACTION_BRAKE);
        add_steering(facts, hints, scheme);
    }
    if (newcomer && !shared && !simple) {
        ls_menu_add(hints, LS_HINT_DRIFT, LS_SAY(keys, "Drift"),
                    LS_SAY(keys, "Steer, and tap brake"));
    }
    if (touched) {
        return;
    }
    if ((shared || newcomer) && ls_race_rules(race)->kind == LS_MODERN) {
        add_binding(facts, hints, scheme, LS_ACTION_BOOST);
    }
    if (race->setup.players[views.players[view]].manual_gears && !simple) {
        add_binding(facts, hints, scheme, LS_ACTION_GEAR_UP);
        add_binding(facts, hints, scheme, LS_ACTION_GEAR_DOWN);
    }
    if (facts->settings->rewind && !facts->live) {
        add_binding(facts, hints, scheme, LS_ACTION_REWIND);
    }
}

/* The parts of the keyboard share the first one's keys for what does not drive. */
static ls_scheme common_scheme(const ls_hint_facts *facts, ls_source source)
{
    const ls_scheme scheme = ls_controls_scheme_of(facts->controls, source);
    return scheme < LS_SCHEME_PAD ? LS_SCHEME_KEYS_1 : scheme;
}

/* There are only a few seconds to read them, so the rest wait for the pause. */
void ls_start_hints(const ls_hint_facts *facts, int view, ls_menu *hints)
{
    const ls_run *run = facts->run;
    const ls_race *race = &run->state.race;
    const ls_views views = ls_views_in(race, &run->state.views);
    const int player = views.players[view];
    const ls_source source = ls_controls_source_of(facts->controls, view);
    ls_menu_begin(hints, 0);
    if (run->state.seats[player] != LS_SEAT_LOCAL || race->cars[player].distance >= HINT_DISTANCE) {
        return;
    }
    add_driving(facts, view, facts->newcomer, hints);
    if (source == LS_SOURCE_TOUCH) {
        return;
    }
    if (facts->newcomer && views.count == 1) {
        add_binding(facts, hints, common_scheme(facts, source), LS_ACTION_PAUSE);
    }
    if (ls_is_endless(race, run->course, player)) {
        ls_menu_add(hints, LS_HINT_FINISH, LS_SAY(facts->keys, "To finish"),
                    LS_SAY(facts->keys, "Pause, End the run"));
    }
}

void ls_reminders(const ls_hint_facts *facts, ls_menu *hints)
{
    const ls_source source = ls_controls_source_of(facts->controls, 0);
    ls_menu_begin(hints, 0);
    if (ls_run_has_local_seat(facts->run) && source != LS_SOURCE_TOUCH) {
        add_driving(facts, 0, true, hints);
        add_binding(facts, hints, common_scheme(facts, source), LS_ACTION_RETRY);
        add_binding(facts, hints, common_scheme(facts, source), LS_ACTION_RADIO);
    }
}

/* One plate, whose top left corner is the origin. */
static void draw_hints(const ls_ui *ui, const ls_menu *hints, ls_colour ground)
{
    const double height = hints->count * HINT_PITCH;
    const ls_type label = {LS_TEXT_SMALL, LS_TURQUOISE, .width = 160};
    const ls_type value = {LS_TEXT_SMALL, LS_CREAM, LS_ALIGN_RIGHT, 290, .as_typed = true};
    ls_ui_panel(ui, (ls_box){-(height - HINT_PITCH) * LS_SLANT / 2, 0, HINT_WIDTH, height}, ground);
    for (int index = 0; index < hints->count; index++) {
        const ls_ui line = ls_ui_moved(ui, -index * HINT_PITCH * LS_SLANT, index * HINT_PITCH);
        ls_ui_text(&line, 20, HINT_PITCH / 2, label, "%s", hints->rows[index].label);
        ls_ui_text(&line, HINT_WIDTH - 20, HINT_PITCH / 2, value, "%s", hints->rows[index].value);
    }
}

void ls_draw_reminders(const ls_ui *pane, const ls_hint_facts *facts)
{
    ls_menu hints;
    ls_reminders(facts, &hints);
    if (hints.count > 0) {
        const ls_ui plate = ls_ui_moved(pane, pane->width - HINT_WIDTH, 0);
        draw_hints(&plate, &hints, LS_NAVY);
    }
}

/* Clear of the start lights and the HUD. A phone has no room at the left, where its map is: upright
 * they lie below the road, among the controls, and sideways under the speed. */
static ls_ui place_hints(const ls_ui *ui, const ls_ui *area, const ls_hint_facts *facts, int view,
                         int count)
{
    const bool shared = ls_views_in(&facts->run->state.race, &facts->run->state.views).count > 1;
    const bool touched = ls_controls_source_of(facts->controls, view) == LS_SOURCE_TOUCH;
    const double height = count * HINT_PITCH;
    const double centred = area->height * (count > 1 ? 0.58 : 0.42) - height / 2;
    if (shared) {
        return ls_ui_moved(area, 50, area->height * 0.4 - height / 2);
    }
    if (ui->shape == LS_UPRIGHT) {
        const double across = facts->settings->left_handed ? 1 - BESIDE_BOOST : BESIDE_BOOST;
        const double x = area->width * (touched ? across : 0.5);
        const double y = ls_mix(area->height, ui->height, touched ? 0.38 : 0.31);
        return ls_ui_moved(area, x - HINT_WIDTH / 2, y - height / 2);
    }
    if (ui->shape == LS_SIDEWAYS) {
        return ls_ui_moved(area, area->width - HINT_WIDTH - (touched ? EDGE_BUTTON_ROOM : 40), 210);
    }
    const double above_map = area->height * 0.68 - height;
    return ls_ui_moved(area, LS_MARGIN + 50, fmin(centred, above_map));
}

void ls_draw_start_hints(const ls_ui *ui, ls_rect view, const ls_hint_facts *facts)
{
    const ls_race *race = &facts->run->state.race;
    const ls_views views = ls_views_in(race, &facts->run->state.views);
    const int players = views.count;

    for (int player = 0; player < players; player++) {
        ls_menu hints;
        ls_start_hints(facts, player, &hints);
        if (hints.count == 0) {
            continue;
        }
        const ls_ui area = ls_hud_area(ui, ls_view_share(view, player, players), players);
        const double shown = ls_share(race->cars[views.players[player]].distance, HINT_DISTANCE,
                                      HINT_DISTANCE * 0.8);
        ls_ui plate = place_hints(ui, &area, facts, player, hints.count);
        plate = ls_ui_arriving(&plate, shown, -80, 0);
        draw_hints(&plate, &hints, LS_GLASS);
    }
}
