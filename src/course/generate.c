/* A stage is written like a tune: phrases that build up, with a rest after each hard one. */
#include "course/generate.h"

#include "base/maths.h"
#include "base/random.h"
#include "base/text.h"

#include <stdio.h>

enum { STAGE_SEGMENTS = 2500, TIMES_OF_DAY = 5, MOST_THEMES = 5 };

/* What the clock allows for. Tests have the computer driver prove them. */
#define CRUISING_SEGMENTS_A_SECOND 57.0
#define FLAT_OUT_BEND 3.5
#define STARTING_SECONDS 15.0

/* From morning to night, as on the tour. */
static const char *const themes[TIMES_OF_DAY][MOST_THEMES + 1] = {
    {"palm-strand", "vine-terraces"},
    {"red-mesa", "salt-flats"},
    {"blossom-pass", "redwood-deep"},
    {"glacier-run", "maple-gorge", "monsoon-temple", "container-port"},
    {"aurora-fjord", "lantern-lake", "sunset-causeway", "ember-caldera", "neon-bay"},
};

typedef struct writer {
    ls_random random;
    ls_buffer pieces;
    int segments;
    double seconds;
    double tension; /* 0 to 1: how hard the road should be just here */
    int turn;       /* the way the last bend went */
} writer;

static int pick(writer *road, int least, int most)
{
    return least + ls_random_below(&road->random, most - least + 1);
}

static void add_piece(writer *road, const char *keyword, int length, int bend_tenths)
{
    ls_buffer_print(&road->pieces, "  %s %d", keyword, length);
    const int sharpness = bend_tenths < 0 ? -bend_tenths : bend_tenths;
    if (sharpness != 0) {
        ls_buffer_print(&road->pieces, " bend=%s%d.%d", bend_tenths < 0 ? "-" : "", sharpness / 10,
                        sharpness % 10);
    }
    road->segments += length;
    road->seconds +=
        length / CRUISING_SEGMENTS_A_SECOND * sqrt(ls_max(1, sharpness / (10 * FLAT_OUT_BEND)));
}

/* Bends mostly alternate, which is what makes a road flow. */
static int next_bend(writer *road, int gentlest, int sharpest)
{
    road->turn = pick(road, 0, 4) == 0 ? road->turn : -road->turn;
    const int middle = ls_round(ls_mix(gentlest, sharpest, road->tension));
    return road->turn * (middle + pick(road, -3, 3));
}

static void add_rest(writer *road)
{
    add_piece(road, "straight", 10 * pick(road, 9, 16), 0);
    ls_buffer_print(&road->pieces, " lanes=%d\n", pick(road, 3, 4));
}

static void add_sweeper(writer *road)
{
    const int length = 10 * pick(road, 22, 36);
    add_piece(road, "curve", length, next_bend(road, 18, 34));
    ls_buffer_print(&road->pieces, " rise=%d\n", length * pick(road, -18, 18));
}

static void add_rollers(writer *road)
{
    for (int count = pick(road, 2, 3); count > 0; count--) {
        const int length = 10 * pick(road, 11, 20);
        add_piece(road, "hill", length, count == 1 ? next_bend(road, 12, 25) : 0);
        const int height = length * pick(road, 9, 17);
        ls_buffer_print(&road->pieces, " height=%d\n", count % 2 == 0 ? -height : height);
    }
}

static void add_esses(writer *road)
{
    const int length = 10 * pick(road, 11, 16);
    for (int count = pick(road, 2, 4); count > 0; count--) {
        add_piece(road, "curve", length, next_bend(road, 28, 44));
        ls_buffer_print(&road->pieces, " rise=%d\n", length * pick(road, -8, 8));
    }
}

static void add_corner(writer *road)
{
    add_piece(road, "straight", 10 * pick(road, 6, 10), 0);
    ls_buffer_print(&road->pieces, " lanes=3\n");
    const int length = 10 * pick(road, 14, 21);
    add_piece(road, "curve", length, next_bend(road, 42, 62));
    ls_buffer_print(&road->pieces, "\n");
    add_rest(road);
}

static void add_phrases(writer *road, double difficulty)
{
    static void (*const phrases[])(writer *) = {add_sweeper, add_rollers, add_esses, add_corner};
    add_rest(road);
    add_sweeper(road);
    for (int last = 0; road->segments < STAGE_SEGMENTS;) {
        road->tension = difficulty * (0.5 + 0.5 * road->segments / STAGE_SEGMENTS);
        last = (last + pick(road, 1, LS_COUNT(phrases) - 1)) % LS_COUNT(phrases);
        phrases[last](road);
    }
    add_rest(road);
}

/* A short trip is spread over one day, and a long one takes several. */
static int pick_time_of_day(writer *road, int stage, int stages)
{
    if (stages >= TIMES_OF_DAY) {
        return stage % TIMES_OF_DAY;
    }
    return stage * TIMES_OF_DAY / stages + pick(road, 0, TIMES_OF_DAY / stages - 1);
}

static const char *pick_theme(writer *road, int time_of_day)
{
    int count = 0;
    while (themes[time_of_day][count] != NULL) {
        count++;
    }
    return themes[time_of_day][pick(road, 0, count - 1)];
}

void ls_generate_course(uint32_t seed, int stages, ls_buffer *text)
{
    ls_buffer_print(text, "format 1\ncourse \"Road trip %lu\"\n", (unsigned long)seed);
    writer road = {.random = {seed}, .turn = 1};
    for (int stage = 0; stage < stages; stage++) {
        road = (writer){.random = road.random, .turn = road.turn};
        const char *theme = pick_theme(&road, pick_time_of_day(&road, stage, stages));
        add_phrases(&road, (stage + 1.0) / stages);

        char name[LS_NAME_SIZE];
        snprintf(name, sizeof name, stage < TIMES_OF_DAY ? "%s" : "%s-%d", theme,
                 1 + stage / TIMES_OF_DAY);
        if (stage > 0) {
            ls_buffer_print(text, "  next %s\n", name);
        }
        ls_buffer_print(text, "\nstage %s time=%d\n  theme %s\n", name,
                        ls_round(road.seconds + (stage == 0 ? STARTING_SECONDS : 0)), theme);
        ls_buffer_add(text, road.pieces.data, road.pieces.size);
        text->failed |= road.pieces.failed;
        ls_buffer_free(&road.pieces);
    }
    ls_buffer_print(text, "  goal\n");
}
