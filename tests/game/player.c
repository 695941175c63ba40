/* The rig's player. */
#include "rig.h"

#include "screens/online/online.h"

#include <string.h>

void rig_wait(test_rig *rig, double seconds)
{
    for (int tick = 0; tick < ls_round(seconds * LS_TICKS_PER_SECOND); tick++) {
        ls_game_advance(rig->game, LS_TICK_SECONDS);
    }
}

bool rig_wait_for(test_rig *rig, const char *screen, double seconds)
{
    for (int tick = 0; tick < seconds * LS_TICKS_PER_SECOND && strcmp(rig_screen(rig), screen) != 0;
         tick++) {
        rig_wait(rig, LS_TICK_SECONDS);
    }
    return strcmp(rig_screen(rig), screen) == 0;
}

void rig_key(test_rig *rig, int key, bool down)
{
    ls_game_handle(rig->game, &(ls_device_event){LS_DEVICE_KEY, .code = key, .value = down});
}

void rig_button(test_rig *rig, int button, bool down)
{
    ls_game_handle(rig->game,
                   &(ls_device_event){LS_DEVICE_BUTTON, RIG_PAD, .code = button, .value = down});
}

void rig_touch(test_rig *rig, double x, double y, bool down)
{
    ls_game_handle(rig->game, &(ls_device_event){LS_DEVICE_TOUCH, .value = down, .x = x, .y = y});
}

void rig_mouse(test_rig *rig, double x, double y, bool down)
{
    ls_game_handle(rig->game, &(ls_device_event){LS_DEVICE_MOUSE, .value = down, .x = x, .y = y});
}

void rig_type(test_rig *rig, int key)
{
    rig_key(rig, key, true);
    rig_key(rig, key, false);
    rig_wait(rig, LS_TICK_SECONDS);
}

static void push(test_rig *rig, int button)
{
    rig_button(rig, button, true);
    rig_button(rig, button, false);
    rig_wait(rig, LS_TICK_SECONDS);
}

static void tap(test_rig *rig, double x, double y)
{
    rig_touch(rig, x, y, true);
    rig_touch(rig, x, y, false);
    rig_wait(rig, LS_TICK_SECONDS);
}

/* Taps what is drawn for that press: on the row, or else on no row. False if nothing is. */
static bool tap_spot(test_rig *rig, int row, ls_menu_action action)
{
    rig_wait(rig, 1); /* for the screen to slide in */
    rig_draw(rig);
    const ls_spots *spots = &rig->game->spots;
    for (const ls_spot *spot = spots->list; spot < spots->list + spots->count; spot++) {
        const double x = spot->box.x + spot->box.width * 0.3;
        const double y = spot->box.y + spot->box.height * 0.4;
        if (spot->press == action && (spot->row == row || row == LS_NO_ROW) && x > 0 && x < 1 &&
            y > 0 && y < 1) {
            tap(rig, x, y);
            return true;
        }
    }
    return false;
}

static void swipe_to(test_rig *rig, int row)
{
    const ls_spots *spots = &rig->game->spots;
    rig_wait(rig, 1);
    rig_draw(rig);
    if (spots->most_scroll > 0) {
        const int line = row / ls_most(rig_context(rig)->columns, 1);
        rig_touch(rig, 0.2, 0.8, true);
        rig_touch(rig, 0.3, 0.8, true);
        rig_touch(rig, 0.3, 0.8 - (line - 1 - spots->scroll) * spots->pitch, true);
        rig_touch(rig, 0.3, 0.5, false);
    }
}

void rig_press(test_rig *rig, ls_menu_action action)
{
    static const int keys[] = {
        0, LS_KEY_UP, LS_KEY_DOWN, LS_KEY_LEFT, LS_KEY_RIGHT, LS_KEY_ENTER, LS_KEY_ESCAPE};
    static const int buttons[] = {
        0, LS_PAD_UP, LS_PAD_DOWN, LS_PAD_LEFT, LS_PAD_RIGHT, LS_PAD_SOUTH, LS_PAD_EAST};
    const ls_state *state = &rig->game->state;
    while (ls_stack_top(&state->stack)->wary &&
           state->clock - state->stack.restless_at < LS_TICKS_PER_SECOND / 2) {
        rig_wait(rig, LS_TICK_SECONDS);
    }
    if (rig->device == RIG_BY_KEYS) {
        rig_type(rig, keys[action]);
    } else if (rig->device == RIG_BY_PAD) {
        push(rig, buttons[action]);
    } else if (strcmp(rig_screen(rig), "title") == 0 && action != LS_MENU_BACK) {
        tap(rig, 0.5, 0.5);
    } else {
        rig_need(tap_spot(rig, LS_NO_ROW, action), "nothing to tap", rig_screen(rig));
    }
}

static void touch_zone(test_rig *rig, ls_action action, bool down)
{
    ls_game_lay_out_touch(rig->game);
    const ls_touch_zone *zone = ls_controls_touch_zone(&rig->game->state.controls, action);
    rig_need(zone != NULL, "no such touch control", ls_action_label(action));
    rig_touch(rig, (zone->left + zone->right) / 2, (zone->top + zone->bottom) / 2, down);
}

void rig_pause(test_rig *rig)
{
    if (rig->device == RIG_BY_KEYS) {
        rig_type(rig, LS_KEY_ESCAPE);
    } else if (rig->device == RIG_BY_PAD) {
        push(rig, LS_PAD_START);
    } else {
        touch_zone(rig, LS_ACTION_PAUSE, true);
        touch_zone(rig, LS_ACTION_PAUSE, false);
        rig_wait(rig, LS_TICK_SECONDS);
    }
}

/* The list under the main menu that a row is in, or LS_NO_ROW. */
static int list_holding(int id)
{
    if (id == LS_ROW_RECORDS || id == LS_ROW_REPLAYS) {
        return LS_ROW_PAST_RUNS;
    }
    return id >= LS_ROW_TRIAL && id <= LS_ROW_OWN_COURSES && id != LS_ROW_CAREER
               ? LS_ROW_QUICK_DRIVE
               : LS_NO_ROW;
}

/* The road on the career's map runs back along every second line. */
/* Some of the club's screens have a line of tools over their cards. */
static int line_of(const test_rig *rig, int row)
{
    const ls_screen *screen = ls_stack_top(&rig->game->state.stack);
    const bool has_tools = screen == &ls_boards_screen || screen == &ls_board_screen ||
                           screen == &ls_contests_screen || screen == &ls_club_tracks_screen;
    ls_menu menu;
    rig_menu(rig, &menu);
    int tools = 0;
    while (has_tools && ls_menu_row_at(&menu, tools) && menu.rows[tools].id < LS_ROW_ITEM) {
        tools++;
    }
    return row < tools ? -1 : (row - tools) / rig_context(rig)->columns;
}

static ls_menu_action way_to(const test_rig *rig, int row)
{
    const int columns = rig_context(rig)->columns;
    const int at = rig_row(rig);
    if (columns == 0) {
        const ls_screen *screen = ls_stack_top(&rig->game->state.stack);
        return screen->curtain || screen->column ? LS_MENU_DOWN : LS_MENU_RIGHT;
    }
    if (line_of(rig, row) != line_of(rig, at)) {
        return row > at ? LS_MENU_DOWN : LS_MENU_UP;
    }
    const bool runs_back = strcmp(rig_screen(rig), "career") == 0 && at / columns % 2 == 1 &&
                           at < rig->game->profile.logbook.career.built_in;
    return (row > at) != runs_back ? LS_MENU_RIGHT : LS_MENU_LEFT;
}

void rig_choose(test_rig *rig, int id, ls_menu_action action)
{
    if (strcmp(rig_screen(rig), "modes") == 0 && list_holding(id) != LS_NO_ROW) {
        rig_choose(rig, list_holding(id), LS_MENU_ACCEPT);
    }
    ls_menu menu;
    rig_menu(rig, &menu);
    int row = 0;
    while (row < menu.count && ls_menu_row_at(&menu, row)->id != id) {
        row++;
    }
    rig_need(row < menu.count, "no such row", rig_screen(rig));
    if (rig->device == RIG_BY_TOUCH) {
        swipe_to(rig, row);
        if (action == LS_MENU_ACCEPT && ls_menu_row_at(&menu, row)->adjustable) {
            tap_spot(rig, row, LS_MENU_NONE);
        }
        rig_need(tap_spot(rig, row, action), "nothing to tap", rig_screen(rig));
        return;
    }
    for (int tries = 0; rig_row(rig) != row; tries++) {
        rig_need(tries < menu.count, "the cursor cannot reach", rig_screen(rig));
        rig_press(rig, way_to(rig, row));
    }
    if (action != LS_MENU_NONE) {
        rig_press(rig, action);
    }
}

int rig_setting_row(const char *key)
{
    int index = 0;
    while (ls_setting_at(index) && strcmp(ls_setting_at(index)->key, key) != 0) {
        index++;
    }
    rig_need(ls_setting_at(index), "no such setting", key);
    return LS_ROW_ITEM + index;
}

void rig_confirm(test_rig *rig)
{
    rig_need(strcmp(rig_screen(rig), "leave") == 0, "nothing was asked", rig_screen(rig));
    rig_choose(rig, LS_ROW_LEAVE, LS_MENU_ACCEPT);
}

void rig_throttle(test_rig *rig, bool down)
{
    if (rig->device == RIG_BY_KEYS) {
        rig_key(rig, LS_KEY_UP, down);
    } else if (rig->device == RIG_BY_PAD) {
        rig_button(rig, LS_PAD_SOUTH, down);
    } else {
        touch_zone(rig, LS_ACTION_THROTTLE, down);
    }
}

static void move_axis(test_rig *rig, int axis, double reading)
{
    const double dead = rig->game->profile.settings.bindings.stick_dead_zone / 100.0;
    const double value = reading == 0 ? 0 : copysign(ls_mix(dead, 1, fabs(reading)), reading);
    ls_game_handle(rig->game,
                   &(ls_device_event){LS_DEVICE_AXIS, RIG_PAD, .code = axis, .value = value});
}

static void work_pad(test_rig *rig, ls_input input)
{
    move_axis(rig, LS_PAD_LEFT_X, (double)input.steer / LS_FULL_LOCK);
    move_axis(rig, LS_PAD_RIGHT_TRIGGER, (double)input.throttle / LS_FULL_PEDAL);
    move_axis(rig, LS_PAD_LEFT_TRIGGER, (double)input.brake / LS_FULL_PEDAL);
}

static bool is_driving(const test_rig *rig)
{
    return strcmp(rig_screen(rig), "run") == 0 || strcmp(rig_screen(rig), "test-drive") == 0;
}

void rig_drive(test_rig *rig, double seconds)
{
    const ls_driver driver = ls_driver_expert();
    for (int tick = 0; tick < seconds * LS_TICKS_PER_SECOND && is_driving(rig); tick++) {
        work_pad(rig, ls_drive(rig_race(rig), rig->game->outing.run.course, 0, &driver));
        rig_wait(rig, LS_TICK_SECONDS);
    }
    work_pad(rig, (ls_input){0});
}
