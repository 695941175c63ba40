#include "career/career.h"

#include "base/pack.h"

#include <stdlib.h>
#include <string.h>

typedef struct best {
    ls_hash key;
    ls_showing result; /* for a track, the stars are its medal */
} best;

static int compare_cups(const void *first, const void *second)
{
    const ls_cup *one = first;
    const ls_cup *other = second;
    return one->opens_at != other->opens_at ? one->opens_at - other->opens_at
                                            : strcmp(one->name, other->name);
}

bool ls_career_load_cups(ls_career *career, ls_bytes content, const ls_roster *roster,
                         ls_error *error)
{
    career->cup_count = 0;
    for (ls_record record; career->cup_count < LS_MAX_CUPS && ls_pack_next(&content, &record);) {
        if (ls_starts_with(record.name, "cups/") &&
            !ls_cup_read(&career->cups[career->cup_count++], record.name, record.bytes, roster,
                         error)) {
            return false;
        }
    }
    career->built_in = career->cup_count;
    qsort(career->cups, (size_t)career->cup_count, sizeof career->cups[0], compare_cups);
    return true;
}

void ls_career_free(ls_career *career)
{
    ls_buffer_free(&career->bests);
}

static ls_hash key_of(const char *cup, const ls_cup_event *event)
{
    const ls_hash names = ls_hash_text(ls_hash_text(LS_HASH_START, cup), event->course);
    return ls_hash_whole(ls_hash_whole(names, event->discipline), event->mirrored);
}

static best *find(const ls_career *career, ls_hash key)
{
    best *all = (best *)career->bests.data;
    for (size_t index = 0; index < career->bests.size / sizeof *all; index++) {
        if (all[index].key == key) {
            return &all[index];
        }
    }
    return NULL;
}

static bool note(ls_career *career, ls_hash key, ls_discipline discipline, const ls_showing *result)
{
    best *known = find(career, key);
    if (!ls_showing_beats(discipline, result, known ? &known->result : &(ls_showing){0})) {
        return false;
    }
    if (known) {
        known->result = *result;
    } else {
        ls_buffer_add(&career->bests, &(best){key, *result}, sizeof(best));
    }
    return true;
}

ls_showing ls_career_best(const ls_career *career, const char *cup, const ls_cup_event *event)
{
    const best *known = find(career, key_of(cup, event));
    return known ? known->result : (ls_showing){0};
}

ls_medal ls_career_medal(const ls_career *career, const char *track)
{
    const best *known = find(career, ls_hash_text(LS_HASH_START, track));
    return known ? (ls_medal)known->result.stars : LS_NO_MEDAL;
}

bool ls_career_note(ls_career *career, const char *cup, const ls_cup_event *event,
                    const ls_showing *result)
{
    return note(career, key_of(cup, event), event->discipline, result);
}

bool ls_career_note_medal(ls_career *career, const char *track, ls_medal medal)
{
    const ls_showing result = {medal != LS_NO_MEDAL, .stars = (int)medal};
    return note(career, ls_hash_text(LS_HASH_START, track), LS_CUP_TIME_ATTACK, &result);
}

int ls_cup_stars(const ls_career *career, const ls_cup *cup)
{
    int stars = 0;
    for (int event = 0; event < cup->event_count; event++) {
        stars += ls_career_best(career, cup->name, &cup->events[event]).stars;
    }
    return stars;
}

int ls_career_stars(const ls_career *career)
{
    int stars = 0;
    for (int cup = 0; cup < career->built_in; cup++) {
        stars += ls_cup_stars(career, &career->cups[cup]);
    }
    return stars;
}

static int stars_for(const ls_career *career, const char *car, int colour)
{
    for (const ls_cup *cup = career->cups; cup < career->cups + career->built_in; cup++) {
        for (const ls_prize *prize = cup->prizes; prize < cup->prizes + cup->prize_count; prize++) {
            if (prize->colour == colour && strcmp(prize->car, car) == 0) {
                return prize->stars;
            }
        }
    }
    return 0;
}

int ls_stars_for_car(const ls_career *career, const char *name)
{
    return stars_for(career, name, 0);
}

int ls_stars_for_colour(const ls_career *career, int colour)
{
    return stars_for(career, "", colour);
}

const ls_car_spec *ls_starter_car(const ls_career *career, const ls_roster *roster,
                                  ls_class car_class)
{
    for (const ls_car_spec *car = roster->cars; car < roster->cars + roster->car_count; car++) {
        if (car->car_class == car_class && ls_stars_for_car(career, car->name) == 0) {
            return car;
        }
    }
    return &roster->cars[0];
}
