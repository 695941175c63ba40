/* What Modern handling adds is heard and felt. */
#include "rig.h"
#include "support/support.h"

#include "present/hearing.h"
#include "present/rumble.h"

#define ROAD(surface)                                                                              \
    "handling modern\nstage only\ntheme plain\nstraight 900 surface=" surface "\ngoal\n"

static void start(ls_race *race, const ls_course *course)
{
    ls_setup setup = ls_setup_for_course(course, -1, -1, LS_MODE_ARCADE);
    setup.traffic = 0;
    ls_error error;
    assert_true(ls_race_start(race, course, &setup, &error));
    race->cars[0].speed = LS_TOP_SPEED;
}

static void each_event_has_a_sound_and_a_rumble_of_its_own(void **state)
{
    (void)state;
    static const ls_event_kind kinds[] = {
        LS_EVENT_NEAR_MISS,  LS_EVENT_CHAIN,  LS_EVENT_BOOST, LS_EVENT_LAUNCH,
        LS_EVENT_GOOD_SHIFT, LS_EVENT_SPLASH, LS_EVENT_KNOCK, LS_EVENT_LANDING,
    };
    test_rig *rig = rig_open(RIG_BY_KEYS);
    ls_course *course = course_from(ROAD("tarmac"));
    static ls_race race;
    start(&race, course);
    ls_sound_cues cues = {0};
    for (int index = 0; index < LS_COUNT(kinds); index++) {
        const ls_events events = {1, {{kinds[index], 0, -1, .value = 9}}};
        ls_hear_events(&cues, ls_game_radio(rig->game), &race, NULL, &events);
        assert_int_equal(cues.count, index + 1);
        for (int earlier = 0; earlier < index; earlier++) {
            assert_memory_not_equal(&cues.list[earlier], &cues.list[index], sizeof cues.list[0]);
        }
        const ls_rumble rumble = ls_rumble_of(&race, course, &events, 0);
        assert_true(rumble.seconds > 0 && rumble.heavy + rumble.light > 0);
    }
    ls_course_destroy(course);
    rig_close(rig);
}

/* The root mean square of a second of the road's noises. */
static double loudness(const ls_road_sound *sound)
{
    ls_road_noise noise = {0};
    double sum = 0;
    for (int block = 0; block < LS_MIX_RATE / LS_BLOCK; block++) {
        ls_stereo out = {0};
        ls_road_noise_play(&noise, sound, &out);
        for (int index = 0; index < LS_BLOCK; index++) {
            sum += out.left[index] * out.left[index];
        }
    }
    return sqrt(sum / LS_MIX_RATE);
}

static void each_surface_and_a_boost_is_heard_over_the_wind_and_felt(void **state)
{
    (void)state;
    static const struct {
        const char *road;
        bool boosting, wading;
    } cases[] = {{ROAD("tarmac")}, {ROAD("gravel")},       {ROAD("ice")},
                 {ROAD("wet")},    {ROAD("tarmac"), true}, {ROAD("tarmac"), false, true}};
    static ls_race race;
    double wind = 0;
    for (int index = 0; index < LS_COUNT(cases); index++) {
        ls_course *course = course_from(cases[index].road);
        start(&race, course);
        race.cars[0].boosting = cases[index].boosting;
        race.cars[0].off_road = race.cars[0].wading = cases[index].wading;
        ls_soundscape scape = {0};
        ls_hear_race(&scape, &race, course, NULL, 1, 1);
        const double heard = loudness(&scape.road);
        wind = index == 0 ? heard : wind;
        assert_true(index == 0 || (heard > 1.1 * wind && heard < 8 * wind));
        assert_int_equal(ls_rumble_of(&race, course, &(ls_events){0}, 0).seconds > 0, index > 0);

        /* In the air there is only the wind, and the boost. */
        race.cars[0].air_ticks = 1;
        ls_hear_race(&scape, &race, course, NULL, 1, 1);
        assert_int_equal(loudness(&scape.road) > wind, cases[index].boosting);
        ls_course_destroy(course);
    }
}

/* A picture of the launch, which is a free boost. */
static ls_hash picture_of_a_boost(bool speed_effects, bool reduced_motion)
{
    test_rig *rig = rig_open(RIG_BY_KEYS);
    rig->host.reduced_motion = reduced_motion;
    rig_restart(rig);
    rig->game->profile.settings.speed_effects = speed_effects;
    ls_course *course = rig_course(ROAD("tarmac"));
    const ls_setup setup = ls_setup_for_course(course, -1, -1, LS_MODE_ARCADE);
    ls_error error;
    assert_true(ls_game_start_run(rig->game, &(ls_run_desc){course, &setup, .demo = true}, &error));
    rig_wait(rig, 3.6);
    assert_true(rig_race(rig)->cars[0].boosting);
    const ls_hash picture = rig_draw(rig);
    rig_close(rig);
    return picture;
}

static void speed_effects_follow_their_option_and_reduced_motion(void **state)
{
    (void)state;
    assert_true(picture_of_a_boost(true, false) != picture_of_a_boost(false, false));
    assert_true(picture_of_a_boost(true, true) == picture_of_a_boost(false, true));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_event_has_a_sound_and_a_rumble_of_its_own),
        cmocka_unit_test(each_surface_and_a_boost_is_heard_over_the_wind_and_felt),
        cmocka_unit_test(speed_effects_follow_their_option_and_reduced_motion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
