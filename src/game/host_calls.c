/* What a host may ask of the game, or tell it, between frames. */
#include "game/garage.h"
#include "game/run.h"
#include "game/screen.h"

#include "course/generate.h"

#include <string.h>

ls_wishes ls_game_wishes(const ls_game *game)
{
    const ls_state *state = &game->state;
    return (ls_wishes){
        .quit = game->quitting,
        .full_screen = state->settings.full_screen,
        .vsync = state->settings.vsync,
        .render_scale = ls_settings_render_scale(&state->settings),
        .driving = state->screen == LS_SCREEN_RUN,
    };
}

ls_status ls_game_status(const ls_game *game)
{
    const ls_race *race = &game->state.run.race;
    return (ls_status){
        .screen = ls_screen_now(game)->name,
        .course = ls_run_course(game)->title,
        .ticks = race->tick,
        .distance = race->cars[0].distance,
        .x = race->cars[0].x / LS_ROAD_HALF_WIDTH,
        .speed = race->cars[0].speed / LS_KMH,
        .on_trip = ls_run_course(game) == game->courses[LS_SLOT_TRIP],
        .trip_seed = game->state.trip_seed,
    };
}

void ls_game_set_full_screen(ls_game *game, bool full_screen)
{
    game->state.settings.full_screen = full_screen;
}

void ls_game_report_frame(ls_game *game, const ls_frame_time *time)
{
    ls_frame_log_add(&game->frame_log, time);
}

void ls_game_warn(ls_game *game, const char *message)
{
    ls_notices_add(&game->notices, message);
    if (game->host.log) {
        game->host.log(game->host.context, message);
    }
}

void ls_game_report(ls_game *game, const ls_error *error)
{
    char text[LS_ERROR_TEXT_SIZE];
    ls_error_text(error, text);
    ls_game_warn(game, text);
}

int ls_game_today(const ls_game *game)
{
    return game->host.today ? game->host.today(game->host.context) : 0;
}

void ls_game_put_course(ls_game *game, int slot, ls_course *course)
{
    ls_run *run = &game->state.run;
    ls_course *old = game->courses[slot];
    game->courses[slot] = course;
    if (run->slot == slot && slot != LS_SLOT_GUEST) {
        ls_course_destroy(game->courses[LS_SLOT_GUEST]);
        game->courses[LS_SLOT_GUEST] = old;
        run->slot = LS_SLOT_GUEST;
    } else {
        ls_course_destroy(old);
    }
}

ls_course *ls_trip_course(const ls_game *game, uint32_t seed, ls_error *error)
{
    ls_buffer text = {0};
    ls_generate_course(seed, LS_TRIP_STAGES, &text);
    const ls_course_desc desc = {
        .file = "road-trip", .text = ls_buffer_bytes(&text), .content = game->host.content};
    ls_course *course = ls_course_load(&desc, error);
    ls_buffer_free(&text);
    return course;
}

/* A run that a host sets up still has the player's own gears and assists. */
static ls_setup with_options(ls_setup setup, const ls_settings *settings)
{
    for (int player = 0; player < setup.player_count; player++) {
        setup.players[player].manual_gears |= settings->manual_gears != 0;
        setup.players[player].auto_throttle |= settings->auto_throttle != 0;
    }
    setup.no_clock |= settings->no_clock && ls_rules_row(ls_rules_newest(setup.mode))->clock;
    return setup;
}

bool ls_game_start_run(ls_game *game, const ls_run_desc *run, ls_error *error)
{
    ls_race trial;
    if (!ls_race_start(&trial, run->course, run->setup, error)) {
        ls_course_destroy(run->course);
        return false;
    }
    ls_run_leave(game);
    ls_game_put_course(game, LS_SLOT_GUEST, run->course);
    ls_controls_seat(&game->state.controls, run->setup->player_count);
    const ls_setup setup =
        run->demo ? *run->setup : with_options(*run->setup, &game->state.settings);
    ls_run_start(game, run->editing ? LS_RUN_EDITED : LS_RUN_PLAYED, LS_SLOT_GUEST, &setup);
    game->state.run.computer = run->demo;
    game->state.run.keeps_seed = true;
    ls_run_choose_ghost(game, true);
    ls_show(game, LS_SCREEN_RUN);
    return true;
}

void ls_game_show_trip(ls_game *game, uint32_t seed)
{
    ls_garage_take_trip(game, seed);
    if (game->state.has_trip) {
        ls_garage_show(game, LS_SLOT_TRIP, LS_MODE_ARCADE, false);
    }
}

void ls_game_add_course(ls_game *game, ls_course *course, bool show)
{
    int slot = LS_SLOT_USER;
    while (slot < LS_SLOT_COUNT && game->courses[slot] &&
           strcmp(game->courses[slot]->file, course->file) != 0) {
        slot++;
    }
    if (slot == LS_SLOT_COUNT) {
        ls_error error;
        ls_fail(&error, course->file, 0, 0, "is left out, as the menu holds %d courses",
                LS_SLOT_COUNT - LS_SLOT_USER);
        ls_game_report(game, &error);
        ls_course_destroy(course);
        return;
    }
    ls_game_put_course(game, slot, course);
    if (slot == game->state.choices.slot) {
        game->state.choices.stage = LS_WHOLE_COURSE;
        game->state.choices.route = 0;
    }
    if (show) {
        ls_modes_show_course(game, slot);
    }
}
