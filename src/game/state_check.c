/* Whether a state that anyone may have written holds only values that the game can work with.
 * Its races are left to ls_race_valid, which needs their course. */
#include "game/state.h"

#include "base/maths.h"

#include <string.h>

/* Leaves room to go on counting, and to add two counts. At 60 a second it is half a year. */
enum { MANY = 1000000000 };

static bool within(double value, double least, double most)
{
    return value >= least && value <= most;
}

static bool below(int64_t value, int64_t count)
{
    return value >= 0 && value < count;
}

/* Reads the byte, since to read a bool that is neither 0 nor 1 is undefined. */
static bool is_flag(const bool *flag)
{
    return *(const uint8_t *)flag <= 1;
}

#define IS_TEXT(array) (memchr(array, '\0', sizeof(array)) != NULL)

static bool binding_fits(const ls_binding *binding)
{
    static const int codes[] = {[LS_UNBOUND] = 1,
                                [LS_BY_KEY] = LS_KEY_COUNT,
                                [LS_BY_BUTTON] = LS_MAX_BUTTONS,
                                [LS_BY_AXIS] = LS_MAX_AXES};
    return below(binding->kind, LS_COUNT(codes)) && below(binding->code, codes[binding->kind]) &&
           within(binding->rest, -100, 100) && within(binding->full, -100, 100);
}

static bool settings_fit(const ls_settings *settings)
{
    bool fit = IS_TEXT(settings->initials) && IS_TEXT(settings->station);
    const ls_setting *setting;
    for (int index = 0; (setting = ls_setting_at(index)) != NULL; index++) {
        int stored;
        memcpy(&stored, (const char *)settings + setting->offset, sizeof stored);
        fit &= stored == ls_setting_get(settings, setting);
    }
    for (int scheme = 0; scheme < LS_SCHEME_COUNT; scheme++) {
        for (int action = 0; action < LS_ACTION_COUNT; action++) {
            for (int slot = 0; slot < LS_BINDING_SLOTS; slot++) {
                fit &= binding_fits(&settings->bindings.slots[scheme][action][slot]);
            }
        }
    }
    return fit;
}

static bool control_fits(const ls_control *control)
{
    return within(control->value, -1, 1) && within(control->home, -1, 1) &&
           within(control->rest, -1, 1) && within(control->anchor, -1, 1) &&
           is_flag(&control->seen) && is_flag(&control->moved) && is_flag(&control->leapt) &&
           is_flag(&control->muted) && is_flag(&control->returning);
}

static bool device_fits(const ls_device *device)
{
    bool fit = is_flag(&device->plugged) && is_flag(&device->is_pad) && is_flag(&device->used);
    for (int axis = 0; axis < LS_MAX_AXES; axis++) {
        fit &= control_fits(&device->axes[axis]);
    }
    for (int button = 0; button < LS_MAX_BUTTONS; button++) {
        fit &= control_fits(&device->buttons[button]);
    }
    return fit;
}

static bool press_fits(const ls_press *press)
{
    return below(press->menu, LS_MENU_UNPLUGGED + 1) && below(press->action, LS_ACTION_NONE + 1) &&
           below(press->source, LS_SOURCE_COUNT) && below(press->key, LS_KEY_COUNT) &&
           is_flag(&press->repeated);
}

static bool controls_fit(const ls_controls *controls)
{
    bool fit = is_flag(&controls->unfocused) && below(controls->joined, LS_MAX_SEATS + 1) &&
               below(controls->last_used, LS_SOURCE_COUNT) &&
               below(controls->press_count, LS_MAX_PRESSES + 1) &&
               press_fits(&controls->repeating) && within(controls->seconds_to_repeat, -1, 1) &&
               below(controls->capture_scheme, LS_SCHEME_COUNT) &&
               below(controls->capture_action, LS_ACTION_COUNT) &&
               within(controls->capture_seconds, 0, 60);
    for (int key = 0; key < LS_KEY_COUNT; key++) {
        fit &= is_flag(&controls->keys[key]);
    }
    for (int device = 0; device < LS_MAX_DEVICES; device++) {
        fit &= device_fits(&controls->devices[device]);
    }
    for (int index = 0; index < LS_MAX_FINGERS; index++) {
        const ls_finger *finger = &controls->fingers[index];
        fit &= is_flag(&finger->down) && below(finger->action, LS_ACTION_NONE + 1) &&
               isfinite(finger->x);
    }
    for (int seat = 0; seat < LS_MAX_SEATS; seat++) {
        fit &= below(controls->seats[seat], LS_SOURCE_COUNT);
    }
    for (int press = 0; press < LS_MAX_PRESSES; press++) {
        fit &= press_fits(&controls->presses[press]);
    }
    return fit;
}

static bool cursor_fits(const ls_cursor *cursor)
{
    return below(cursor->row, LS_MAX_MENU_ROWS) &&
           within(cursor->from, -LS_MAX_MENU_ROWS, 2 * LS_MAX_MENU_ROWS) &&
           within(cursor->moved_at, -MANY, MANY);
}

static bool menus_fit(const ls_state *state)
{
    const int now = state->clock;
    bool fit = below(state->screen, LS_SCREEN_COUNT) && within(state->shown_at, 0, now) &&
               within(state->changed_at, 0, now) && within(state->tuned_at, 0, now) &&
               within(state->mixed_at, 0, now) && cursor_fits(&state->cursor) &&
               cursor_fits(&state->curtain) && below(state->attract_scene, MANY) &&
               IS_TEXT(state->spelling) && is_flag(&state->typing) && below(state->table, MANY) &&
               below(state->page, LS_PAGE_COUNT) && below(state->scheme, LS_SCHEME_COUNT) &&
               within(state->scrub, -1, 1) && is_flag(&state->parked) &&
               below(state->dial, LS_MAX_STATIONS);
    for (int screen = 0; screen < LS_SCREEN_COUNT; screen++) {
        fit &= below(state->last_rows[screen], LS_MAX_MENU_ROWS);
    }
    return fit;
}

static bool choices_fit(const ls_choices *choices)
{
    bool fit = below(choices->slot, LS_SLOT_COUNT) && below(choices->mode, LS_MODE_COUNT) &&
               is_flag(&choices->mode_is_fixed) &&
               within(choices->stage, LS_WHOLE_COURSE, LS_MAX_STAGES) &&
               below(choices->route, MANY) && is_flag(&choices->no_ghost) &&
               within(choices->players, 1, LS_MAX_LOCAL_PLAYERS);
    for (const ls_entrant *car = choices->cars; car < choices->cars + LS_MAX_PLAYERS; car++) {
        fit &= (ls_spec_valid(&car->car) ||
                memcmp(&car->car, &(ls_car_spec){0}, offsetof(ls_car_spec, size)) == 0) &&
               below(car->colour, LS_CAR_COLOURS) && is_flag(&car->manual_gears) &&
               is_flag(&car->auto_throttle);
    }
    return fit;
}

static bool cue_fits(ls_cue cue)
{
    return below(cue.tick, MANY) && within(cue.value, -MANY, MANY);
}

static bool run_fits(const ls_run *run, int now)
{
    bool fit = below(run->kind, LS_RUN_REPLAY + 1) && below(run->slot, LS_SLOT_COUNT) &&
               within(run->blend, 0, 1) && is_flag(&run->moving) &&
               within(run->started_at, 0, now) && is_flag(&run->computer) &&
               is_flag(&run->keeps_seed) && is_flag(&run->closed) && is_flag(&run->rewound) &&
               is_flag(&run->rewinding) && below(run->rewind.earliest, MANY) &&
               is_flag(&run->has_medals) && is_flag(&run->races_best) &&
               below(run->medals.gold, MANY) && below(run->medals.silver, MANY) &&
               below(run->medals.bronze, MANY) && IS_TEXT(run->ghost_file);
    for (int player = 0; player < LS_MAX_PLAYERS; player++) {
        fit &= cue_fits(run->cues[player].checkpoint) && cue_fits(run->cues[player].points);
    }
    return fit;
}

static bool verdict_fits(const ls_verdict *verdict)
{
    const ls_entry *entry = &verdict->entry;
    const ls_table *table = &entry->table;
    return is_flag(&verdict->by_lap) && is_flag(&verdict->unsaved) &&
           within(verdict->row, -1, LS_TABLE_ROWS - 1) && IS_TEXT(table->mode) &&
           IS_TEXT(table->rules) && IS_TEXT(table->difficulty) && IS_TEXT(table->route) &&
           is_flag(&table->by_time) && IS_TEXT(entry->title) && IS_TEXT(entry->initials) &&
           is_flag(&entry->finished) && is_flag(&entry->assisted) && IS_TEXT(entry->car) &&
           IS_TEXT(entry->driven) && IS_TEXT(entry->replay);
}

static bool viewer_fits(const ls_viewer *viewer)
{
    return IS_TEXT(viewer->file) && is_flag(&viewer->paused) &&
           below(viewer->came_from, LS_SCREEN_COUNT) && below(viewer->speed, LS_VIEWER_SPEEDS) &&
           within(viewer->owed, 0, 1);
}

/* A replay is only ever on the viewer's screens, and they show nothing else. */
static bool screen_suits_run(const ls_state *state)
{
    const bool viewing =
        state->screen == LS_SCREEN_VIEWER || state->screen == LS_SCREEN_VIEWER_MENU;
    return viewing == (state->run.kind == LS_RUN_REPLAY);
}

bool ls_state_fits(const ls_state *state)
{
    return below(state->clock, MANY) && within(state->carry, -1, 1) && is_flag(&state->has_trip) &&
           settings_fit(&state->settings) && controls_fit(&state->controls) && menus_fit(state) &&
           choices_fit(&state->choices) && run_fits(&state->run, state->clock) &&
           verdict_fits(&state->verdict) && viewer_fits(&state->viewer) && screen_suits_run(state);
}
