/* Each built-in car has an engine note of its own. */
#include "audio/engine.h"
#include "embed/content.h"
#include "sim/roster.h"
#include "support/support.h"

enum { SETTLING_BLOCKS = 400, HEARD_BLOCKS = 400 };

static double loudness(ls_engine_kind kind, float revs, float load)
{
    ls_engine engine = {0};
    double energy = 0;
    for (int block = 0; block < SETTLING_BLOCKS + HEARD_BLOCKS; block++) {
        ls_stereo out = {0};
        ls_engine_play(&engine, &(ls_engine_sound){kind, revs, load, .gain = 1}, &out);
        for (int index = 0; block >= SETTLING_BLOCKS && index < LS_BLOCK; index++) {
            energy += out.left[index] * out.left[index];
        }
    }
    return sqrt(energy / (HEARD_BLOCKS * LS_BLOCK));
}

static void no_two_cars_share_a_voice_or_a_pitch(void **state)
{
    (void)state;
    static ls_roster roster;
    ls_error error;
    assert_true(ls_roster_load(&roster, embedded_content(), &error));
    for (int car = 0; car < roster.car_count; car++) {
        for (int other = 0; other < car; other++) {
            const double ratio = ls_engine_hertz((ls_engine_kind)roster.cars[car].voice, 1) /
                                 ls_engine_hertz((ls_engine_kind)roster.cars[other].voice, 1);
            assert_true(fabs(log2(ratio)) > 1.0 / 12);
        }
    }
}

static void every_voice_is_about_as_loud_as_the_roadsters(void **state)
{
    (void)state;
    const double usual = loudness(LS_ENGINE_V8, 0.8F, 1);
    for (int kind = 0; kind < LS_ENGINE_KINDS; kind++) {
        const double pulling = loudness((ls_engine_kind)kind, 0.8F, 1);
        const double idling = loudness((ls_engine_kind)kind, 0, 0);
        print_message("%s %.2f %.2f\n", ls_car_voice_names[kind], pulling / usual, idling / usual);
        assert_true(pulling > 0.4 * usual && pulling < 1.3 * usual);
        assert_true(idling < pulling);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_cars_share_a_voice_or_a_pitch),
        cmocka_unit_test(every_voice_is_about_as_loud_as_the_roadsters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
