#include "share/ranking.h"

#include "modes/modes.h"
#include "replay/condensed.h"
#include "share/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add(ls_ranking *ranking, ls_placing *placing, const char *file, const char *why_not)
{
    ls_copy_text(placing->file, sizeof placing->file, file);
    ls_copy_text(placing->why_not, sizeof placing->why_not, why_not ? why_not : "");
    ls_buffer_add(&ranking->placings, placing, sizeof *placing);
}

void ls_ranking_refuse(ls_ranking *ranking, const char *file, const char *why_not)
{
    add(ranking, &(ls_placing){0}, file, why_not);
}

void ls_ranking_add(ls_ranking *ranking, const char *file, const ls_replay *replay,
                    const ls_race *race)
{
    const int ticks = ls_judge_replay(replay, race).ticks;
    const int64_t score = race->racers[0].score;
    ls_placing placing = {
        .credits = replay->credits,
        .ticks = ticks,
        .merit = ls_mode_def_of(replay->setup.mode)->ranks_by_score ? score : -ticks,
        .score = score,
        .assisted = ls_setup_assisted(&replay->setup),
        .inputs = ls_replay_inputs_hash(replay),
    };
    const ls_terms own = ls_terms_of_run(replay, race, ranking->roster);
    ls_copy_text(placing.car, sizeof placing.car, replay->setup.players[0].car.name);
    add(ranking, &placing, file,
        ls_terms_breach(ranking->terms ? ranking->terms : &own, replay, race, ranking->roster));
}

static int order_of(int64_t first, int64_t second)
{
    return (first > second) - (first < second);
}

static int by_age(const void *one, const void *other)
{
    const ls_placing *first = one;
    const ls_placing *second = other;
    const int order = order_of(first->credits.date, second->credits.date);
    return order != 0 ? order : strcmp(first->file, second->file);
}

/* As in the records, a run with an assist is below all without. */
static int by_result(const ls_placing *first, const ls_placing *second)
{
    const int order = order_of(first->assisted, second->assisted);
    return order != 0 ? order : order_of(second->merit, first->merit);
}

static bool ranks(const ls_placing *placing)
{
    return placing->why_not[0] == '\0';
}

static int by_place(const void *one, const void *other)
{
    const ls_placing *first = one;
    const ls_placing *second = other;
    if (ranks(first) != ranks(second)) {
        return ranks(first) ? -1 : 1;
    }
    if (!ranks(first)) {
        return strcmp(first->file, second->file);
    }
    const int order = by_result(first, second);
    return order != 0 ? order : by_age(first, second);
}

static bool is_a_copy(const ls_placing *first, const ls_placing *second)
{
    return first->inputs == second->inputs;
}

static bool has_same_driver(const ls_placing *first, const ls_placing *second)
{
    return first->credits.name[0] != '\0' &&
           ls_names_match(first->credits.name, second->credits.name);
}

/* Of those that are `alike`, only the first stays in. The reason ends with its file. */
static void leave_out_repeats(ls_placing *placings, int count,
                              bool (*alike)(const ls_placing *, const ls_placing *),
                              const char *reason)
{
    for (ls_placing *later = placings; later < placings + count; later++) {
        for (const ls_placing *first = placings; first < later && ranks(later); first++) {
            if (ranks(first) && alike(first, later)) {
                char text[sizeof later->why_not];
                snprintf(text, sizeof text, "%s %s", reason, first->file);
                ls_copy_text(later->why_not, sizeof later->why_not, text);
            }
        }
    }
}

const ls_placing *ls_ranking_settle(ls_ranking *ranking, int *count)
{
    ls_placing *placings = (ls_placing *)ranking->placings.data;
    const size_t size = ranking->placings.size / sizeof *placings;
    *count = (int)size;
    if (size == 0) {
        return NULL;
    }
    qsort(placings, size, sizeof *placings, by_age);
    leave_out_repeats(placings, *count, is_a_copy, "A copy of");
    qsort(placings, size, sizeof *placings, by_place);
    leave_out_repeats(placings, *count, has_same_driver, "Its driver's best is");
    qsort(placings, size, sizeof *placings, by_place);
    for (int index = 0; index < *count && ranks(&placings[index]); index++) {
        const bool tied = index > 0 && by_result(&placings[index - 1], &placings[index]) == 0;
        placings[index].rank = tied ? placings[index - 1].rank : index + 1;
    }
    return placings;
}

void ls_ranking_free(ls_ranking *ranking)
{
    ls_buffer_free(&ranking->placings);
}
