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
    bool fit = IS_TEXT(settings->name) && IS_TEXT(settings->language) &&
               IS_TEXT(settings->station) && IS_TEXT(settings->car);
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
    return below(press->menu, LS_MENU_ACTION_COUNT) && below(press->action, LS_ACTION_NONE + 1) &&
           below(press->source, LS_SOURCE_COUNT) && below(press->key, LS_KEY_COUNT) &&
           is_flag(&press->repeated) && below(press->value, MANY) && isfinite(press->travel);
}

static bool controls_fit(const ls_controls *controls)
{
    const ls_pointer *pointer = &controls->pointer;
    bool fit = is_flag(&pointer->down) && is_flag(&pointer->dragged) &&
               is_flag(&pointer->is_finger) && isfinite(pointer->x + pointer->y) &&
               is_flag(&controls->mouse_down) && within(controls->wheel, -1, 1) &&
               within(controls->tilt, -1, 1) && is_flag(&controls->unfocused) &&
               below(controls->joined, LS_MAX_SEATS + 1) &&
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
               isfinite(finger->x + finger->y);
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
    return below(cursor->row, MANY) && within(cursor->from, -MANY, MANY) &&
           within(cursor->moved_at, -MANY, MANY) && within(cursor->scroll, 0, MANY);
}

static bool stack_fits(const ls_stack *stack, int now)
{
    if (!within(stack->depth, 1, LS_MAX_LAYERS) || !within(stack->restless_at, 0, now) ||
        !cursor_fits(&stack->curtain)) {
        return false;
    }
    for (const ls_layer *layer = stack->layers; layer < stack->layers + stack->depth; layer++) {
        const ls_screen *screen = ls_screen_at(layer->screen);
        if (!screen || !within(layer->shown_at, 0, now) || !cursor_fits(&layer->cursor) ||
            (screen->fits && !screen->fits(layer->state, now))) {
            return false;
        }
    }
    return true;
}

static bool question_fits(const ls_question *question)
{
    return ls_text_field_fits(&question->field) && IS_TEXT(question->heading) &&
           IS_TEXT(question->note);
}

static bool game_fits(const ls_state *state)
{
    const int now = state->clock;
    return below(now, MANY) && within(state->carry, -1, 1) && controls_fit(&state->controls) &&
           question_fits(&state->question) && stack_fits(&state->stack, now) &&
           state->shown == ls_stack_shows(&state->stack) &&
           below(state->tuner.dial, LS_MAX_STATIONS) && within(state->tuner.tuned_at, 0, now) &&
           within(state->tuner.played, 0, now) && within(state->cut_at, 0, now);
}

static bool choices_fit(const ls_choices *choices)
{
    bool fit = below(choices->slot, LS_SLOT_COUNT) && below(choices->mode, LS_MODE_COUNT) &&
               is_flag(&choices->mode_is_fixed) &&
               within(choices->stage, LS_WHOLE_COURSE, LS_MAX_STAGES) &&
               below(choices->route, MANY) && below(choices->ghosts, LS_GHOST_CHOICES) &&
               is_flag(&choices->mirror) && below(choices->rivals, LS_MAX_RACERS) &&
               within(choices->players, 1, LS_MAX_LOCAL_PLAYERS);
    for (int player = 0; player < LS_MAX_LOCAL_PLAYERS; player++) {
        const ls_car_choice *car = &choices->cars[player];
        fit &= below(car->car, LS_MAX_ROSTER_CARS) && below(car->colour, LS_RACER_COLOURS);
    }
    return fit;
}

static bool moments_fit(const ls_moments *moments)
{
    ls_moment each[sizeof *moments / sizeof(ls_moment)];
    memcpy(each, moments, sizeof each);
    bool fit = true;
    for (int index = 0; index < LS_COUNT(each); index++) {
        fit &= below(each[index].tick, MANY) && within(each[index].value, -MANY, MANY);
    }
    return fit;
}

static bool ghosts_fit(const ls_run_state *run)
{
    bool fit = within(run->ghost_count, 0, LS_MAX_GHOSTS) && ls_pace_valid(&run->pace);
    for (int index = 0; index < LS_MAX_GHOSTS; index++) {
        const ls_ghost_label *label = &run->ghosts[index];
        fit &= below(label->kind, LS_GHOST_KINDS) && below(label->racer, LS_MAX_RACERS) &&
               IS_TEXT(label->replay.file) && IS_TEXT(label->driver);
    }
    return fit;
}

static bool lens_fits(const ls_lens *lens)
{
    return below(lens->camera, LS_CAMERA_KINDS) && within(lens->aside, -1, 1) &&
           within(lens->lift, -1, 1) && within(lens->zoom, -1, 1);
}

static bool run_fits(const ls_run_state *run)
{
    bool fit = within(run->blend, 0, 1) && is_flag(&run->moving) &&
               below(run->driver, LS_DRIVER_EXPERT + 1) && below(run->starts, MANY) &&
               below(run->jumps, MANY) && is_flag(&run->recording) && is_flag(&run->rewound) &&
               is_flag(&run->rewinding) && is_flag(&run->has_medals) &&
               below(run->medals.gold, MANY) && below(run->medals.silver, MANY) &&
               below(run->medals.bronze, MANY) && ghosts_fit(run) && lens_fits(&run->lens) &&
               IS_TEXT(run->watched.file) && ls_views_valid(&run->views, &run->race);
    for (int player = 0; player < LS_MAX_PLAYERS; player++) {
        fit &= below(run->seats[player], LS_SEAT_KINDS);
    }
    for (int racer = 0; racer < LS_MAX_RACERS; racer++) {
        fit &= moments_fit(&run->moments[racer]);
    }
    return fit;
}

static bool verdict_fits(const ls_verdict *verdict)
{
    const ls_entry *entry = &verdict->entry;
    const ls_table *table = &entry->table;
    return is_flag(&verdict->by_lap) && is_flag(&verdict->to_sign) &&
           below(verdict->bar, LS_BAR_COUNT) && within(verdict->row, -1, LS_TABLE_ROWS - 1) &&
           IS_TEXT(table->mode) && IS_TEXT(table->rules) && IS_TEXT(table->difficulty) &&
           IS_TEXT(table->route) && IS_TEXT(table->cars) && is_flag(&table->by_time) &&
           IS_TEXT(entry->title) && IS_TEXT(entry->initials) && is_flag(&entry->mirrored) &&
           is_flag(&entry->finished) && is_flag(&entry->assisted) && is_flag(&entry->continued) &&
           IS_TEXT(entry->car) && IS_TEXT(entry->driven) && IS_TEXT(entry->replay);
}

static bool outing_fits(const ls_outing_state *outing)
{
    return choices_fit(&outing->choices) && below(outing->purpose, LS_PURPOSE_COUNT) &&
           below(outing->attempt.lesson, LS_LESSONS) && below(outing->attempt.count, MANY) &&
           below(outing->attempt.spell, MANY) && is_flag(&outing->keeps_seed) &&
           is_flag(&outing->races_best) && is_flag(&outing->closed) &&
           is_flag(&outing->continued) && verdict_fits(&outing->verdict) && IS_TEXT(outing->road) &&
           ls_cup_run_valid(&outing->cup_run);
}

/* Only a replay's views may follow a rival, which has no seat. */
static bool follows_players(const ls_run_state *run)
{
    bool fit = true;
    for (int view = 0; view < LS_MAX_LOCAL_PLAYERS; view++) {
        fit &= run->views.players[view] < run->race.setup.player_count;
    }
    return fit;
}

bool ls_saved_state_fits(const ls_saved_state *saved)
{
    return game_fits(&saved->game) && settings_fit(&saved->settings) &&
           outing_fits(&saved->outing) && run_fits(&saved->live) && follows_players(&saved->live) &&
           run_fits(&saved->watched) && below(saved->rewind.earliest, MANY) &&
           below(saved->trip.kind, LS_TRIP_KINDS);
}
