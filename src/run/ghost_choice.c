/* Which ghosts the player's run is given. Their best comes last, since a retry picks it afresh. */
#include "run/outing.h"

#include "base/unicode.h"
#include "modes/modes.h"

#include <string.h>

/* Each takes a load of its file, so a folder of runs on other routes is not gone through. */
enum { MOST_FRIENDS_TRIED = 8 };

static const ls_setup *setup_of(const ls_outing *outing)
{
    return &outing->run.state.race.setup;
}

static bool has_room(const ls_outing *outing)
{
    return outing->run.ghosts.count < LS_MAX_GHOSTS - 1;
}

static bool is_raced(const ls_outing *outing, ls_hash state, const char *driver)
{
    const ls_ghosts *ghosts = &outing->run.ghosts;
    for (const ls_ghost_label *label = ghosts->labels; label < ghosts->labels + ghosts->count;
         label++) {
        if ((label->replay.hash == state && label->racer == 0) ||
            (driver[0] && ls_same_text(label->driver, driver))) {
            return true;
        }
    }
    return false;
}

ls_ghost_kind ls_ghost_kind_of(ls_profile *profile, const ls_replay *replay, int racer)
{
    ls_cards_refresh(profile);
    const ls_replay_card *card = ls_card_of_file(&profile->cards, replay->file);
    const bool own =
        card ? !card->from_friend : strcmp(replay->file, profile->replays.last_file) == 0;
    return own && racer == 0 && replay->setup.player_count == 1 ? LS_GHOST_OWN : LS_GHOST_FRIEND;
}

static void add_replay_ghost(ls_outing *outing, const ls_replay *replay, int racer,
                             ls_ghost_kind kind)
{
    const ls_ghost_label label = ls_ghost_label_of(replay, racer, kind);
    ls_run_add_ghost(&outing->run, &label, ls_ghost_of(replay, racer));
}

/* One that was not asked for by name must be worth racing: the same road, from end to end. */
static void offer(ls_outing *outing, const ls_replay *replay, ls_ghost_kind kind)
{
    const ls_setup *setup = setup_of(outing);
    if (!replay || is_raced(outing, replay->result.state_hash, "") ||
        replay->setup.handling != setup->handling ||
        replay->setup.start_stage != setup->start_stage || replay->setup.start_segment != 0) {
        return;
    }
    const ls_ghost_label label = ls_ghost_label_of(replay, 0, kind);
    ls_ghost *ghost = ls_ghost_of(replay, 0);
    if (ghost && ghost->finished &&
        strncmp(ghost->route, setup->route, strlen(setup->route)) == 0) {
        ls_run_add_ghost(&outing->run, &label, ghost);
    } else {
        ls_ghost_destroy(ghost);
    }
}

static ls_replay *authors_replay(const ls_course *course)
{
    ls_error unused; /* `check` tells the author */
    return course->ghost.size > 0 ? ls_replay_load("", ls_buffer_bytes(&course->ghost), &unused)
                                  : NULL;
}

static void race_author(ls_outing *outing)
{
    ls_replay *replay = authors_replay(outing->run.course);
    if (has_room(outing)) {
        offer(outing, replay, LS_GHOST_AUTHOR);
    }
    ls_replay_destroy(replay);
}

static bool is_rival(const ls_outing *outing, const ls_replay_card *card)
{
    const ls_setup *setup = setup_of(outing);
    return card->readable && card->from_friend && card->course == outing->run.course->hash &&
           card->result.outcome == LS_GOAL && card->handling == setup->handling &&
           card->single_stage == setup->single_stage && card->start_stage == setup->start_stage &&
           !is_raced(outing, card->state, card->credits.name);
}

static bool is_faster(const ls_replay_card *first, const ls_replay_card *second)
{
    return first->result.time != second->result.time ? first->result.time < second->result.time
                                                     : first < second;
}

/* The fastest that is slower than `after`, which may be NULL. */
static const ls_replay_card *next_rival(const ls_outing *outing, const ls_replay_card *after)
{
    const ls_replay_cards *cards = &outing->profile->cards;
    const ls_replay_card *next = NULL;
    for (int index = 0; index < cards->count; index++) {
        const ls_replay_card *card = &cards->list[index];
        if (is_rival(outing, card) && (!after || is_faster(after, card)) &&
            (!next || is_faster(card, next))) {
            next = card;
        }
    }
    return next;
}

static void race_friends(ls_outing *outing)
{
    ls_profile *profile = outing->profile;
    ls_cards_refresh(profile);
    const ls_replay_card *card = next_rival(outing, NULL);
    for (int tried = 0; card && has_room(outing) && tried < MOST_FRIENDS_TRIED; tried++) {
        ls_error unused; /* the list of replays tells of it */
        ls_replay *replay =
            ls_replays_load(&profile->replays, &profile->storage, card->file, &unused);
        offer(outing, replay, LS_GHOST_FRIEND);
        ls_replay_destroy(replay);
        card = next_rival(outing, card);
    }
}

/* The medal's own driver shows the way, and is timed to finish on the medal's very time. */
static ls_ghost *medal_ghost(const ls_run *run, ls_ghost_kind kind)
{
    const ls_medals *medals = &run->state.medals;
    const int times[] = {medals->bronze, medals->silver, medals->gold};
    const int medal = (int)kind - LS_GHOST_BRONZE;
    ls_setup solo = run->state.race.setup;
    solo.players[0] = (ls_entrant){solo.players[0].car, solo.players[0].colour};
    solo.no_clock = true;
    const ls_driver driver =
        ls_driver_of(solo.handling == LS_MODERN ? (ls_driver_level)medal : LS_DRIVER_EXPERT);
    ls_ghost *ghost = ls_ghost_driven(run->course, &solo, &driver);
    if (ghost) {
        ls_ghost_retime(ghost, times[medal]);
    }
    return ghost;
}

static void race_medals(ls_outing *outing)
{
    ls_run *run = &outing->run;
    for (int kind = LS_GHOST_GOLD; run->state.has_medals && kind >= LS_GHOST_BRONZE; kind--) {
        ls_run_add_ghost(run, &(ls_ghost_label){.kind = (ls_ghost_kind)kind},
                         medal_ghost(run, (ls_ghost_kind)kind));
    }
}

/* On a road that is new to the player there is no best yet, and nobody to show the way. */
void ls_outing_race_bronze_if_alone(ls_outing *outing)
{
    ls_run *run = &outing->run;
    if (outing->state.races_best && run->state.has_medals && run->ghosts.count == 0) {
        ls_run_add_ghost(run, &(ls_ghost_label){.kind = LS_GHOST_BRONZE},
                         medal_ghost(run, LS_GHOST_BRONZE));
    }
}

void ls_outing_race_best(ls_outing *outing)
{
    ls_profile *profile = outing->profile;
    const ls_setup *setup = setup_of(outing);
    const ls_table table = ls_table_for(profile, outing->run.course, setup, setup->route);
    const ls_entry *rows[LS_TABLE_ROWS];
    if (!outing->state.races_best || ls_records_top(&profile->records, &table, rows) == 0 ||
        !rows[0]->replay[0]) {
        return;
    }
    ls_error error;
    ls_replay *best =
        ls_replays_load(&profile->replays, &profile->storage, rows[0]->replay, &error);
    if (!best) {
        /* One that the player has deleted is no fault. */
        ls_cards_refresh(profile);
        if (ls_card_of_file(&profile->cards, rows[0]->replay)) {
            ls_notices_report(profile->notices, &error);
        }
    } else if (!is_raced(outing, best->result.state_hash, "")) {
        add_replay_ghost(outing, best, 0, LS_GHOST_BEST);
    }
    ls_replay_destroy(best);
}

void ls_outing_choose_ghosts(ls_outing *outing, ls_ghost_choice choice)
{
    const ls_setup *setup = setup_of(outing);
    outing->state.races_best = choice != LS_NO_GHOSTS && outing->state.purpose == LS_TO_PLAY &&
                               ls_mode_def_of(setup->mode)->has_ghost && !ls_has_head_start(setup);
    if (outing->state.races_best && choice == LS_GHOSTS_OF_FRIENDS) {
        race_author(outing);
        race_friends(outing);
    } else if (outing->state.races_best && choice == LS_GHOSTS_OF_MEDALS) {
        race_medals(outing);
    }
    ls_outing_race_best(outing);
}

static ls_ghost *make_again(const ls_outing *outing, const ls_ghost_label *label)
{
    const ls_profile *profile = outing->profile;
    const ls_course *course = outing->run.course;
    if (label->kind == LS_GHOST_TUTOR) {
        return ls_lesson_ghost(outing->state.attempt.lesson, course);
    }
    if (label->kind >= LS_GHOST_BRONZE) {
        return medal_ghost(&outing->run, label->kind);
    }
    ls_error unused; /* without its file, there is simply no ghost */
    ls_replay *replay =
        label->kind == LS_GHOST_AUTHOR
            ? authors_replay(course)
            : ls_replays_load(&profile->replays, &profile->storage, label->replay.file, &unused);
    const bool same =
        replay && replay->result.state_hash == label->replay.hash &&
        label->racer < replay->setup.player_count + ls_setup_rivals(&replay->setup, replay->rules);
    ls_ghost *ghost = same ? ls_ghost_of(replay, label->racer) : NULL;
    ls_replay_destroy(replay);
    return ghost;
}

void ls_outing_find_ghosts(ls_outing *outing, bool same_run)
{
    ls_run *run = &outing->run;
    const int count = run->state.ghost_count;
    run->state.ghost_count = run->ghosts.count = 0;
    for (int index = 0; index < count; index++) {
        const ls_ghost_label label = run->state.ghosts[index];
        const ls_ghost_label *held = &run->ghosts.labels[index];
        const bool at_hand = index == run->ghosts.count && run->ghosts.tracks[index] &&
                             held->kind == label.kind && held->racer == label.racer &&
                             held->replay.hash == label.replay.hash &&
                             (label.replay.hash || same_run);
        ls_run_add_ghost(run, &label,
                         at_hand ? run->ghosts.tracks[index] : make_again(outing, &label));
    }
}
