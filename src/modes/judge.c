#include "modes/judge.h"

#include "modes/modes.h"
#include "modes/routes.h"
#include "text/message.h"

const char *ls_bar_message(ls_bar bar)
{
    static const char *const messages[LS_BAR_COUNT] = {
        [LS_ELIGIBLE] = "",
        [LS_BAR_NOT_A_PERSON] = LS_MARK("Driven by a program, so no record"),
        [LS_BAR_REWOUND] = LS_MARK("Rewound, so no record"),
        [LS_BAR_SHARED] = LS_MARK("A shared run sets no record"),
        [LS_BAR_HEAD_START] = LS_MARK("Started part of the way along, so no record"),
        [LS_BAR_CONTINUED] = LS_MARK("Continued after time ran out, so no shared record"),
        [LS_BAR_TRAFFIC] = LS_MARK("Not the usual traffic, so no record"),
        [LS_BAR_LAPS] = LS_MARK("Not the usual laps, so no record"),
        [LS_BAR_DIFFICULTY] = LS_MARK("Not the usual difficulty, so no record"),
        [LS_BAR_UNFINISHED] = LS_MARK("Not finished, so no record"),
        [LS_BAR_NO_LAP] = LS_MARK("No whole lap, so no record"),
        [LS_BAR_NO_SCORE] = LS_MARK("No points, so no record"),
    };
    return messages[bar];
}

bool ls_has_head_start(const ls_setup *setup)
{
    return setup->start_segment > 0 || (setup->start_stage > 0 && !setup->single_stage);
}

bool ls_counts_laps(const ls_race *race, const ls_course *course)
{
    return !race->setup.single_stage && (race->racers[0].laps > 0 || ls_course_has_laps(course));
}

bool ls_is_endless(const ls_race *race, const ls_course *course, int racer)
{
    return race->laps == 0 && !race->racers[racer].timed && ls_counts_laps(race, course);
}

static ls_bar bar_of_setup(const ls_setup *setup, const ls_course *course, bool continued)
{
    const ls_setup usual = ls_setup_for_course(course, (int)setup->mode, -1, setup->mode);
    if (setup->player_count > 1 || setup->no_contact) {
        return LS_BAR_SHARED;
    }
    if (ls_has_head_start(setup) && !continued) {
        return LS_BAR_HEAD_START;
    }
    if (setup->traffic != usual.traffic || setup->no_contact) {
        return LS_BAR_TRAFFIC;
    }
    if (setup->laps != usual.laps) {
        return LS_BAR_LAPS;
    }
    const bool odd = ls_mode_def_of(setup->mode)->simple && setup->difficulty != usual.difficulty;
    return odd ? LS_BAR_DIFFICULTY : LS_ELIGIBLE;
}

/* A score stands wherever the run stopped, since going on could only have been tried for more. */
static ls_bar bar_of_result(const ls_race *race, bool finished, bool endless)
{
    if (ls_mode_def_of(race->setup.mode)->ranks_by_score) {
        return race->racers[0].score > 0 ? LS_ELIGIBLE : LS_BAR_NO_SCORE;
    }
    if (finished) {
        return LS_ELIGIBLE;
    }
    return endless ? LS_BAR_NO_LAP : LS_BAR_UNFINISHED;
}

ls_judgement ls_judge(const ls_race *race, const ls_course *course, ls_conduct conduct)
{
    const ls_racer *racer = &race->racers[0];
    const bool endless = ls_is_endless(race, course, 0);
    const bool by_lap =
        endless && racer->laps > 0 && !ls_mode_def_of(race->setup.mode)->ranks_by_score;
    ls_judgement judgement = {
        .bar = bar_of_setup(&race->setup, course, conduct.continued),
        .finished = by_lap || racer->outcome == LS_GOAL,
        .by_lap = by_lap,
        .ticks = by_lap ? racer->best_lap : racer->time,
    };
    if (judgement.bar == LS_ELIGIBLE && (conduct.by_program || conduct.rewound)) {
        judgement.bar = conduct.by_program ? LS_BAR_NOT_A_PERSON : LS_BAR_REWOUND;
    }
    if (judgement.bar == LS_ELIGIBLE) {
        judgement.bar = bar_of_result(race, judgement.finished, endless);
    }
    return judgement;
}

ls_judgement ls_judge_replay(const ls_replay *replay, const ls_race *race)
{
    const ls_credits *credits = &replay->credits;
    const bool by_program =
        credits->driver == LS_DRIVEN_BY_COMPUTER || credits->driver == LS_DRIVEN_BY_SCRIPT;
    const ls_conduct conduct = {by_program, replay->rewound, credits->continued};
    ls_judgement judgement = ls_judge(race, replay->course, conduct);
    if (judgement.bar == LS_ELIGIBLE && credits->continued) {
        judgement.bar = LS_BAR_CONTINUED;
    }
    return judgement;
}
