/* The workshop's screens, worked as a player would. tests/editor has the document beneath them. */
#include "embed/content.h"
#include "pencil.h"
#include "share/link.h"
#include "support/support.h"

#include <string.h>

#define FIRST_ROAD RIG_COURSES "my-road.course"
#define LONGEST_DRIVE_SECONDS 120.0

static test_rig *rig;
static ls_buffer copied;

static void copy_link(void *context, ls_errand_kind errand, const char *detail)
{
    (void)context;
    (void)errand;
    ls_buffer_free(&copied);
    ls_buffer_print(&copied, "#%s", detail);
}

static void go_to_workshop(void)
{
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_WORKSHOP, LS_MENU_ACCEPT);
}

static void start_new_road(rig_device device)
{
    rig = rig_open(device);
    rig->host.errands = 1U << LS_ERRAND_COPY_LINK;
    rig->host.run_errand = copy_link;
    rig_restart(rig);
    if (device == RIG_BY_TOUCH) {
        rig_hold(rig, (ls_screen_shape){390, 664});
    }
    go_to_workshop();
    rig_choose(rig, LS_ROW_DRAW, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "editor");
    rig_draw(rig);
}

static int close_rig(void **state)
{
    (void)state;
    rig_close(rig);
    ls_buffer_free(&copied);
    return 0;
}

static const char *text(void)
{
    return (const char *)ls_editor_text(rig_editor(rig)).data;
}

static const char *file(const char *path)
{
    const ls_bytes bytes = rig_file_bytes(rig, path);
    return bytes.size > 0 ? (const char *)bytes.data : "";
}

static void drive_from_cursor_and_return(void)
{
    const ls_mark before = rig_editor(rig)->cursor;
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "test-drive");
    assert_int_equal(rig_race(rig)->cars[0].place.stage, before.stage);
    rig_throttle(rig, true);
    rig_wait(rig, 3);
    rig_throttle(rig, false);
    rig_pause(rig);
    assert_string_equal(rig_screen(rig), "editor");
    assert_true(rig_editor(rig)->cursor.segment > before.segment);
}

/* Returns whether the link holds a ghost. */
static bool copy_and_read_link(void)
{
    ls_link link = {0};
    ls_error error;
    rig_choose(rig, LS_ROW_COPY_LINK, LS_MENU_ACCEPT);
    assert_true(ls_link_read(&link, ls_buffer_bytes(&copied), embedded_content(), &error));
    assert_true(link.course->hash == rig_editor(rig)->course->hash);
    const bool has_ghost = link.course->ghost.size > 0;
    ls_link_free(&link);
    return has_ghost;
}

static void add_the_rest_drive_and_share(void)
{
    rig_add(rig, RIG_PIECE(LS_PART_HILL, 0));
    rig_add(rig, RIG_PIECE(LS_PART_TUNNEL, 0));
    rig_add(rig, LS_ROW_FORK);
    assert_contains(text(), "\nhairpin ");
    assert_contains(text(), "\nhill ");
    assert_contains(text(), "\ntunnel ");
    assert_int_equal(rig_editor(rig)->course->stages[0].exit_count, 2);
    drive_from_cursor_and_return();
    rig_choose(rig, LS_ROW_SHARE, LS_MENU_ACCEPT);
    copy_and_read_link();
    assert_string_equal(file(FIRST_ROAD), text());
}

static void a_road_is_made_and_shared_on_an_upright_phone(void **state)
{
    (void)state;
    start_new_road(RIG_BY_TOUCH);
    rig_sketch(rig);
    add_the_rest_drive_and_share();
}

static void a_road_is_made_and_shared_by_a_pad_alone(void **state)
{
    (void)state;
    start_new_road(RIG_BY_PAD);
    for (int step = 0; step < 16; step++) {
        rig_press(rig, step % 8 < 4 ? LS_MENU_UP : LS_MENU_LEFT);
    }
    rig_press(rig, LS_MENU_ACCEPT);
    assert_contains(text(), "angle=-");
    rig_add(rig, RIG_PIECE(LS_PART_HAIRPIN, LS_RIGHT));

    rig_choose(rig, LS_ROW_CHANGE, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_ITEM + LS_SET_SURFACE, LS_MENU_RIGHT);
    rig_press(rig, LS_MENU_BACK);
    assert_contains(text(), "hairpin right surface=gravel\n");
    add_the_rest_drive_and_share();
}

static void each_drag_is_one_step_to_undo(void **state)
{
    (void)state;
    start_new_road(RIG_BY_KEYS);
    rig_press(rig, LS_MENU_BACK);
    rig_add(rig, RIG_PIECE(LS_PART_STRAIGHT, 0));
    const ls_phrase before = ls_say(NULL, "%s", text());
    rig_bend(rig, (ls_vector){0, 90});
    assert_true(ls_editor_part(rig_editor(rig))->angle > 30);
    rig_lift(rig, 70);
    assert_true(ls_editor_part(rig_editor(rig))->height > 0);
    assert_ptr_equal(rig->game->outing.run.course, rig_editor(rig)->course);
    assert_string_equal(file(FIRST_ROAD), text());

    rig_type(rig, LS_KEY_Z);
    rig_type(rig, LS_KEY_Z);
    assert_string_equal(text(), before.text);
    assert_string_equal(file(FIRST_ROAD), before.text);
}

static void a_test_drive_can_be_rewound_and_goes_on_to_the_whole_road(void **state)
{
    (void)state;
    start_new_road(RIG_BY_KEYS);
    rig->game->profile.settings.rewind = true;
    rig_press(rig, LS_MENU_BACK);
    rig_add(rig, RIG_PIECE(LS_PART_STRAIGHT, 0));
    rig_add(rig, LS_ROW_STAGE);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_drive(rig, 3);
    const ls_place *place = &rig_race(rig)->cars[0].place;
    const double reached = place->z;
    rig_key(rig, LS_KEY_BACKSPACE, true);
    rig_wait(rig, 1);
    rig_key(rig, LS_KEY_BACKSPACE, false);
    assert_true(place->z < reached);

    bool drove_start = false;
    for (int second = 0; second < LONGEST_DRIVE_SECONDS; second++) {
        rig_drive(rig, 1);
        drove_start |= place->stage == 0;
    }
    assert_true(drove_start);
    assert_string_equal(rig_screen(rig), "editor");
}

static void a_road_outlives_a_crash(void **state)
{
    (void)state;
    start_new_road(RIG_BY_KEYS);
    rig_sketch(rig);
    const ls_hash drawn = rig_editor(rig)->course->hash;
    rig_kill(rig);
    ls_game_offer_course(rig->game, FIRST_ROAD, "My road 1");
    go_to_workshop();
    rig_choose(rig, LS_ROW_ITEM + LS_SLOT_USER, LS_MENU_ACCEPT);
    assert_true(rig_editor(rig)->course->hash == drawn);
}

static void the_authors_run_goes_in_the_link_until_the_road_changes(void **state)
{
    (void)state;
    start_new_road(RIG_BY_KEYS);
    rig_press(rig, LS_MENU_BACK);
    rig_add(rig, RIG_PIECE(LS_PART_STRAIGHT, 0));
    rig_choose(rig, LS_ROW_SHARE, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_FAIR_TIMES, LS_MENU_ACCEPT);
    assert_contains(text(), "\nmedals ");
    assert_false(copy_and_read_link());
    rig_choose(rig, LS_ROW_GHOST, LS_MENU_ACCEPT);
    rig_throttle(rig, true);
    assert_true(rig_wait_for(rig, "share-road", LONGEST_DRIVE_SECONDS));
    rig_throttle(rig, false);
    assert_true(copy_and_read_link());

    rig_press(rig, LS_MENU_BACK);
    rig_add(rig, RIG_PIECE(LS_PART_HILL, 0));
    rig_choose(rig, LS_ROW_SHARE, LS_MENU_ACCEPT);
    assert_false(copy_and_read_link());
}

static void a_mistake_made_elsewhere_is_shown_and_can_be_undone(void **state)
{
    (void)state;
    ls_error error;
    start_new_road(RIG_BY_KEYS);
    rig_sketch(rig);
    const ls_hash drawn = rig_editor(rig)->course->hash;
    rig->host.storage.write(rig, FIRST_ROAD, ls_bytes_of_text("cruve 90\n"), &error);
    rig_wait(rig, 1);
    assert_true(rig_editor(rig)->broken);
    rig_choose(rig, LS_ROW_ADD, LS_MENU_ACCEPT);
    rig_bend(rig, (ls_vector){0, 90});
    assert_string_equal(file(FIRST_ROAD), "cruve 90\n");

    rig_choose(rig, LS_ROW_UNDO, LS_MENU_ACCEPT);
    assert_true(rig_editor(rig)->course->hash == drawn);
    assert_string_equal(file(FIRST_ROAD), text());
}

static void a_road_that_cannot_be_saved_stays_open(void **state)
{
    (void)state;
    start_new_road(RIG_BY_KEYS);
    rig->read_only = true;
    rig_sketch(rig);
    assert_true(rig_says(rig, "This road cannot be saved. Share it to keep a copy."));
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_DRAW, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "workshop");

    rig->read_only = false;
    rig_choose(rig, LS_ROW_RESUME, LS_MENU_ACCEPT);
    rig_wait(rig, 1);
    assert_contains(file(FIRST_ROAD), "\nhairpin ");
}

static void a_copy_of_a_track_is_changed_and_deleted(void **state)
{
    (void)state;
    rig = rig_open(RIG_BY_KEYS);
    go_to_workshop();
    rig_choose(rig, LS_ROW_TRACKS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_ITEM + LS_SLOT_TRACKS, LS_MENU_ACCEPT);
    rig_add(rig, RIG_PIECE(LS_PART_BRIDGE, 0));
    const ls_phrase path = ls_say(NULL, "%s", rig_editor(rig)->path);
    assert_contains(file(path.text), "bridge 360");
    assert_int_equal(rig->game->profile.shelf.count, LS_SLOT_USER + 1);

    rig_choose(rig, LS_ROW_DETAILS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_DELETE_ROAD, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_DELETE_ROAD, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "workshop");
    assert_string_equal(file(path.text), "");
    assert_int_equal(rig->game->profile.shelf.count, LS_SLOT_USER);
}

static void put_finger(int number, ls_vector at, bool down)
{
    const ls_workshop *workshop = rig->game->workshop;
    ls_game_handle(rig->game,
                   &(ls_device_event){LS_DEVICE_TOUCH, .device = number, .value = down,
                                      .x = (at.x - workshop->corner.x) / workshop->size.x,
                                      .y = (at.y - workshop->corner.y) / workshop->size.y});
    rig_wait(rig, 0.1);
}

static void a_pinch_zooms_and_undoes_what_its_first_finger_began(void **state)
{
    (void)state;
    start_new_road(RIG_BY_TOUCH);
    rig_sketch(rig);
    rig_wait(rig, 1);
    const ls_workshop *workshop = rig->game->workshop;
    const ls_editor *editor = rig_editor(rig);
    const ls_hash before = editor->course->hash;
    const ls_vector road =
        ls_plan_point(workshop, ls_layout_pose(&editor->layout, editor->cursor, LS_RIGHT).at);
    const double y = road.y + 80;
    put_finger(1, road, true);
    put_finger(1, (ls_vector){road.x, y}, true);
    assert_true(editor->previewing);

    const double zoom = workshop->view.zoom;
    const ls_vector held = ls_road_point(workshop, (ls_vector){road.x + 50, y});
    put_finger(2, (ls_vector){road.x + 100, y}, true);
    put_finger(2, (ls_vector){road.x + 200, y}, true);
    put_finger(1, (ls_vector){road.x, y}, false);
    put_finger(2, (ls_vector){road.x + 200, y}, false);
    assert_true(fabs(workshop->view.zoom / zoom - 2) < 0.001);
    assert_true(ls_distance(ls_plan_point(workshop, held), (ls_vector){road.x + 100, y}) < 0.1);
    assert_true(!editor->previewing && editor->course->hash == before);
}

#define WORKSHOP_TEST(test) cmocka_unit_test_teardown(test, close_rig)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(a_road_is_made_and_shared_on_an_upright_phone),
        WORKSHOP_TEST(a_road_is_made_and_shared_by_a_pad_alone),
        WORKSHOP_TEST(a_pinch_zooms_and_undoes_what_its_first_finger_began),
        WORKSHOP_TEST(each_drag_is_one_step_to_undo),
        WORKSHOP_TEST(a_test_drive_can_be_rewound_and_goes_on_to_the_whole_road),
        WORKSHOP_TEST(a_road_outlives_a_crash),
        WORKSHOP_TEST(the_authors_run_goes_in_the_link_until_the_road_changes),
        WORKSHOP_TEST(a_mistake_made_elsewhere_is_shown_and_can_be_undone),
        WORKSHOP_TEST(a_road_that_cannot_be_saved_stays_open),
        WORKSHOP_TEST(a_copy_of_a_track_is_changed_and_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
