/* Writes the part of a replay file that a person can read. header.c reads it. */
#include "replay/tape.h"

#include "sim/roster.h"

#include <inttypes.h>
#include <string.h>

const char *const ls_driven_by_names[] = {"unknown", "player", "computer", "script", NULL};

static const char *yes_or_no(bool flag)
{
    return flag ? "yes" : "no";
}

static const ls_car_spec *car_of(const ls_setup *setup, int racer)
{
    const int rival = racer - setup->player_count;
    return rival < 0 ? &setup->players[racer].car : &setup->rivals[rival].car;
}

/* A name means the car last described under it, so a car that many race is described once. */
static void write_car(const ls_setup *setup, int racer, ls_buffer *text)
{
    const ls_car_spec *car = car_of(setup, racer);
    int last = racer - 1;
    while (last >= 0 && strcmp(car_of(setup, last)->name, car->name) != 0) {
        last--;
    }
    if (last < 0 || !ls_specs_drive_alike(car_of(setup, last), car)) {
        ls_buffer_print(text, "car %s\n", car->name);
        ls_write_spec_lines(car, text);
    }
}

/* Ends a line, with a name if there is one. */
static void end_with_name(const char *name, ls_buffer *text)
{
    if (name[0] != '\0') {
        ls_buffer_print(text, " name=");
        ls_write_quoted(text, name);
    }
    ls_buffer_print(text, "\n");
}

static void write_credits(const ls_credits *credits, ls_buffer *text)
{
    ls_buffer_print(text, "driver %s date=%d", ls_driven_by_names[credits->driver], credits->date);
    ls_buffer_print(text, "%s", credits->continued ? " continued=yes" : "");
    end_with_name(credits->name, text);
}

void ls_header_write(const ls_replay *replay, ls_hash course_hash, ls_buffer *text)
{
    const ls_setup *setup = &replay->setup;
    ls_buffer_print(text, "rules %s\n", ls_rules_row(replay->rules)->name);
    ls_buffer_print(text, "course %016" PRIx64 "\n", course_hash);
    ls_buffer_print(text, "seed %016" PRIx64 "\n", setup->seed);
    write_credits(&replay->credits, text);
    if (setup->route[0]) {
        ls_buffer_print(text, "route %s\n", setup->route);
    }
    ls_buffer_print(
        text,
        "run difficulty=%s traffic=%d rivals=%d stage=%d segment=%d laps=%d single-stage=%s "
        "no-countdown=%s no-clock=%s rewound=%s%s\n",
        ls_difficulty_names[setup->difficulty], setup->traffic, setup->rival_count,
        setup->start_stage, setup->start_segment, setup->laps, yes_or_no(setup->single_stage),
        yes_or_no(setup->no_countdown), yes_or_no(setup->no_clock), yes_or_no(replay->rewound),
        setup->no_contact ? " no-contact=yes" : "");
    for (int player = 0; player < setup->player_count; player++) {
        const ls_entrant *entrant = &setup->players[player];
        const struct ls_player_result *result = &replay->result.players[player];
        write_car(setup, player, text);
        ls_buffer_print(text,
                        "player %s colour=%d manual-gears=%s auto-throttle=%s steering-assist=%s "
                        "drift-assist=%s outcome=%s time=%d score=%" PRId64 " contacts=%d",
                        entrant->car.name, entrant->colour, yes_or_no(entrant->manual_gears),
                        yes_or_no(entrant->auto_throttle), yes_or_no(entrant->steering_assist),
                        yes_or_no(entrant->drift_assist), ls_outcome_names[result->outcome],
                        result->time, result->score, result->contacts);
        end_with_name(setup->names[player], text);
    }
    for (int rival = 0; rival < ls_setup_rivals(setup, replay->rules); rival++) {
        write_car(setup, setup->player_count + rival, text);
        ls_write_rival_line(&setup->rivals[rival], text);
    }
    ls_buffer_print(text, "ticks %d\n", replay->result.ticks);
    ls_buffer_print(text, "state %016" PRIx64 "\n", replay->result.state_hash);
}
