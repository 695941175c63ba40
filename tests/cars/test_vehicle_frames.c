/* The baked cars, as the game finds them in the built-in content. */
#include "art/baked.h"
#include "art/vehicle.h"
#include "base/pack.h"
#include "embed/content.h"
#include "sim/rules.h"
#include "support/support.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static ls_art *art;

static int open_art(void **state)
{
    (void)state;
    art = ls_art_create(embedded_content());
    return art == NULL;
}

static int close_art(void **state)
{
    (void)state;
    ls_art_destroy(art);
    return 0;
}

static ls_vehicle_picture loaded(const char *model, ls_attitude attitude)
{
    ls_vehicle_picture picture;
    ls_vehicle_pick(art, model, attitude, &picture);
    ls_art_finish(art, NULL);
    assert_true(ls_vehicle_pick(art, model, attitude, &picture));
    return picture;
}

static void every_model_stands_on_its_origin_with_its_lamps_in_sight(void **state)
{
    (void)state;
    for (int model = 0; model < LS_MODEL_COUNT; model++) {
        const ls_vehicle_picture picture = loaded(ls_model_names[model], (ls_attitude){0, 0, 0});
        const ls_vehicle_frame *frame = &picture.frame;
        assert_non_null(picture.lamps);
        assert_near(frame->box.left, -0.55, 0.1);
        assert_near(frame->box.width, 1.15, 0.15);
        assert_near(frame->marks[LS_MARK_TYRE][0].y, -0.06, 0.07);
        for (int kind = LS_MARK_BRAKE; kind <= LS_MARK_INDICATOR; kind++) {
            assert_true(frame->marks[kind][0].seen && frame->marks[kind][1].seen);
            assert_near(frame->marks[kind][0].x, -0.4, 0.12);
            assert_near(frame->marks[kind][1].x, 0.4, 0.12);
        }
        assert_false(frame->marks[LS_MARK_HEADLIGHT][0].seen);
        const ls_frame_box lamps = frame->lamps_box;
        const float brake_y = frame->marks[LS_MARK_BRAKE][0].y;
        assert_true(brake_y > lamps.top && brake_y < lamps.top + lamps.height);
    }
}

static void the_nearest_frame_is_chosen(void **state)
{
    (void)state;
    assert_near(loaded("roadster", (ls_attitude){2, 0, 0}).frame.attitude.yaw, 0, 0);
    assert_near(loaded("roadster", (ls_attitude){-13, 0, 0}).frame.attitude.yaw, -11, 0);
    assert_near(loaded("roadster", (ls_attitude){4, 4, 0}).frame.attitude.pitch, 5, 0);
    assert_near(loaded("roadster", (ls_attitude){32, -6, 0}).frame.attitude.yaw, 33, 0);
    assert_near(loaded("roadster", (ls_attitude){0, 0, 265}).frame.attitude.roll, -90, 0);
    assert_near(loaded("roadster", (ls_attitude){720 + 19, 0, 0}).frame.attitude.yaw, 20, 0);
}

static void the_two_aboard_keep_their_seats_while_steering(void **state)
{
    (void)state;
    for (int yaw = -40; yaw <= 40; yaw += 4) {
        assert_false(loaded("roadster", (ls_attitude){(float)yaw, 0, 0}).mirrored);
    }
}

static void a_car_facing_us_shows_its_headlights(void **state)
{
    (void)state;
    for (int model = 0; model < LS_PLAYER_MODELS; model++) {
        const ls_vehicle_frame frame =
            loaded(ls_model_names[model], (ls_attitude){180, 0, 0}).frame;
        assert_true(frame.marks[LS_MARK_HEADLIGHT][0].seen);
        assert_true(frame.marks[LS_MARK_HEADLIGHT][0].x > 0);
        assert_false(frame.marks[LS_MARK_BRAKE][0].seen);
    }
}

static void a_mirrored_frame_keeps_the_left_indicator_on_the_left(void **state)
{
    (void)state;
    const ls_vehicle_picture right = loaded("van", (ls_attitude){15, 0, 0});
    const ls_vehicle_picture left = loaded("van", (ls_attitude){-15, 0, 0});
    assert_ptr_equal(left.image, right.image);
    assert_true(left.mirrored && !right.mirrored);
    assert_near(left.frame.box.left, -right.frame.box.left - right.frame.box.width, 1e-6);
    assert_true(left.frame.marks[LS_MARK_INDICATOR][0].x < 0);
}

static void a_loaded_frame_stands_in_until_the_right_one_arrives(void **state)
{
    (void)state;
    const ls_attitude turned = {20, 0, 0};
    ls_vehicle_picture picture;
    assert_false(ls_vehicle_pick(art, "coupe", turned, &picture));
    ls_art_destroy(art);
    open_art(NULL);
    loaded("coupe", (ls_attitude){5, 0, 0});
    assert_true(ls_vehicle_pick(art, "coupe", turned, &picture));
    assert_near(picture.frame.attitude.yaw, 5, 0);
    assert_near(loaded("coupe", turned).frame.attitude.yaw, 20, 0);
}

static void an_unknown_model_or_attitude_gives_nothing(void **state)
{
    (void)state;
    ls_vehicle_picture picture;
    loaded("bus", (ls_attitude){0, 0, 0});
    assert_false(ls_vehicle_pick(art, "hovercraft", (ls_attitude){0, 0, 0}, &picture));
    assert_false(ls_vehicle_pick(art, "bus", (ls_attitude){NAN, 0, 0}, &picture));
}

typedef struct cost {
    double bytes, pixels; /* stored; and loaded at 1080p */
} cost;

static cost cost_of(int first_model, int end_model)
{
    cost total = {0, 0};
    for (int model = first_model; model < end_model; model++) {
        char folder[LS_RECORD_NAME_SIZE];
        snprintf(folder, sizeof folder, "sprites/cars/%s/", ls_model_names[model]);
        ls_bytes rest = embedded_content();
        ls_record record;
        ls_baked_header header;
        while (ls_pack_next(&rest, &record)) {
            if (strncmp(record.name, folder, strlen(folder)) == 0) {
                total.bytes += (double)record.bytes.size;
                assert_true(ls_baked_open(&record.bytes, &header));
                total.pixels += header.width * header.height / (header.large ? 4.0 : 1.0);
            }
        }
    }
    return total;
}

static void the_cars_keep_within_their_share_of_room(void **state)
{
    (void)state;
    assert_in_range(cost_of(0, LS_MODEL_COUNT).bytes, 1, 11.5e6);
    assert_in_range(cost_of(LS_PLAYER_MODELS, LS_MODEL_COUNT).pixels, 1, 3e6);
    for (int model = 0; model < LS_PLAYER_MODELS; model++) {
        assert_in_range(cost_of(model, model + 1).bytes, 1, 3.6e6);
        assert_in_range(cost_of(model, model + 1).pixels, 1, 6.5e6);
    }
}

#define WITH_ART(test) cmocka_unit_test_setup_teardown(test, open_art, close_art)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_ART(every_model_stands_on_its_origin_with_its_lamps_in_sight),
        WITH_ART(the_nearest_frame_is_chosen),
        WITH_ART(the_two_aboard_keep_their_seats_while_steering),
        WITH_ART(a_car_facing_us_shows_its_headlights),
        WITH_ART(a_mirrored_frame_keeps_the_left_indicator_on_the_left),
        WITH_ART(a_loaded_frame_stands_in_until_the_right_one_arrives),
        WITH_ART(an_unknown_model_or_attitude_gives_nothing),
        cmocka_unit_test(the_cars_keep_within_their_share_of_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
