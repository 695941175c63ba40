/* The public header's races: starting, driving and snapshots. */
#include "base/maths.h"
#include "library/handles.h"

#include <stdlib.h>
#include <string.h>

longshore_race *longshore_race_start(const longshore_course *course, const char *options,
                                     longshore_error *error)
{
    longshore_race *race = calloc(1, sizeof *race);
    if (race == NULL) {
        return library_out_of_memory(error);
    }
    ls_setup setup;
    ls_error cause;
    if (!library_read_options(course, options, &setup, race, &cause) ||
        !ls_race_start(&race->race, race->course, &setup, &cause)) {
        longshore_race_free(race);
        return library_fail(error, &cause);
    }
    return race;
}

void longshore_race_free(longshore_race *race)
{
    if (race != NULL) {
        library_body_release(race->body);
        free(race);
    }
}

static bool is_player(const longshore_race *race, int player)
{
    return player >= 0 && player < race->race.setup.player_count;
}

static void set_button(ls_input *input, int button, double value)
{
    input->buttons = (uint8_t)(value > 0.5 ? input->buttons | button : input->buttons & ~button);
}

void longshore_race_control(longshore_race *race, int player, longshore_control control,
                            double value)
{
    if (!is_player(race, player)) {
        return;
    }
    ls_input *input = &race->inputs[player];
    value = isnan(value) ? 0 : ls_clamp(value, control == LONGSHORE_STEER ? -1 : 0, 1);
    switch (control) {
    case LONGSHORE_STEER:
        input->steer = (int8_t)ls_round(value * LS_FULL_LOCK);
        break;
    case LONGSHORE_THROTTLE:
        input->throttle = (uint8_t)ls_round(value * LS_FULL_PEDAL);
        break;
    case LONGSHORE_BRAKE:
        input->brake = (uint8_t)ls_round(value * LS_FULL_PEDAL);
        break;
    case LONGSHORE_GEAR_UP:
        set_button(input, LS_BUTTON_GEAR_UP, value);
        break;
    case LONGSHORE_GEAR_DOWN:
        set_button(input, LS_BUTTON_GEAR_DOWN, value);
        break;
    case LONGSHORE_BOOST:
        set_button(input, LS_BUTTON_BOOST, value);
        break;
    }
}

double longshore_race_advice(const longshore_race *race, int player, longshore_control control)
{
    if (!is_player(race, player)) {
        return NAN;
    }
    const ls_input input = ls_drive(&race->race, race->course, player, &race->adviser);
    switch (control) {
    case LONGSHORE_STEER:
        return (double)input.steer / LS_FULL_LOCK;
    case LONGSHORE_THROTTLE:
        return (double)input.throttle / LS_FULL_PEDAL;
    case LONGSHORE_BRAKE:
        return (double)input.brake / LS_FULL_PEDAL;
    case LONGSHORE_GEAR_UP:
        return (input.buttons & LS_BUTTON_GEAR_UP) != 0;
    case LONGSHORE_GEAR_DOWN:
        return (input.buttons & LS_BUTTON_GEAR_DOWN) != 0;
    case LONGSHORE_BOOST:
        return (input.buttons & LS_BUTTON_BOOST) != 0;
    }
    return NAN;
}

bool longshore_race_step(longshore_race *race)
{
    memcpy(race->stepped_with, race->inputs, sizeof race->inputs);
    ls_race_step(&race->race, race->course, race->inputs, &race->events);
    ls_moments_note(race->moments, &race->race, &race->events);
    return !ls_race_over(&race->race);
}

longshore_race *longshore_race_copy(const longshore_race *race)
{
    longshore_race *copy = malloc(sizeof *copy);
    if (copy != NULL) {
        *copy = *race;
        library_body_hold(copy->body);
    }
    return copy;
}

void longshore_race_restore(longshore_race *race, const longshore_race *snapshot)
{
    library_body_hold(snapshot->body);
    library_body_release(race->body);
    *race = *snapshot;
}

uint64_t longshore_race_hash(const longshore_race *race)
{
    return ls_race_hash(&race->race);
}
