/* Reads the part of a replay file that a person can read: what was driven, and what is claimed. */
#include "replay/tape.h"

#include "sim/released.h"

#include <string.h>

#define MOST_SCORE 1e15

enum { HASH_DIGITS = 16, LAST_DATE = 99991231 };

typedef struct reader {
    ls_replay *replay;
    ls_hash course_hash;
    bool has_rules;
    ls_roster roster; /* the cars described so far, after those that format 1 takes for granted */
    ls_car_spec car;  /* the one being described */
    int rival_count;
} reader;

static bool read_hash(const ls_line *line, uint64_t *hash)
{
    bool good = line->value_count == 1 && line->values[0].length == HASH_DIGITS;
    *hash = 0;
    for (int index = 0; good && index < HASH_DIGITS; index++) {
        const int digit = ls_hex_digit(line->values[0].text[index]);
        *hash = *hash << 4 | (uint64_t)(digit & 15);
        good = digit >= 0;
    }
    return good || ls_line_fail(line, line->keyword, "this needs 16 hexadecimal digits");
}

static bool read_course(void *context, const ls_line *line)
{
    return read_hash(line, &((reader *)context)->course_hash);
}

static bool read_seed(void *context, const ls_line *line)
{
    return read_hash(line, &((reader *)context)->replay->setup.seed);
}

static bool read_state(void *context, const ls_line *line)
{
    return read_hash(line, &((reader *)context)->replay->result.state_hash);
}

static bool read_rules(void *context, const ls_line *line)
{
    reader *state = context;
    char name[LS_NAME_SIZE];
    if (!ls_read_fields(line, &(ls_field){"name", LS_PLAIN | LS_NEEDED, .name = name}, 1)) {
        return false;
    }
    for (int row = 0; ls_rules_row(row); row++) {
        if (strcmp(ls_rules_row(row)->name, name) == 0) {
            state->replay->rules = row;
            state->replay->setup.mode = ls_rules_row(row)->mode;
            state->replay->setup.handling = ls_rules_row(row)->kind;
            state->has_rules = true;
            return true;
        }
    }
    return ls_line_fail(line, line->values[0],
                        "it was driven under the rules \"%s\", which need a newer Longshore", name);
}

static bool read_route(void *context, const ls_line *line)
{
    char *route = ((reader *)context)->replay->setup.route;
    if (line->value_count != 1 || line->values[0].length >= LS_ROUTE_SIZE) {
        return ls_line_fail(line, line->keyword, "a route is one word of L and R");
    }
    memset(route, 0, LS_ROUTE_SIZE);
    memcpy(route, line->values[0].text, (size_t)line->values[0].length);
    return true;
}

static bool read_run(void *context, const ls_line *line)
{
    ls_replay *replay = ((reader *)context)->replay;
    ls_setup *setup = &replay->setup;
    int difficulty = 0;
    const ls_field fields[] = {
        {"difficulty", LS_NEEDED, .choice = &difficulty, .choices = ls_difficulty_names},
        {"traffic", LS_NEEDED, .whole = &setup->traffic, .least = LS_USUAL_TRAFFIC,
         .most = LS_MAX_TRAFFIC},
        {"rivals", .whole = &setup->rival_count, .least = LS_USUAL_RIVALS, .most = LS_MAX_RIVALS},
        {"stage", .whole = &setup->start_stage, .most = LS_MAX_STAGES - 1},
        {"segment", .whole = &setup->start_segment, .most = 2 * LS_MAX_SEGMENTS},
        {"laps", .whole = &setup->laps, .most = LS_MAX_LAPS},
        {"single-stage", .flag = &setup->single_stage},
        {"no-countdown", .flag = &setup->no_countdown},
        {"no-clock", .flag = &setup->no_clock},
        {"no-contact", .flag = &setup->no_contact},
        {"rewound", .flag = &replay->rewound},
    };
    const bool good = ls_read_fields(line, fields, LS_COUNT(fields));
    setup->difficulty = (ls_difficulty)difficulty;
    return good;
}

static bool read_driver(void *context, const ls_line *line)
{
    ls_credits *credits = &((reader *)context)->replay->credits;
    int driver = 0;
    const ls_field fields[] = {
        {"driver", LS_PLAIN | LS_NEEDED, .choice = &driver, .choices = ls_driven_by_names},
        {"date", .whole = &credits->date, .most = LAST_DATE},
        {"name", .title = credits->name},
        {"continued", .flag = &credits->continued},
    };
    const bool good = ls_read_fields(line, fields, LS_COUNT(fields));
    credits->driver = (ls_driven_by)driver;
    return good;
}

static bool keep_car(reader *state, const ls_line *line)
{
    return ls_roster_put_car(&state->roster, &state->car) ||
           ls_line_fail(line, line->keyword, "it describes too many cars");
}

static bool read_car(void *context, const ls_line *line)
{
    reader *state = context;
    char name[LS_NAME_SIZE];
    return ls_read_fields(line, &(ls_field){"name", LS_PLAIN | LS_NEEDED, .name = name}, 1) &&
           ls_spec_begin(&state->car, name, line->file, line->error) && keep_car(state, line);
}

static bool read_rival(void *context, const ls_line *line)
{
    reader *state = context;
    ls_setup *setup = &state->replay->setup;
    if (state->rival_count == LS_MAX_RIVALS) {
        return ls_line_fail(line, line->keyword, "there are more than %d rivals", LS_MAX_RIVALS);
    }
    if (state->rival_count == 0) {
        memset(setup->rivals, 0, sizeof setup->rivals);
    }
    return ls_read_rival_line(&state->roster, line, &setup->rivals[state->rival_count++]);
}

static bool read_player(void *context, const ls_line *line)
{
    const reader *state = context;
    ls_replay *replay = state->replay;
    if (replay->setup.player_count == LS_MAX_PLAYERS) {
        return ls_line_fail(line, line->keyword, "there are more than %d players", LS_MAX_PLAYERS);
    }
    struct ls_player_result *result = &replay->result.players[replay->setup.player_count];
    char *called = replay->setup.names[replay->setup.player_count];
    ls_entrant *entrant = &replay->setup.players[replay->setup.player_count++];
    char name[LS_NAME_SIZE];
    int outcome = 0;
    double score = 0;
    const ls_field fields[] = {
        {"car", LS_PLAIN | LS_NEEDED, .name = name},
        {"name", .title = called},
        {"colour", .whole = &entrant->colour, .most = LS_RACER_COLOURS - 1},
        {"manual-gears", .flag = &entrant->manual_gears},
        {"auto-throttle", .flag = &entrant->auto_throttle},
        {"steering-assist", .flag = &entrant->steering_assist},
        {"drift-assist", .flag = &entrant->drift_assist},
        {"outcome", LS_NEEDED, .choice = &outcome, .choices = ls_outcome_names},
        {"time", LS_NEEDED, .whole = &result->time, .most = LS_MAX_REPLAY_TICKS},
        {"score", LS_NEEDED, .number = &score, .least = -MOST_SCORE, .most = MOST_SCORE},
        {"contacts", LS_NEEDED, .whole = &result->contacts, .most = INT32_MAX},
    };
    if (!ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    const ls_car_spec *car = ls_roster_find_car(&state->roster, name, NULL);
    if (!car) {
        return ls_line_fail(line, line->values[0], "it does not describe the car \"%s\"", name);
    }
    entrant->car = *car;
    result->outcome = (ls_outcome)outcome;
    result->score = (int64_t)score;
    return true;
}

static bool read_ticks(void *context, const ls_line *line)
{
    int *ticks = &((reader *)context)->replay->result.ticks;
    const ls_field field = {"count", LS_PLAIN | LS_NEEDED, .whole = ticks,
                            .most = LS_MAX_REPLAY_TICKS};
    return ls_read_fields(line, &field, 1);
}

static bool read_line(void *context, const ls_line *line)
{
    static const ls_keyword keywords[] = {
        {"rules", read_rules}, {"course", read_course}, {"seed", read_seed},
        {"route", read_route}, {"run", read_run},       {"player", read_player},
        {"ticks", read_ticks}, {"state", read_state},   {"driver", read_driver},
        {"car", read_car},     {"rival", read_rival},
    };
    reader *state = context;
    if (ls_is_spec_line(line) && state->car.name[0] != '\0') {
        return ls_read_spec_line(&state->car, line) && keep_car(state, line);
    }
    return ls_read_keyword(context, line, keywords, LS_COUNT(keywords));
}

bool ls_header_read(ls_bytes text, ls_replay *replay, ls_hash *course_hash, ls_error *error)
{
    reader state = {.replay = replay};
    ls_released_roster(&state.roster);
    replay->setup = ls_setup_for(LS_MODE_CLASSIC);
    replay->setup.player_count = 0;
    if (!ls_read_lines(replay->file, text, read_line, &state, error)) {
        error->line = error->column = 0; /* they count from the header, not the file */
        return false;
    }
    *course_hash = state.course_hash;
    return (state.has_rules && replay->setup.player_count > 0) ||
           ls_fail(error, replay->file, 0, 0, "the replay names no rules, or no player");
}
