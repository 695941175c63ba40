/* Time and the picture: frame rates, the pause, view settings, shapes, and editing. */
#include "rig.h"
#include "support/support.h"

#include "embed/content.h"

#include <string.h>

#define BENDS                                                                                      \
    "stage only time=60\ntheme plain\nstraight 100\ncurve 300 bend=3\nstraight 900\ngoal\n"

static test_rig *start(const char *text, ls_mode mode, bool editing)
{
    test_rig *rig = rig_open(RIG_BY_KEYS);
    const ls_setup setup = ls_setup_for(mode);
    ls_error error;
    assert_true(ls_game_start_run(
        rig->game, &(ls_run_desc){rig_course(text), &setup, .editing = editing}, &error));
    return rig;
}

/* Every rate has a frame at each sixth of a second, so the keys can move at the same moments. */
static void drive_at(test_rig *rig, int frames_a_second, bool drawing)
{
    for (int sixth = 0; sixth < 60; sixth++) {
        rig_throttle(rig, sixth % 11 != 0);
        rig_key(rig, LS_KEY_RIGHT, sixth % 4 == 0);
        if (sixth % 7 == 0) { /* a tap shorter than any tick */
            rig_key(rig, LS_KEY_LEFT, true);
            rig_key(rig, LS_KEY_LEFT, false);
        }
        for (int frame = 0; frame < frames_a_second / 6; frame++) {
            ls_game_advance(rig->game, 1.0 / frames_a_second);
        }
        if (drawing) {
            rig_draw(rig);
        }
    }
    assert_int_equal(rig_race(rig)->tick, 600);
    assert_true(ls_game_status(rig->game).speed > 50);
}

static void the_run_is_the_same_at_any_frame_rate(void **state)
{
    (void)state;
    static const int rates[] = {60, 30, 144, 360};
    ls_hash hashes[LS_COUNT(rates)];
    for (int index = 0; index < LS_COUNT(rates); index++) {
        test_rig *rig = start(BENDS, LS_MODE_ARCADE, false);
        drive_at(rig, rates[index], false);
        hashes[index] = ls_race_hash(rig_race(rig));
        assert_int_equal(hashes[index], hashes[0]);
        assert_near(ls_age(rig_context(rig), 0), 10, 1e-6); /* which times every animation */
        rig_close(rig);
    }
}

static void frames_between_ticks_differ(void **state)
{
    (void)state;
    test_rig *rig = start(BENDS, LS_MODE_ARCADE, false);
    drive_at(rig, 60, false);
    const ls_hash before = rig_draw(rig);
    ls_game_advance(rig->game, LS_TICK_SECONDS / 2);
    assert_int_equal(rig_race(rig)->tick, 600);
    assert_true(rig_draw(rig) != before);
    rig_close(rig);
}

/* A hash of the pictures and the sound of a drive that leaves the road, on hills, in a storm, with
 * the clock running low. */
static ls_hash sights_and_sounds(const ls_setting *changed, ls_hash *race)
{
    test_rig *rig = start("stage only time=9\ntheme monsoon-temple\nhill 60 height=900\n"
                          "curve 900 bend=4\ngoal\n",
                          LS_MODE_ARCADE, false);
    for (int step = 0; changed && step < (changed->choices ? 1 : 5); step++) {
        ls_setting_step(&rig->game->profile.settings, changed, -1);
    }
    ls_hash hash = LS_HASH_START;
    rig_throttle(rig, true);
    for (int look = 0; look < 8; look++) {
        float samples[2 * 2000];
        rig_wait(rig, 1.05);
        ls_game_mix(rig->game, samples, LS_COUNT(samples) / 2);
        hash = ls_hash_bytes(hash, (ls_bytes){(const uint8_t *)samples, sizeof samples});
        hash = ls_hash_whole(hash, (int64_t)rig_draw(rig));
    }
    const ls_wishes wishes = ls_game_wishes(rig->game);
    hash = ls_hash_number(ls_hash_whole(hash, 2 * wishes.full_screen + wishes.vsync),
                          wishes.render_scale);
    hash = ls_hash_whole(hash, wishes.painter);
    *race = ls_race_hash(rig_race(rig));
    rig_close(rig);
    return hash;
}

static void each_view_and_sound_setting_does_something_and_not_to_the_race(void **state)
{
    (void)state;
    ls_hash usual_race;
    const ls_hash usual = sights_and_sounds(NULL, &usual_race);
    const ls_setting *setting;
    for (int index = 0; (setting = ls_setting_at(index)) != NULL; index++) {
        /* No song ends this soon; test_song_order.c has that one. */
        const bool waits_for_a_song = setting->offset == offsetof(ls_settings, music_order);
        if (strcmp(setting->key, "speed-effects") == 0) {
            continue; /* this drive has no boost; see test_senses.c */
        }
        if (setting->page == LS_PAGE_DISPLAY || setting->page == LS_PAGE_CAMERA ||
            (setting->page == LS_PAGE_SOUND && !waits_for_a_song)) {
            ls_hash race;
            if (sights_and_sounds(setting, &race) == usual) {
                fail_msg("%s does nothing", setting->key);
            }
            assert_int_equal(race, usual_race);
        }
    }
}

static void the_pause_freezes_the_race_and_every_pixel(void **state)
{
    (void)state;
    test_rig *rig = start("theme monsoon-temple\nstraight 2000\n", LS_MODE_ARCADE, false);
    rig_throttle(rig, true);
    rig_wait(rig, 6);
    rig_pause(rig);
    rig_wait(rig, 1);
    const ls_hash race = ls_race_hash(rig_race(rig));
    const ls_hash picture = rig_draw(rig);
    for (int frame = 0; frame < 20; frame++) {
        ls_game_advance(rig->game, 0.137);
        assert_int_equal(rig_draw(rig), picture);
    }
    assert_int_equal(ls_race_hash(rig_race(rig)), race);
    rig_pause(rig);
    assert_string_equal(rig_screen(rig), "run");
    assert_true(ls_race_hash(rig_race(rig)) != race);
    rig_close(rig);
}

static void losing_focus_or_the_pad_pauses(void **state)
{
    (void)state;
    const ls_device_event losses[] = {{.kind = LS_DEVICE_FOCUS},
                                      {LS_DEVICE_UNPLUG, .device = RIG_PAD}};
    for (int index = 0; index < LS_COUNT(losses); index++) {
        test_rig *rig = start(BENDS, LS_MODE_ARCADE, false);
        rig_button(rig, LS_PAD_SOUTH, true);
        rig_wait(rig, 4);
        ls_game_handle(rig->game, &losses[index]);
        rig_wait(rig, 1);
        assert_string_equal(rig_screen(rig), "pause");
        assert_int_equal(rig_race(rig)->tick, 240);
        rig_close(rig);
    }
}

static void every_pixel_is_painted_at_any_shape_for_any_players(void **state)
{
    (void)state;
    static const int widths[] = {240, 320, 420, 640, 101};
    ls_painter *painter = ls_painter_create(embedded_content());
    ls_course *course = rig_course(BENDS);
    static uint32_t pixels[640 * 180];
    for (int shape = 0; shape < LS_COUNT(widths); shape++) {
        for (int players = 1; players <= LS_MAX_LOCAL_PLAYERS; players++) {
            ls_setup setup = ls_setup_for(LS_MODE_RACE);
            setup.player_count = players;
            ls_race race;
            ls_error error;
            assert_true(ls_race_start(&race, course, &setup, &error));
            const ls_canvas canvas = {pixels, widths[shape], 180, widths[shape]};
            ls_painter_paint_race(painter, &(ls_race_frame){course, .race = &race}, &canvas, NULL);
            assert_int_equal(painter->list.dropped, 0);
            int black = 0;
            for (int pixel = 0; pixel < canvas.width * canvas.height; pixel++) {
                black += pixels[pixel] == LS_BLACK;
            }
            assert_in_range(black, 0, canvas.width / 4); /* a few in the tyres, but no bare row */
        }
    }
    ls_course_destroy(course);
    ls_painter_destroy(painter);
}

static int items_in_rain(test_rig *rig, int players)
{
    ls_painter *painter = rig->game->painter;
    ls_shot shot = {.course = rig->game->outing.run.course,
                    .before = rig_race(rig),
                    .after = rig_race(rig),
                    .viewport = {0, 0, rig->canvas.width, rig->canvas.height},
                    .view = ls_view_standard()};
    shot.view.light_weather = ls_view_among(shot.view, players).light_weather;
    rig_draw(rig);
    ls_draw_begin(&painter->list, rig->canvas.width, rig->canvas.height);
    ls_scene_draw(painter->scene, &shot, &painter->list);
    return painter->list.item_count;
}

static void a_quarter_view_has_fewer_raindrops(void **state)
{
    (void)state;
    test_rig *rig = start("theme monsoon-temple\nstraight 600\n", LS_MODE_TRIAL, false);
    assert_true(items_in_rain(rig, 4) < items_in_rain(rig, 1) - 50);
    rig_close(rig);
}

static void a_reload_keeps_the_car_in_place_and_a_mistake_keeps_the_road(void **state)
{
    (void)state;
    test_rig *rig = start(BENDS, LS_MODE_CLASSIC, true);
    rig_throttle(rig, true);
    rig_wait(rig, 3);
    ls_game_handle(rig->game, &(ls_device_event){.kind = LS_DEVICE_FOCUS});
    const ls_car car = rig_race(rig)->cars[0];
    const ls_hash course = rig_race(rig)->course_hash;
    rig_wait(rig, 2);
    assert_string_equal(rig_screen(rig), "run");

    const ls_hash picture = rig_draw(rig);
    ls_error error;
    ls_fail(&error, "test.course", 3, 1, "unknown word");
    ls_game_reload_course(rig->game, NULL, &error);
    assert_true(rig_draw(rig) != picture);
    assert_string_equal(rig->game->outing.course_fault, "test.course:3:1: unknown word");
    assert_int_equal(rig_race(rig)->course_hash, course);

    ls_game_reload_course(rig->game,
                          rig_course("stage only\ntheme plain\nhill 900 height=500\ngoal\n"), NULL);
    const ls_car *now = &rig_race(rig)->cars[0];
    assert_true(rig_race(rig)->course_hash != course);
    assert_string_equal(rig->game->outing.course_fault, "");
    assert_true(car.place.z > 0 && now->place.z == car.place.z && now->x == car.x &&
                now->speed == car.speed);

    ls_game_reload_course(rig->game, rig_course("stage other\ntheme plain\nstraight 20\ngoal\n"),
                          NULL);
    assert_int_equal(ls_place_segment(now->place), 19);
    rig_restart(rig);
    assert_int_equal(rig->file_count, 0);
    rig_close(rig);
}

static void keys_scrub_across_stages_both_ways(void **state)
{
    (void)state;
    test_rig *rig = start("stage a\nstraight 200\nnext b\nstage b\nstraight 400\ngoal\n",
                          LS_MODE_CLASSIC, true);
    const ls_place *place = &rig_race(rig)->cars[0].place;
    rig_key(rig, LS_KEY_PAGE_UP, true);
    rig_wait(rig, 1);
    rig_key(rig, LS_KEY_PAGE_UP, false);
    assert_int_equal(place->stage, 1);
    rig_key(rig, LS_KEY_PAGE_DOWN, true);
    rig_wait(rig, 2);
    assert_true(place->stage == 0 && place->z == 0);
    rig_close(rig);
}

static void figures_read_as_they_should(void **state)
{
    (void)state;
    assert_string_equal(ls_figure_gap(-0.001).text, "+0.00");
    assert_string_equal(ls_figure_time(62 * 60 + 21).text, "1:02.35");
    assert_string_equal(ls_figure_time(59).text, "0:00.98");
    assert_string_equal(ls_figure_score(1204300).text, "1,204,300");
    assert_string_equal(ls_figure_score(-100).text, "-100");
    assert_string_equal(ls_figure_score(INT64_MIN).text, "-9,223,372,036,854,775,808");
    assert_string_equal(ls_ordinal_ending(NULL, 11), "th");
}

static void digits_have_one_width_and_long_text_shrinks_to_fit(void **state)
{
    (void)state;
    ls_font *font = ls_font_create(embedded_content());
    ls_text_style style = {.size = 50};
    assert_near(ls_font_width(font, &style, "1:11.71"), ls_font_width(font, &style, "8:40.06"),
                1e-3);
    assert_true(ls_font_width(font, &style, "\xc3\x94") != ls_font_width(font, &style, "?"));
    assert_true(ls_font_width(font, &style, "\xff") == ls_font_width(font, &style, "?"));
    style.most_width = 100;
    assert_near(ls_font_width(font, &style, "Sunset Causeway"), 100, 1e-3);
    ls_font_destroy(font);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_run_is_the_same_at_any_frame_rate),
        cmocka_unit_test(frames_between_ticks_differ),
        cmocka_unit_test(each_view_and_sound_setting_does_something_and_not_to_the_race),
        cmocka_unit_test(the_pause_freezes_the_race_and_every_pixel),
        cmocka_unit_test(losing_focus_or_the_pad_pauses),
        cmocka_unit_test(every_pixel_is_painted_at_any_shape_for_any_players),
        cmocka_unit_test(a_quarter_view_has_fewer_raindrops),
        cmocka_unit_test(a_reload_keeps_the_car_in_place_and_a_mistake_keeps_the_road),
        cmocka_unit_test(keys_scrub_across_stages_both_ways),
        cmocka_unit_test(figures_read_as_they_should),
        cmocka_unit_test(digits_have_one_width_and_long_text_shrinks_to_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
