#include "sdl/backups.h"

#include "host/user_folder.h"
#include "sdl/backup_file.h"

#include <time.h>

bool backups_restore(ls_game *game, const char *path, ls_error *error)
{
    user_folder folder;
    const ls_storage storage = user_folder_open(&folder);
    char summary[LS_MESSAGE_SIZE];
    const bool restored = backup_file_import(&storage, path, summary, error);
    if (summary[0] != '\0') {
        ls_game_reload_profile(game);
        ls_game_inform(game, summary);
    }
    return restored;
}

bool backups_make(ls_game *game, ls_error *error)
{
    user_folder folder;
    const ls_storage storage = user_folder_open(&folder);
    const time_t now = time(NULL);
    char name[LS_NAME_SIZE];
    char path[LS_PATH_SIZE + LS_NAME_SIZE];
    strftime(name, sizeof name, "longshore-profile-%Y%m%d.zip", localtime(&now));
    snprintf(path, sizeof path, "%s%s", folder.path, name);
    char summary[LS_MESSAGE_SIZE];
    const bool made = backup_file_export(&storage, path, summary, error);
    if (made) {
        ls_game_inform(game, summary);
    }
    return made;
}
