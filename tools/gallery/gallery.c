/* Plays through the game, and writes a picture of each stage and screen on the way. With
 * --phone it fails if any has a target or text that is too small. The folder "-" writes none.
 * With --layout it paints nothing, and checks the lettering in every language: see proofs.h. */
#include "cli/commands.h"
#include "embed/content.h"
#include "game/friend.h"
#include "game/pencil.h"
#include "game/pretend_club.h"
#include "game/pretend_room.h"
#include "gpu_check.h"
#include "proofs.h"
#include "screens/online/online.h"
#include "sdl/post.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define LEAST_TARGET 44
#define LEAST_FONT 12
#define CAPITAL_HEIGHT 0.711 /* a share of the font's size */

#define STAGE_SECONDS 14.0
#define LONGEST_RUN_SECONDS 600.0

enum { RUN_IN_SEGMENTS = 60 };

typedef struct gallery {
    test_rig *rig;
    const char *folder;
    const char *only; /* a part of the names that are wanted */
    int count;
    int faults;     /* pictures with something too small for a phone */
    gpu_check *gpu; /* or NULL */
    proofs *proofs; /* with --layout */
} gallery;

/* On a phone, nothing may be too small to touch or to read. */
static bool suits_a_phone(const test_rig *rig, const char *name)
{
    const ls_spots *spots = &rig->game->spots;
    const double points = rig->screen.width / rig->canvas.width;
    const double font = spots->least_text * points / CAPITAL_HEIGHT;
    double target = HUGE_VAL;
    for (const ls_spot *spot = spots->list; spot < spots->list + spots->count; spot++) {
        target = ls_min(target, ls_min(spot->box.width * rig->screen.width,
                                       spot->box.height * rig->screen.height));
    }
    const bool suits = target >= LEAST_TARGET && font >= LEAST_FONT;
    if (!suits) {
        fprintf(stderr, "%s: the least target is %.1f points, and the least font %.1f\n", name,
                target, font);
    }
    return suits;
}

static void snap(gallery *pictures, double after_seconds, const char *name)
{
    rig_wait(pictures->rig, after_seconds);
    char path[LS_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%02d-%s%s", pictures->folder, ++pictures->count, name,
             pictures->gpu ? "" : ".png");
    if (strstr(name, pictures->only) && pictures->proofs) {
        proofs_check(pictures->proofs, name);
    } else if (strstr(name, pictures->only)) {
        pictures->rig->game->art_is_stale = true; /* no frames were drawn to load it in */
        rig_draw(pictures->rig);

        /* A quarter of a phone is too small for anything but a glance. */
        const bool shared = rig_race(pictures->rig)->setup.player_count > 1 &&
                            ls_game_wishes(pictures->rig->game).driving;
        pictures->faults +=
            pictures->rig->screen.width > 0 && !shared && !suits_a_phone(pictures->rig, name);
        if (pictures->gpu) {
            pictures->faults += !gpu_check_picture(
                pictures->gpu, &pictures->rig->game->painter->list, &pictures->rig->canvas, path);
            return;
        }
        rig_need(strcmp(pictures->folder, "-") == 0 ||
                     cli_write_png(path, &pictures->rig->canvas) == CLI_DONE,
                 "cannot write", path);
    }
}

static void start(test_rig *rig, const char *name, const ls_setup *setup, bool editing)
{
    ls_error error = {0};
    ls_course *course = ls_course_load_built_in(embedded_content(), name, &error);
    const ls_run_desc run = {course, setup, .demo = true, .editing = editing};
    rig_need(course && ls_game_start_run(rig->game, &run, &error), name, error.message);
}

static void go_home(test_rig *rig)
{
    ls_game_move(rig->game, ls_home(NULL, 0));
}

static void stages_and_endings(gallery *pictures)
{
    const ls_course *tour = pictures->rig->game->profile.shelf.slots[LS_SLOT_TOUR].course;
    ls_setup setup = ls_setup_for(LS_MODE_ARCADE);
    setup.no_countdown = true;
    for (setup.start_stage = 0; setup.start_stage < tour->stage_count; setup.start_stage++) {
        start(pictures->rig, "tour", &setup, false);
        snap(pictures, STAGE_SECONDS, tour->stages[setup.start_stage].name);
    }
    for (setup.start_stage = 0; setup.start_stage < tour->stage_count; setup.start_stage++) {
        const ls_stage *stage = &tour->stages[setup.start_stage];
        if (stage->exit_count == 0) {
            char name[LS_TITLE_SIZE];
            snprintf(name, sizeof name, "ending-%s", stage->name);
            setup.start_segment = stage->written_segments - RUN_IN_SEGMENTS;
            start(pictures->rig, "tour", &setup, false);
            rig_need(rig_wait_for(pictures->rig, "ending", LONGEST_RUN_SECONDS), "no ending",
                     stage->name);
            snap(pictures, 4.8, name);
        }
    }
}

static void arcade(gallery *pictures)
{
    test_rig *rig = pictures->rig;
    snap(pictures, 3, "title");
    rig_press(rig, LS_MENU_ACCEPT);
    snap(pictures, 2, "modes");
    rig_choose(rig, LS_ROW_ARCADE, LS_MENU_ACCEPT);
    snap(pictures, 2, "garage");
    rig_choose(rig, LS_ROW_CAR, LS_MENU_ACCEPT);
    snap(pictures, 1, "cars");
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_RADIO, LS_MENU_NONE);
    snap(pictures, 2, "radio");
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    snap(pictures, 1.5, "start");
    while (rig_race(rig)->racers[0].visit_count == 1) {
        rig_drive(rig, 0.1);
    }
    rig_drive(rig, 1);
    snap(pictures, 0, "checkpoint");
    rig_pause(rig);
    snap(pictures, 1, "pause");
    rig_choose(rig, LS_ROW_RETRY, LS_MENU_ACCEPT);
    snap(pictures, 1, "leave");
    rig_press(rig, LS_MENU_BACK);
    rig_pause(rig);
    rig_drive(rig, LONGEST_RUN_SECONDS);
    snap(pictures, 1, "finish");
    rig_wait_for(rig, "map", LONGEST_RUN_SECONDS);
    snap(pictures, 3, "map");
    rig_press(rig, LS_MENU_ACCEPT);
    snap(pictures, 2, "results");
    rig_press(rig, LS_MENU_ACCEPT);
    ls_game_type(rig->game, "Zoë Ødegård");
    snap(pictures, 1, "initials");
    rig_press(rig, LS_MENU_ACCEPT);
    snap(pictures, 1, "records");
    rig_press(rig, LS_MENU_ACCEPT);
}

static void trial(gallery *pictures)
{
    test_rig *rig = pictures->rig;
    rig_choose(rig, LS_ROW_TRIAL, LS_MENU_NONE);
    snap(pictures, 1, "quick-drive");
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_STAGE, LS_MENU_RIGHT);
    snap(pictures, 2, "trial-garage");
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_drive(rig, LONGEST_RUN_SECONDS);
    rig_wait_for(rig, "results", LONGEST_RUN_SECONDS);
    snap(pictures, 2, "trial-results");
    rig_choose(rig, LS_ROW_RETRY, LS_MENU_ACCEPT);
    rig_wait(rig, 3.2);
    rig_drive(rig, STAGE_SECONDS);
    snap(pictures, 0, "trial-ghost");
    rig_pause(rig);
    rig_choose(rig, LS_ROW_MAIN_MENU, LS_MENU_ACCEPT);
    rig_confirm(rig);
}

/* Three friends' runs of a track are raced at once, and a race of theirs is left in the list. */
static void ghosts(gallery *pictures)
{
    static const friend_driver friends[] = {{"Mina", LS_DRIVER_STEADY},
                                            {"Jo", LS_DRIVER_NOVICE},
                                            {"Bartholomew Featherstone", LS_DRIVER_EXPERT, 200}};
    test_rig *rig = pictures->rig;
    const ls_profile *profile = &rig->game->profile;
    ls_error error;
    ls_course *course = ls_shelf_load(&profile->shelf, LS_SLOT_TRACKS, false, &error);
    ls_setup setup = ls_setup_for_course(course, LS_MODE_TRIAL, LS_MODERN, LS_MODE_TRIAL);
    for (int index = 0; index < LS_COUNT(friends); index++) {
        setup.players[0].colour = index + 1;
        friend_sends(rig, course, &setup, friends[index]);
    }
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_RACE_GHOST, LS_MENU_ACCEPT);
    for (int run = 0; run < 2; run++) {
        rig_wait(rig, 3.4 + 0.4 * run);
        rig_drive(rig, 6);
        if (run == 1) {
            snap(pictures, 0, "ghosts");
        }
        rig_drive(rig, LONGEST_RUN_SECONDS);
        rig_wait_for(rig, "results", LONGEST_RUN_SECONDS);
        if (run == 0) {
            rig_choose(rig, LS_ROW_RETRY, LS_MENU_ACCEPT);
        }
    }
    snap(pictures, 3, "ghosts-results");
    rig_choose(rig, LS_ROW_WATCH, LS_MENU_ACCEPT);
    snap(pictures, 1, "replay-alone");
    rig_type(rig, LS_KEY_END);
    snap(pictures, 5, "replay-result");

    setup = ls_setup_for_course(course, LS_MODE_RACE, LS_MODERN, LS_MODE_RACE);
    ls_roster_enter_rivals(&profile->roster, &setup);
    friend_sends(rig, course, &setup, friends[0]);
    ls_course_destroy(course);
    go_home(rig);
}

static bool pretend_to_save(const char *name, ls_bytes bytes, char path[LS_PATH_SIZE],
                            ls_error *error)
{
    (void)bytes;
    (void)error;
    ls_copy_text(path, LS_PATH_SIZE, name);
    return true;
}

static void theatre(gallery *pictures)
{
    test_rig *rig = pictures->rig;
    const ls_replay_cards *cards = &rig->game->profile.cards;

    /* With all the rows that a browser has. */
    rig->game->host.courier.save = pretend_to_save;
    rig->game->host.errands |=
        1U << LS_ERRAND_COPY_LINK | 1U << LS_ERRAND_SAVE_REPLAY | 1U << LS_ERRAND_FILM;
    rig_choose(rig, LS_ROW_REPLAYS, LS_MENU_ACCEPT);
    snap(pictures, 1, "replays");
    int card = 0;
    while (cards->list[cards->shown[card]].mode != LS_MODE_RACE) {
        card++;
    }
    rig_choose(rig, LS_ROW_ITEM + card, LS_MENU_ACCEPT);
    snap(pictures, 6, "replay-card");
    rig_choose(rig, LS_ROW_DELETE, LS_MENU_ACCEPT);
    snap(pictures, 1, "replay-delete");
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_WATCH, LS_MENU_ACCEPT);
    rig_wait(rig, STAGE_SECONDS);
    rig_press(rig, LS_MENU_ACCEPT);
    snap(pictures, 1, "replay");
    rig_type(rig, LS_KEY_A + 'C' - 'A');
    snap(pictures, 1, "replay-bumper");
    rig_type(rig, LS_KEY_A + 'C' - 'A');
    rig_type(rig, LS_KEY_A + 'F' - 'A');
    snap(pictures, 1, "replay-high");
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_CAMERA, LS_MENU_RIGHT);
    snap(pictures, 1, "replay-menu");
    rig_choose(rig, LS_ROW_PHOTO, LS_MENU_ACCEPT);
    rig->game->watched.state.lens = (ls_lens){.aside = 0.5, .lift = -0.7, .zoom = 0.6};
    snap(pictures, 1, "replay-photo");
    rig_press(rig, LS_MENU_BACK);
    rig_type(rig, LS_KEY_END);
    rig_press(rig, LS_MENU_ACCEPT);
    snap(pictures, 6, "replay-standings");
    rig->game->host.courier = rig->host.courier;
    rig->game->host.errands = rig->host.errands;
    go_home(rig);
}

static void race_and_trip(gallery *pictures)
{
    test_rig *rig = pictures->rig;
    rig_choose(rig, LS_ROW_RACE, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_STAGE, LS_MENU_RIGHT);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_drive(rig, 10);
    snap(pictures, 0, "race");
    rig_drive(rig, LONGEST_RUN_SECONDS);
    rig_wait_for(rig, "standings", LONGEST_RUN_SECONDS);
    snap(pictures, 2, "standings");
    go_home(rig);

    rig_choose(rig, LS_ROW_TRIP, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_SEED, LS_MENU_NONE);
    snap(pictures, 2, "trip");
    rig_press(rig, LS_MENU_ACCEPT);
    snap(pictures, 1, "trip-number");
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_PLAYERS, LS_MENU_LEFT);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_type(rig, LS_KEY_UP);
    rig_type(rig, LS_KEY_A);
    rig_type(rig, LS_KEY_A);
    snap(pictures, 1, "join");
    go_home(rig);
}

static void school(gallery *pictures)
{
    test_rig *rig = pictures->rig;
    rig_choose(rig, LS_ROW_SCHOOL, LS_MENU_ACCEPT);
    snap(pictures, 1, "school");
    rig_choose(rig, LS_ROW_ITEM + LS_LESSON_BOOST, LS_MENU_ACCEPT);
    snap(pictures, 1.5, "school-start");
    rig_drive(rig, 8);
    snap(pictures, 0, "school-drift");
    rig_drive(rig, 3);
    rig_key(rig, LS_KEY_SPACE, true);
    rig_drive(rig, 0.4);
    snap(pictures, 0, "school-boost");
    rig_drive(rig, LONGEST_RUN_SECONDS);
    rig_key(rig, LS_KEY_SPACE, false);
    rig_wait_for(rig, "lesson", LONGEST_RUN_SECONDS);
    snap(pictures, 2, "school-verdict");
    rig_choose(rig, LS_ROW_RETRY, LS_MENU_ACCEPT);
    rig_wait_for(rig, "lesson", LONGEST_RUN_SECONDS);
    snap(pictures, 2, "school-hint");
    go_home(rig);
}

static void surfaces(gallery *pictures)
{
    static const char *const names[] = {"gravel", "ice", "wet"};
    static const char *const themes[] = {"redwood-deep", "glacier-run", "neon-bay"};
    for (int index = 0; index < LS_COUNT(names); index++) {
        char text[LS_PATH_SIZE];
        snprintf(text, sizeof text, "handling modern\ntheme %s\nstraight 2000 surface=%s\ngoal\n",
                 themes[index], names[index]);
        ls_course *course = rig_course(text);
        const ls_setup setup = ls_setup_for_course(course, LS_MODE_RACE, -1, LS_MODE_RACE);
        ls_error error;
        rig_need(ls_game_start_run(pictures->rig->game,
                                   &(ls_run_desc){course, &setup, .demo = true}, &error),
                 names[index], error.message);
        snap(pictures, STAGE_SECONDS, names[index]);
    }
    go_home(pictures->rig);
}

static void options(gallery *pictures)
{
    test_rig *rig = pictures->rig;
    rig_choose(rig, LS_ROW_OPTIONS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_LANGUAGE, LS_MENU_ACCEPT);
    snap(pictures, 1, "languages");
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_NAME, LS_MENU_ACCEPT);
    snap(pictures, 1, "name");
    rig_press(rig, LS_MENU_BACK);
    snap(pictures, 1, "options");
    rig_choose(rig, LS_ROW_ITEM + LS_PAGE_CONTROLS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_BINDINGS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_SCHEME, LS_MENU_LEFT);
    rig_choose(rig, LS_ROW_SCHEME, LS_MENU_LEFT);
    rig_choose(rig, LS_ROW_ITEM + LS_ACTION_BRAKE, LS_MENU_ACCEPT);
    snap(pictures, 1, "bindings");
    rig_press(rig, LS_MENU_BACK);
}

/* The screens that no drive passes through. */
static void byways(gallery *pictures)
{
    static const ls_screen *const screens[] = {&ls_past_runs_screen, &ls_courses_screen,
                                               &ls_own_cups_screen, &ls_turntable_screen,
                                               &ls_backup_screen};
    test_rig *rig = pictures->rig;
    for (int index = 0; index < LS_COUNT(screens); index++) {
        ls_game_move(rig->game, ls_home(screens[index], 0));
        snap(pictures, 1, screens[index]->name);
    }
    for (int page = 0; page < LS_PAGE_COUNT; page++) {
        go_home(rig);
        rig_choose(rig, LS_ROW_OPTIONS, LS_MENU_ACCEPT);
        rig_choose(rig, LS_ROW_ITEM + page, LS_MENU_ACCEPT);
        snap(pictures, 1, ls_say(NULL, "options-%d", page + 1).text);
    }
    go_home(rig);
}

static void other_views(gallery *pictures)
{
    static const char *const names[] = {"two-players", "three-players", "four-players"};
    test_rig *rig = pictures->rig;
    ls_setup setup = ls_setup_for(LS_MODE_RACE);
    for (setup.player_count = 2; setup.player_count <= LS_MAX_LOCAL_PLAYERS; setup.player_count++) {
        setup.players[setup.player_count - 1].colour = setup.player_count - 1;
        setup.start_stage = setup.player_count;
        start(rig, "tour", &setup, false);
        snap(pictures, STAGE_SECONDS, names[setup.player_count - 2]);
    }
    setup = ls_setup_for(LS_MODE_CLASSIC);
    start(rig, "classic", &setup, true);
    ls_error error;
    ls_course_load(&(ls_course_desc){"coast.course",
                                     ls_bytes_of_text("straight 50\ncurv 80 bend=3"),
                                     .content = embedded_content()},
                   &error);
    ls_game_reload_course(rig->game, NULL, &error);
    snap(pictures, STAGE_SECONDS, "editing");

    setup = ls_setup_for(LS_MODE_ARCADE);
    setup.players[0].manual_gears = true;
    start(rig, "tour", &setup, false);
    rig_touch(rig, 0.9, 0.9, true);
    snap(pictures, STAGE_SECONDS, "touch");
}

static void going_wrong(gallery *pictures)
{
    test_rig *rig = pictures->rig;
    rig_restart(rig);
    rig->game->profile.settings.rewind = true;
    rig_press(rig, LS_MENU_ACCEPT);
    ls_game_warn(rig->game, "music/holiday.ogg: this is not an Ogg Vorbis file");
    snap(pictures, 1, "message");
    rig_choose(rig, LS_ROW_ARCADE, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_drive(rig, STAGE_SECONDS);
    rig_key(rig, LS_KEY_BACKSPACE, true);
    snap(pictures, 1, "rewind");
    rig_key(rig, LS_KEY_BACKSPACE, false);
    rig->game->profile.settings.frame_times = true;
    for (int frame = 0; frame < LS_LOGGED_FRAMES; frame++) {
        const clock_t before = clock();
        rig_wait(rig, LS_TICK_SECONDS);
        ls_game_draw(rig->game, &rig->canvas);
        const double seconds = (double)(clock() - before) / CLOCKS_PER_SEC;
        ls_game_report_frame(rig->game, &(ls_frame_time){seconds, seconds, 0});
    }
    snap(pictures, 0, "frame-times");
    rig->game->profile.settings.frame_times = false;
    rig_wait_for(rig, "finish", LONGEST_RUN_SECONDS);
    snap(pictures, 1, "time-up");

    ls_setup setup = ls_setup_for(LS_MODE_ARCADE);
    ls_error error;
    ls_course *hopeless =
        rig_course("stage beach time=12\ntheme palm-strand\nstraight 150\nnext far\n"
                   "stage far time=1\nstraight 3000\ngoal\n");
    ls_game_start_run(rig->game, &(ls_run_desc){hopeless, &setup}, &error);
    rig_throttle(rig, true);
    rig_wait_for(rig, "results", LONGEST_RUN_SECONDS);
    rig_throttle(rig, false);
    snap(pictures, 2, "time-up-results");
}

static void choose_card(test_rig *rig, int card)
{
    ls_menu menu;
    rig_menu(rig, &menu);
    rig_choose(rig, ls_menu_row_at(&menu, card)->id, LS_MENU_ACCEPT);
}

/* The first cup's three races, with its drift contest and its passenger between them. */
static void career(gallery *pictures)
{
    static const struct {
        int card;
        const char *driving, *stars;
    } events[] = {{0, "career-race", "career-stars"},
                  {4, NULL, NULL},
                  {5, "career-drift", NULL},
                  {6, "career-passenger", "career-new-car"},
                  {7, NULL, NULL}};
    test_rig *rig = pictures->rig;
    rig_restart(rig);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_CAREER, LS_MENU_ACCEPT);
    choose_card(rig, 0);
    for (int index = 0; index < LS_COUNT(events); index++) {
        choose_card(rig, events[index].card);
        if (index == 0) {
            snap(pictures, 1, "career-briefing");
        }
        rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
        if (events[index].driving) {
            rig_drive(rig, 18);
            snap(pictures, 0, events[index].driving);
        }
        rig_drive(rig, LONGEST_RUN_SECONDS);
        rig_wait_for(rig, "stars", LONGEST_RUN_SECONDS);
        if (events[index].stars) {
            snap(pictures, 3, events[index].stars);
        }
        rig_press(rig, LS_MENU_ACCEPT);
        if (index + 1 == LS_COUNT(events)) {
            snap(pictures, 4, "career-podium");
        }
        if (strcmp(rig_screen(rig), "podium") == 0) {
            rig_press(rig, LS_MENU_ACCEPT);
        }
    }
    snap(pictures, 1, "career-cup");
    rig_press(rig, LS_MENU_BACK);
    snap(pictures, 1, "career-map");
    choose_card(rig, 1);
    choose_card(rig, 2);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    snap(pictures, 16, "career-elimination");
    go_home(rig);
    rig_choose(rig, LS_ROW_CAREER, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_TROPHIES, LS_MENU_ACCEPT);
    snap(pictures, 1, "career-trophies");
    go_home(rig);
    rig_choose(rig, LS_ROW_TRACKS, LS_MENU_ACCEPT);
    snap(pictures, 1, "career-tracks");
}

static void choose_and_snap(gallery *pictures, int id, const char *name)
{
    rig_choose(pictures->rig, id, LS_MENU_ACCEPT);
    snap(pictures, 1, name);
}

static void open_online(test_rig *rig)
{
    ls_game_move(rig->game, ls_home(&ls_online_screen, 0));
}

static void online(gallery *pictures, pretend_club *club)
{
    test_rig *rig = pictures->rig;
    pretend_club_lend(club, rig);
    open_online(rig);
    snap(pictures, 1, "online-no-club");
    choose_and_snap(pictures, LS_ROW_ADDRESS, "online-address");
    rig_enter_text(rig, PRETEND_ADDRESS);
    snap(pictures, 1, "online-name");
    open_online(rig);
    snap(pictures, 1, "online-visitor");
    rig_choose(rig, LS_ROW_LEAVE, LS_MENU_ACCEPT);
    rig_restart(rig);
    ls_game_move(rig->game, ls_home(NULL, 0));
    pretend_club_join(rig);
    snap(pictures, 8, "online");
    choose_and_snap(pictures, LS_ROW_BOARDS, "online-boards");
    choose_and_snap(pictures, LS_ROW_ITEM, "online-board");
    choose_and_snap(pictures, LS_ROW_ITEM + 2, "online-standing");
    open_online(rig);
    choose_and_snap(pictures, LS_ROW_DAILY, "online-daily");
    open_online(rig);
    choose_and_snap(pictures, LS_ROW_CONTESTS, "online-contests");
    choose_and_snap(pictures, LS_ROW_ITEM, "online-contest");
    rig_press(rig, LS_MENU_BACK);
    choose_and_snap(pictures, LS_ROW_SEASON, "online-season");
    open_online(rig);
    choose_and_snap(pictures, LS_ROW_CLUB_TRACKS, "online-tracks");
    choose_and_snap(pictures, LS_ROW_ITEM + 1, "online-track");
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_need(rig_wait_for(rig, "run", 1), "no run", rig_screen(rig));
    rig_drive(rig, LONGEST_RUN_SECONDS);
    rig_need(rig_wait_for(rig, "results", LONGEST_RUN_SECONDS), "no results", rig_screen(rig));
    snap(pictures, 2, "online-results");
    open_online(rig);
    rig_choose(rig, LS_ROW_ACCOUNT, LS_MENU_ACCEPT);
    choose_and_snap(pictures, LS_ROW_MOVE_CODE, "online-account");
    choose_and_snap(pictures, LS_ROW_DELETE_PLAYER, "online-delete");
    ls_error error;
    ls_course *course = ls_shelf_load(&rig->game->profile.shelf, LS_SLOT_TRACKS, false, &error);
    ls_game_move(rig->game, ls_open_publishing(rig_context(rig), course));
    snap(pictures, 1, "online-publish");
    club->status = 200;
    club->body = "{}";
    open_online(rig);
    choose_and_snap(pictures, LS_ROW_CLUB_TRACKS, "online-no-tracks");
    open_online(rig);
    choose_and_snap(pictures, LS_ROW_CONTESTS, "online-no-contests");
    club->status = PRETEND_CUT;
    open_online(rig);
    snap(pictures, 1, "online-unreached");
    choose_and_snap(pictures, LS_ROW_BOARDS, "online-cut");
}

static void live_lobby(gallery *pictures, pretend_room *room)
{
    static const char *const names[] = {"Dunlin", "Tern",   "Gannet", "Wren of the Long Sandbar",
                                        "Pike",   "Osprey", "Skua"};
    test_rig *rig = pictures->rig;
    const ls_roster *roster = &rig->game->profile.roster;
    pretend_room_lend(room, rig);
    snap(pictures, 1, "live-rooms");
    rig_choose(rig, LS_ROW_ITEM + 1, LS_MENU_NONE);
    snap(pictures, 1, "live-rooms-listed");
    choose_and_snap(pictures, LS_ROW_NEW_ROOM, "live-lobby-alone");
    for (int other = 0; other < LS_COUNT(names); other++) {
        pretend_room_admit(room, names[other], roster->cars[other % roster->car_count].name, NULL);
        room->others[other].ready = other < 3;
        room->others[other].vote = other % 2;
        pretend_room_send(room, other, &(ls_packet){LS_PACKET_PARTY, .party = room->others[other]});
    }
    pretend_room_send(room, 1, &(ls_packet){LS_PACKET_PHRASE});
    snap(pictures, 2, "live-lobby");
    choose_and_snap(pictures, LS_ROW_VOTE, "live-vote");
    choose_and_snap(pictures, LS_ROW_PHRASES, "live-phrases");
    rig_press(rig, LS_MENU_BACK);
    choose_and_snap(pictures, LS_ROW_LEAVE, "live-parting");
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_AGENDA, LS_MENU_ACCEPT);
    choose_and_snap(pictures, LS_ROW_CUP, "live-cups");
    rig_press(rig, LS_MENU_ACCEPT);
    snap(pictures, 1, "live-agenda");
    choose_and_snap(pictures, LS_ROW_COURSE, "live-tracks");
    rig_press(rig, LS_MENU_BACK);
    rig_press(rig, LS_MENU_BACK);
}

static void live_race(gallery *pictures, pretend_room *room)
{
    test_rig *rig = pictures->rig;
    ls_client *client = rig->game->live.client;
    ls_course *sprint = rig_course("course \"Harbour Dash\"\nhandling modern\nstraight 150\ncurve "
                                   "200 bend=2\nstraight 150\ngoal\n");
    ls_proposal proposal = {ls_agenda_moved(&client->lobby.agenda, LS_AGENDA_OWN, ""),
                            ls_buffer_bytes(&sprint->sources)};
    ls_client_propose(client, &proposal);
    ls_course_destroy(sprint);
    pretend_room_all_ready(room);
    snap(pictures, 1, "live-lobby-starting");
    rig_choose(rig, LS_ROW_READY, LS_MENU_ACCEPT);
    snap(pictures, 2, "live-start");
    rig_wait(rig, 4);
    rig_pause(rig);
    snap(pictures, 1, "live-menu");
    rig_press(rig, LS_MENU_ACCEPT);
    pretend_room_send(room, 2, &(ls_packet){LS_PACKET_PHRASE, .phrase = {0, 1}});
    snap(pictures, 2, "live-race");
    ls_game_move(rig->game, ls_replace(&ls_live_watch_screen, 0));
    snap(pictures, 1, "live-watch");
    rig_need(rig_wait_for(rig, "live-standings", LONGEST_RUN_SECONDS), "no standings",
             rig_screen(rig));
    snap(pictures, 2, "live-standings");
    choose_and_snap(pictures, LS_ROW_LOBBY, "live-lobby-points");
}

/* Opens what that row leads to, and comes back. */
static void glance(gallery *pictures, int id, const char *name)
{
    rig_choose(pictures->rig, id, LS_MENU_ACCEPT);
    snap(pictures, 1, name);
    rig_press(pictures->rig, LS_MENU_BACK);
}

static void first_road(gallery *pictures)
{
    test_rig *rig = pictures->rig;
    rig->host.errands |= 1U << LS_ERRAND_COPY_LINK; /* it is offered, and never pressed */
    rig->host.courier = post_courier();
    rig_restart(rig);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_WORKSHOP, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_DRAW, LS_MENU_ACCEPT);
    snap(pictures, 2, "workshop-blank");
    rig_sketch(rig);
    snap(pictures, 1, "workshop-sketch");
    glance(pictures, LS_ROW_ADD, "workshop-pieces");
    rig_add(rig, RIG_PIECE(LS_PART_RAMP, 0));
    rig_add(rig, RIG_PIECE(LS_PART_HAIRPIN, LS_RIGHT));
    rig_add(rig, LS_ROW_FORK);
    rig_add(rig, RIG_PIECE(LS_PART_HAIRPIN, LS_LEFT));
    ls_editor_step(rig_editor(rig), -1);
    rig_choose(rig, LS_ROW_REMOVE, LS_MENU_ACCEPT);
    snap(pictures, 1, "workshop-warning");
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    snap(pictures, 1, "workshop-drive");
    rig_pause(rig);
    glance(pictures, LS_ROW_SHARE, "workshop-share");
    rig_press(rig, LS_MENU_BACK);
    snap(pictures, 1, "workshop-roads");
    glance(pictures, LS_ROW_TRACKS, "workshop-tracks");
}

static void workshop_pages(gallery *pictures)
{
    test_rig *rig = pictures->rig;
    ls_error error;
    rig_need(ls_game_edit_copy(rig->game, "high-pass", &error), "no editor", error.message);
    ls_editor_step(rig_editor(rig), 5);
    rig_lift(rig, 0);
    snap(pictures, 2, "workshop-pass");
    glance(pictures, LS_ROW_CHANGE, "workshop-piece");
    glance(pictures, LS_ROW_PLACE, "workshop-places");
    rig_choose(rig, LS_ROW_SCENERY, LS_MENU_ACCEPT);
    snap(pictures, 1, "workshop-scenery");
    choose_card(rig, 0);
    snap(pictures, 1, "workshop-row");
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_DETAILS, LS_MENU_ACCEPT);
    snap(pictures, 1, "workshop-road");
    glance(pictures, LS_ROW_STAGE, "workshop-stage");
    glance(pictures, LS_ROW_DELETE_ROAD, "workshop-delete");
    rig->host.storage.write(rig, rig_editor(rig)->path, ls_bytes_of_text("curv 80\n"), &error);
    snap(pictures, 1, "workshop-mistake");
    rig_restart(rig);
}

static bool take_flag(int *count, char ***arguments, const char *flag)
{
    const bool given = *count > 1 && strcmp((*arguments)[1], flag) == 0;
    *count -= given;
    *arguments += given;
    return given;
}

int main(int count, char **arguments)
{
    const bool gpu = take_flag(&count, &arguments, "--gpu");
    const bool layout = take_flag(&count, &arguments, "--layout");
    const char *language = take_flag(&count, &arguments, "--language") ? arguments[1] : NULL;
    count -= language != NULL;
    arguments += language != NULL;
    const bool phone = take_flag(&count, &arguments, "--phone");
    char *rest = "x720";
    const long width = count > 2 ? strtol(arguments[2], &rest, 10) : 1280;
    const long height = *rest == 'x' ? strtol(rest + 1, NULL, 10) : 0;
    if (count < 2 || width < 1 || height < 1 || width > LS_MAX_PICTURE_SIDE ||
        height > LS_MAX_PICTURE_SIDE) {
        fputs("usage: longshore-gallery [--gpu] [--layout] [--language CODE] [--phone] FOLDER "
              "[WIDTHxHEIGHT [PART-OF-A-NAME]]\n",
              stderr);
        return 2;
    }
    gallery pictures = {rig_open(RIG_BY_KEYS), arguments[1], count > 3 ? arguments[3] : "", 0};
    pictures.gpu = gpu ? gpu_check_start() : NULL;
    pictures.proofs = layout ? proofs_open(pictures.rig, language) : NULL;

    /* What is said once and then kept, such as a notice, is checked in a language of long words. */
    pictures.rig->host.locales = layout && !language ? "ru" : language;
    rig_restart(pictures.rig);
    if (phone) {
        pictures.rig->host.touch_first = true;
        rig_hold(pictures.rig, (ls_screen_shape){(double)width, (double)height});
    }
    const int density = phone && strcmp(pictures.folder, "-") != 0 ? 2 : 1;
    rig_resize(pictures.rig, (int)width * density, (int)height * density);
    stages_and_endings(&pictures);
    rig_restart(pictures.rig);
    arcade(&pictures);
    trial(&pictures);
    ghosts(&pictures);
    theatre(&pictures);
    race_and_trip(&pictures);
    school(&pictures);
    surfaces(&pictures);
    options(&pictures);
    byways(&pictures);
    other_views(&pictures);
    going_wrong(&pictures);
    career(&pictures);
    first_road(&pictures);
    workshop_pages(&pictures);
    pretend_club club = {0};
    online(&pictures, &club);
    pretend_room room = {0};
    live_lobby(&pictures, &room);
    live_race(&pictures, &room);
    gpu_check_end(pictures.gpu);
    pictures.faults += layout ? proofs_close(pictures.proofs, !pictures.only[0]) : 0;
    rig_close(pictures.rig);
    pretend_club_free(&club);
    pretend_room_free(&room);
    return pictures.faults > 0;
}
