/* A frame's soundscape, and its rumble. */
#include "game/inside.h"

#include "present/hearing.h"
#include "present/rumble.h"

#define ATTRACT_GAIN 0.25 /* of the car that drives behind the menus */
#define SCREEN_GAIN 0.4   /* of a car that has finished */

void ls_game_sound_press(ls_game *game, ls_menu_action sound)
{
    static const char *const cues[] = {
        [LS_MENU_UP] = "move",      [LS_MENU_DOWN] = "move",     [LS_MENU_LEFT] = "adjust",
        [LS_MENU_RIGHT] = "adjust", [LS_MENU_ACCEPT] = "accept", [LS_MENU_BACK] = "back",
    };
    if ((int)sound < LS_COUNT(cues) && cues[sound]) {
        ls_cue_sound(&game->state.cues, game->radio, cues[sound], 1, 0);
    }
}

static void shake_hands(const ls_game *game, const ls_run *run)
{
    const ls_controls *controls = &game->state.controls;
    const double strength = game->profile.settings.rumble / 100.0;
    const ls_views views = ls_views_in(&run->state.race, &run->state.views);
    for (int view = 0; view < views.count && strength > 0; view++) {
        const int player = views.players[view];
        const ls_rumble rumble = ls_rumble_of(&run->state.race, run->course, &game->events, player);
        const int device = ls_controls_device_of(controls, view);
        const bool holds_it = device >= 0 || view == ls_controls_touching_player(controls);
        if (rumble.seconds > 0 && run->state.seats[player] == LS_SEAT_LOCAL && holds_it) {
            game->host.rumble(game->host.context, device >= 0 ? device : LS_THIS_DEVICE,
                              rumble.heavy * strength, rumble.light * strength, rumble.seconds);
        }
    }
}

static int music_now(ls_game *game, ls_music_cue music)
{
    const ls_screen_context context = ls_game_context(game);
    if (music == LS_RADIO_MUTED || ls_station(&context) == game->radio->off) {
        return LS_NO_MUSIC;
    }
    return music == LS_RESULTS_THEME ? LS_RESULTS_MUSIC : ls_station(&context);
}

void ls_game_sound_tick(ls_game *game)
{
    const ls_screen_context context = ls_game_context(game);
    const ls_music_cue music = ls_game_backdrop(game).music;
    ls_tuner_tick(&context, music_now(game, music), music == LS_RADIO_HELD);

    const ls_run *run = ls_game_shown_run(game);
    ls_sound_cues_age(&game->state.cues);
    if (!ls_game_attracts(game)) {
        ls_hear_events(&game->state.cues, game->radio, &run->state.race, &run->state.views,
                       &game->events);
    }
    if (game->host.rumble && run->state.moving && ls_stack_top(&game->state.stack)->drives) {
        shake_hands(game, run);
    }
}

/* The square follows the ear: half way sounds about half as loud. */
static double gain_of(int per_cent)
{
    return per_cent * per_cent / 1e4;
}

static double race_gain(const ls_game *game, ls_backdrop backdrop)
{
    const ls_run_state *run = &ls_game_shown_run(game)->state;
    if (ls_game_attracts(game)) {
        return ATTRACT_GAIN;
    }
    if (!run->moving && !backdrop.plays_on) {
        return 0;
    }
    return backdrop.music == LS_RESULTS_THEME || run->rewinding ? SCREEN_GAIN : 1;
}

ls_soundscape ls_game_soundscape(ls_game *game)
{
    const ls_settings *settings = &game->profile.settings;
    const ls_run *run = ls_game_shown_run(game);
    const ls_backdrop backdrop = ls_game_backdrop(game);
    const double volume = gain_of(settings->volume);
    const double effects = volume * gain_of(settings->effects_volume);
    const double race = race_gain(game, backdrop);
    ls_soundscape scape = {
        .station = music_now(game, backdrop.music),
        .music_held = backdrop.music == LS_RADIO_HELD,
        .music_gain = (float)(volume * gain_of(settings->music_volume)),
        .cue_gain = (float)effects,
        .cues = game->state.cues,
    };
    ls_hear_race(&scape, &run->state.race, run->course, &run->state.views,
                 race * volume * gain_of(settings->engine_volume), race * effects);
    return scape;
}

void ls_game_mix(ls_game *game, float *samples, int frames)
{
    const ls_soundscape scape = ls_game_soundscape(game);
    const int rate = game->host.sample_rate > 0 ? game->host.sample_rate : LS_MIX_RATE;
    ls_mixer_play(&game->state.mixer, game->radio, &scape, rate, samples, frames);
}

ls_radio *ls_game_radio(ls_game *game)
{
    return game->radio;
}
