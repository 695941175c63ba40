/* The desktop's game, given what a friend has sent. */
#include "embed/content.h"
#include "game/inside.h"
#include "host/course_file.h"
#include "host/files.h"
#include "sdl/library.h"
#include "sdl/post.h"
#include "share/parcels.h"
#include "support/scratch_home.h"

#include <stdio.h>
#include <string.h>

static struct {
    ls_game *game;
    speaker sound;
    library shelf;
    int today;
    char warning[LS_ERROR_TEXT_SIZE]; /* the last */
} host;

static ls_course *load_course(void *unused, const char *path, ls_error *error)
{
    (void)unused;
    return course_file_load(path, error);
}

static void note_warning(void *unused, const char *message)
{
    (void)unused;
    ls_copy_text(host.warning, sizeof host.warning, message);
}

static void run_errand(void *unused, ls_errand_kind errand, const char *detail)
{
    (void)unused;
    library_ask(&host.shelf, errand, detail);
}

static int today(void *unused)
{
    (void)unused;
    return host.today;
}

static void finish_work(void)
{
    while (library_work(&host.shelf)) {
        SDL_Delay(1);
    }
}

static void start_game(void)
{
    const ls_host lent = {
        embedded_content(),         *home_storage(),         .courier = post_courier(),
        .log = note_warning,        .today = today,          .load_course = load_course,
        .errands = LIBRARY_ERRANDS, .run_errand = run_errand};
    ls_error error;
    memset(&host, 0, sizeof host);
    host.game = ls_game_create(&lent, &error);
    library_start(&host.shelf, host.game, &host.sound, lent.storage.path);
    finish_work();
}

static void end_game(void)
{
    ls_game_destroy(host.game);
    library_stop(&host.shelf);
}

static int launch(void **state)
{
    home_create(state);
    start_game();
    return 0;
}

static int quit(void **state)
{
    end_game();
    return home_remove(state);
}

static void drop(const char *name)
{
    library_open_dropped(&host.shelf, name);
    finish_work();
}

static const char *screen(void)
{
    return ls_game_status(host.game).screen;
}

static int course_count(void)
{
    return host.game->profile.shelf.count - LS_SLOT_USER;
}

static void press_accept(void)
{
    ls_game_advance(host.game, 0.25);
    ls_game_press_row(host.game, -1, 0);
}

static void drive_for(double seconds)
{
    ls_game_handle(host.game, &(ls_device_event){LS_DEVICE_KEY, .code = LS_KEY_UP, .value = 1});
    for (int step = 0; step < 4 * seconds; step++) {
        ls_game_advance(host.game, 0.25);
    }
}

static void a_link_is_kept_once_and_replaces_nothing(void **state)
{
    (void)state;
    home_write("courses/quay/quay.course", "course Mine\nstraight 100\n");
    for (int time = 0; time < 2; time++) {
        drop((const char *)fixture("sharing/course-1.link").data);
        assert_string_equal(screen(), "garage");
    }
    assert_string_equal(host.warning, "");
    assert_string_equal(home_read("courses/quay/quay.course"), "course Mine\nstraight 100\n");
    assert_contains(home_read("courses/quay-2/quay.course"), "Quay Road");
    assert_non_null(home_read("courses/quay-2/quay.replay"));
    press_accept();
    assert_string_equal(screen(), "run");
    assert_string_equal(ls_game_status(host.game).course, "Quay Road");

    end_game();
    start_game();
    assert_int_equal(course_count(), 2);
}

static void a_bundles_car_and_song_come_with_it(void **state)
{
    (void)state;
    const ls_bytes car = fixture("cars/sprint-1.car");
    home_write("cars/kart.car", "# mine\n");
    drop(ZIP_OF("a.zip", {"a.course", ls_bytes_of_text("song shanty\nstraight 900\n")},
                {"kart.car", car}, {"Shanty.song", fixture("music/format-1.song")}));
    assert_string_equal(home_read("cars/kart.car"), "# mine\n");
    remove(home_path("cars/kart.car"));
    end_game();
    start_game();
    assert_non_null(ls_roster_find_car(&host.game->profile.roster, "kart-2", NULL));

    const ls_radio *radio = ls_game_radio(host.game);
    const ls_screen_context context = ls_game_context(host.game);
    ls_suggest_song(&context, "shanty");
    assert_int_equal(ls_station(&context), radio->off + 1);
    ls_suggest_song(&context, "mirage");
    assert_true(ls_station(&context) < radio->off);
}

static void a_faulty_bundle_leaves_nothing(void **state)
{
    (void)state;
    const ls_bytes image = fixture("courses/post.png");
    drop(ZIP_OF("a.zip", {"a.course", fixture("courses/format-1.course")},
                {"format-1.theme", fixture("courses/format-1.theme")},
                {"post.png", {image.data, image.size - 20}}));
    assert_contains(host.warning, "the image post.png");
    assert_null(home_read("courses/a/format-1.theme"));
    assert_int_equal(course_count(), 0);
}

static void a_saved_bundle_opens_as_the_same_course(void **state)
{
    (void)state;
    drop(FIXTURES "sharing/bundle-1.zip");
    const ls_screen_context context = ls_game_context(host.game);
    ls_share_bundle(&context, context.profile->shelf.slots[LS_SLOT_USER].course);
    assert_int_equal(hash_of(home_path("outbox/cte-dessai.zip")), FIXTURE_HASH);
    drop(home_path("outbox/cte-dessai.zip"));
    assert_int_equal(course_count(), 1);
}

static void a_replay_has_its_courses_images_once_that_is_installed(void **state)
{
    (void)state;
    const char *bundle = FIXTURES "sharing/bundle-1.zip";
    run_longshore("sim", bundle, "--mirror", "--record", "a.replay");
    drop(scratch_path("a.replay"));
    assert_int_equal(host.game->watched.course->images.count, 0);
    drop(bundle);
    drop(scratch_path("a.replay"));
    assert_int_equal(host.game->watched.course->images.count, 1);
    assert_true(host.game->watched.course->mirrored);
    drop(link_to("a.replay"));
    assert_string_equal(screen(), "run");
    assert_int_equal(host.game->outing.run.course->images.count, 1);
}

static void a_challenge_starts_a_race_and_asks_before_ending_another(void **state)
{
    (void)state;
    const char *link = (const char *)fixture("sharing/challenge-1.link").data;
    drop(link);
    assert_string_equal(screen(), "run");
    assert_int_equal(host.game->outing.run.state.ghost_count, 1);
    drive_for(6);
    drop(link);
    drop(link);
    assert_string_equal(screen(), "leave");
    assert_true(ls_game_wishes(host.game).run_at_stake);
    assert_string_equal(host.warning, "");
}

static void a_contest_opens_on_its_start_line_and_its_run_ranks(void **state)
{
    (void)state;
    scratch_write_text("dash.course", "stage a traffic=0\nstraight 200\ngoal\n");
    scratch_write_text("week.contest",
                       "course dash\nmode trial\nhandling modern\ncar micro\nseed 9\n"
                       "opens 2026-03-02\ncloses 2026-03-08\n");
    host.today = 20260308;
    ls_copy_text(host.game->profile.settings.name, LS_PLAYER_NAME_SIZE, "Ada");
    drop(scratch_path("week.contest"));
    assert_string_equal(screen(), "run");
    drive_for(5);
    drop(scratch_path("week.contest"));
    assert_contains(host.warning, "End this run first");
    press_accept();
    drive_for(15);

    host.today = 20260309;
    drop(link_to("week.contest"));
    assert_contains(host.warning, "week closed on");
    drive_for(15);
    const char *table =
        run_longshore("rank", home_path("replays"), "--contest", "week.contest").output;
    assert_contains(table, "   1  Ada ");
    assert_contains(table, "20260309-001-trial-dash.replay: Driven after the contest closed");
    assert_true(file_make_folders(scratch_path("longshore/")));
    scratch_write_text("longshore/records.txt", home_read("records.txt"));
    assert_contains(run_longshore("records").output, "{\"rank\":1,\"name\":\"Ada\"");
}

static void a_dropped_car_is_copied_and_the_one_before_it_kept(void **state)
{
    (void)state;
    const ls_bytes car = fixture("cars/sprint-1.car");
    home_write("cars/kart.car", "# mine\n");
    drop(scratch_write("kart.car", car));
    drop(scratch_path("kart.car"));
    assert_string_equal(home_read("cars/kart.car"), (const char *)car.data);
    assert_string_equal(home_read("cars/kart.car.old"), "# mine\n");
    drop(scratch_write_text("wreck.car", "whel\n"));
    assert_null(home_read("cars/wreck.car"));
}

#define LAUNCHED(test) cmocka_unit_test_setup_teardown(test, launch, quit)

int main(void)
{
    const struct CMUnitTest tests[] = {
        LAUNCHED(a_link_is_kept_once_and_replaces_nothing),
        LAUNCHED(a_bundles_car_and_song_come_with_it),
        LAUNCHED(a_faulty_bundle_leaves_nothing),
        LAUNCHED(a_saved_bundle_opens_as_the_same_course),
        LAUNCHED(a_replay_has_its_courses_images_once_that_is_installed),
        LAUNCHED(a_challenge_starts_a_race_and_asks_before_ending_another),
        LAUNCHED(a_contest_opens_on_its_start_line_and_its_run_ranks),
        LAUNCHED(a_dropped_car_is_copied_and_the_one_before_it_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
