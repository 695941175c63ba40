#include "modes/report.h"

#include "modes/judge.h"
#include "modes/routes.h"
#include "text/figures.h"

#include <inttypes.h>
#include <stdlib.h>

void ls_report_string(ls_buffer *json, const char *text)
{
    ls_buffer_print(json, "\"");
    for (ls_bytes rest = ls_bytes_of_text(text); rest.size > 0;) {
        const uint8_t *start = rest.data;
        const int32_t character = ls_take_character(&rest);
        if (character == LS_NOT_UTF8) {
            ls_buffer_print(json, "\\ufffd");
        } else if (character < ' ' || character == '"' || character == '\\') {
            ls_buffer_print(json, character < ' ' ? "\\u%04x" : "\\%c", (int)character);
        } else {
            ls_buffer_add(json, start, (size_t)(rest.data - start));
        }
    }
    ls_buffer_print(json, "\"");
}

void ls_report_player(const ls_race *race, const ls_course *course, int player, ls_buffer *json)
{
    const ls_racer *racer = &race->racers[player];
    ls_buffer_print(json, "\"outcome\":\"%s\",\"ticks\":%d,\"score\":%" PRId64 ",\"contacts\":%d,",
                    ls_outcome_names[racer->outcome], race->tick, racer->score, racer->contacts);
    ls_buffer_print(json, "\"stages\":[");
    for (int index = 0; index < racer->visit_count && index < LS_MAX_VISITS; index++) {
        ls_buffer_print(json, "%s", index > 0 ? "," : "");
        ls_report_string(json, course->stages[racer->visits[index].stage].name);
    }
    ls_buffer_print(json, "],\"state_hash\":\"%016" PRIx64 "\",\"course_hash\":\"%016" PRIx64 "\",",
                    ls_race_hash(race), course->hash);
    ls_buffer_print(json, "\"rules\":\"%s\",\"time_ticks\":%d,", ls_race_rules(race)->name,
                    racer->time);
    if (racer->timed) {
        ls_buffer_print(json, "\"clock_ticks\":%d,", racer->clock);
    }
    ls_buffer_print(json, "\"laps\":%d,\"crashes\":%d,\"place\":%d", racer->laps, racer->crashes,
                    racer->place);
}

void ls_report_race(const ls_race *race, const ls_course *course, ls_buffer *json)
{
    ls_buffer_print(json, "{");
    ls_report_player(race, course, 0, json);
    ls_buffer_print(json, "}\n");
}

void ls_report_flag(ls_buffer *json, const char *key, bool flag)
{
    ls_buffer_print(json, ",\"%s\":%s", key, flag ? "true" : "false");
}

void ls_report_text(ls_buffer *json, const char *key, const char *text)
{
    ls_buffer_print(json, ",\"%s\":", key);
    ls_report_string(json, text);
}

static void add_setup(const ls_race *race, const ls_course *course, ls_buffer *json)
{
    const ls_setup *setup = &race->setup;
    const ls_rules *rules = ls_race_rules(race);
    ls_report_text(json, "mode", ls_mode_names[setup->mode]);
    ls_report_text(json, "handling", ls_handling_names[setup->handling]);
    ls_report_text(json, "car", setup->players[0].car.name);
    ls_report_text(json, "difficulty", ls_difficulty_names[setup->difficulty]);
    ls_report_text(json, "gears", setup->players[0].manual_gears ? "manual" : "automatic");
    ls_buffer_print(json, ",\"seed\":%" PRIu64 ",\"traffic\":%d", setup->seed,
                    setup->traffic == LS_USUAL_TRAFFIC ? rules->traffic : setup->traffic);
    ls_report_text(json, "start_stage", course->stages[setup->start_stage].name);
    ls_buffer_print(json, ",\"start_at\":%d,\"players\":%d", setup->start_segment,
                    setup->player_count);
}

/* The forks that were taken, and the run's time at the end of each stage that it finished. */
static void add_way(const ls_racer *racer, ls_buffer *json)
{
    char route[LS_ROUTE_SIZE];
    ls_route_driven(racer, route, sizeof route);
    ls_report_text(json, "route", route);
    ls_buffer_print(json, ",\"splits\":[");
    for (int visit = 0; visit < ls_visits_listed(racer) && racer->visits[visit].split > 0;
         visit++) {
        ls_buffer_print(json, "%s%d", visit > 0 ? "," : "", (int)racer->visits[visit].split);
    }
    ls_buffer_print(json, "]");
}

static void add_credits(const ls_credits *credits, ls_buffer *json)
{
    ls_report_text(json, "driver", ls_driven_by_names[credits->driver]);
    ls_report_text(json, "name", credits->name);
    ls_report_text(json, "date", ls_figure_date(credits->date).text);
    ls_report_flag(json, "continued", credits->continued);
}

static void add_verdict(const ls_replay *replay, const ls_race *race, bool verified,
                        ls_buffer *json)
{
    const char *why_not = LS_MARK("The replay does not verify");
    if (verified) {
        why_not = ls_bar_message(ls_judge_replay(replay, race).bar);
    }
    ls_report_flag(json, "eligible", why_not[0] == '\0');
    if (why_not[0]) {
        ls_report_text(json, "why_not", why_not);
    } else {
        ls_buffer_print(json, ",\"why_not\":null");
    }
}

void ls_report_refusal(const ls_error *error, ls_buffer *json)
{
    ls_buffer_print(json, "{\"verified\":false");
    add_verdict(NULL, NULL, false, json);
    ls_report_text(json, "error", error->message);
    ls_buffer_print(json, "}\n");
}

bool ls_report_verification(const char *file, ls_bytes bytes, ls_buffer *json, ls_error *error)
{
    ls_replay *replay = ls_replay_load(file, bytes, error);
    ls_race *race = replay ? malloc(sizeof *race) : NULL;
    if (replay && !race) {
        ls_fail(error, file, 0, 0, "there is not enough memory to verify the replay");
    }
    const bool verified = race && ls_replay_verify(replay, race, error);
    ls_buffer_print(json, "{\"verified\":%s", verified ? "true" : "false");
    if (race) {
        const bool assisted = replay->rewound || ls_setup_assisted(&replay->setup);
        ls_buffer_print(json, ",");
        ls_report_player(race, replay->course, 0, json);
        ls_report_flag(json, "assisted", assisted);
        add_setup(race, replay->course, json);
        add_way(&race->racers[0], json);
        add_credits(&replay->credits, json);
    }
    add_verdict(replay, race, verified, json);
    if (!verified) {
        ls_report_text(json, "error", error->message);
    }
    ls_buffer_print(json, "}\n");
    free(race);
    ls_replay_destroy(replay);
    return verified;
}
