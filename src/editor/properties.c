#include "editor/properties.h"

#include "sim/setup.h"

#define WORDS(...) .words = ((const char *const[]){__VA_ARGS__, NULL})
#define NAMES(...) .names = ((const char *const[]){__VA_ARGS__})
#define LEFT_AND_RIGHT                                                                             \
    LS_MARK_IN("side of the road", "Left"), LS_MARK_IN("side of the road", "Right")
#define BOTH LS_MARK_IN("side of the road", "Both")
#define SIDES WORDS("none", "left", "right", "both"), NAMES(LS_MARK("None"), LEFT_AND_RIGHT, BOTH)
#define ONWARD LS_MARK("From this piece on, until a later one changes it.")

double ls_unit_size(ls_unit unit)
{
    switch (unit) {
    case LS_IN_SEGMENTS:
        return 1 / LS_METRES_A_SEGMENT;
    case LS_IN_WORLD_UNITS:
        return LS_SEGMENT_LENGTH / LS_METRES_A_SEGMENT;
    case LS_IN_SHARES:
        return 0.01;
    default:
        return 1;
    }
}

/* clang-format off */
const ls_property ls_properties[LS_PROPERTY_COUNT] = {
    [LS_SET_KIND] = {LS_TOPIC_PART, LS_MARK("Kind"), .unit = LS_IN_WORDS,
        .words = ls_part_keywords, .names = ls_part_names},
    [LS_SET_LENGTH] = {LS_TOPIC_PART, LS_MARK("Length"), .unit = LS_IN_SEGMENTS, 5, 100000, 25},
    [LS_SET_TURN] = {LS_TOPIC_PART, LS_MARK_IN("angle of a bend", "Turn"),
        .unit = LS_IN_DEGREES, -720, 720, 5},
    [LS_SET_HEIGHT] = {LS_TOPIC_PART, LS_MARK("Height"),
        LS_MARK("Up and down again. Below zero, it is a dip."),
        .unit = LS_IN_WORLD_UNITS, -6000, 6000, 1},
    [LS_SET_RISE] = {LS_TOPIC_PART, LS_MARK("Climb"), LS_MARK("How much higher the piece ends."),
        .unit = LS_IN_WORLD_UNITS, -6000, 6000, 2},
    [LS_SET_LANES] = {LS_TOPIC_PART, LS_MARK("Lanes"), ONWARD, "lanes", LS_IN_NUMBERS, 1, 6, 1,
        .holds = true},
    [LS_SET_SURFACE] = {LS_TOPIC_PART, LS_MARK("Surface"), ONWARD, "surface", LS_IN_WORDS,
        .holds = true, WORDS("tarmac", "gravel", "ice", "wet"),
        NAMES(LS_MARK("Tarmac"), LS_MARK("Gravel"), LS_MARK("Ice"), LS_MARK("Wet"))},
    [LS_SET_BANK] = {LS_TOPIC_PART, LS_MARK_IN("tilt of a bend", "Bank"),
        LS_MARK("The road leans into its bend."),
        "bank", LS_IN_DEGREES, -30, 30, 2},
    [LS_SET_DROP] = {LS_TOPIC_PART, LS_MARK_IN("fall beside the road", "Drop"),
        ONWARD, "drop", LS_IN_WORDS, .holds = true,
        SIDES},
    [LS_SET_RAIL] = {LS_TOPIC_PART, LS_MARK_IN("crash barrier", "Rail"),
        ONWARD, "rail", LS_IN_WORDS, .holds = true,
        WORDS("no", "yes"), NAMES(LS_MARK("Off"), LS_MARK("On"))},
    [LS_SET_BELOW] = {LS_TOPIC_PART, LS_MARK_IN("under a drop", "Below"),
        ONWARD, "below", LS_IN_WORDS, .holds = true,
        WORDS("valley", "sea"), NAMES(LS_MARK("Valley"), LS_MARK("Sea"))},
    [LS_SET_CLIFF] = {LS_TOPIC_PART, LS_MARK("Cliff"), ONWARD, "cliff", LS_IN_WORDS, .holds = true,
        SIDES},
    [LS_SET_OPEN] = {LS_TOPIC_PART, LS_MARK("Open side"), NULL, "open", LS_IN_WORDS, .usual = -1,
        WORDS("left", "right"), NAMES(LEFT_AND_RIGHT)},
    [LS_SET_ONCOMING] = {LS_TOPIC_PART, LS_MARK("Oncoming lanes"), ONWARD, "oncoming",
        LS_IN_NUMBERS, 0, 5, 1, .holds = true},
    [LS_SET_MEDIAN] = {LS_TOPIC_PART, LS_MARK_IN("strip between lanes", "Median"),
        ONWARD, "median", LS_IN_WORLD_UNITS,
        0, 27, 3, .holds = true},

    [LS_SET_STAGE_TITLE] = {LS_TOPIC_STAGE, LS_MARK("Name"), NULL, "title", LS_IN_TEXT},
    [LS_SET_TRAFFIC] = {LS_TOPIC_STAGE, LS_MARK("Traffic"), NULL, "traffic", LS_IN_SHARES,
        0, 400, 25, 100},
    [LS_SET_LORRIES] = {LS_TOPIC_STAGE, LS_MARK("Lorries"), NULL, "lorries", LS_IN_SHARES,
        0, 100, 5, 15},
    [LS_SET_CLOCK] = {LS_TOPIC_STAGE, LS_MARK_IN("time allowed", "Clock"),
        LS_MARK("Seconds put on the clock, in Arcade."), "time", LS_IN_SECONDS, 0, 36000, 1},
    [LS_SET_EXIT] = {LS_TOPIC_STAGE, LS_MARK("Leads to"),
        LS_MARK("A stage that leads to itself is a circuit."), .unit = LS_IN_STAGES},
    [LS_SET_FORK] = {LS_TOPIC_STAGE, LS_MARK("Right fork"), .unit = LS_IN_STAGES},

    [LS_SET_TITLE] = {LS_TOPIC_COURSE, LS_MARK("Name"), NULL, "course", LS_IN_TEXT},
    [LS_SET_AUTHOR] = {LS_TOPIC_COURSE, LS_MARK("Author"), NULL, "author", LS_IN_TEXT},
    [LS_SET_ABOUT] = {LS_TOPIC_COURSE, LS_MARK("About"), NULL, "about", LS_IN_TEXT},
    [LS_SET_MODE] = {LS_TOPIC_COURSE, LS_MARK("Mode"), NULL, "mode", LS_IN_WORDS, .usual = -1,
        WORDS("classic", "arcade", "trial", "race"),
        NAMES(LS_MARK("Classic"), LS_MARK("Arcade"), LS_MARK("Time trial"), LS_MARK("Race"))},
    [LS_SET_HANDLING] = {LS_TOPIC_COURSE, LS_MARK("Handling"), NULL, "handling", LS_IN_WORDS,
        .usual = -1, WORDS("vintage", "modern"), NAMES(LS_MARK("Vintage"), LS_MARK("Modern"))},
    [LS_SET_LAPS] = {LS_TOPIC_COURSE, LS_MARK("Laps"), NULL, "laps", LS_IN_NUMBERS,
        0, LS_MAX_LAPS, 1},
    [LS_SET_SONG] = {LS_TOPIC_COURSE, LS_MARK("Song"), NULL, "song", LS_IN_SONGS},
    [LS_SET_GOLD] = {LS_TOPIC_COURSE, LS_MARK("Gold"), NULL, "medals", LS_IN_SECONDS, 1, 36000, 0.5},
    [LS_SET_SILVER] = {LS_TOPIC_COURSE, LS_MARK("Silver"), NULL, "medals", LS_IN_SECONDS,
        1, 36000, 0.5},
    [LS_SET_BRONZE] = {LS_TOPIC_COURSE, LS_MARK("Bronze"), NULL, "medals", LS_IN_SECONDS,
        1, 36000, 0.5},

    [LS_SET_SIDE] = {LS_TOPIC_SCENERY, LS_MARK_IN("side of the road", "Side"),
        NULL, "side", LS_IN_WORDS, .usual = 2,
        WORDS("left", "right", "both"), NAMES(LEFT_AND_RIGHT, BOTH)},
    [LS_SET_EVERY] = {LS_TOPIC_SCENERY, LS_MARK("Spacing"), LS_MARK("Zero places just one."),
        "every", LS_IN_SEGMENTS, 0, 100000, 5, 20 * LS_METRES_A_SEGMENT},
    [LS_SET_OFFSET] = {LS_TOPIC_SCENERY, LS_MARK("From the road"), NULL, "offset",
        LS_IN_WORLD_UNITS, -100, 6000, 1, 5 * LS_METRES_A_SEGMENT},
    [LS_SET_SIZE] = {LS_TOPIC_SCENERY, LS_MARK("Size"), NULL, "size", LS_IN_SHARES,
        10, 10000, 10, 100},
    [LS_SET_FROM] = {LS_TOPIC_SCENERY, LS_MARK("Starts at"), NULL, "from", LS_IN_SEGMENTS,
        0, 1000000, 25},
    [LS_SET_TO] = {LS_TOPIC_SCENERY, LS_MARK("Ends at"), NULL, "to", LS_IN_SEGMENTS,
        0, 1000000, 25, -1},
    [LS_SET_SPREAD] = {LS_TOPIC_SCENERY, LS_MARK("Scatter across"), NULL, "spread",
        LS_IN_WORLD_UNITS, 0, 6000, 5},
    [LS_SET_JITTER] = {LS_TOPIC_SCENERY, LS_MARK("Scatter along"), NULL, "jitter", LS_IN_SHARES,
        0, 100, 10},
    [LS_SET_VARY] = {LS_TOPIC_SCENERY, LS_MARK("Mixed sizes"), NULL, "vary", LS_IN_SHARES,
        0, 90, 10},
    [LS_SET_CHANCE] = {LS_TOPIC_SCENERY, LS_MARK_IN("share of places with scenery", "Filled"),
        NULL, "chance", LS_IN_SHARES,
        0, 100, 10, 100},

    [LS_SET_CHECKPOINT] = {LS_TOPIC_CHECKPOINT, LS_MARK_IN("time allowed", "Clock"),
        LS_MARK("Seconds put on the clock, in Arcade."), "time", LS_IN_SECONDS, 1, 36000, 1},
};
/* clang-format on */
