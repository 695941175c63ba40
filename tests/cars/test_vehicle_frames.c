/* The built-in cars, and how the art store comes by their frames. */
#include "art/vehicle.h"
#include "base/pack.h"
#include "coach/coach.h"
#include "embed/content.h"
#include "scene/vehicle_locals.h"
#include "support/support.h"

#include <math.h>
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

static ls_vehicle_picture made(ls_vehicle_wish wish)
{
    ls_vehicle_picture picture;
    ls_vehicle_pick(art, &wish, &picture);
    ls_art_finish(art, NULL);
    assert_true(ls_vehicle_pick(art, &wish, &picture));
    return picture;
}

static ls_vehicle_picture loaded(const char *model, ls_attitude attitude)
{
    return made((ls_vehicle_wish){model, .attitude = attitude});
}

static float body_pixels(ls_vehicle_picture picture)
{
    return (float)ls_image_width(picture.image) / picture.frame.box.width;
}

static void check_from_behind(const char *model)
{
    const ls_vehicle_picture picture = made((ls_vehicle_wish){model, .role = LS_SEEN_IN_TRAFFIC});
    const ls_vehicle_frame *frame = &picture.frame;
    assert_non_null(picture.lamps);
    assert_near(frame->box.left, -0.62, 0.1);
    assert_near(frame->box.width, 1.25, 0.15);
    assert_near(frame->marks[LS_MARK_TYRE][0].y, -0.06, 0.08);
    for (int kind = LS_MARK_BRAKE; kind <= LS_MARK_INDICATOR; kind++) {
        assert_true(frame->marks[kind][0].seen && frame->marks[kind][1].seen);
        assert_near(frame->marks[kind][0].x, -0.37, 0.15);
        assert_near(frame->marks[kind][1].x, 0.37, 0.15);
    }
    assert_false(frame->marks[LS_MARK_HEADLIGHT][0].seen);
    const ls_frame_box lamps = frame->lamps_box;
    const float brake_y = frame->marks[LS_MARK_BRAKE][0].y;
    assert_true(brake_y > lamps.top && brake_y < lamps.top + lamps.height);
}

static void check_from_ahead(const char *model)
{
    const ls_vehicle_wish wish = {model, .role = LS_SEEN_ONCOMING, .attitude = {180}};
    const ls_vehicle_frame frame = made(wish).frame;
    assert_true(frame.marks[LS_MARK_HEADLIGHT][0].seen);
    assert_true(frame.marks[LS_MARK_HEADLIGHT][0].x > 0);
    assert_false(frame.marks[LS_MARK_BRAKE][0].seen);
}

static void every_model_is_sound_and_has_its_lamps_in_sight(void **state)
{
    (void)state;
    int models = 0;
    ls_bytes rest = embedded_content();
    for (ls_record record; ls_pack_next(&rest, &record);) {
        char *ending = strrchr(record.name, '.');
        if (ending != NULL && strcmp(ending, ".car") == 0) {
            *ending = '\0';
            const char *model = record.name + strlen("cars/");
            print_message("%s\n", model);
            ls_error error;
            assert_true(ls_coach_check(record.name, record.bytes, &error));
            check_from_behind(model);
            check_from_ahead(model);
            models++;
        }
    }
    assert_true(models >= 10);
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

static void a_mirrored_frame_keeps_the_left_indicator_on_the_left(void **state)
{
    (void)state;
    const ls_vehicle_picture right =
        made((ls_vehicle_wish){"van", .role = LS_SEEN_IN_TRAFFIC, .attitude = {15}, .bank = 9});
    const ls_vehicle_picture left =
        made((ls_vehicle_wish){"van", .role = LS_SEEN_IN_TRAFFIC, .attitude = {-15}, .bank = -9});
    assert_ptr_equal(left.image, right.image);
    assert_true(left.mirrored && !right.mirrored);
    assert_near(left.frame.box.left, -right.frame.box.left - right.frame.box.width, 1e-6);
    assert_true(left.frame.marks[LS_MARK_INDICATOR][0].x < 0);
}

static void a_frame_stands_in_until_the_right_one_is_made(void **state)
{
    (void)state;
    const ls_vehicle_wish turned = {"coupe", .attitude = {20}};
    ls_vehicle_picture picture;
    loaded("coupe", (ls_attitude){-20, 0, 0});
    loaded("coupe", (ls_attitude){5, 0, 0});
    assert_true(ls_vehicle_pick(art, &turned, &picture));
    assert_near(picture.frame.attitude.yaw, 5, 0);
    assert_near(made(turned).frame.attitude.yaw, 20, 0);
}

static void a_new_car_shows_small_at_once_and_sharpens_over_many_frames(void **state)
{
    (void)state;
    const ls_vehicle_wish wish = {"coupe", .pixels = 456, .in_front = true};
    ls_vehicle_picture picture;
    int frames = 0;
    for (; !ls_vehicle_pick(art, &wish, &picture); frames++) {
        ls_art_work(art);
    }
    assert_in_range(frames, 1, 8);
    assert_near(body_pixels(picture), 115, 0.1);
    for (; ls_art_work(art); frames++) {
        ls_vehicle_pick(art, &wish, &picture);
    }
    assert_true(ls_vehicle_pick(art, &wish, &picture));
    assert_near(body_pixels(picture), 460, 0.1);
    assert_in_range(frames, 10, 60);
}

static void expected_frames_are_ready_before_they_are_picked(void **state)
{
    (void)state;
    ls_vehicle_wish wish = {"sprint"};
    do {
        ls_vehicle_expect(art, &wish, LS_FRAMES_ALL);
    } while (ls_art_work(art));
    wish.attitude.roll = 90;
    ls_vehicle_picture picture;
    assert_true(ls_vehicle_pick(art, &wish, &picture));
    assert_near(picture.frame.attitude.roll, 90, 0);
    assert_false(ls_art_finish_drawn(art));

    /* The first hint of a bank is enough. */
    wish = (ls_vehicle_wish){"sprint", .bank = 1};
    do {
        ls_vehicle_expect(art, &wish, LS_FRAMES_ALL);
    } while (ls_art_work(art));
    wish.bank = LS_BANK_DEGREES;
    ls_vehicle_pick(art, &wish, &picture);
    assert_false(ls_art_finish_drawn(art));
}

static void idle_frames_are_kept_until_their_room_is_needed(void **state)
{
    (void)state;
    const ls_vehicle_wish first = {"box"};
    ls_error error;
    assert_true(ls_vehicle_add(art, "box", ls_bytes_of_text("car\nbox 0,9,200 9,9,9"), &error));
    made(first);
    for (int frame = 0; frame < 1000; frame++) {
        ls_art_work(art);
    }
    ls_vehicle_picture picture;
    ls_vehicle_pick(art, &first, &picture);
    assert_false(ls_art_finish_drawn(art));

    /* Each of these takes over ten megabytes. */
    for (int livery = 0; livery < LS_LIVERIES; livery++) {
        made((ls_vehicle_wish){"box", livery, .pixels = 1840});
    }
    ls_art_work(art);
    ls_art_work(art);
    ls_vehicle_pick(art, &first, &picture);
    assert_true(ls_art_finish_drawn(art));
}

static void an_added_model_replaces_the_old_and_keeps_its_own_text(void **state)
{
    (void)state;
    ls_error error;
    const float before = loaded("coupe", (ls_attitude){0}).frame.box.top;
    char tower[] = "car\nbox 0,150,20 99,300,40";
    assert_true(ls_vehicle_add(art, "coupe", ls_bytes_of_text(tower), &error));
    tower[0] = '?';
    assert_true(loaded("coupe", (ls_attitude){0}).frame.box.top < 2 * before);
}

static int locals_among_ten(const ls_course *course, const char *kind, const char *local)
{
    int count = 0;
    for (int ticket = 1; ticket <= 10; ticket++) {
        ls_car car = {.role = LS_ROLE_TRAFFIC, .errand.ticket = ticket};
        ls_copy_text(car.model, sizeof car.model, kind);
        ls_dress_as_local(&car, art, course);
        assert_true(strcmp(car.model, kind) == 0 || strcmp(car.model, local) == 0);
        count += strcmp(car.model, local) == 0;
    }
    return count;
}

static void half_the_traffic_of_a_kind_suits_the_place(void **state)
{
    (void)state;
    ls_course *forest = course_from("theme redwood-deep-late\nstraight 400\n");
    ls_course *city = course_from("theme neon-bay\nstraight 400\n");
    assert_int_equal(locals_among_ten(forest, "lorry", "logger"), 5);
    assert_int_equal(locals_among_ten(city, "lorry", "logger"), 0);
    assert_int_equal(locals_among_ten(city, "saloon", "taxi"), 5);

    /* Vintage's traffic has no ticket. */
    ls_car car = {.role = LS_ROLE_TRAFFIC, .model = "saloon"};
    ls_dress_as_local(&car, art, city);
    assert_string_equal(car.model, "saloon");
    ls_course_destroy(forest);
    ls_course_destroy(city);
}

static void an_unknown_model_or_attitude_gives_nothing(void **state)
{
    (void)state;
    ls_vehicle_picture picture;
    loaded("bus", (ls_attitude){0, 0, 0});
    assert_false(ls_vehicle_pick(art, &(ls_vehicle_wish){"hovercraft"}, &picture));
    assert_false(ls_vehicle_pick(art, &(ls_vehicle_wish){"bus", .attitude = {NAN}}, &picture));
}

#define WITH_ART(test) cmocka_unit_test_setup_teardown(test, open_art, close_art)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_ART(every_model_is_sound_and_has_its_lamps_in_sight),
        WITH_ART(the_nearest_frame_is_chosen),
        WITH_ART(the_two_aboard_keep_their_seats_while_steering),
        WITH_ART(a_mirrored_frame_keeps_the_left_indicator_on_the_left),
        WITH_ART(a_frame_stands_in_until_the_right_one_is_made),
        WITH_ART(a_new_car_shows_small_at_once_and_sharpens_over_many_frames),
        WITH_ART(expected_frames_are_ready_before_they_are_picked),
        WITH_ART(idle_frames_are_kept_until_their_room_is_needed),
        WITH_ART(an_added_model_replaces_the_old_and_keeps_its_own_text),
        WITH_ART(half_the_traffic_of_a_kind_suits_the_place),
        WITH_ART(an_unknown_model_or_attitude_gives_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
