/* The sixty tracks, three to a place. Each is fair, is unlike the rest, and can be finished.
 * Also the Endless Road through all the places, which cannot. */
#include "base/maths.h"
#include "base/pack.h"
#include "course/segment.h"
#include "embed/content.h"
#include "profile/preview.h"
#include "sim/driver.h"
#include "support/support.h"
#include "theme/theme.h"

#include <stdio.h>
#include <string.h>

static const char *const places[] = {
    "palm-strand",  "vine-terraces",   "red-mesa",     "blossom-pass",    "redwood-deep",
    "salt-flats",   "banked-speedway", "desert-dunes", "container-port",  "maple-gorge",
    "rush-hour",    "monsoon-temple",  "glacier-run",  "sunset-causeway", "lantern-lake",
    "aurora-fjord", "ember-caldera",   "neon-bay",     "alpine-pass",     "cliff-village",
};

enum {
    TRACKS_A_PLACE = 3,
    TRACK_COUNT = TRACKS_A_PLACE * LS_COUNT(places),
    SPRINT = 1, /* among its place's tracks */
    MOST_BENDS = 32,
    MOST_TEXT_BYTES = 1400, /* as base64, this fits a link of 2,000 characters even undeflated */
    SHORTEST_SECONDS = 40,
    LONGEST_SECONDS = 90,
    STUCK_TICKS = 180 * LS_TICKS_PER_SECOND,
    ENDLESS_TICKS = 60 * 60 * LS_TICKS_PER_SECOND,
};

#define MEDIUM_BEND 3.0

static char names[TRACK_COUNT][LS_NAME_SIZE];
static ls_course *tracks[TRACK_COUNT];

static int load_tracks(void **state)
{
    (void)state;
    for (int index = 0; index < TRACK_COUNT; index++) {
        snprintf(names[index], LS_NAME_SIZE, "%s-%d", places[index / TRACKS_A_PLACE],
                 index % TRACKS_A_PLACE + 1);
        ls_error error;
        tracks[index] = ls_course_load_built_in(embedded_content(), names[index], &error);
        if (tracks[index] == NULL) {
            fail_msg("%s: %s", names[index], error.message);
        }
    }
    return 0;
}

static int destroy_tracks(void **state)
{
    (void)state;
    for (int index = 0; index < TRACK_COUNT; index++) {
        ls_course_destroy(tracks[index]);
    }
    return 0;
}

static void require(bool holds, int track, const char *fault)
{
    if (!holds) {
        fail_msg("%s %s", names[track], fault);
    }
}

static void a_place_has_two_circuits_and_a_sprint(void **state)
{
    (void)state;
    for (int index = 0; index < TRACK_COUNT; index++) {
        const ls_course *course = tracks[index];
        require(course->billing.modern, index, "does not ask for Modern handling");
        require(course->billing.about[0] != '\0', index, "does not say what it is about");
        if (index % TRACKS_A_PLACE == SPRINT) {
            require(course->stages->exit_count == 0, index, "has no goal");
            require(course->stages->seconds > 0, index, "has no clock");
        } else {
            require(ls_stage_is_circuit(course->stages, 0), index, "is not a circuit");
            require(course->billing.laps > 0, index, "gives no laps");
        }
        ls_bytes text;
        assert_true(ls_pack_find(ls_buffer_bytes(&course->sources), "course", &text));
        require(text.size <= MOST_TEXT_BYTES, index, "may be too long for a link");
    }
}

static bool uses_theme(const ls_course *course, const char *name)
{
    for (int index = 0; index < course->theme_count; index++) {
        if (strcmp(course->themes[index]->files[0].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static void a_place_is_seen_in_both_its_looks(void **state)
{
    (void)state;
    for (int first = 0; first < TRACK_COUNT; first += TRACKS_A_PLACE) {
        const char *place = places[first / TRACKS_A_PLACE];
        char late[LS_NAME_SIZE];
        snprintf(late, sizeof late, "%s-late", place);
        bool seen_late = false;
        for (int index = first; index < first + TRACKS_A_PLACE; index++) {
            seen_late |= uses_theme(tracks[index], late);
        }
        require(uses_theme(tracks[first], place), first, "is not in its place");
        require(seen_late, first, "and its neighbours never show their second look");
    }
}

static void each_passes_its_check_with_no_warning(void **state)
{
    (void)state;
    for (int index = 0; index < TRACK_COUNT; index++) {
        const program_result result = run_longshore("check", names[index]);
        assert_string_equal(result.errors, "");
        assert_int_equal(result.status, 0);
    }
}

/* A letter for each bend: easy, medium, hard or a pin, in capitals if it turns right. So coarse a
 * spelling finds tracks that are merely alike, as well as copies. */
static void spell_bends(const ls_stage *stage, double hand, char word[MOST_BENDS + 1])
{
    int count = 0;
    double sharpest = 0;
    for (int index = 0; index < stage->written_segments; index++) {
        const ls_segment *here = &stage->segments[index];
        sharpest = ls_max(sharpest, fabs(here->bend));
        const bool ends = index + 1 == stage->written_segments || here[1].line != here->line;
        if (ends && sharpest > 0) {
            const char *letters = here->bend * hand > 0 ? "EMHP" : "emhp";
            assert_true(count < MOST_BENDS);
            word[count++] = letters[(sharpest > MEDIUM_BEND) + (sharpest >= LS_HARD_BEND) +
                                    here->traits.hairpin];
            sharpest = 0;
        }
    }
    word[count] = '\0';
}

/* Wherever on the lap each of them starts. */
static bool have_same_bends(const ls_course *one, const ls_course *other, double hand)
{
    char word[MOST_BENDS + 1];
    char other_word[MOST_BENDS + 1];
    spell_bends(one->stages, 1, word);
    spell_bends(other->stages, hand, other_word);
    char two_laps[2 * MOST_BENDS + 1];
    snprintf(two_laps, sizeof two_laps, "%s%s", word, word);
    return strlen(word) == strlen(other_word) && strstr(two_laps, other_word) != NULL;
}

static void no_two_have_the_same_bends_mirrored_or_not(void **state)
{
    (void)state;
    for (int one = 0; one < TRACK_COUNT; one++) {
        assert_true(have_same_bends(tracks[one], tracks[one], 1));
        for (int other = 0; other < one; other++) {
            if (have_same_bends(tracks[one], tracks[other], 1) ||
                have_same_bends(tracks[one], tracks[other], -1)) {
                fail_msg("%s has the bends of %s", names[one], names[other]);
            }
            assert_string_not_equal(tracks[one]->title, tracks[other]->title);
        }
    }
}

/* The seconds for one lap or the sprint, in traffic and against any clock. */
static double seconds_to_finish(const ls_course *course, int track, ls_driver_level level)
{
    ls_setup setup = ls_setup_for_course(course, LS_MODE_ARCADE, LS_MODERN, LS_MODE_ARCADE);
    setup.laps = 1;
    setup.no_countdown = true;
    ls_race race;
    ls_error error;
    assert_true(ls_race_start(&race, course, &setup, &error));
    const ls_driver driver = ls_driver_of(level);
    ls_drive_until(&race, course, &driver, STUCK_TICKS);
    if (race.racers[0].outcome != LS_GOAL) {
        fail_msg("the %s driver does not finish %s%s", ls_driver_names[level], names[track],
                 course->mirrored ? ", mirrored" : "");
    }
    return race.tick * LS_TICK_SECONDS;
}

static void every_driver_finishes_each_mirrored_or_not(void **state)
{
    (void)state;
    for (int index = 0; index < TRACK_COUNT; index++) {
        ls_error error;
        ls_course *mirror = ls_course_mirrored(tracks[index], &error);
        assert_non_null(mirror);
        for (ls_driver_level level = LS_DRIVER_NOVICE; level <= LS_DRIVER_EXPERT; level++) {
            seconds_to_finish(mirror, index, level);
            const double seconds = seconds_to_finish(tracks[index], index, level);
            if (level == LS_DRIVER_EXPERT) {
                require(seconds >= SHORTEST_SECONDS, index, "is over too soon");
                require(seconds <= LONGEST_SECONDS, index, "takes too long");
            }
        }
        ls_course_destroy(mirror);
    }
}

/* The stage in which the clock runs out, counted on through the laps. The slip road is 0. */
static int last_stage_reached(const ls_course *course, ls_driver_level level)
{
    const ls_setup setup = ls_setup_for_course(course, LS_MODE_ARCADE, LS_MODERN, LS_MODE_ARCADE);
    ls_race race;
    ls_error error;
    assert_true(ls_race_start(&race, course, &setup, &error));
    const ls_driver driver = ls_driver_of(level);
    ls_drive_until(&race, course, &driver, ENDLESS_TICKS);
    assert_int_equal(race.racers[0].outcome, LS_TIME_UP);
    return race.racers[0].visit_count - 1;
}

static void the_clock_ends_the_endless_road_later_for_a_better_driver(void **state)
{
    (void)state;
    ls_error error;
    ls_course *course = ls_course_load_built_in(embedded_content(), "endless-road", &error);
    assert_non_null(course);
    assert_in_range(last_stage_reached(course, LS_DRIVER_NOVICE), 5, 8);
    assert_in_range(last_stage_reached(course, LS_DRIVER_STEADY), 12, 18);
    assert_true(last_stage_reached(course, LS_DRIVER_EXPERT) > (int)LS_COUNT(places));
    ls_preview preview;
    ls_preview_of(&preview, course);
    assert_true(preview.circuit);
    ls_course_destroy(course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_place_has_two_circuits_and_a_sprint),
        cmocka_unit_test(a_place_is_seen_in_both_its_looks),
        cmocka_unit_test(each_passes_its_check_with_no_warning),
        cmocka_unit_test(no_two_have_the_same_bends_mirrored_or_not),
        cmocka_unit_test(every_driver_finishes_each_mirrored_or_not),
        cmocka_unit_test(the_clock_ends_the_endless_road_later_for_a_better_driver),
    };
    return cmocka_run_group_tests(tests, load_tracks, destroy_tracks);
}
