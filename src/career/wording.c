#include "career/wording.h"

#include "text/figures.h"

#define KM_A_MILE 1.609344

ls_phrase ls_figure_words(const ls_language *language, ls_discipline discipline, int figure)
{
    const double seconds = figure * LS_TICK_SECONDS;
    switch (ls_discipline_def_of(discipline)->measure) {
    case LS_BY_PLACE:
        return ls_say(NULL, "%d%s", figure, ls_ordinal_ending(language, figure));
    case LS_BY_TICKS:
        return ls_say(NULL, "%s", ls_time_in(language, figure).text);
    case LS_BY_LEAD:
        return figure > 0 ? ls_say(language, LS_MARK("%.1f s ahead"), seconds)
                          : ls_say(language, LS_MARK("%.1f s behind"), 0 - seconds);
    case LS_BY_POINTS:
        return ls_say(NULL, "%s", ls_score_in(language, figure).text);
    default:
        return ls_say_count(language, "%d heart", "%d hearts", figure);
    }
}

ls_phrase ls_target_words(const ls_language *language, const ls_heat *heat, int star)
{
    const ls_measure measure = ls_discipline_def_of(heat->event.discipline)->measure;
    const int target = heat->targets[star];
    const int seconds = target / LS_TICKS_PER_SECOND;
    if (measure == LS_BY_PLACE && target > 1) {
        return ls_say(language, LS_MARK("Top %d"), target);
    }
    if (measure == LS_BY_LEAD && seconds != 0) {
        return seconds < 0 ? ls_say(language, LS_MARK("Within %d s"), -seconds)
                           : ls_say(language, LS_MARK("Win by %d s"), seconds);
    }
    if (measure == LS_BY_PLACE || measure == LS_BY_LEAD) {
        return ls_say(language, LS_MARK("Win"));
    }
    return ls_figure_words(language, heat->event.discipline, target);
}

ls_phrase ls_event_words(const ls_language *language, const ls_cup_event *event,
                         const ls_roster *roster)
{
    if (event->discipline == LS_CUP_DUEL) {
        return ls_say(language, LS_MARK("Duel with %s"), roster->rivals[event->rival].name);
    }
    return ls_say(NULL, "%s",
                  ls_translate(language, ls_discipline_def_of(event->discipline)->title));
}

ls_phrase ls_request_words(const ls_language *language, const ls_passenger *passenger, bool miles)
{
    switch (passenger->request) {
    case LS_ASK_PASSES:
        return ls_say(language, LS_MARK("Pass %d cars!"), passenger->wanted);
    case LS_ASK_CLEAN:
        return ls_say(language, LS_MARK("Hit nothing!"));
    case LS_ASK_DRIFT:
        return ls_say(language, LS_MARK("Hold a drift!"));
    case LS_ASK_NEAR_MISSES:
        return ls_say(language, LS_MARK("%d near misses!"), passenger->wanted);
    case LS_ASK_BOOST:
        return ls_say(language, LS_MARK("Boost!"));
    default:
        return miles ? ls_say(language, LS_MARK("Reach %d mph!"),
                              (int)(passenger->wanted / KM_A_MILE) + 1)
                     : ls_say(language, LS_MARK("Reach %d km/h!"), passenger->wanted);
    }
}
