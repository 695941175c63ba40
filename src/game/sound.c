#include "game/sound.h"

#include "game/hearing.h"
#include "game/run.h"
#include "game/screen.h"

#include <string.h>

#define ATTRACT_GAIN 0.25 /* of the car that drives behind the menus */
#define SCREEN_GAIN 0.4   /* of a car that has finished */

/* With no device, or before a browser allows sound, cues would pile up and then play at once. */
static bool is_heard(const ls_game *game)
{
    return game->state.clock - game->state.mixed_at < LS_TICKS_PER_SECOND;
}

void ls_sound_tick(ls_game *game, const ls_events *events)
{
    if (game->state.run.kind != LS_RUN_ATTRACT && is_heard(game)) {
        ls_hear_events(&game->state.mixer, game->radio, &game->state.run.race, events);
    }
}

void ls_sound_menu(ls_game *game, ls_menu_action action)
{
    static const char *const cues[] = {
        [LS_MENU_UP] = "move",      [LS_MENU_DOWN] = "move",     [LS_MENU_LEFT] = "adjust",
        [LS_MENU_RIGHT] = "adjust", [LS_MENU_ACCEPT] = "accept", [LS_MENU_BACK] = "back",
    };
    if ((int)action < LS_COUNT(cues) && cues[action] && is_heard(game)) {
        ls_mixer_cue(&game->state.mixer, game->radio, cues[action], 1, 0);
    }
}

int ls_station_count(const ls_game *game)
{
    return game->radio->count;
}

const char *ls_station_name(const ls_game *game, int station)
{
    return game->radio->stations[station].title;
}

static bool is_chosen(const ls_game *game, int station)
{
    return station < ls_station_count(game) &&
           strcmp(ls_station_name(game, station), game->state.settings.station) == 0;
}

/* Two files can have one title, so the dial's own place is tried first. */
int ls_station(const ls_game *game)
{
    if (is_chosen(game, game->state.dial)) {
        return game->state.dial;
    }
    for (int station = 0; station < ls_station_count(game); station++) {
        if (is_chosen(game, station)) {
            return station;
        }
    }
    return 0;
}

void ls_tune_radio(ls_game *game, int step)
{
    ls_state *state = &game->state;
    state->dial = ls_cycled(ls_station(game), step, ls_station_count(game));
    ls_copy_text(state->settings.station, sizeof state->settings.station,
                 ls_station_name(game, state->dial));
    state->tuned_at = state->clock;
}

ls_radio *ls_game_radio(ls_game *game)
{
    return game->radio;
}

bool ls_game_add_music(ls_game *game, const char *path, ls_bytes file, ls_error *error)
{
    return ls_radio_add(game->radio, path, file, error);
}

static bool shows_results(ls_screen_id screen)
{
    return screen == LS_SCREEN_ENDING || screen == LS_SCREEN_MAP || screen == LS_SCREEN_RESULTS ||
           screen == LS_SCREEN_STANDINGS || screen == LS_SCREEN_INITIALS;
}

static int music_now(const ls_game *game)
{
    const ls_state *state = &game->state;
    const bool after_run = state->run.closed && state->run.kind == LS_RUN_PLAYED;
    if (state->screen == LS_SCREEN_FINISH || ls_station(game) == game->radio->off) {
        return LS_NO_MUSIC; /* the finish belongs to its fanfare */
    }
    if (shows_results(state->screen) || (state->screen == LS_SCREEN_RECORDS && after_run)) {
        return LS_RESULTS_MUSIC;
    }
    return ls_station(game);
}

/* A pause holds the music too, until the player turns the dial to hear what else is on. */
static bool holds_music(const ls_state *state)
{
    return state->parked ||
           (state->screen == LS_SCREEN_PAUSE && state->tuned_at <= state->shown_at);
}

/* The square follows the ear: half way sounds about half as loud. */
static double gain_of(int per_cent)
{
    return per_cent * per_cent / 1e4;
}

static double race_gain(const ls_state *state)
{
    if (state->run.kind == LS_RUN_ATTRACT) {
        return ATTRACT_GAIN;
    }
    /* A slowed replay does not step on every tick. */
    const bool watching = state->screen == LS_SCREEN_VIEWER && !state->viewer.paused;
    const bool rewinding = state->screen == LS_SCREEN_RUN && state->run.rewinding;
    if (!state->run.moving && !watching && !rewinding) {
        return 0;
    }
    return shows_results(state->screen) || rewinding ? SCREEN_GAIN : 1;
}

void ls_game_mix(ls_game *game, float *samples, int frames)
{
    ls_state *state = &game->state;
    const ls_settings *settings = &state->settings;
    const double volume = gain_of(settings->volume);
    const double effects = volume * gain_of(settings->effects_volume);
    ls_soundscape scape = {
        .station = music_now(game),
        .music_held = holds_music(state),
        .music_gain = (float)(volume * gain_of(settings->music_volume)),
        .cue_gain = (float)effects,
    };
    ls_hear_race(&scape, &state->run.race, ls_run_course(game),
                 race_gain(state) * volume * gain_of(settings->engine_volume),
                 race_gain(state) * effects);
    state->mixed_at = state->clock;
    const int rate = game->host.sample_rate > 0 ? game->host.sample_rate : LS_MIX_RATE;
    ls_mixer_play(&state->mixer, game->radio, &scape, rate, samples, frames);
}
