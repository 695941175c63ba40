/* Starting and stepping the player's run. Settling it is in verdict.c. */
#include "run/outing.h"

#include "modes/modes.h"
#include "modes/routes.h"
#include "run/medals.h"

enum { RUN_UP_TICKS = 5 * LS_TICKS_PER_SECOND };

static void begin(ls_outing *outing, const ls_course *course, const ls_setup *setup,
                  ls_purpose purpose, ls_seat seat)
{
    ls_outing_state *state = &outing->state;
    ls_run *run = &outing->run;
    ls_outing_leave(outing);
    state->serial = ls_hash_whole(ls_hash_whole(state->serial, (int64_t)state->random.state),
                                  run->state.race.tick);
    state->purpose = purpose;
    state->options = outing->profile->settings.run;
    state->keeps_seed = true;
    state->races_best = false;
    state->continued = false;
    state->closed = false;
    state->cup_run.driving = false;
    ls_short_name(state->road, sizeof state->road, course->file);
    if (purpose != LS_TO_EDIT) { /* a retry does not mend the file */
        outing->course_fault[0] = '\0';
    }

    outing->profile->shelf.in_use = course;
    ls_run_start(run, course, setup, seat);
    if (purpose == LS_TO_PLAY) {
        ls_run_record(run);
    }
}

static void start(ls_outing *outing, const ls_course *course, const ls_setup *setup,
                  ls_purpose purpose, ls_seat seat)
{
    ls_run *run = &outing->run;
    begin(outing, course, setup, purpose, seat);
    if (purpose == LS_TO_PLAY) {
        setup = &run->state.race.setup;
        run->state.has_medals = ls_mode_def_of(setup->mode)->has_ghost &&
                                ls_medals_to_beat(course, setup, &run->state.medals);
    }
}

void ls_outing_attract(ls_outing *outing, const ls_course *course, int stage)
{
    const ls_entrant car = ls_first_car(outing->profile);
    ls_setup setup = ls_setup_for(LS_MODE_ARCADE);
    setup.seed = ls_random_next(&outing->state.random);
    setup.handling =
        ls_needs_modern(course) ? LS_MODERN : (ls_handling_kind)outing->profile->settings.handling;
    setup.start_stage = stage;
    setup.no_countdown = true;
    setup.no_clock = true;
    setup.players[0].car = car.car;
    setup.players[0].colour = car.colour;
    start(outing, course, &setup, LS_TO_ATTRACT, LS_SEAT_COMPUTER);

    ls_run_state *run = &outing->run.state;
    const ls_driver driver = ls_driver_of(run->driver);
    ls_drive_until(&run->race, course, &driver, RUN_UP_TICKS);
    run->before = run->race;
}

void ls_outing_stand_down(ls_outing *outing)
{
    if (outing->state.purpose != LS_TO_ATTRACT || !outing->run.course) {
        ls_outing_attract(outing, outing->profile->shelf.slots[LS_SLOT_TOUR].course, 0);
    }
}

void ls_outing_drive(ls_outing *outing)
{
    ls_outing_state *state = &outing->state;
    const ls_course *course = ls_outing_chosen_course(outing);
    ls_setup setup = ls_outing_chosen_setup(outing);
    const bool same_for_all =
        state->choices.slot == LS_SLOT_TRIP || ls_mode_def_of(setup.mode)->has_ghost;
    if (!same_for_all) {
        setup.seed = ls_random_next(&state->random);
    }
    start(outing, course, &setup, LS_TO_PLAY, LS_SEAT_LOCAL);
    state->keeps_seed = same_for_all;
    ls_outing_choose_ghosts(outing, state->choices.ghosts);
    if (state->choices.mode_is_fixed && state->choices.ghosts == LS_GHOSTS_OF_FRIENDS) {
        ls_outing_race_bronze_if_alone(outing);
    }
}

void ls_outing_drive_event(ls_outing *outing)
{
    const ls_setup setup = ls_outing_cup_setup(outing);
    begin(outing, outing->run.course, &setup, LS_TO_PLAY, LS_SEAT_LOCAL);
    ls_outing_begin_heat(outing);
}

void ls_outing_borrow(ls_outing *outing, const ls_course *course, const ls_setup *setup,
                      ls_purpose purpose)
{
    start(outing, course, setup, purpose, LS_SEAT_LOCAL);
}

void ls_outing_visit(ls_outing *outing, ls_course *course, const ls_setup *setup,
                     ls_purpose purpose, ls_seat seat)
{
    start(outing, course, setup, purpose, seat);
    ls_shelf_take_guest(&outing->profile->shelf, course);
    ls_outing_choose_ghosts(outing, outing->state.choices.ghosts);
}

/* The player keeps their car, unless it is of another class than the one that they are to beat. */
static ls_setup setup_against(const ls_outing *outing, const ls_replay *replay, int racer)
{
    const ls_setup *theirs = &replay->setup;
    const bool alone = theirs->player_count == 1 && ls_setup_rivals(theirs, replay->rules) == 0;
    const ls_mode mode = alone ? theirs->mode : LS_MODE_TRIAL;
    ls_setup setup = ls_setup_for_course(replay->course, (int)mode, (int)theirs->handling, mode);
    const ls_car_spec *car = racer < theirs->player_count
                                 ? &theirs->players[racer].car
                                 : &theirs->rivals[racer - theirs->player_count].car;
    setup.players[0] = ls_first_car(outing->profile);
    if (setup.players[0].car.car_class != car->car_class) {
        setup.players[0].car = *car;
    }
    setup.single_stage = theirs->single_stage;
    setup.start_stage = setup.single_stage ? theirs->start_stage : 0;
    setup.laps = theirs->laps > 0 ? theirs->laps : setup.laps;
    if (alone) {
        setup.seed = theirs->seed;
        setup.traffic = theirs->traffic;
        setup.difficulty = theirs->difficulty;
        setup.rival_count = theirs->rival_count;
    }
    return setup;
}

bool ls_outing_race(ls_outing *outing, const ls_run *watched, ls_error *error)
{
    const ls_replay *replay = watched->watched;
    const int racer = watched->state.views.players[0];
    ls_course *course = ls_course_copy(replay->course, false, error);
    if (!course) {
        return false;
    }
    ls_setup setup = setup_against(outing, replay, racer);
    ls_ghost *ghost = ls_ghost_of(replay, racer);
    if (ghost && ghost->start_stage == setup.start_stage && !setup.single_stage) {
        ls_copy_text(setup.route, sizeof setup.route, ghost->route);
    }
    start(outing, course, &setup, LS_TO_PLAY, LS_SEAT_LOCAL);
    ls_shelf_take_guest(&outing->profile->shelf, course);
    const ls_ghost_label label =
        ls_ghost_label_of(replay, racer, ls_ghost_kind_of(outing->profile, replay, racer));
    ls_run_add_ghost(&outing->run, &label, ghost);
    const ls_ghost_choice choice = outing->state.choices.ghosts;
    ls_outing_choose_ghosts(outing, choice == LS_GHOSTS_OF_MEDALS ? LS_ONLY_BEST_GHOST : choice);
    return true;
}

void ls_outing_retry(ls_outing *outing)
{
    if (ls_outing_attempt(outing)) {
        ls_outing_learn(outing, outing->state.attempt.lesson);
        return;
    }
    if (ls_outing_heat(outing)) {
        ls_outing_drive_event(outing);
        return;
    }
    ls_run *run = &outing->run;
    const ls_outing_state before = outing->state;
    const ls_driver_level driver = run->state.driver;
    const ls_ghosts ghosts = run->ghosts;
    ls_setup setup = run->state.race.setup;
    ls_setup_take_options(&setup, &outing->profile->settings.run, &before.options);
    if (before.continued) {
        setup.start_stage = 0;
    }
    if (!before.keeps_seed) {
        setup.seed = ls_random_next(&outing->state.random);
    }
    start(outing, run->course, &setup, before.purpose, run->state.seats[0]);
    run->state.driver = driver;
    outing->state.keeps_seed = before.keeps_seed;
    outing->state.races_best = before.races_best;
    for (int index = 0; index < ghosts.count && ghosts.labels[index].kind != LS_GHOST_BEST;
         index++) {
        ls_run_add_ghost(run, &ghosts.labels[index], ghosts.tracks[index]);
    }
    ls_outing_race_best(outing);
}

static int last_stage(const ls_race *race)
{
    const ls_racer *racer = &race->racers[0];
    return racer->visits[ls_visits_listed(racer) - 1].stage;
}

bool ls_outing_can_continue(const ls_outing *outing)
{
    const ls_run *run = &outing->run;
    const ls_race *race = &run->state.race;
    if (outing->state.purpose != LS_TO_PLAY || ls_outing_heat(outing) ||
        race->racers[0].outcome != LS_TIME_UP || ls_counts_laps(race, run->course)) {
        return false;
    }
    return race->setup.player_count == 1 && ls_run_has_local_seat(run) &&
           (outing->state.continued || !ls_has_head_start(&race->setup)) &&
           !race->setup.single_stage && ls_visits_listed(&race->racers[0]) > 0 &&
           last_stage(race) > 0;
}

void ls_outing_continue(ls_outing *outing)
{
    const bool keeps_seed = outing->state.keeps_seed;
    ls_setup setup = outing->run.state.race.setup;
    setup.start_stage = last_stage(&outing->run.state.race);
    start(outing, outing->run.course, &setup, LS_TO_PLAY, LS_SEAT_LOCAL);
    outing->state.keeps_seed = keeps_seed;
    outing->state.continued = true;
}

void ls_outing_step(ls_outing *outing, const ls_tick_inputs local, ls_events *events)
{
    ls_run *run = &outing->run;
    const ls_race *race = &run->state.race;
    if (outing->state.closed && !ls_race_over(race)) {
        return; /* the player ended it, so its figures must stand still */
    }
    ls_run_step(run, local, events);
    if (ls_outing_attempt(outing)) {
        ls_outing_note_lesson(outing);
        return;
    }
    if (ls_outing_heat(outing) && !outing->state.closed) {
        ls_heat_note(&outing->state.cup_run.heat, race, run->course, events);
        if (ls_heat_over(ls_outing_heat(outing), race)) {
            ls_outing_close(outing);
        }
    }
    if (!ls_race_over(race)) {
        return;
    }
    if (outing->state.purpose == LS_TO_PLAY) {
        ls_outing_close(outing);
    } else if (outing->state.purpose == LS_TO_EDIT) {
        ls_run_go_to_stage(run, 0);
    } else if (race->cars[0].speed == 0) {
        ls_outing_attract(outing, run->course, race->setup.start_stage);
    }
}

bool ls_outing_at_stake(const ls_outing *outing)
{
    return outing->state.purpose == LS_TO_PLAY && !outing->state.closed &&
           ls_run_has_local_seat(&outing->run) && outing->run.state.race.racers[0].time > 0;
}

const ls_course *ls_outing_chosen_course(const ls_outing *outing)
{
    ls_shelf *shelf = &outing->profile->shelf;
    const ls_course *course = shelf->slots[outing->state.choices.slot].course;
    ls_error unused; /* only memory can run out, and the road is then driven as it is written */
    const ls_course *mirror =
        course && outing->state.choices.mirror ? ls_shelf_mirror(shelf, course, &unused) : NULL;
    return mirror ? mirror : course;
}

ls_setup ls_outing_chosen_setup(const ls_outing *outing)
{
    return ls_choices_setup(&outing->state.choices, ls_outing_chosen_course(outing),
                            outing->profile);
}

bool ls_outing_choose_course(ls_outing *outing, int slot)
{
    ls_error error;
    if (!ls_shelf_course(&outing->profile->shelf, slot, &error)) {
        ls_notices_report(outing->profile->notices, &error);
        return false;
    }
    if (slot != outing->state.choices.slot) {
        ls_choices_pick_course(&outing->state.choices, slot);
    }
    return true;
}

bool ls_outing_take_trip(ls_outing *outing, ls_trip trip)
{
    ls_shelf *shelf = &outing->profile->shelf;
    if (ls_shelf_has_trip(shelf, trip)) {
        return true;
    }
    ls_error error;
    ls_course *course = ls_shelf_make_trip(shelf, trip, &error);
    if (!course) {
        ls_notices_report(outing->profile->notices, &error);
        return false;
    }
    ls_shelf_take_trip(shelf, course, trip);
    if (outing->state.choices.slot == LS_SLOT_TRIP) {
        ls_choices_pick_course(&outing->state.choices, LS_SLOT_TRIP);
    }
    return true;
}
