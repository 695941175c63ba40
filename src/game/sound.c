#include "game/sound.h"

#include <string.h>

void ls_sound_tick(ls_game *game, const ls_events *events)
{
    (void)game;
    (void)events;
}

void ls_sound_menu(ls_game *game, ls_menu_action action)
{
    (void)game;
    (void)action;
}

int ls_station_count(const ls_game *game)
{
    (void)game;
    return 1;
}

const char *ls_station_name(const ls_game *game, int station)
{
    (void)game;
    (void)station;
    return "Off";
}

void ls_game_mix(ls_game *game, float *samples, int frames)
{
    (void)game;
    memset(samples, 0, (size_t)frames * 2 * sizeof *samples);
}

bool ls_game_add_music(ls_game *game, const char *name, ls_bytes file, ls_error *error)
{
    (void)game;
    (void)file;
    return ls_fail(error, name, 0, 0, "cannot be played, as this build has no radio");
}
