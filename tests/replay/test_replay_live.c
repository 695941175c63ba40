/* What a live race adds to a setup: names, and racing without contact. */
#include "replay/studio.h"

#include <string.h>

static ls_setup full_grid(bool no_contact)
{
    ls_setup setup = ls_setup_for(LS_MODE_RACE);
    setup.handling = LS_MODERN;
    setup.player_count = LS_MAX_PLAYERS;
    setup.traffic = 0;
    setup.no_contact = no_contact;
    return setup;
}

/* Everyone steers for the middle of the road. */
static int contacts_in_a_crush(const ls_setup *setup)
{
    static ls_race race;
    ls_course *course = course_from("stage a\nstraight 2000\ngoal\n");
    ls_error error;
    assert_true(ls_race_start(&race, course, setup, &error));
    while (race.tick < 15 * SECOND) {
        ls_input inputs[LS_MAX_PLAYERS];
        for (int player = 0; player < LS_MAX_PLAYERS; player++) {
            inputs[player] = (ls_input){race.cars[player].x > 0 ? -40 : 40, LS_FULL_PEDAL};
        }
        ls_race_step(&race, course, inputs, NULL);
    }
    int contacts = 0;
    for (int racer = 0; racer < race.racer_count; racer++) {
        contacts += race.racers[racer].contacts;
    }
    ls_course_destroy(course);
    return contacts;
}

static void without_contact_racers_pass_through_each_other_but_not_traffic(void **state)
{
    (void)state;
    ls_setup setup = full_grid(false);
    assert_true(contacts_in_a_crush(&setup) > 0);
    setup.no_contact = true;
    assert_int_equal(contacts_in_a_crush(&setup), 0);
    setup.traffic = LS_MAX_TRAFFIC;
    assert_true(contacts_in_a_crush(&setup) > 0);
}

static void a_replay_keeps_names_and_the_want_of_contact(void **state)
{
    (void)state;
    ls_setup setup = full_grid(true);
    strcpy(setup.names[7], "Zoë \"x=1\" #7");
    take *run = take_begin(course_from(SHORT_COURSE), &setup);
    take_drive(run, 6 * SECOND);
    ls_replay *replay = take_replay(run);
    assert_true(replay->setup.no_contact);
    assert_string_equal(replay->setup.names[0], "");
    assert_string_equal(replay->setup.names[7], setup.names[7]);
    ls_error error;
    assert_true(ls_replay_verify(replay, &run->race, &error));
    replay->setup.no_contact = false;
    assert_false(ls_replay_verify(replay, &run->race, &error));
    ls_replay_destroy(replay);
    take_end(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_contact_racers_pass_through_each_other_but_not_traffic),
        cmocka_unit_test(a_replay_keeps_names_and_the_want_of_contact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
