#include "present/replay_words.h"

#include "modes/judge.h"
#include "modes/modes.h"
#include "present/hud.h"

const char *ls_replay_road(const ls_replay *replay)
{
    const ls_course *course = replay->course;
    return replay->setup.single_stage ? course->stages[replay->setup.start_stage].title
                                      : course->title;
}

ls_phrase ls_credited_driver(const ls_language *language, const ls_credits *credits)
{
    return credits->driver > LS_DRIVEN_BY_PLAYER ? ls_say(language, LS_MARK("Computer"))
                                                 : ls_say(NULL, "%s", credits->name);
}

ls_phrase ls_replay_byline(const ls_language *language, const ls_run *run, int racer)
{
    const ls_race *race = &run->state.race;
    const ls_credits *credits = &run->watched->credits;
    ls_phrase byline = racer == 0 && race->setup.player_count == 1
                           ? ls_credited_driver(language, credits)
                           : ls_racer_name(language, race, racer);
    ls_caption_add(&byline, ls_translate_content(language, ls_race_spec(race, racer)->title));
    ls_caption_add(&byline, ls_date_in(language, credits->date).text);
    return byline;
}

const char *ls_outcome_title(ls_outcome outcome)
{
    static const char *const titles[] = {[LS_RUNNING] = LS_MARK("Stopped"),
                                         [LS_GOAL] = LS_MARK("Goal"),
                                         [LS_TIME_UP] = LS_MARK("Time up")};
    return titles[outcome];
}

const char *ls_camera_title(ls_camera_kind camera)
{
    static const char *const titles[LS_CAMERA_KINDS] = {LS_MARK("Chase"), LS_MARK("Bumper"),
                                                        LS_MARK("High")};
    return titles[camera];
}

ls_headline ls_headline_of(const ls_language *language, const ls_race *race,
                           const ls_course *course, int racer)
{
    const ls_racer *result = &race->racers[racer];
    if (ls_mode_def_of(race->setup.mode)->ranks_by_score) {
        return (ls_headline){LS_MARK("Score"), ls_score_in(language, result->score)};
    }
    if (ls_is_endless(race, course, racer) && result->laps > 0) {
        return (ls_headline){LS_MARK("Best lap"), ls_time_in(language, result->best_lap)};
    }
    return (ls_headline){LS_MARK("Time"), ls_time_in(language, result->time)};
}
