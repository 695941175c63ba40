#include "replay/report.h"

#include <inttypes.h>
#include <stdlib.h>

static void add_string(ls_buffer *json, const char *text)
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

static void add_fields(const ls_race *race, const ls_course *course, ls_buffer *json)
{
    const ls_racer *racer = &race->racers[0];
    ls_buffer_print(json, "\"outcome\":\"%s\",\"ticks\":%d,\"score\":%" PRId64 ",\"contacts\":%d,",
                    ls_outcome_names[racer->outcome], race->tick, racer->score, racer->contacts);
    ls_buffer_print(json, "\"stages\":[");
    for (int index = 0; index < racer->visit_count && index < LS_MAX_VISITS; index++) {
        ls_buffer_print(json, "%s", index > 0 ? "," : "");
        add_string(json, course->stages[racer->visits[index].stage].name);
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
    add_fields(race, course, json);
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
        add_fields(race, replay->course, json);
        ls_buffer_print(json, ",\"assisted\":%s", assisted ? "true" : "false");
    }
    if (!verified) {
        ls_buffer_print(json, ",\"error\":");
        add_string(json, error->message);
    }
    ls_buffer_print(json, "}\n");
    free(race);
    ls_replay_destroy(replay);
    return verified;
}
