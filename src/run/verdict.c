/* Settling the player's run: its replay, and its place in the records or in a cup. */
#include "run/outing.h"

#include "base/maths.h"
#include "modes/modes.h"
#include "modes/routes.h"
#include "run/medals.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

/* Built-in cars compete within their class. A tune of the player's own has a table to itself. */
static void name_cars(const ls_profile *profile, const ls_car_spec *car, char name[LS_NAME_SIZE])
{
    for (int index = 0; index < profile->built_in_cars; index++) {
        if (ls_specs_drive_alike(car, &profile->roster.cars[index])) {
            const bool usual = car->car_class == LS_CLASS_SPORT;
            ls_copy_text(name, LS_NAME_SIZE, usual ? "" : ls_class_names[car->car_class]);
            return;
        }
    }
    ls_car_spec nameless = {.car_class = car->car_class, .size = car->size, .tune = car->tune};
    ls_buffer lines = {0};
    ls_write_spec_lines(&nameless, &lines);
    snprintf(name, LS_NAME_SIZE, "own-%016" PRIx64,
             ls_hash_bytes(LS_HASH_START, ls_buffer_bytes(&lines)));
    ls_buffer_free(&lines);
}

ls_table ls_table_for(const ls_profile *profile, const ls_course *course, const ls_setup *setup,
                      const char *route)
{
    const ls_mode_def *mode = ls_mode_def_of(setup->mode);
    ls_table table = {.course = course->hash, .by_time = !mode->ranks_by_score};
    ls_copy_text(table.mode, sizeof table.mode, ls_mode_names[setup->mode]);
    const ls_rules *rules = ls_rules_row(ls_setup_rules(setup));
    const int rivals = ls_setup_rivals(setup, ls_setup_rules(setup));
    ls_copy_text(table.rules, sizeof table.rules, rules->name);
    table.rivals = rivals == rules->rivals ? 0 : (rivals > 0 ? rivals : -1);
    if (!rules->one_tune) {
        name_cars(profile, &setup->players[0].car, table.cars);
    }
    if (mode->harder) {
        ls_copy_text(table.difficulty, sizeof table.difficulty,
                     ls_difficulty_names[setup->difficulty]);
    }
    if (setup->single_stage) {
        ls_copy_text(table.route, sizeof table.route, course->stages[setup->start_stage].name);
    } else if (table.by_time && !ls_course_has_laps(course)) {
        ls_copy_text(table.route, sizeof table.route, route);
    }
    return table;
}

static void judge(ls_outing *outing)
{
    const ls_run *run = &outing->run;
    const ls_race *race = &run->state.race;
    const ls_racer *racer = &race->racers[0];
    const ls_conduct conduct = {!ls_run_has_local_seat(run), run->state.rewound,
                                outing->state.continued};
    const ls_judgement judgement = ls_judge(race, run->course, conduct);

    ls_verdict *verdict = &outing->state.verdict;
    memset(verdict, 0, sizeof *verdict);
    verdict->bar = judgement.bar;
    verdict->by_lap = judgement.by_lap;
    verdict->row = -1;

    ls_entry *entry = &verdict->entry;
    entry->id = ls_hash_whole(outing->state.serial, (int64_t)ls_race_hash(race));
    ls_route_driven(racer, entry->driven, sizeof entry->driven);
    entry->table = ls_table_for(outing->profile, run->course, &race->setup, entry->driven);
    ls_copy_text(entry->title, sizeof entry->title, run->course->title);
    ls_copy_text(entry->initials, sizeof entry->initials, outing->profile->settings.name);
    ls_copy_text(entry->car, sizeof entry->car, race->setup.players[0].car.name);
    entry->score = (int)ls_clamp((double)racer->score, INT_MIN, INT_MAX);
    entry->mirrored = run->course->mirrored;
    entry->ticks = judgement.ticks;
    entry->finished = judgement.finished;
    entry->continued = conduct.continued;
    entry->assisted = ls_setup_assisted(&race->setup) || conduct.continued;
    entry->date = ls_profile_today(outing->profile);
}

/* A host that steps back over saved states may reach one finish twice, and gets one file. */
static void save_replay(ls_outing *outing)
{
    ls_profile *profile = outing->profile;
    ls_replays *replays = &profile->replays;
    ls_entry *entry = &outing->state.verdict.entry;
    if (entry->id != replays->last_id) {
        const ls_setup *setup = &outing->run.state.race.setup;
        const ls_course *course = outing->run.course;
        const char *road =
            setup->single_stage ? course->stages[setup->start_stage].title : course->title;
        replays->last_id = entry->id;
        replays->last_file[0] = '\0';
        ls_buffer_free(&replays->last);
        ls_credits credits = {LS_DRIVEN_BY_PLAYER, .date = entry->date,
                              .continued = entry->continued};
        ls_copy_text(credits.name, sizeof credits.name, profile->settings.name);
        ls_error error;
        if (!ls_run_write(&outing->run, &credits, &replays->last, &error) ||
            (replays->last.size > 0 && !ls_replays_save(replays, &profile->storage,
                                                        &profile->records, entry, road, &error))) {
            ls_notices_report(profile->notices, &error);
        }
    }
    ls_copy_text(entry->replay, sizeof entry->replay, replays->last_file);
}

/* The place is read after saving, which takes in what other copies of the game have set. */
static void enter(ls_outing *outing)
{
    ls_profile *profile = outing->profile;
    ls_verdict *verdict = &outing->state.verdict;
    const ls_entry *entry = &verdict->entry;
    ls_error error;
    if (ls_records_place(&profile->records, entry) >= 0 &&
        !ls_records_find(&profile->records, entry->id) &&
        !ls_records_add(&profile->records, entry, &profile->storage, &error)) {
        ls_notices_report(profile->notices, &error);
    }
    const ls_entry *rows[LS_TABLE_ROWS];
    for (int row = ls_records_top(&profile->records, &entry->table, rows) - 1; row >= 0; row--) {
        if (rows[row]->id == entry->id) {
            verdict->row = row;
        } else {
            verdict->best_ticks = rows[row]->ticks;
        }
    }
    verdict->to_sign = verdict->row >= 0;
}

static void keep_medal(ls_outing *outing)
{
    ls_profile *profile = outing->profile;
    const ls_run_state *run = &outing->run.state;
    if (!run->has_medals || run->race.setup.single_stage ||
        outing->run.course == profile->shelf.slots[LS_SLOT_TRIP].course) {
        return;
    }
    ls_error error;
    ls_outing_remeasure_medals(outing);
    if (!ls_logbook_add_medal(&profile->logbook, outing->state.road,
                              ls_medal_won(&run->medals, run->race.racers[0].time),
                              &profile->storage, &error)) {
        ls_notices_report(profile->notices, &error);
    }
}

static void settle(ls_outing *outing, bool may_rank)
{
    ls_run *run = &outing->run;
    if (outing->state.purpose != LS_TO_PLAY || outing->state.closed) {
        return;
    }
    outing->state.closed = true;
    run->state.recording = false;
    if (ls_outing_heat(outing)) {
        ls_outing_settle_heat(outing);
    }
    judge(outing);
    if (run->state.race.racers[0].time > 0 && ls_run_has_local_seat(run)) {
        save_replay(outing);
    }
    if (may_rank && outing->state.verdict.bar == LS_ELIGIBLE && !ls_outing_heat(outing)) {
        enter(outing);
        keep_medal(outing);
        if (outing->when_ranked) {
            outing->when_ranked(outing->listener, outing);
        }
    }
}

void ls_outing_close(ls_outing *outing)
{
    settle(outing, true);
}

void ls_outing_leave(ls_outing *outing)
{
    const ls_run *run = &outing->run;
    if (run->course) {
        settle(outing, ls_is_endless(&run->state.race, run->course, 0) &&
                           run->state.race.racers[0].laps > 0);
    }
}

void ls_outing_sign(ls_outing *outing, const char *initials)
{
    ls_profile *profile = outing->profile;
    ls_verdict *verdict = &outing->state.verdict;
    verdict->to_sign = false;
    ls_error error;
    if (!ls_records_sign(&profile->records, verdict->entry.id, initials, &profile->storage,
                         &error)) {
        ls_notices_report(profile->notices, &error);
    }
}

void ls_outing_remeasure_medals(ls_outing *outing)
{
    ls_run_state *run = &outing->run.state;
    ls_setup setup = run->race.setup;
    ls_route_driven(&run->race.racers[0], setup.route, sizeof setup.route);
    if (run->has_medals && ls_race_over(&run->race) && !setup.single_stage &&
        strcmp(setup.route, run->race.setup.route) != 0) {
        run->has_medals = ls_medals_to_beat(outing->run.course, &setup, &run->medals);
    }
}
