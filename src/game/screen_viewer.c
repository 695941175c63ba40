/* Watching a replay, and the menu over it. */
#include "game/garage.h"
#include "game/route.h"
#include "game/run.h"
#include "game/screen.h"
#include "game/sound.h"

#include <stdio.h>
#include <string.h>

#define BAR_WIDTH 600.0

enum { SEEK_TICKS = 5 * LS_TICKS_PER_SECOND, USUAL_SPEED = 2 };
enum { RESUME, RESTART, RACE_GHOST, LEAVE };

static const double speeds[LS_VIEWER_SPEEDS] = {0.25, 0.5, 1, 2, 4, 8};

static void seek(ls_game *game, int tick)
{
    ls_run *run = &game->state.run;
    ls_playback_seek(game->playback, tick);
    run->race = *ls_playback_race(game->playback);
    run->before = run->race;
    memset(run->cues, 0, sizeof run->cues);
    game->art_is_stale = true;
}

void ls_viewer_take(ls_game *game, ls_replay *replay, ls_playback *playback)
{
    ls_playback_destroy(game->playback);
    ls_replay_destroy(game->replay);
    game->replay = replay;
    game->playback = playback;
}

static bool shows_results(ls_screen_id screen)
{
    return screen == LS_SCREEN_RESULTS || screen == LS_SCREEN_STANDINGS;
}

static bool watch(ls_game *game, ls_replay *replay, ls_screen_id came_from, ls_error *error)
{
    ls_playback *playback = replay ? ls_playback_create(replay) : NULL;
    if (!playback) {
        if (replay) {
            ls_fail(error, replay->file, 0, 0, "there is not enough memory to play it");
        }
        ls_replay_destroy(replay);
        return false;
    }
    ls_state *state = &game->state;
    if (!shows_results(came_from)) { /* or the run waits, still unsigned */
        ls_run_leave(game);
        memset(&state->run, 0, sizeof state->run);
        ls_controls_seat(&state->controls, 1);
    }
    ls_viewer_take(game, replay, playback);
    state->viewer = (ls_viewer){
        .replay = replay->result.state_hash, .speed = USUAL_SPEED, .came_from = came_from};
    ls_copy_text(state->viewer.file, sizeof state->viewer.file, replay->file);
    state->run.kind = LS_RUN_REPLAY;
    state->run.computer = true;
    state->run.rewound = replay->rewound;
    state->run.started_at = state->clock;
    seek(game, 0);
    ls_show(game, LS_SCREEN_VIEWER);
    return true;
}

void ls_viewer_open(ls_game *game, const char *file)
{
    ls_error error;
    if (!watch(game, ls_replays_load(game, file, &error), game->state.screen, &error)) {
        ls_game_report(game, &error);
    }
}

bool ls_game_start_replay(ls_game *game, const char *name, ls_bytes replay, ls_error *error)
{
    return watch(game, ls_replay_load(name, replay, error), LS_SCREEN_MODES, error);
}

static bool has_ended(const ls_game *game)
{
    return game->state.run.race.tick >= game->replay->result.ticks;
}

static bool viewer_press(ls_game *game, const ls_press *press)
{
    ls_viewer *viewer = &game->state.viewer;
    const int tick = game->state.run.race.tick;
    const int speed = viewer->speed + (press->menu == LS_MENU_UP) - (press->menu == LS_MENU_DOWN);
    if (press->menu == LS_MENU_LEFT || press->menu == LS_MENU_RIGHT) {
        seek(game, tick + (press->menu == LS_MENU_LEFT ? -SEEK_TICKS : SEEK_TICKS));
    } else if (press->menu == LS_MENU_ACCEPT && has_ended(game)) {
        seek(game, 0);
        viewer->paused = false;
    } else if (press->menu == LS_MENU_ACCEPT ||
               (press->action == LS_ACTION_PAUSE && press->menu == LS_MENU_NONE)) {
        viewer->paused = !viewer->paused;
    } else if (speed != viewer->speed && speed >= 0 && speed < LS_VIEWER_SPEEDS) {
        viewer->speed = speed;
    } else {
        return false;
    }
    ls_sound_menu(game, press->menu);
    return true;
}

static void viewer_back(ls_game *game)
{
    ls_show(game, LS_SCREEN_VIEWER_MENU);
}

static void viewer_tick(ls_game *game)
{
    ls_viewer *viewer = &game->state.viewer;
    ls_run *run = &game->state.run;
    if (viewer->paused || has_ended(game)) {
        return;
    }
    const double speed = speeds[viewer->speed];
    viewer->owed += speed;
    while (viewer->owed >= 1) {
        viewer->owed--;
        ls_events events;
        ls_run_before_step(run);
        ls_playback_step(game->playback, &events);
        run->race = *ls_playback_race(game->playback);
        ls_run_after_step(game, &events);
    }
    if (speed < 1) {
        /* In slow motion one step is spread over several ticks. */
        run->moving = false;
        run->blend = viewer->owed;
    }
}

static void draw_button(ls_game *game, const ls_ui *ui, double x, ls_menu_action action)
{
    static const double angles[] = {[LS_MENU_UP] = LS_UPWARD,
                                    [LS_MENU_DOWN] = LS_DOWNWARD,
                                    [LS_MENU_LEFT] = LS_LEFTWARD,
                                    [LS_MENU_RIGHT] = LS_RIGHTWARD,
                                    [LS_MENU_ACCEPT] = LS_RIGHTWARD};
    if (action == LS_MENU_LEFT || action == LS_MENU_RIGHT) {
        ls_ui_arrow(ui, x - 9, 0, 13, angles[action], LS_CREAM);
        ls_ui_arrow(ui, x + 9, 0, 13, angles[action], LS_CREAM);
    } else if (action == LS_MENU_ACCEPT && !game->state.viewer.paused && !has_ended(game)) {
        ls_ui_panel(ui, (ls_box){x - 13, -16, 9, 32}, LS_YELLOW);
        ls_ui_panel(ui, (ls_box){x + 4, -16, 9, 32}, LS_YELLOW);
    } else {
        ls_ui_arrow(ui, x, 0, action == LS_MENU_ACCEPT ? 19 : 14, angles[action],
                    action == LS_MENU_ACCEPT ? LS_YELLOW : LS_CREAM);
    }
    ls_spots_add(&game->spots, ui, (ls_box){x - 32, -50, 64, 100}, LS_NO_ROW, action);
}

static void viewer_draw(ls_game *game, const ls_ui *ui)
{
    const ls_ui bar = ls_ui_moved(ui, (ui->width - BAR_WIDTH) / 2 + 40, ui->height - 56);
    ls_ui_plate(&bar, (ls_box){0, -46, BAR_WIDTH, 78}, LS_CORAL);
    ls_ui_gauge(&bar, (ls_box){32, -36, BAR_WIDTH - 48, 7},
                game->state.run.race.tick / ls_max(game->replay->result.ticks, 1), LS_CORAL);
    draw_button(game, &bar, 52, LS_MENU_LEFT);
    draw_button(game, &bar, 116, LS_MENU_ACCEPT);
    draw_button(game, &bar, 180, LS_MENU_RIGHT);
    draw_button(game, &bar, 254, LS_MENU_DOWN);
    ls_ui_text(&bar, 320, 0, (ls_type){LS_TEXT_SMALL, LS_TURQUOISE, .align = LS_ALIGN_CENTRE},
               "%g\xc3\x97", speeds[game->state.viewer.speed]);
    draw_button(game, &bar, 386, LS_MENU_UP);
    const ls_ui small = ls_ui_scaled(&bar, 0.85);
    ls_draw_prompt(game, &small, 500, 0, LS_MENU_BACK, "Menu");
}

const ls_screen ls_viewer_screen = {
    "replay",
    .press = viewer_press,
    .back = viewer_back,
    .tick = viewer_tick,
    .draw = viewer_draw,
    .shows_hud = ls_always,
};

/* A time trial on the replay's own copy of the course, so it works whatever is installed here. */
static void race_ghost(ls_game *game)
{
    ls_error error;
    ls_replay *replay = game->replay;
    ls_course *course = ls_course_load_sources(ls_buffer_bytes(&replay->course->sources), &error);
    if (!course) {
        ls_game_report(game, &error);
        return;
    }
    ls_setup setup = ls_setup_for(LS_MODE_TRIAL);
    setup.players[0] = ls_first_car(game);
    setup.start_stage = replay->setup.start_stage;
    setup.start_segment = replay->setup.start_segment;
    setup.single_stage = replay->setup.single_stage;
    ls_playback_seek(game->playback, replay->result.ticks);
    ls_route_driven(&ls_playback_race(game->playback)->racers[0], setup.route, sizeof setup.route);

    ls_controls_seat(&game->state.controls, 1);
    ls_game_put_course(game, LS_SLOT_GUEST, course);
    ls_run_start(game, LS_RUN_PLAYED, LS_SLOT_GUEST, &setup);
    game->state.run.keeps_seed = true;
    game->replay = NULL;
    ls_viewer_take(game, NULL, NULL);
    ls_run_set_ghost(game, replay, game->state.viewer.file);
    ls_show(game, LS_SCREEN_RUN);
}

static void menu_rows(const ls_game *game, ls_menu *menu)
{
    (void)game;
    ls_menu_add(menu, RESUME, "Resume", "");
    ls_menu_add(menu, RESTART, "From the start", "");
    ls_menu_add(menu, RACE_GHOST, "Race it as a ghost", "");
    ls_menu_add(menu, LEAVE, "Leave", "");
}

static void menu_back(ls_game *game)
{
    ls_show(game, LS_SCREEN_VIEWER);
}

/* The replay's last tick is the run as it closed, so its results can go on from there. */
static void leave(ls_game *game)
{
    ls_run *run = &game->state.run;
    const ls_screen_id came_from = game->state.viewer.came_from;
    const ls_course *course = game->courses[run->slot];
    if (shows_results(came_from) && course && course->hash == run->race.course_hash) {
        seek(game, game->replay->result.ticks);
        ls_rewind_start(&run->rewind, &run->race);
        run->kind = LS_RUN_PLAYED;
        run->computer = false;
        ls_show(game, came_from);
        return;
    }
    ls_modes_show(game);
    if (came_from == LS_SCREEN_REPLAYS || came_from == LS_SCREEN_RECORDS) {
        ls_show_again(game, came_from);
    }
}

static void menu_choose(ls_game *game, int id, int step)
{
    (void)step;
    if (id == RACE_GHOST) {
        race_ghost(game);
    } else if (id == LEAVE) {
        leave(game);
    } else {
        if (id == RESTART) {
            seek(game, 0);
        }
        game->state.viewer.paused = false;
        menu_back(game);
    }
}

static void menu_draw(ls_game *game, const ls_ui *ui)
{
    static const char *const outcomes[] = {
        [LS_RUNNING] = "Stopped after", [LS_GOAL] = "Goal in", [LS_TIME_UP] = "Out of time after"};
    const ls_replay *replay = game->replay;
    const struct ls_player_result *result = &replay->result.players[0];
    const ls_ui pane = ls_draw_page(game, ui, "Replay");
    char text[LS_TEXT_BYTES];
    const bool scores = replay->setup.mode == LS_MODE_ARCADE;
    snprintf(text, sizeof text, "%s. %s %s%s%s.", ls_mode_title(replay->setup.mode),
             outcomes[result->outcome], ls_figure_time(result->time).text,
             scores ? ", scoring " : "", scores ? ls_figure_score(result->score).text : "");
    ls_draw_note(game, &pane, replay->course->title, text);
}

const ls_screen ls_viewer_menu_screen = {
    "replay-menu",     .rows = menu_rows, .choose = menu_choose,
    .back = menu_back, .draw = menu_draw, .curtain = true,
};
