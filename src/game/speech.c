#include "game/inside.h"

#include <string.h>

void ls_game_follow_language(ls_game *game)
{
    ls_speech *speech = &game->speech;
    const char *setting = game->profile.settings.language;
    if (!speech->wanted.code[0] || strcmp(setting, speech->setting) != 0) {
        ls_copy_text(speech->setting, sizeof speech->setting, setting);
        if (!ls_language_match(game->host.content, setting, &speech->wanted)) {
            ls_language_match(game->host.content, game->host.locales, &speech->wanted);
        }
        speech->waiting = true;
    }
    speech->waiting = speech->waiting && !ls_painter_speak(game->painter, &speech->wanted);
}

const ls_language *ls_game_speech(const ls_game *game)
{
    return game->host.language;
}

const char *ls_game_wanted_language(const ls_game *game)
{
    return game->speech.wanted.code;
}

bool ls_game_take_want(ls_game *game, char record[LS_RECORD_NAME_SIZE])
{
    return ls_font_take_want(game->painter->font, record);
}
