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
    if (speech->waiting) {
        const ls_bytes catalogue = ls_art_record(game->painter->art, speech->wanted.record);
        speech->waiting = speech->wanted.record[0] && catalogue.size == 0;
        if (!speech->waiting) {
            speech->language = ls_language_open(&speech->wanted, catalogue);
        }
    }
}
