/* The theatre: watching a replay, and moving about in it. transport.c draws its controls. */
#include "present/inputs.h"
#include "present/replay_words.h"
#include "screens/deck.h"
#include "screens/screens.h"
#include "screens/theatre.h"

#define IDLE_SECONDS 3.0 /* after which the deck slides away */

enum {
    SEEK_TICKS = 5 * LS_TICKS_PER_SECOND,
    USUAL_SPEED = 2,
    NOWHERE = -1,

    /* A direction that has repeated this often crosses even a long replay in this many steps. */
    LONG_HOLD = 10,
    STEPS_ACROSS = 60,

    /* The scout does a few milliseconds' work in each tick, and more while a seek waits for it.
     * It is counted in steps of a racer, and not timed, so that saved states stay exact. */
    SCOUT_WORK = 1600,
    TRAFFIC_WORK = 3,
    HURRY = 4,

    KEY_COMMA = 54,
    KEY_FULL_STOP = 55,
};

static const double speeds[] = {0.25, 0.5, 1, 2, 4, 8};

typedef struct viewer_screen {
    int paused;
    int speed;
    double owed; /* ticks */
    int reach;   /* the tick that has been scouted to */
    int wanted;  /* the tick that a seek is making for, or NOWHERE */
    int repeats;
    int scrubbing; /* a pointer has hold of the timeline */
    int raised_at, stirred_at;
    int was_idle; /* when the pointer came down */
} viewer_screen;

static bool fits(const void *state, int clock)
{
    const viewer_screen *viewer = state;
    return ls_is_below(viewer->speed, LS_COUNT(speeds)) && viewer->owed >= 0 && viewer->owed <= 1 &&
           ls_is_below(viewer->reach, LS_MAX_REPLAY_TICKS + 1) &&
           ls_is_below(viewer->wanted + (int64_t)1, LS_MAX_REPLAY_TICKS + 2) &&
           ls_is_below(viewer->repeats, LONG_HOLD + 1) &&
           ls_is_below(viewer->raised_at, clock + 1) && ls_is_below(viewer->stirred_at, clock + 1);
}

/* Of a live race, each player sees their own. */
static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)argument;
    *(viewer_screen *)state = (viewer_screen){.speed = USUAL_SPEED, .wanted = NOWHERE};
    ls_run *run = context->watched;
    const ls_setup *setup = &run->watched->setup;
    for (int player = 0; player < setup->player_count; player++) {
        if (setup->names[player][0] && ls_profile_goes_by(context->profile, setup->names[player])) {
            run->state.views = (ls_views){1, {player}};
        }
    }
}

static void show(void *state, const ls_screen_context *context)
{
    viewer_screen *viewer = state;
    viewer->paused = viewer->paused && context->watched->state.race.tick > 0;
    viewer->raised_at = viewer->stirred_at = context->clock;
}

static double deck_shown(const viewer_screen *viewer, const ls_screen_context *context)
{
    return context->shape == LS_UPRIGHT
               ? 1
               : ls_min(ls_arrival(ls_age(context, viewer->raised_at), 0),
                        ls_arrival(IDLE_SECONDS - ls_age(context, viewer->stirred_at), 0));
}

static void stir(viewer_screen *viewer, const ls_screen_context *context)
{
    if (ls_age(context, viewer->stirred_at) >= IDLE_SECONDS) {
        viewer->raised_at = context->clock;
    }
    viewer->stirred_at = context->clock;
}

static int position(const viewer_screen *viewer, const ls_run *run)
{
    return ls_least(viewer->wanted != NOWHERE ? viewer->wanted : run->state.race.tick,
                    run->watched->result.ticks);
}

static void go_to(viewer_screen *viewer, const ls_run *run, double tick)
{
    viewer->wanted = ls_round(ls_clamp(tick, 0, run->watched->result.ticks));
}

static void skip(viewer_screen *viewer, const ls_run *run, int way)
{
    const double usual = SEEK_TICKS * ls_min(speeds[viewer->speed], 1);
    const double hurried = ls_max(usual, (double)run->watched->result.ticks / STEPS_ACROSS);
    go_to(viewer, run,
          position(viewer, run) + way * (viewer->repeats == LONG_HOLD ? hurried : usual));
}

static bool is_playing(const viewer_screen *viewer, const ls_run *run)
{
    return !viewer->paused && !viewer->scrubbing && viewer->wanted == NOWHERE &&
           !ls_run_has_rolled_out(run);
}

static void play_or_pause(viewer_screen *viewer, const ls_run *run)
{
    viewer->paused = !viewer->paused;
    if (ls_run_has_rolled_out(run) && viewer->wanted == NOWHERE) {
        viewer->wanted = 0;
        viewer->paused = false;
    }
}

static ls_theatre_control control_of(const ls_press *press)
{
    static const ls_theatre_control by_menu[] = {
        [LS_MENU_NONE] = LS_CONTROL_NONE,   [LS_MENU_UP] = LS_CONTROL_FASTER,
        [LS_MENU_DOWN] = LS_CONTROL_SLOWER, [LS_MENU_LEFT] = LS_CONTROL_BACK,
        [LS_MENU_RIGHT] = LS_CONTROL_ON,    [LS_MENU_ACCEPT] = LS_CONTROL_PLAY,
        [LS_MENU_BACK] = LS_CONTROL_MENU};
    if (press->menu == LS_MENU_PICK) {
        return (ls_theatre_control)press->value;
    }
    if (press->menu != LS_MENU_NONE) {
        return (int)press->menu < LS_COUNT(by_menu) ? by_menu[press->menu] : LS_CONTROL_NONE;
    }
    const bool on_pad = ls_is_device_source(press->source);
    if (press->key == LS_KEY_A + 'C' - 'A' || (on_pad && press->action == LS_ACTION_GEAR_DOWN)) {
        return LS_CONTROL_CAMERA;
    }
    if (press->key == LS_KEY_A + 'F' - 'A' || (on_pad && press->action == LS_ACTION_GEAR_UP)) {
        return LS_CONTROL_FOLLOW;
    }
    return press->action == LS_ACTION_PAUSE ? LS_CONTROL_PLAY : LS_CONTROL_NONE;
}

static ls_move work(viewer_screen *viewer, const ls_screen_context *context,
                    ls_theatre_control control)
{
    ls_run *run = context->watched;
    switch (control) {
    case LS_CONTROL_PICTURE: /* a tap on a bare picture only brings the deck up */
    case LS_CONTROL_PLAY:
        if (control == LS_CONTROL_PLAY || !viewer->was_idle) {
            play_or_pause(viewer, run);
        }
        break;
    case LS_CONTROL_BACK:
    case LS_CONTROL_ON:
        skip(viewer, run, control == LS_CONTROL_ON ? 1 : -1);
        break;
    case LS_CONTROL_SLOWER:
    case LS_CONTROL_FASTER:
        viewer->speed += control == LS_CONTROL_FASTER ? 1 : -1;
        viewer->speed = (int)ls_clamp(viewer->speed, 0, LS_COUNT(speeds) - 1);
        break;
    case LS_CONTROL_CAMERA:
        run->state.lens.camera =
            (ls_camera_kind)ls_cycled((int)run->state.lens.camera, 1, LS_CAMERA_KINDS);
        break;
    case LS_CONTROL_FOLLOW:
        ls_run_follow_next(run, 1);
        break;
    case LS_CONTROL_PHOTO:
        viewer->paused = true;
        return ls_sounding(ls_push(&ls_photo_screen, 0), LS_MENU_ACCEPT);
    case LS_CONTROL_MENU:
        return ls_sounding(ls_push(&ls_viewer_menu_screen, 0), LS_MENU_BACK);
    default:
        return ls_ignore();
    }
    return ls_sounding(ls_stay(), LS_MENU_RIGHT);
}

static void take_key(viewer_screen *viewer, const ls_run *run, int key)
{
    if (key == LS_KEY_HOME || key == LS_KEY_END) {
        go_to(viewer, run, key == LS_KEY_END ? LS_MAX_REPLAY_TICKS : 0);
    } else if (key == KEY_COMMA || key == KEY_FULL_STOP) {
        go_to(viewer, run, position(viewer, run) + (key == KEY_COMMA ? -1 : 1));
        viewer->paused = true;
    }
}

static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    viewer_screen *viewer = state;
    const ls_run *run = context->watched;
    if (pressed->menu == LS_MENU_TOUCH) {
        viewer->was_idle = deck_shown(viewer, context) < 1;
        viewer->scrubbing = ls_press_is_on(context, pressed, LS_CONTROL_TIMELINE);
    }
    if (viewer->scrubbing && (pressed->menu == LS_MENU_TOUCH || pressed->menu == LS_MENU_DRAG)) {
        go_to(viewer, run,
              run->watched->result.ticks * ls_press_share(context, pressed, LS_CONTROL_TIMELINE));
    }
    viewer->repeats = pressed->repeated ? ls_least(viewer->repeats + 1, LONG_HOLD) : 0;
    stir(viewer, context);
    take_key(viewer, run, pressed->key);
    return work(viewer, context, control_of(pressed));
}

static void scout(viewer_screen *viewer, ls_run *run)
{
    const int work = SCOUT_WORK * (viewer->wanted > viewer->reach ? HURRY : 1);
    const int from = ls_most(viewer->reach, run->state.race.tick);
    viewer->reach = ls_least(from + work / (run->state.race.racer_count + TRAFFIC_WORK),
                             run->watched->result.ticks);
    ls_playback_scout(run->playback, viewer->reach);
}

static void play(viewer_screen *viewer, const ls_screen_context *context)
{
    ls_run *run = context->watched;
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
}

static ls_move tick(void *state, const ls_screen_context *context)
{
    viewer_screen *viewer = state;
    ls_run *run = context->watched;
    viewer->scrubbing = viewer->scrubbing && ls_controls_pointer_held(context->controls);
    scout(viewer, run);
    if (viewer->wanted != NOWHERE && position(viewer, run) <= viewer->reach) {
        ls_run_seek(run, viewer->wanted);
        viewer->wanted = NOWHERE;
    } else if (is_playing(viewer, run)) {
        play(viewer, context);
    } else {
        stir(viewer, context);
    }
    if (viewer->paused || viewer->scrubbing || viewer->wanted != NOWHERE ||
        !ls_run_has_rolled_out(run)) {
        return ls_stay();
    }
    viewer->paused = true;
    return ls_push(&ls_replay_result_screen, 0);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const viewer_screen *viewer = state;
    const ls_run *run = context->watched;
    const ls_transport transport = {deck_shown(viewer, context),
                                    !viewer->paused && !ls_run_has_rolled_out(run),
                                    speeds[viewer->speed], position(viewer, run), viewer->reach};
    ls_spots_outline(context->spots, LS_SAY(ui, "Replay"),
                     LS_CONTENT(ui, ls_replay_road(run->watched)));
    if (context->settings->show_inputs &&
        ls_views_in(&run->state.race, &run->state.views).count == 1) {
        const ls_rect view = {0, 0, ui->list->width, ls_deck_top(ui, transport.shown)};
        const ls_ui road = ls_hud_area(ui, view, 1);
        ls_draw_inputs(&road, run);
    }
    ls_draw_transport(context, ui, &transport);
}

static ls_backdrop backdrop(const void *state, const ls_screen_context *context)
{
    return (ls_backdrop){.hud = true,
                         .plays_on = is_playing(state, context->watched),
                         .deck = deck_shown(state, context)};
}

const ls_screen ls_viewer_screen = {
    "replay",       sizeof(viewer_screen), fits,         .enter = enter,       .show = show,
    .press = press, .tick = tick,          .draw = draw, .backdrop = backdrop, .watches = true,
};
