/* The `instrument` line of a score. */
#include "audio/score.h"

#include <string.h>

typedef struct knob {
    const char *key;
    size_t offset;
    double usual, least, most;
} knob;

#define KNOB(field) #field, offsetof(ls_instrument, field)

static const knob knobs[] = {
    {KNOB(level), -20, -60, 6},
    {KNOB(pan), 0, -1, 1},
    {KNOB(spread), 0, 0, 1},
    {KNOB(reverb), 0, 0, 1},
    {KNOB(chorus), 0, 0, 1},
    {KNOB(echo), 0, 0, 1},
    {KNOB(attack), 0, 0, 8},
    {KNOB(decay), 1, 0.005, 8},
    {KNOB(sustain), 0, 0, 1},
    {KNOB(release), 0.04, 0.005, 2},
    {KNOB(swell), 0, 0, 8},
    {KNOB(fall), 0.3, 0.002, 8},
    {KNOB(keep), 0, 0, 1},
    {KNOB(cutoff), 2000, 30, 18000},
    {KNOB(resonance), 0.7, 0.3, 12},
    {KNOB(sweep), 0, -8, 8},
    {KNOB(detune), 0, 0, 100},
    {KNOB(vibrato), 0, 0, 200},
    {KNOB(glide), 0.03, 0.005, 1},
    {KNOB(width), 0.5, 0.05, 0.5},
    {KNOB(sub), 0, 0, 2},
    {KNOB(noise), 0, 0, 8},
    {KNOB(drive), 0, 0, 10},
    {KNOB(ratio), 1, 0.25, 20},
    {KNOB(index), 0, 0, 12},
    {KNOB(partial), 1, 0.25, 20},
    {KNOB(ring), 0, 0, 2},
    {KNOB(tine), 1, 0.25, 20},
    {KNOB(bite), 0, 0, 12},
    {KNOB(hertz), 220, 20, 10000},
    {KNOB(drop), 0, -4, 4},
    {KNOB(body), 1, 0, 2},
    {KNOB(metal), 0, 0, 8},
    {KNOB(hiss), 0.05, 0.002, 4},
    {KNOB(claps), 0, 0, 8},
};

enum { KNOB_COUNT = LS_COUNT(knobs) };

static float *setting(ls_instrument *instrument, int index)
{
    return (float *)((char *)instrument + knobs[index].offset);
}

static int index_of(const ls_song *song, const char *name)
{
    int index = 0;
    while (index < song->instrument_count && strcmp(song->instruments[index].name, name) != 0) {
        index++;
    }
    return index;
}

bool ls_find_instrument(const ls_score *score, const ls_line *line, ls_word name, int *instrument)
{
    const ls_song *song = score->song;
    char typed[LS_NAME_SIZE];
    if (!ls_read_field(line, name, &(ls_field){"instrument", .name = typed})) {
        return false;
    }
    *instrument = index_of(song, typed);
    if (*instrument < song->instrument_count) {
        return true;
    }
    ls_speller speller = {.typed = typed};
    for (int index = 0; index < song->instrument_count; index++) {
        ls_speller_offer(&speller, song->instruments[index].name);
    }
    return ls_line_fail(line, name, "there is no instrument \"%s\"; %s", typed,
                        ls_speller_hint(&speller));
}

/* What the line's keys change: the instrument it is like, its earlier self, or a plain one. */
static bool starting_point(const ls_score *score, const ls_line *line, int index,
                           ls_instrument *instrument)
{
    const ls_word *like = ls_line_find(line, "like");
    if (like && !ls_find_instrument(score, line, *like, &index)) {
        return false;
    }
    if (index < score->song->instrument_count) {
        *instrument = score->song->instruments[index];
        return true;
    }
    for (int each = 0; each < KNOB_COUNT; each++) {
        *setting(instrument, each) = (float)knobs[each].usual;
    }
    return true;
}

static bool turn_knobs(const ls_line *line, ls_instrument *instrument)
{
    static const char *const waves[] = {"saw", "pulse", "fm", "drum", NULL};
    enum { OTHER_FIELDS = 3 };
    int wave = (int)instrument->wave;
    ls_word like;
    double values[KNOB_COUNT];
    ls_field fields[OTHER_FIELDS + KNOB_COUNT] = {
        {"name", LS_PLAIN | LS_NEEDED, .name = instrument->name},
        {"wave", .choice = &wave, .choices = waves},
        {"like", .word = &like},
    };
    for (int index = 0; index < KNOB_COUNT; index++) {
        values[index] = *setting(instrument, index);
        fields[OTHER_FIELDS + index] =
            (ls_field){knobs[index].key, .number = &values[index], .least = knobs[index].least,
                       .most = knobs[index].most};
    }
    if (!ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    instrument->wave = (ls_wave)wave;
    for (int index = 0; index < KNOB_COUNT; index++) {
        *setting(instrument, index) = (float)values[index];
    }
    return true;
}

bool ls_read_instrument(void *context, const ls_line *line)
{
    const ls_score *score = context;
    ls_song *song = score->song;
    char name[LS_NAME_SIZE] = "";
    if (line->value_count > 0 &&
        !ls_read_field(line, line->values[0], &(ls_field){"name", .name = name})) {
        return false;
    }
    const int index = index_of(song, name);
    if (index == LS_MAX_INSTRUMENTS) {
        return ls_line_fail(line, line->keyword,
                            "a song holds at most %d instruments, with the built-in ones; "
                            "change one that it does not use",
                            LS_MAX_INSTRUMENTS);
    }
    ls_instrument instrument = {0};
    if (!starting_point(score, line, index, &instrument) || !turn_knobs(line, &instrument)) {
        return false;
    }
    song->instruments[index] = instrument;
    song->instrument_count += index == song->instrument_count;
    return true;
}
