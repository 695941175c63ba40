/* The second generator of road trips. A stage is a few set pieces that suit its place, each with a
 * rest after it, and the light changes half way. A seed's text must never change. */
#include "course/generate.h"

#include "base/maths.h"
#include "base/random.h"
#include "base/text.h"

#include <stdio.h>

enum { HALF_STAGE_SEGMENTS = 1150, TIMES_OF_DAY = 5, PLACES_A_TIME = 3, RUN_UP = 150 };

/* What the clock allows for. Tests have the computer drivers prove them. */
#define CRUISING_SEGMENTS_A_SECOND 60.5
#define HAIRPIN_SECONDS 4.6
#define STARTING_SECONDS 16.0

typedef struct place {
    const char *theme;
    const char *surface; /* what its back roads are like */
    const char *below;
    bool hilly;
} place;

/* From morning to night, as on the tour. */
static const place places[TIMES_OF_DAY][PLACES_A_TIME] = {
    {{"palm-strand", "gravel", "sea"},
     {"vine-terraces", "gravel", "valley", true},
     {"salt-flats", "wet", "sea"}},
    {{"red-mesa", "gravel", "valley", true},
     {"blossom-pass", "wet", "valley", true},
     {"redwood-deep", "gravel", "valley"}},
    {{"glacier-run", "ice", "valley", true},
     {"maple-gorge", "gravel", "valley", true},
     {"monsoon-temple", "wet", "valley"}},
    {{"container-port", "wet", "sea"},
     {"lantern-lake", "wet", "sea"},
     {"ember-caldera", "gravel", "valley", true}},
    {{"aurora-fjord", "ice", "sea", true},
     {"neon-bay", "wet", "sea"},
     {"lantern-lake", "gravel", "sea", true}},
};

typedef struct writer {
    ls_random random;
    ls_buffer pieces;
    const place *where;
    int segments;
    double seconds;
    double difficulty; /* 0 to 1 */
    int turn;          /* the way the last bend went */
    unsigned used;     /* a bit for each set piece that this stage has had */
} writer;

/* C does not fix the order in which arguments are worked out, so no call holds two of these. */
static int pick(writer *road, int least, int most)
{
    return least + ls_random_below(&road->random, most - least + 1);
}

static const char *side_word(int side)
{
    return side < 0 ? "left" : "right";
}

/* Starts a piece's line; its other keys are added after. `pace` is a share of cruising speed. */
static void start_piece(writer *road, const char *keyword, int length, double pace)
{
    ls_buffer_print(&road->pieces, "\n  %s %d", keyword, length);
    road->segments += length;
    road->seconds += length / (CRUISING_SEGMENTS_A_SECOND * pace);
}

/* Each bend goes the other way from the last. Its limits are in tenths. */
static void add_bend(writer *road, const char *keyword, int length, int gentlest, int sharpest)
{
    const int tenths = ls_round(ls_mix(gentlest, sharpest, road->difficulty)) + pick(road, -3, 3);
    road->turn = -road->turn;
    start_piece(road, keyword, length, ls_min(1, sqrt(30.0 / tenths)));
    ls_buffer_print(&road->pieces, " bend=%s%d.%d", road->turn < 0 ? "-" : "", tenths / 10,
                    tenths % 10);
}

/* Long enough for the signs of what comes next. `undoing` returns the road to the usual. */
static void add_rest(writer *road, const char *undoing)
{
    start_piece(road, "straight", RUN_UP + 10 * pick(road, 0, 3), 1);
    ls_buffer_print(&road->pieces, "%s", undoing);
}

/* The drop is on the outside of a bend that turns this way. */
static void add_hillside(writer *road, int turn)
{
    ls_buffer_print(&road->pieces, " drop=%s cliff=%s below=%s", side_word(-turn), side_word(turn),
                    road->where->below);
}

static void add_hairpins(writer *road)
{
    const int climb = pick(road, 0, 1) == 0 ? -1 : 1;
    for (int count = pick(road, 2, 3) + (road->difficulty > 0.7); count > 0; count--) {
        const int length = 10 * pick(road, 10, 15);
        road->turn = -road->turn;
        start_piece(road, "straight", length, 0.75);
        add_hillside(road, road->turn);
        ls_buffer_print(&road->pieces, " rise=%d\n  hairpin %s rise=%d", 12 * length * climb,
                        side_word(road->turn), 600 * climb);
        road->segments += 100;
        road->seconds += HAIRPIN_SECONDS;
    }
}

static void add_ledge(writer *road)
{
    start_piece(road, "straight", 50, 1);
    add_hillside(road, road->turn);
    add_bend(road, "curve", 10 * pick(road, 14, 20), 22, 38);
    const char *middle = pick(road, 0, 1) == 0 ? "gallery" : "curve";
    add_bend(road, middle, 10 * pick(road, 16, 22), 20, 34);
    add_bend(road, "curve", 10 * pick(road, 16, 22), 14, 22);
    ls_buffer_print(&road->pieces, " rail=%s", road->difficulty > 0.5 ? "no" : "yes");
}

static void add_bridge(writer *road)
{
    add_bend(road, "bridge", 10 * pick(road, 34, 48), 8, 18);
    ls_buffer_print(&road->pieces, " below=%s", road->where->below);
}

static void add_tunnel(writer *road)
{
    add_bend(road, "tunnel", 10 * pick(road, 14, 18), 16, 30);
    add_bend(road, "tunnel", 10 * pick(road, 12, 16), 18, 36);
}

static void add_banks(writer *road)
{
    for (int count = pick(road, 1, 2); count > 0; count--) {
        add_bend(road, "curve", 10 * pick(road, 20, 28), 38, 56);
        ls_buffer_print(&road->pieces, " bank=%d", pick(road, 14, 22));
    }
}

static void add_jump(writer *road)
{
    start_piece(road, "ramp", 12, 1);
    ls_buffer_print(&road->pieces, " height=%d", 10 * pick(road, 30, 48));
    start_piece(road, "straight", 90, 1);
    add_bend(road, "hill", 10 * pick(road, 16, 22), 12, 24);
    ls_buffer_print(&road->pieces, " height=%d", 100 * pick(road, 14, 22));
}

static void add_back_road(writer *road)
{
    start_piece(road, "straight", 70, 0.8);
    ls_buffer_print(&road->pieces, " lanes=2 surface=%s", road->where->surface);
    for (int count = pick(road, 2, 3); count > 0; count--) {
        add_bend(road, "curve", 10 * pick(road, 12, 16), 20, 34);
        ls_buffer_print(&road->pieces, " rise=%d", 100 * pick(road, -9, 9));
        road->seconds += 0.8;
    }
}

static void add_two_way(writer *road)
{
    const int lanes = pick(road, 3, 4);
    start_piece(road, "straight", 10 * pick(road, 16, 24), 0.9);
    ls_buffer_print(&road->pieces, " lanes=%d oncoming=%d", lanes, lanes - 2);
    add_bend(road, "curve", 10 * pick(road, 22, 30), 12, 24);
}

static void add_road_works(writer *road)
{
    const int start = road->segments;
    start_piece(road, "straight", 10 * pick(road, 13, 17), 0.6);
    ls_buffer_print(&road->pieces, " lanes=1\n  scenery cone from=%d to=%d every=6 offset=60",
                    start, road->segments);
}

static void add_esses(writer *road)
{
    const int length = 10 * pick(road, 11, 15);
    for (int count = pick(road, 3, 4); count > 0; count--) {
        add_bend(road, "curve", length, 32, 52);
    }
}

static void add_half_stage(writer *road, const place *where)
{
    static const struct {
        void (*add)(writer *road);
        const char *undoing;
        bool needs_hills;
    } set_pieces[] = {
        {add_hairpins, " drop=none cliff=none", true},
        {add_ledge, " drop=none cliff=none rail=yes"},
        {add_bridge, ""},
        {add_tunnel, ""},
        {add_banks, ""},
        {add_jump, ""},
        {add_back_road, " lanes=3 surface=tarmac"},
        {add_two_way, " lanes=3 oncoming=0"},
        {add_road_works, " lanes=3"},
        {add_esses, ""},
    };
    road->where = where;
    const int end = road->segments + HALF_STAGE_SEGMENTS;
    add_rest(road, "");
    while (road->segments < end) {
        /* A hilly place is known for its hairpins. */
        int choice =
            where->hilly && pick(road, 0, 2) == 0 ? 0 : pick(road, 0, LS_COUNT(set_pieces) - 1);
        while ((road->used >> choice & 1) != 0 ||
               (set_pieces[choice].needs_hills && !where->hilly)) {
            choice = (choice + 1) % LS_COUNT(set_pieces);
        }
        road->used |= 1U << choice;
        set_pieces[choice].add(road);
        add_rest(road, set_pieces[choice].undoing);
    }
}

/* Writes the stage's lines, and leaves the last of them open. */
static void write_stage(writer *road, int stage, int time_of_day, ls_buffer *text)
{
    const int first = pick(road, 0, PLACES_A_TIME - 1);
    const place *early = &places[time_of_day][first];
    const place *late =
        &places[time_of_day][(first + pick(road, 1, PLACES_A_TIME - 1)) % PLACES_A_TIME];
    char name[LS_NAME_SIZE];
    snprintf(name, sizeof name, "leg-%d", stage + 1);
    if (stage > 0) {
        ls_buffer_print(text, "\n  next %s\n", name);
    }
    add_half_stage(road, early);
    ls_buffer_print(text, "\nstage %s time=%d title=\"Leg %d\"\n  theme %s", name,
                    ls_round(road->seconds + (stage == 0 ? STARTING_SECONDS : 0)), stage + 1,
                    early->theme);
    ls_buffer_add(text, road->pieces.data, road->pieces.size);

    road->pieces.size = 0;
    road->seconds = 0;
    add_half_stage(road, late);
    ls_buffer_print(text, "\n  checkpoint time=%d\n  look %s", ls_round(road->seconds),
                    late->theme);
    ls_buffer_add(text, road->pieces.data, road->pieces.size);
    text->failed |= road->pieces.failed;
    ls_buffer_free(&road->pieces);
}

void ls_generate_journey(uint32_t seed, int stages, ls_buffer *text)
{
    ls_buffer_print(text, "format 1\ncourse \"Journey %lu\"\nhandling modern\nmode arcade\n",
                    (unsigned long)seed);
    writer road = {.random = {seed}, .turn = 1};
    for (int stage = 0; stage < stages; stage++) {
        road = (writer){
            .random = road.random, .turn = road.turn, .difficulty = (stage + 1.0) / stages};
        /* A short trip is spread over one day, and a long one takes several. */
        const int time_of_day =
            stages >= TIMES_OF_DAY
                ? stage % TIMES_OF_DAY
                : stage * TIMES_OF_DAY / stages + pick(&road, 0, TIMES_OF_DAY / stages - 1);
        write_stage(&road, stage, time_of_day, text);
    }
    ls_buffer_print(text, "\n  goal\n");
}
