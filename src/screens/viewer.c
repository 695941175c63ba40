/* Watching a replay, and the menu over it. */
#include "modes/modes.h"
#include "screens/chrome.h"
#include "screens/screens.h"

#define BAR_WIDTH 600.0

enum { SEEK_TICKS = 5 * LS_TICKS_PER_SECOND, USUAL_SPEED = 2 };

static const double speeds[] = {0.25, 0.5, 1, 2, 4, 8};

typedef struct viewer_screen {
    int paused;
    int speed;
    double owed; /* ticks */
} viewer_screen;

static bool viewer_fits(const void *state, int clock)
{
    (void)clock;
    const viewer_screen *viewer = state;
    return ls_is_below(viewer->speed, LS_COUNT(speeds)) && viewer->owed >= 0 && viewer->owed <= 1;
}

static void viewer_enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)context;
    (void)argument;
    ((viewer_screen *)state)->speed = USUAL_SPEED;
}

static void viewer_show(void *state, const ls_screen_context *context)
{
    (void)context;
    ((viewer_screen *)state)->paused = false;
}

static ls_move viewer_press(void *state, const ls_screen_context *context, const ls_press *press)
{
    viewer_screen *viewer = state;
    ls_run *run = context->watched;
    const int right = (press->menu == LS_MENU_RIGHT) - (press->menu == LS_MENU_LEFT);
    const int speed = viewer->speed + (press->menu == LS_MENU_UP) - (press->menu == LS_MENU_DOWN);
    if (right != 0) {
        ls_run_seek(run, run->state.race.tick + right * SEEK_TICKS);
    } else if (press->menu == LS_MENU_ACCEPT && ls_run_has_ended(run)) {
        ls_run_seek(run, 0);
        viewer->paused = false;
    } else if (press->menu == LS_MENU_ACCEPT ||
               (press->action == LS_ACTION_PAUSE && press->menu == LS_MENU_NONE)) {
        viewer->paused = !viewer->paused;
    } else if (speed != viewer->speed && ls_is_below(speed, LS_COUNT(speeds))) {
        viewer->speed = speed;
    } else {
        return ls_ignore();
    }
    return ls_stay();
}

static ls_move viewer_back(void *state, const ls_screen_context *context)
{
    (void)state;
    (void)context;
    return ls_push(&ls_viewer_menu_screen, 0);
}

static bool is_playing(const viewer_screen *viewer, const ls_run *run)
{
    return !viewer->paused && !ls_run_has_ended(run);
}

static ls_move viewer_tick(void *state, const ls_screen_context *context)
{
    viewer_screen *viewer = state;
    ls_run *run = context->watched;
    if (!is_playing(viewer, run)) {
        return ls_stay();
    }
    const double speed = speeds[viewer->speed];
    viewer->owed += speed;
    while (viewer->owed >= 1) {
        viewer->owed--;
        ls_run_step(run, NULL, context->events);
    }
    if (speed < 1) {
        /* In slow motion one step is spread over several ticks. */
        run->state.moving = false;
        run->state.blend = viewer->owed;
    }
    return ls_stay();
}

static void draw_button(const ls_screen_context *context, const ls_ui *ui, double x,
                        ls_menu_action action, bool playing)
{
    static const double angles[] = {[LS_MENU_UP] = LS_UPWARD,
                                    [LS_MENU_DOWN] = LS_DOWNWARD,
                                    [LS_MENU_LEFT] = LS_LEFTWARD,
                                    [LS_MENU_RIGHT] = LS_RIGHTWARD,
                                    [LS_MENU_ACCEPT] = LS_RIGHTWARD};
    if (action == LS_MENU_LEFT || action == LS_MENU_RIGHT) {
        ls_ui_arrow(ui, x - 9, 0, 13, angles[action], LS_CREAM);
        ls_ui_arrow(ui, x + 9, 0, 13, angles[action], LS_CREAM);
    } else if (action == LS_MENU_ACCEPT && playing) {
        ls_ui_panel(ui, (ls_box){x - 13, -16, 9, 32}, LS_YELLOW);
        ls_ui_panel(ui, (ls_box){x + 4, -16, 9, 32}, LS_YELLOW);
    } else {
        ls_ui_arrow(ui, x, 0, action == LS_MENU_ACCEPT ? 19 : 14, angles[action],
                    action == LS_MENU_ACCEPT ? LS_YELLOW : LS_CREAM);
    }
    ls_spots_add(context->spots, ui, (ls_box){x - 32, -32, 64, 64}, LS_NO_ROW, action);
}

static void viewer_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const viewer_screen *viewer = state;
    const ls_run *run = context->watched;
    const bool playing = is_playing(viewer, run);
    /* On a phone its buttons are as large as a finger, and the menu has one of its own. */
    const bool roomy = ui->shape == LS_ROOMY;
    const double size = roomy ? 1 : LS_TARGET / 64.0;
    const double width = roomy ? BAR_WIDTH : 500;
    const double y =
        ui->shape == LS_UPRIGHT ? ui->height * 0.75 : ui->height - 56 - (roomy ? 0 : 8);
    ls_ui bar = ls_ui_moved(ui, (ui->width - width * size) / 2 + (roomy ? 40 : 0), y);
    bar = ls_ui_scaled(&bar, size);
    ls_ui_plate(&bar, (ls_box){0, -46, width, 78}, LS_CORAL);
    ls_ui_gauge(&bar, (ls_box){32, -36, width - 48, 7},
                run->state.race.tick / ls_max(run->watched->result.ticks, 1), LS_CORAL);
    draw_button(context, &bar, 52, LS_MENU_LEFT, playing);
    draw_button(context, &bar, 116, LS_MENU_ACCEPT, playing);
    draw_button(context, &bar, 180, LS_MENU_RIGHT, playing);
    draw_button(context, &bar, 254, LS_MENU_DOWN, playing);
    ls_ui_text(&bar, 320, 0, (ls_type){LS_TEXT_SMALL, LS_TURQUOISE, .align = LS_ALIGN_CENTRE},
               "%g\xc3\x97", speeds[viewer->speed]);
    draw_button(context, &bar, 386, LS_MENU_UP, playing);
    if (roomy) {
        const ls_ui small = ls_ui_scaled(&bar, 0.85);
        ls_draw_prompt(context, &small, 500, 0, LS_MENU_BACK, LS_SAY(ui, "Menu"));
        return;
    }
    for (int line = -1; line <= 1; line++) {
        ls_ui_panel(&bar, (ls_box){440, line * 11 - 2.5, 30, 5}, LS_CREAM);
    }
    ls_spots_add(context->spots, &bar, (ls_box){422, -32, 64, 64}, LS_NO_ROW, LS_MENU_BACK);
}

static ls_backdrop viewer_backdrop(const void *state, const ls_screen_context *context)
{
    return (ls_backdrop){.hud = true, .plays_on = is_playing(state, context->watched)};
}

const ls_screen ls_viewer_screen = {
    "replay",
    sizeof(viewer_screen),
    viewer_fits,
    .enter = viewer_enter,
    .show = viewer_show,
    .press = viewer_press,
    .back = viewer_back,
    .tick = viewer_tick,
    .draw = viewer_draw,
    .backdrop = viewer_backdrop,
    .watches = true,
};

static void menu_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    ls_menu_add(menu, LS_ROW_RESUME, LS_SAY(context, "Resume"), "");
    ls_menu_add(menu, LS_ROW_RESTART, LS_SAY(context, "From the start"), "");
    ls_menu_add(menu, LS_ROW_RACE_GHOST, LS_SAY(context, "Race it as a ghost"), "");
    ls_add_errand(context, menu, LS_ERRAND_SAVE_REPLAY);
    ls_menu_add(menu, LS_ROW_LEAVE, LS_SAY(context, "Leave"), "");
}

static ls_move menu_choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    switch (id) {
    case LS_ROW_RESUME:
        return ls_pop();
    case LS_ROW_RESTART:
        ls_run_seek(context->watched, 0);
        return ls_pop();
    case LS_ROW_RACE_GHOST:
        return ls_leave_for(context, LS_INTENT_RACE_WATCHED, 0);
    case LS_ROW_LEAVE:
        return (ls_move){.used = true, .pops = 2};
    default:
        return ls_run_errand(context, id, context->watched->watched->file);
    }
}

static ls_phrase describe_result(const ls_screen_context *context, const ls_replay *replay)
{
    const ls_mode_def *mode = ls_mode_def_of(replay->setup.mode);
    const struct ls_player_result *result = &replay->result.players[0];
    const char *title = LS_MARKED(context, mode->title);
    const ls_figure time = ls_figure_time(result->time);
    const ls_figure score = ls_figure_score(result->score);
    static const char *const timed[] = {[LS_RUNNING] = LS_MARK("%s. Stopped after %s."),
                                        [LS_GOAL] = LS_MARK("%s. Goal in %s."),
                                        [LS_TIME_UP] = LS_MARK("%s. Out of time after %s.")};
    static const char *const scored[] = {
        [LS_RUNNING] = LS_MARK("%s. Stopped after %s, scoring %s."),
        [LS_GOAL] = LS_MARK("%s. Goal in %s, scoring %s."),
        [LS_TIME_UP] = LS_MARK("%s. Out of time after %s, scoring %s.")};
    return ls_say(context->language, (mode->ranks_by_score ? scored : timed)[result->outcome],
                  title, time.text, score.text);
}

static void menu_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_replay *replay = context->watched->watched;
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "Replay"));
    if (!ls_draw_help(context, &pane)) {
        ls_draw_note(context, &pane, replay->course->title, describe_result(context, replay).text);
    }
}

const ls_screen ls_viewer_menu_screen = {
    "replay-menu",     .rows = menu_rows, .choose = menu_choose,
    .draw = menu_draw, .curtain = true,   .watches = true,
};
