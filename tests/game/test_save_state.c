/* Save states. */
#include "rig.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

#define AT(member) offsetof(ls_saved_state, member)
#define SHORT_COURSE "course \"Sprint\"\nstage only time=20\ntheme plain\nstraight 120\ngoal\n"

static ls_bytes save(const test_rig *rig)
{
    const size_t size = ls_game_state_size(rig->game);
    uint8_t *bytes = malloc(size);
    assert_false(ls_game_save_state(rig->game, bytes, size - 1));
    assert_true(ls_game_save_state(rig->game, bytes, size));
    return (ls_bytes){bytes, size};
}

static void load(test_rig *rig, ls_bytes saved)
{
    ls_error error;
    if (!ls_game_load_state(rig->game, saved, &error)) {
        fail_msg("%s", error.message);
    }
}

static test_rig *driving(int mode)
{
    test_rig *rig = rig_open(RIG_BY_KEYS);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, mode, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_throttle(rig, true);
    rig_wait(rig, 7);
    return rig;
}

static ls_hash next_frames(test_rig *rig)
{
    ls_hash hash = LS_HASH_START;
    for (int frame = 0; frame < 12; frame++) {
        rig_key(rig, LS_KEY_LEFT, frame % 3 == 0);
        ls_game_advance(rig->game, 0.11);
        hash = ls_hash_whole(hash, (int64_t)rig_draw(rig));
    }
    return hash;
}

static void a_fresh_game_goes_on_with_the_same_frames(void **state)
{
    (void)state;
    static const int modes[] = {LS_ROW_RACE, LS_ROW_TRIP};
    for (int mode = 0; mode < LS_COUNT(modes); mode++) {
        test_rig *first = driving(modes[mode]);
        test_rig *second = rig_open(RIG_BY_KEYS);
        const ls_bytes saved = save(first);
        const ls_hash frames = next_frames(first);
        load(second, saved);
        assert_string_equal(rig_screen(second), "run");
        assert_int_equal(next_frames(second), frames);
        load(first, saved);
        assert_int_equal(next_frames(first), frames);
        free((void *)saved.data);
        rig_close(first);
        rig_close(second);
    }
}

static void a_damaged_state_is_refused_and_changes_nothing(void **state)
{
    (void)state;
    test_rig *rig = driving(LS_ROW_CLASSIC);
    const ls_bytes saved = save(rig);
    rig_wait(rig, 1);
    const ls_hash race = ls_race_hash(rig_race(rig));
    uint8_t *bytes = (uint8_t *)saved.data;
    ls_error error;
    for (size_t at = 0; at < saved.size; at += at < 32 ? 1 : 4099) {
        bytes[at] ^= 0x80;
        assert_false(ls_game_load_state(rig->game, saved, &error));
        bytes[at] ^= 0x80;
    }
    assert_false(ls_game_load_state(rig->game, (ls_bytes){bytes, saved.size - 1}, &error));
    assert_contains(error.message, "damaged");
    assert_false(ls_game_load_state(rig->game, (ls_bytes){0}, &error));
    assert_int_equal(ls_race_hash(rig_race(rig)), race);
    free(bytes);
    rig_close(rig);
}

/* As anyone could write it: with a good checksum. */
static void a_state_with_an_impossible_value_is_refused(void **state)
{
    (void)state;
    static const struct {
        size_t offset;
        int value;
    } edits[] = {
        {AT(game.stack.depth), 0},
        {AT(game.stack.depth), LS_MAX_LAYERS + 1},
        {AT(game.stack.layers[1].screen), 99},
        {AT(game.stack.layers[1].shown_at), INT32_MIN},
        {AT(game.stack.layers[1].cursor.row), -1},
        {AT(game.shown), LS_SHOWS_WATCHED},
        {AT(game.controls.press_count), LS_MAX_PRESSES + 1},
        {AT(game.controls.joined), LS_MAX_SEATS + 1},
        {AT(game.controls.unfocused), 2},
        {AT(settings.bindings.slots[0][0][0].code), LS_KEY_COUNT},
        {AT(outing.choices.stage), -2},
        {AT(outing.choices.cars[1].car), -1},
        {AT(live.seats[0]), LS_SEAT_KINDS},
        {AT(rewind.earliest), -200},
    };
    test_rig *rig = driving(LS_ROW_CLASSIC);

    for (int index = 0; index < LS_COUNT(edits); index++) {
        const ls_bytes edited = save(rig);
        uint8_t *bytes = (uint8_t *)edited.data;
        memcpy(bytes + ls_saved_state_offset() + edits[index].offset, &edits[index].value,
               sizeof(int));
        ls_saved_state_seal(bytes);
        ls_error error;
        assert_false(ls_game_load_state(rig->game, edited, &error));
        assert_contains(error.message, "damaged");
        free((void *)edited.data);
    }

    rig_close(rig);
}

static test_rig *on_short_course(void)
{
    test_rig *rig = rig_open(RIG_BY_KEYS);
    const ls_setup setup = ls_setup_for(LS_MODE_TRIAL);
    ls_error error;
    assert_true(ls_game_start_run(
        rig->game, &(ls_run_desc){rig_course(SHORT_COURSE), .setup = &setup}, &error));
    return rig;
}

static void a_state_of_a_course_that_is_not_loaded_says_so(void **state)
{
    (void)state;
    test_rig *first = on_short_course();
    test_rig *second = rig_open(RIG_BY_KEYS);
    const ls_bytes saved = save(first);
    ls_error error;
    assert_false(ls_game_load_state(second->game, saved, &error));
    assert_contains(error.message, "course that is not loaded");
    ls_game_add_course(second->game, rig_course(SHORT_COURSE), false);
    load(second, saved);
    assert_string_equal(ls_game_status(second->game).course, "Sprint");
    free((void *)saved.data);
    rig_close(first);
    rig_close(second);
}

static void running_ahead_leaves_one_record_and_one_true_replay(void **state)
{
    (void)state;
    test_rig *rig = on_short_course();
    rig_throttle(rig, true);
    while (strcmp(rig_screen(rig), "records") != 0) {
        const ls_bytes saved = save(rig);
        for (int pass = 0; pass < 2; pass++) {
            load(rig, saved);
            rig_press(rig, LS_MENU_ACCEPT);
            rig_wait(rig, 0.5);
        }
        free((void *)saved.data);
    }
    rig_restart(rig);
    assert_int_equal(rig->game->profile.records.count, 1);
    assert_int_equal(rig_file_bytes(rig, "replays/20260131-002-trial-sprint.replay").size, 0);
    ls_error error;
    ls_race race;
    ls_replay *replay = ls_replay_load(
        "", rig_file_bytes(rig, rig->game->profile.records.entries[0].replay), &error);
    assert_true(replay && ls_replay_verify(replay, &race, &error) && !replay->rewound);
    ls_replay_destroy(replay);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fresh_game_goes_on_with_the_same_frames),
        cmocka_unit_test(a_damaged_state_is_refused_and_changes_nothing),
        cmocka_unit_test(a_state_with_an_impossible_value_is_refused),
        cmocka_unit_test(a_state_of_a_course_that_is_not_loaded_says_so),
        cmocka_unit_test(running_ahead_leaves_one_record_and_one_true_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
