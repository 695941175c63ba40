/* The stages, each mode and the options. */
#include "album.h"

#include "embed/content.h"

#include <stdio.h>
#include <time.h>

enum { RUN_IN_SEGMENTS = 60 };

static void start(test_rig *rig, const char *name, const ls_setup *setup, bool editing)
{
    ls_error error = {0};
    ls_course *course = ls_course_load_built_in(embedded_content(), name, &error);
    const ls_run_desc run = {course, setup, .demo = true, .editing = editing};
    rig_need(course && ls_game_start_run(rig->game, &run, &error), name, error.message);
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

void walk_tour(gallery *pictures)
{
    stages_and_endings(pictures);
    rig_restart(pictures->rig);
    arcade(pictures);
    trial(pictures);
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

void walk_modes(gallery *pictures)
{
    race_and_trip(pictures);
    school(pictures);
    surfaces(pictures);
    options(pictures);
    byways(pictures);
    other_views(pictures);
    going_wrong(pictures);
}
