#include "replay/script.h"

#include "base/fields.h"
#include "base/maths.h"

enum { MOST_TICKS = 1000000000 };

typedef struct hold {
    int ticks;
    ls_input input;
} hold;

static bool read_steering(const ls_line *line, double *steer)
{
    ls_field field = {"steer", .least = -1, .most = 1};
    field.number = steer;
    for (const ls_pair *pair = line->pairs; pair < line->pairs + line->pair_count; pair++) {
        if (!ls_word_is(pair->key, field.key)) {
            return ls_line_fail(line, pair->key,
                                "a control takes no value, but for steer=; write a line as "
                                "\"60 throttle left\"");
        }
        if (!ls_read_field(line, pair->value, &field)) {
            return false;
        }
    }
    return true;
}

static bool read_hold(void *context, const ls_line *line)
{
    enum { THROTTLE, BRAKE, LEFT, RIGHT, BOOST, GEAR_UP, GEAR_DOWN, CONTROLS };
    static const char *const names[] = {"throttle", "brake",   "left",      "right",
                                        "boost",    "gear-up", "gear-down", NULL};
    hold next = {0};
    const ls_field ticks = {"the number of ticks", .whole = &next.ticks, .most = MOST_TICKS};
    for (int control = 0; control < CONTROLS; control++) {
        if (ls_word_is(line->keyword, names[control])) {
            return ls_line_fail(line, line->keyword,
                                "a line starts with its number of ticks, as in \"60 %s\"",
                                names[control]);
        }
    }
    if (!ls_read_field(line, line->keyword, &ticks)) {
        return false;
    }
    double steer = 0;
    if (!read_steering(line, &steer)) {
        return false;
    }
    bool held[CONTROLS] = {false};
    for (int index = 0; index < line->value_count; index++) {
        int control = 0;
        const ls_field field = {"control", .choice = &control, .choices = names};
        if (!ls_read_field(line, line->values[index], &field)) {
            return false;
        }
        held[control] = true;
    }
    if (line->pair_count > 0 && (held[LEFT] || held[RIGHT])) {
        return ls_line_fail(line, line->pairs[0].key, "give steer= or left and right, not both");
    }
    next.input = (ls_input){
        .steer = (int8_t)ls_round((steer + held[RIGHT] - held[LEFT]) * LS_FULL_LOCK),
        .buttons = (uint8_t)(held[BOOST] * LS_BUTTON_BOOST | held[GEAR_UP] * LS_BUTTON_GEAR_UP |
                             held[GEAR_DOWN] * LS_BUTTON_GEAR_DOWN),
        .throttle = held[THROTTLE] ? LS_FULL_PEDAL : 0,
        .brake = held[BRAKE] ? LS_FULL_PEDAL : 0};
    ls_buffer_add(context, &next, sizeof next);
    return true;
}

bool ls_script_read(const char *file, ls_bytes text, ls_script *script, ls_error *error)
{
    return ls_read_lines(file, text, read_hold, &script->holds, error) &&
           (!script->holds.failed || ls_fail(error, file, 0, 0, "out of memory"));
}

bool ls_script_next(ls_script *script, ls_input *input)
{
    const hold *holds = (const hold *)script->holds.data;
    for (; script->next < script->holds.size / sizeof(hold); script->next++) {
        if (script->played < holds[script->next].ticks) {
            script->played++;
            *input = holds[script->next].input;
            return true;
        }
        script->played = 0;
    }
    return false;
}

void ls_script_free(ls_script *script)
{
    ls_buffer_free(&script->holds);
}
