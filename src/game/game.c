/* The game's life, and its time: presses, and then ticks. */
#include "game/inside.h"

#include "screens/workshop/workshop.h"

#include <stdlib.h>

/* Sixty frames of 1/60 s must make sixty ticks, however they were rounded. */
#define TICK_SLACK 1e-6

ls_screen_context ls_game_context(ls_game *game)
{
    return (ls_screen_context){
        .host = &game->host,
        .language = game->host.language,
        .endings = &game->endings,
        .radio = game->radio,
        .painter = game->painter,
        .drawn = &game->spots,
        .profile = &game->profile,
        .settings = &game->profile.settings,
        .controls = &game->state.controls,
        .tuner = &game->state.tuner,
        .question = &game->state.question,
        .outing = &game->outing,
        .club = &game->club,
        .live = &game->live,
        .test_track = &game->test_track,
        .workshop = game->workshop,
        .watched = &game->watched,
        .events = &game->events,
        .clock = game->state.clock,
        .carry = game->state.carry,
        .shape = ls_shape_of(&game->screen),
    };
}

const ls_run *ls_game_shown_run(const ls_game *game)
{
    const ls_run *const runs[] = {[LS_SHOWS_OUTING] = &game->outing.run,
                                  [LS_SHOWS_WATCHED] = &game->watched,
                                  [LS_SHOWS_LIVE] = &game->live.run};
    return runs[game->state.shown];
}

bool ls_game_attracts(const ls_game *game)
{
    return game->state.shown == LS_SHOWS_OUTING && game->outing.state.purpose == LS_TO_ATTRACT;
}

ls_backdrop ls_game_backdrop(ls_game *game)
{
    ls_stack *stack = &game->state.stack;
    const ls_screen_context context = ls_stack_context(stack, ls_game_context(game));
    const ls_screen *screen = ls_stack_top(stack);
    return screen->backdrop ? screen->backdrop(ls_top_layer(stack)->state, &context)
                            : (ls_backdrop){0};
}

void ls_game_note_cut(ls_game *game)
{
    ls_state *state = &game->state;
    const ls_shown was_shown = state->shown;
    state->shown = ls_stack_shows(&state->stack);
    const ls_run *run = ls_game_shown_run(game);
    const bool another = state->shown != was_shown || run->state.starts != state->starts;
    state->cut_at = another ? state->clock : state->cut_at;
    game->art_is_stale |= another || run->state.jumps != state->jumps;
    state->starts = run->state.starts;
    state->jumps = run->state.jumps;
}

static void follow(ls_game *game, ls_move move)
{
    game->quitting |= move.quit;
    game->spots.count = ls_changes_screen(move) ? 0 : game->spots.count;
    ls_game_note_cut(game);
    ls_game_sound_press(game, move.sound);
}

void ls_game_move(ls_game *game, ls_move move)
{
    const ls_screen_context context = ls_game_context(game);
    ls_stack_move(&game->state.stack, &context, move);
    follow(game, move);
}

static bool load_content(ls_game *game, ls_error *error)
{
    const ls_bytes content = game->host.content;
    const bool edits = game->host.course_files.load != NULL;
    game->painter = ls_painter_create(content);
    game->workshop = edits ? ls_workshop_create(&game->host, &game->outing) : NULL;
    if (!game->painter || (edits && !game->workshop)) {
        return ls_fail(error, "", 0, 0, "there is not enough memory to start the game");
    }
    ls_art_lend_jobs(game->painter->art, &game->host.jobs);
    game->radio = ls_radio_create(content, error);
    return game->radio && ls_endings_load(&game->endings, content, error);
}

static bool open_profile(ls_game *game, ls_error *error)
{
    const ls_host *host = &game->host;
    ls_profile *profile = &game->profile;
    profile->storage = host->storage;
    profile->notices = &game->notices;
    profile->today = host->today;
    profile->context = host->context;
    profile->shelf.content = host->content;
    profile->shelf.load = host->load_course;
    profile->shelf.context = host->context;
    return ls_profile_open(profile, error);
}

static void post_run(void *club, const ls_outing *outing)
{
    ls_outbox_post(club, outing);
}

static void open_club(ls_game *game)
{
    game->club.network = &game->host.network;
    game->club.profile = &game->profile;
    game->club.language = game->host.language;
    game->outing.when_ranked = post_run;
    game->outing.listener = &game->club;
    ls_club_open(&game->club);
}

ls_game *ls_game_create(const ls_host *host, ls_error *error)
{
    ls_game *game = calloc(1, sizeof *game);
    if (!game) {
        ls_fail(error, "", 0, 0, "there is not enough memory to start the game");
        return NULL;
    }
    game->host = *host;
    game->notices.log = host->log;
    game->notices.context = host->context;
    game->outing.profile = &game->profile;
    game->outing.state.random.state = host->seed;
    game->state.tuner.seed = host->seed;
    game->outing.state.choices = (ls_choices){.players = 1, .stage = LS_WHOLE_COURSE};
    game->state.controls.last_used = host->only_pads ? LS_SOURCE_DEVICE : LS_SOURCE_KEYS;
    if (host->touch_first) {
        game->state.controls.last_used = LS_SOURCE_TOUCH;
    }
    if (!open_profile(game, error) || !load_content(game, error)) {
        ls_game_destroy(game);
        return NULL;
    }
    game->host.language = host->language ? host->language : &game->painter->language;
    game->host.keys.language = game->host.language;
    ls_game_follow_language(game);
    open_club(game);
    ls_outing_stand_down(&game->outing);
    ls_game_move(game, ls_push(&ls_title_screen, 0));
    return game;
}

void ls_game_destroy(ls_game *game)
{
    if (!game) {
        return;
    }
    ls_outing_leave(&game->outing);
    ls_live_free(&game->live);
    ls_club_close(&game->club);
    ls_workshop_destroy(game->workshop);
    ls_profile_close(&game->profile);
    ls_run_free(&game->outing.run);
    ls_run_free(&game->watched);

    ls_radio_destroy(game->radio);
    ls_painter_destroy(game->painter);
    free(game);
}

static void take_presses(ls_game *game)
{
    for (ls_press press; ls_controls_take_press(&game->state.controls, &press);) {
        const ls_screen_context context = ls_game_context(game);
        follow(game, ls_stack_press(&game->state.stack, &context, &game->spots, press));
    }
}

/* It acts at once, since a browser opens a picker or a keyboard only during the press itself. */
void ls_game_handle(ls_game *game, const ls_device_event *event)
{
    if (event->kind == LS_DEVICE_TOUCH) {
        ls_game_lay_out_touch(game);
    }
    ls_controls_handle(&game->state.controls, &game->profile.settings.bindings, event);
    take_presses(game);
}

void ls_game_type(ls_game *game, const char *text)
{
    ls_stack *stack = &game->state.stack;
    const ls_screen_context context = ls_stack_context(stack, ls_game_context(game));
    if (ls_stack_top(stack)->type && text[0]) {
        ls_stack_top(stack)->type(ls_top_layer(stack)->state, &context, text);
    }
}

void ls_game_propose(ls_game *game, const char *text)
{
    ls_text_field *field = &game->state.question.field;
    ls_copy_text(field->proposed, sizeof field->proposed, text);
}

static void tick(ls_game *game)
{
    game->state.clock++;
    game->events.count = 0;
    game->outing.run.state.moving = false;
    game->watched.state.moving = false;
    ls_game_tick_room(game);

    const ls_screen_context context = ls_game_context(game);
    if (ls_game_attracts(game)) {
        ls_roll_on(NULL, &context);
    }
    if (!ls_stack_top(&game->state.stack)->drives) {
        ls_club_tick(&game->club);
    }
    follow(game, ls_stack_tick(&game->state.stack, &context));
    ls_game_sound_tick(game);
}

/* The picture lies as far between the last two ticks as the clock does past the last. */
static void blend(ls_run *run, double carry)
{
    if (run->state.moving) {
        run->state.blend = ls_clamp(carry, 0, 1);
    }
}

void ls_game_advance(ls_game *game, double seconds)
{
    ls_state *state = &game->state;
    seconds = ls_clamp(seconds, 0, LS_LONGEST_FRAME_SECONDS);
    ls_notices_advance(&game->notices, seconds);
    ls_controls_advance(&state->controls, seconds);
    take_presses(game);
    ls_game_follow_language(game);

    const double pace = game->live.client ? ls_client_pace(game->live.client) : 1;
    state->carry += seconds * pace * LS_TICKS_PER_SECOND;
    while (state->carry > 1 - TICK_SLACK) {
        state->carry--;
        tick(game);
    }
    blend(&game->outing.run, state->carry);
    blend(&game->watched, state->carry);
    blend(&game->live.run, state->carry);
    if (!ls_stack_top(&state->stack)->drives) {
        ls_profile_save_settings(&game->profile);
    }
}
