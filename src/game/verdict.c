/* What a run was worth, and its place in the records. */
#include "game/route.h"
#include "game/run.h"
#include "game/screen.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

ls_table ls_table_for(const ls_course *course, const ls_setup *setup, const char *route)
{
    ls_table table = {.course = course->hash, .by_time = setup->mode != LS_MODE_ARCADE};
    ls_copy_text(table.mode, sizeof table.mode, ls_mode_names[setup->mode]);
    ls_copy_text(table.rules, sizeof table.rules, ls_rules_row(ls_rules_newest(setup->mode))->name);
    if (setup->mode == LS_MODE_ARCADE || setup->mode == LS_MODE_RACE) {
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

/* Only what the menus can set up is comparable with other runs. */
static bool competes(const ls_run *run)
{
    const ls_setup *setup = &run->race.setup;
    const ls_setup usual = ls_setup_for(setup->mode);
    return !run->computer && !run->rewound && setup->player_count == 1 &&
           setup->traffic == usual.traffic && setup->laps == usual.laps &&
           setup->start_segment == 0 && (setup->start_stage == 0 || setup->single_stage) &&
           (setup->mode != LS_MODE_CLASSIC || setup->difficulty == usual.difficulty);
}

static void judge(ls_game *game)
{
    const ls_run *run = &game->state.run;
    const ls_course *course = ls_run_course(game);
    const ls_setup *setup = &run->race.setup;
    const ls_racer *racer = &run->race.racers[0];
    ls_verdict *verdict = &game->state.verdict;
    ls_entry *entry = &verdict->entry;

    ls_route_driven(racer, entry->driven, sizeof entry->driven);
    entry->table = ls_table_for(course, setup, entry->driven);
    ls_copy_text(entry->title, sizeof entry->title, course->title);
    ls_copy_text(entry->car, sizeof entry->car, setup->players[0].car.name);
    entry->score = (int)ls_clamp((double)racer->score, INT_MIN, INT_MAX);
    entry->assisted = ls_setup_assisted(setup);
    entry->date = ls_game_today(game);

    /* An endless run has no finish, so its best lap stands for it. */
    const bool endless =
        run->race.laps == 0 && !racer->timed && racer->laps > 0 && !setup->single_stage;
    verdict->by_lap = endless && entry->table.by_time;
    entry->ticks = verdict->by_lap ? racer->best_lap : racer->time;
    entry->finished = verdict->by_lap || racer->outcome == LS_GOAL;

    const bool complete = entry->table.by_time
                              ? entry->finished
                              : entry->score > 0 && (endless || ls_race_over(&run->race));
    verdict->row = complete && competes(run) ? ls_records_place(&game->records, entry) : -1;
    verdict->unsaved = verdict->row >= 0;
}

/* The medals shown on the way were for the route that was chosen, which binds no player. */
void ls_run_remeasure_medals(ls_game *game)
{
    ls_run *run = &game->state.run;
    ls_setup setup = run->race.setup;
    ls_route_driven(&run->race.racers[0], setup.route, sizeof setup.route);
    if (run->has_medals && ls_race_over(&run->race) && !setup.single_stage &&
        strcmp(setup.route, run->race.setup.route) != 0) {
        run->has_medals = ls_medals_for(ls_run_course(game), &setup, &run->medals);
    }
}

void ls_run_close(ls_game *game)
{
    ls_state *state = &game->state;
    if (state->run.kind != LS_RUN_PLAYED || state->run.closed) {
        return;
    }
    state->run.closed = true;
    memset(&state->verdict, 0, sizeof state->verdict);
    if (state->run.race.racers[0].time > 0 && !state->run.computer) {
        ls_replays_save(game, state->verdict.entry.replay);
    }
    judge(game);
}

ls_caption ls_verdict_caption(const ls_game *game)
{
    const ls_state *state = &game->state;
    const ls_entry *entry = &state->verdict.entry;
    const int place = state->verdict.row + 1;
    ls_caption caption;
    if (place == 0) {
        snprintf(caption.text, sizeof caption.text, "%s",
                 state->run.rewound ? "Rewound, so no record"
                 : entry->assisted  ? "Assisted"
                                    : "");
        return caption;
    }
    /* Until the run is signed, its table still leads with the time that it had to beat. */
    const ls_entry *best[LS_TABLE_ROWS];
    const bool has_gap = entry->table.by_time && state->verdict.unsaved &&
                         ls_records_top(&game->records, &entry->table, best) > 0;
    const ls_figure gap =
        has_gap ? ls_figure_gap(((double)entry->ticks - best[0]->ticks) * LS_TICK_SECONDS)
                : (ls_figure){""};
    char rank[LS_LABEL_SIZE] = "New record";
    if (place > 1) {
        snprintf(rank, sizeof rank, "Your %d%s best", place, ls_ordinal_ending(place));
    }
    snprintf(caption.text, sizeof caption.text, "%s%s%s%s", rank, has_gap ? LS_DOT : "", gap.text,
             entry->assisted ? LS_DOT "Assisted" : "");
    return caption;
}

/* A host that steps back over saved states may reach one finish twice. */
static bool is_entered(const ls_records *records, const ls_entry *entry)
{
    const ls_entry *last = records->count > 0 ? &records->entries[records->count - 1] : NULL;
    return last && ls_same_table(&last->table, &entry->table) && last->score == entry->score &&
           last->ticks == entry->ticks && strcmp(last->replay, entry->replay) == 0;
}

void ls_run_save_record(ls_game *game)
{
    ls_verdict *verdict = &game->state.verdict;
    if (!verdict->unsaved) {
        return;
    }
    verdict->unsaved = false;
    const char *initials = game->state.settings.initials;
    ls_copy_text(verdict->entry.initials, sizeof verdict->entry.initials,
                 initials[0] ? initials : "YOU");
    ls_error error;
    if (!is_entered(&game->records, &verdict->entry) &&
        !ls_records_add(&game->records, &verdict->entry, &game->host.storage, &error)) {
        ls_game_report(game, &error);
    }
}

void ls_run_leave(ls_game *game)
{
    ls_run_close(game);
    ls_run_save_record(game);
}
