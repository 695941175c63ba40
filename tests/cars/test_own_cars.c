/* A player's own car, through the real program. */
#include "coach/car_file.h"
#include "embed/content.h"
#include "support/support.h"

#include <cJSON.h>
#include <stb_image.h>
#include <stdio.h>
#include <string.h>

#define BRICK "car\nbox 0,50,200 180,80,400 finish=lamp colour=00ff00\n"

static double number_in(const char *json, const char *key)
{
    cJSON *object = cJSON_Parse(json);
    assert_true(cJSON_IsNumber(cJSON_GetObjectItem(object, key)));
    const double number = cJSON_GetObjectItem(object, key)->valuedouble;
    cJSON_Delete(object);
    return number;
}

static double trial_ticks(const char *car)
{
    const program_result result = run_longshore("sim", "tour", "--mode", "trial", "--car", car);
    assert_int_equal(result.status, 0);
    return number_in(result.output, "time_ticks");
}

static void an_exported_car_passes_the_check_and_drives_as_its_original(void **state)
{
    (void)state;
    assert_string_equal(run_longshore("export", "Buggy", "-o", "mine").output, "mine/buggy.car\n");
    const program_result checked = run_longshore("check", "mine/buggy.car");
    assert_int_equal(checked.status, 0);
    assert_contains(checked.output, "title \"Buggy\"\nclass touring\n");
    assert_near(trial_ticks("mine/buggy.car"), trial_ticks("buggy"), 0);
    assert_true(trial_ticks("buggy") > trial_ticks("roadster"));
}

static void a_model_with_no_tune_drives_as_the_roadster(void **state)
{
    (void)state;
    assert_near(trial_ticks(LS_SOURCE_DIR "/tests/fixtures/cars/sprint-1.car"),
                trial_ticks("roadster"), 0);
}

static void its_replay_verifies_without_the_file(void **state)
{
    (void)state;
    scratch_write_text("My Brick.car", "tune top-speed=350\n" BRICK);
    const program_result run = run_longshore("sim", "tour", "--ticks", "600", "--car",
                                             "My Brick.car", "--record", "b.replay");
    assert_int_equal(run.status, 0);
    const double score = number_in(run.output, "score");
    assert_int_equal(remove(scratch_path("My Brick.car")), 0);
    const program_result verified = run_longshore("verify", "b.replay");
    assert_int_equal(verified.status, 0);
    assert_near(number_in(verified.output, "score"), score, 0);
}

static void a_shot_shows_its_own_shape(void **state)
{
    (void)state;
    scratch_write_text("brick.car", BRICK);
    assert_int_equal(
        run_longshore("shot", "tour", "--car", "brick.car", "--size", "320x180", "-o", "b.png")
            .status,
        0);
    ls_buffer png = read_whole_file(scratch_path("b.png"));
    int width = 0;
    int height = 0;
    uint8_t *pixels = stbi_load_from_memory(png.data, (int)png.size, &width, &height, NULL, 3);
    const uint8_t *tail = &pixels[3 * (145 * width + width / 2)];
    assert_true(tail[1] > 180 && tail[0] < 60 && tail[2] < 60);
    stbi_image_free(pixels);
    ls_buffer_free(&png);
}

static void a_faulty_file_is_bad_input_and_an_unknown_name_is_bad_usage(void **state)
{
    (void)state;
    scratch_write_text("bad.car", BRICK "voice kazoo\n");
    program_result result = run_longshore("check", "bad.car");
    assert_int_equal(result.status, 1);
    assert_contains(result.errors, "bad.car:3:7: ");
    result = run_longshore("sim", "tour", "--car", "bad.car");
    assert_int_equal(result.status, 1);
    assert_contains(result.errors, "bad.car:3:7: ");
    assert_int_equal(run_longshore("sim", "tour", "--car", "absent.car").status, 1);
    assert_int_equal(run_longshore("sim", "tour", "--car", "bugy").status, 2);
}

static ls_car_spec named_by(const char *path)
{
    ls_car_spec car;
    ls_error error;
    assert_true(ls_car_file_read(embedded_content(), path, ls_bytes_of_text(BRICK), &car, &error));
    assert_true(ls_spec_valid(&car));
    return car;
}

static void any_file_name_gives_a_car_of_its_own(void **state)
{
    (void)state;
    assert_string_equal(named_by("cars/Zoom-2.CAR").name, "zoom-2");
    assert_string_equal(named_by("zoom.car.txt").name, "zoom");
    assert_string_equal(named_by("roadster.car").name, "my-roadster");
    assert_string_equal(named_by("bus.car").name, "my-bus");
    assert_string_equal(named_by("Red Devil (2).car").title, "Red Devil (2)");
    assert_string_not_equal(named_by("\xe8\xb5\xa4.car").name, named_by("\xe9\x9d\x92.car").name);
    assert_string_not_equal(named_by("a-very-long-name-for-a-very-fast-car-1.car").name,
                            named_by("a-very-long-name-for-a-very-fast-car-2.car").name);
}

static int count_listed(const char *kind, const char *key, const char *value)
{
    cJSON *list = cJSON_Parse(run_longshore("list", kind).output);
    assert_true(cJSON_IsArray(list));
    int count = 0;
    for (const cJSON *item = list->child; item != NULL; item = item->next) {
        count += strcmp(cJSON_GetStringValue(cJSON_GetObjectItem(item, key)), value) == 0;
    }
    cJSON_Delete(list);
    return count;
}

static void the_list_has_four_cars_in_each_class_and_no_traffic(void **state)
{
    (void)state;
    for (int index = 0; index < LS_CLASS_COUNT; index++) {
        assert_int_equal(count_listed("cars", "class", ls_class_names[index]), 4);
    }
    assert_int_equal(count_listed("cars", "name", "bus"), 0);
    assert_int_equal(count_listed("courses", "name", "tour"), 1);
    assert_int_equal(count_listed("themes", "name", "red-mesa"), 1);
    assert_int_equal(count_listed("songs", "name", "costa-clara"), 1);
    assert_int_equal(count_listed("songs", "name", "cues"), 0);
    const program_result result = run_longshore("list", "car");
    assert_int_equal(result.status, 2);
    assert_contains(result.errors, "\"cars\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exported_car_passes_the_check_and_drives_as_its_original),
        cmocka_unit_test(a_model_with_no_tune_drives_as_the_roadster),
        cmocka_unit_test(its_replay_verifies_without_the_file),
        cmocka_unit_test(a_shot_shows_its_own_shape),
        cmocka_unit_test(a_faulty_file_is_bad_input_and_an_unknown_name_is_bad_usage),
        cmocka_unit_test(any_file_name_gives_a_car_of_its_own),
        cmocka_unit_test(the_list_has_four_cars_in_each_class_and_no_traffic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
