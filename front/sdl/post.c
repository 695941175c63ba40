#include "sdl/post.h"

#include "coach/coach.h"
#include "host/bundle_file.h"
#include "host/contest_file.h"
#include "host/files.h"
#include "host/png_file.h"
#include "host/system.h"
#include "host/user_folder.h"
#include "host/zip_file.h"
#include "profile/holding.h"

#include <SDL.h>
#include <string.h>

static bool save_in_outbox(const char *name, ls_bytes bytes, char path[LS_PATH_SIZE],
                           ls_error *error)
{
    user_folder folder;
    const ls_storage storage = user_folder_open(&folder);
    char stored[LS_RECORD_NAME_SIZE];
    snprintf(stored, sizeof stored, "outbox/%s", ls_file_name(name));
    snprintf(path, LS_PATH_SIZE, "%.3900s%s", folder.path, stored);
    return ls_storage_write(&storage, stored, bytes, error);
}

ls_courier post_courier(void)
{
    return (ls_courier){bundle_file_gather, zip_file_pack, zip_file_unpack, png_file_decode,
                        save_in_outbox};
}

bool post_copy_link(ls_game *game, const char *site, const char *link, ls_error *error)
{
    ls_buffer whole = {0};
    if (strstr(link, "://") == NULL) {
        ls_buffer_print(&whole, "%s#", site);
    }
    ls_buffer_print(&whole, "%s", link);
    const bool copied = !whole.failed && SDL_SetClipboardText((const char *)whole.data) == 0;
    ls_buffer_free(&whole);
    if (copied) {
        ls_game_inform(game, LS_MARK("The link is copied"));
    }
    return copied || ls_fail(error, NULL, 0, 0, "the link cannot be copied: %s", SDL_GetError());
}

bool post_paste(ls_game *game, ls_error *error)
{
    char *text = SDL_GetClipboardText();
    const bool opened = ls_game_open(game, "", ls_bytes_of_text(text != NULL ? text : ""), error);
    SDL_free(text);
    return opened;
}

static bool open_contest(ls_game *game, const char *path, ls_error *error)
{
    settled_contest settled;
    bool opened = contest_file_settle(path, &settled, error);
    if (opened) {
        opened = ls_game_open_contest(game, &settled.contest, settled.driven, error);
        settled.driven = NULL;
    }
    settled_contest_free(&settled);
    return opened;
}

bool post_open(ls_game *game, const char *name, ls_error *error)
{
    if (link_is_named(name)) {
        return ls_game_open(game, "", ls_bytes_of_text(name), error);
    }
    if (ls_file_kind_of(name) == LS_CONTEST_FILE) {
        return open_contest(game, name, error);
    }
    ls_buffer zip = {0};
    const bool opened = bundle_file_read(name, &zip, error) &&
                        ls_game_open(game, name, ls_buffer_bytes(&zip), error);
    ls_buffer_free(&zip);
    return opened;
}

static bool set_aside(const ls_storage *storage, const char *name, ls_error *error)
{
    char aside[LS_PATH_SIZE + sizeof ".old"];
    ls_buffer old = {0};
    snprintf(aside, sizeof aside, "%s.old", name);
    const bool kept = ls_storage_read(storage, name, &old, error) == LS_FOUND &&
                      ls_storage_write(storage, aside, ls_buffer_bytes(&old), error);
    ls_buffer_free(&old);
    return kept;
}

/* One that is dragged out of the player's own folder is kept there already. */
static bool is_kept(const user_folder *folder, const char *path)
{
    char root[LS_PATH_SIZE];
    char real[LS_PATH_SIZE];
    if (!system_real_path(folder->path, root) || !system_real_path(path, real) ||
        !ls_starts_with(real, root)) {
        return false;
    }
    const char *rest = real + strlen(root);
    return ls_starts_with(rest, "/cars/") || ls_starts_with(rest, "/courses/");
}

bool post_keep_car(const char *path, ls_error *error)
{
    user_folder folder;
    const ls_storage storage = user_folder_open(&folder);
    if (is_kept(&folder, path)) {
        return true;
    }
    char name[LS_PATH_SIZE];
    ls_buffer text = {0};
    snprintf(name, sizeof name, "cars/%s", file_name_of(path));
    bool kept = file_read(path, LS_MOST_MODEL_BYTES, &text, error) == LS_FOUND;
    const ls_holding there = ls_storage_compare(&storage, name, ls_buffer_bytes(&text));
    if (kept && there != LS_HOLDS_THE_SAME) {
        kept = (there == LS_HOLDS_NOTHING || set_aside(&storage, name, error)) &&
               ls_storage_write(&storage, name, ls_buffer_bytes(&text), error);
    }
    ls_buffer_free(&text);
    return kept;
}
