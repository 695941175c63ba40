/* Drives a replay again, and takes from that alone what it was worth and where it belongs. */
#include "base/pack.h"
#include "embed/content.h"
#include "modes/modes.h"
#include "replay/tape.h"
#include "server/digest.h"
#include "server/examine/facts.h"
#include "server/examine/tasks.h"
#include "share/contest.h"
#include "sim/released.h"

#include <stdlib.h>
#include <string.h>

#define CONTEST_NOTE "contest/"

typedef struct hearing {
    const ls_replay *replay;
    ls_roster roster;
    ls_race race;
    ls_judgement judgement;
    char car[LS_CAR_NAME_SIZE];
} hearing;

static bool find_alike(const ls_roster *roster, const ls_car_spec *car, char name[LS_CAR_NAME_SIZE])
{
    for (const ls_car_spec *own = roster->cars; own < roster->cars + roster->car_count; own++) {
        if (ls_specs_drive_alike(car, own) && (!name[0] || strcmp(car->name, own->name) == 0)) {
            ls_copy_text(name, LS_CAR_NAME_SIZE, own->name);
        }
    }
    return name[0] != '\0';
}

static bool has_rivals_of(const ls_replay *replay, const ls_setup *usual)
{
    bool alike = true;
    for (int index = 0; index < ls_setup_rivals(&replay->setup, replay->rules); index++) {
        const ls_rival *rival = &replay->setup.rivals[index];
        alike = alike && ls_rivals_alike(rival, &usual->rivals[index]) &&
                ls_specs_drive_alike(&rival->car, &usual->rivals[index].car);
    }
    return alike;
}

/* A replay carries its own figures, so only they count, and no name does. */
static bool check_cast(hearing *run, ls_error *error)
{
    const ls_replay *replay = run->replay;
    const ls_car_spec *car = &replay->setup.players[0].car;

    /* Version 1's cars lack the figures that only Modern heeds. */
    const bool vintage = ls_rules_row(replay->rules)->kind == LS_VINTAGE;
    ls_roster first_cars;
    ls_released_roster(&first_cars);
    if (!find_alike(&run->roster, car, run->car) &&
        !(vintage && find_alike(&first_cars, car, run->car))) {
        return ls_fail(error, NULL, 0, 0,
                       "the run is not eligible: its car's tune is not a built-in one; drive a "
                       "built-in car");
    }
    ls_setup usual = replay->setup;
    ls_roster_enter_rivals(&run->roster, &usual);
    const ls_setup released = ls_setup_for(replay->setup.mode);
    const bool of_version_1 =
        vintage && car->car_class == LS_CLASS_SPORT && has_rivals_of(replay, &released);
    return of_version_1 || has_rivals_of(replay, &usual) ||
           ls_fail(error, NULL, 0, 0,
                   "the run is not eligible: its rivals are not the built-in ones; race those");
}

static bool check_verdict(hearing *run, ls_error *error)
{
    run->judgement = ls_judge_replay(run->replay, &run->race);
    return run->judgement.bar == LS_ELIGIBLE ||
           ls_fail(error, NULL, 0, 0, "the run is not eligible. %s",
                   ls_bar_message(run->judgement.bar));
}

/* What tells a copy: the inputs that made the result, from the green light to the line. Whatever
 * can be changed with no effect is left out: the name, the date, the colour, a trial's seed, the
 * throttle under braking, the gears of an automatic. */
static hex_digest fingerprint_of(const hearing *run, const cJSON *course)
{
    const ls_replay *replay = run->replay;
    const ls_racer *racer = &run->race.racers[0];
    const int first = ls_setup_countdown(&replay->setup, replay->rules);
    int end = racer->finish_tick > 0 ? racer->finish_tick : replay->result.ticks;
    end = run->judgement.by_lap ? first + racer->lap_start : end;
    const bool modern = ls_rules_row(replay->rules)->kind == LS_MODERN;
    const int gears = LS_BUTTON_GEAR_UP | LS_BUTTON_GEAR_DOWN | LS_BUTTON_GEAR_TOGGLE;
    const int buttons =
        (modern ? LS_BUTTON_BOOST : 0) | (replay->setup.players[0].manual_gears ? gears : 0);

    digest_maker maker;
    digest_begin(&maker);
    digest_add_text(&maker, json_text(course, "digest"));
    digest_add_text(&maker, ls_rules_row(replay->rules)->name);
    digest_add_whole(&maker, ls_mode_def_of(replay->setup.mode)->ranks_by_score
                                 ? racer->score
                                 : run->judgement.ticks);
    for (int tick = first; tick < end && tick < replay->result.ticks; tick++) {
        const ls_input *input = ls_tape_inputs(replay->tape, tick);
        const int64_t pedal = input->brake > 0 ? -input->brake : input->throttle;
        digest_add_whole(&maker, (pedal * 256 + input->steer) * 256 + (input->buttons & buttons));
    }
    return digest_end(&maker);
}

static void add_run(const hearing *run, const cJSON *course, cJSON *facts)
{
    const ls_racer *racer = &run->race.racers[0];
    const ls_setup *setup = &run->replay->setup;
    const bool all_the_way = !setup->single_stage || run->replay->course->stage_count == 1;
    facts_add_text(facts, "fingerprint", fingerprint_of(run, course).text);
    json_put_whole(facts, "ticks", run->judgement.ticks);
    json_put_whole(facts, "score", racer->score);
    facts_add_text(facts, "car", run->car);
    cJSON_AddBoolToObject(facts, "assisted", ls_setup_assisted(setup));
    cJSON_AddBoolToObject(facts, "whole",
                          all_the_way && (racer->outcome == LS_GOAL || racer->laps > 0));
}

/* The server has yet to see that the course and the stage are the contest's, and the time right. */
static bool meets(const hearing *run, ls_bytes text)
{
    const ls_replay *replay = run->replay;
    ls_contest contest;
    ls_terms terms;
    ls_error error;
    return ls_contest_read(&contest, "", text, &error) &&
           contest.mirrored == replay->course->mirrored &&
           ls_terms_of_contest(&terms, &contest, replay->course, &run->roster, &error) &&
           !ls_terms_breach(&terms, replay, &run->race, &run->roster);
}

static bool add_facts(const hearing *run, examination *exam)
{
    const ls_replay *replay = run->replay;
    cJSON *course = facts_of_course(replay->course);
    if (!cJSON_AddItemToObject(exam->facts, "course", course)) {
        return false;
    }
    const ls_terms table = ls_terms_of_run(replay, &run->race, &run->roster);
    const board_desc board = {replay->course, course, &replay->setup, replay->rules,
                              table.setup.route};
    cJSON_AddItemToObject(exam->facts, "board", facts_of_board(&board));
    add_run(run, course, cJSON_AddObjectToObject(exam->facts, "run"));
    cJSON *contests = cJSON_AddArrayToObject(exam->facts, "contests");
    ls_record note;
    for (ls_bytes rest = exam->notes; ls_pack_next(&rest, &note);) {
        if (ls_starts_with(note.name, CONTEST_NOTE) && meets(run, note.bytes)) {
            cJSON_AddItemToArray(
                contests, cJSON_CreateNumber(strtod(note.name + strlen(CONTEST_NOTE), NULL)));
        }
    }
    return contests != NULL;
}

bool examine_run(examination *exam, ls_error *error)
{
    ls_replay *replay = ls_replay_load("", exam->file, error);
    if (!replay) {
        return false;
    }
    hearing *run = calloc(1, sizeof *run);
    bool passed = false;
    if (run) {
        run->replay = replay;
        passed = ls_roster_load(&run->roster, embedded_content(), error) &&
                 check_cast(run, error) && ls_replay_verify(replay, &run->race, error) &&
                 check_verdict(run, error) && (add_facts(run, exam) || examine_lacks_memory(error));
    } else {
        examine_lacks_memory(error);
    }
    free(run);
    ls_replay_destroy(replay);
    return passed;
}
