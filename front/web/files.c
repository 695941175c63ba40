/* The browser's saves and the files that the player opens, as the game wants them. */
#include "web/inside.h"
#include "web/page.h"

#include <stdio.h>
#include <string.h>

static ls_found read_saved(void *unused, const char *name, ls_buffer *bytes, ls_error *error)
{
    (void)unused;
    (void)error;
    return page_read_saved(name, bytes) ? LS_FOUND : LS_NOT_FOUND;
}

static bool save(void *unused, const char *name, ls_bytes bytes, ls_error *error)
{
    (void)unused;
    ls_buffer refusal = {0};
    page_save(name, bytes.data, bytes.size, &refusal);
    const bool saved =
        refusal.size == 0 || ls_fail(error, name, 0, 0, "%s", (const char *)refusal.data);
    ls_buffer_free(&refusal);
    return saved;
}

static void list_saved(void *unused, const char *folder, ls_name_handler *handler, void *argument)
{
    (void)unused;
    ls_buffer names = {0};
    page_list_saved(folder, &names);
    for (size_t at = 0; at < names.size; at += strlen((const char *)names.data + at) + 1) {
        handler(argument, (const char *)names.data + at);
    }
    ls_buffer_free(&names);
}

ls_storage web_storage(void)
{
    return (ls_storage){.read = read_saved, .write = save, .list = list_saved};
}

typedef struct course_folder {
    char path[LS_PATH_SIZE]; /* empty, or ending in a slash */
    ls_buffer file;
} course_folder;

static ls_found read_beside(void *context, const char *name, ls_bytes *bytes, ls_error *error)
{
    course_folder *folder = context;
    char path[2 * LS_PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", folder->path, name);
    ls_buffer_free(&folder->file);
    if (!page_read_opened(path, &folder->file)) {
        return LS_NOT_FOUND;
    }
    if (folder->file.failed) {
        ls_fail(error, path, 0, 0, "there is not enough memory to read it");
        return LS_UNREADABLE;
    }
    *bytes = ls_buffer_bytes(&folder->file);
    return LS_FOUND;
}

static bool open_course(web *app, const char *name, ls_bytes text, ls_error *error)
{
    course_folder folder = {0};
    ls_copy_text(folder.path, sizeof folder.path, name);
    char *slash = strrchr(folder.path, '/');
    *(slash != NULL ? slash + 1 : folder.path) = '\0';

    const ls_course_desc desc = {name, text, app->content, {read_beside, &folder, folder.path}};
    ls_course *course = ls_course_load(&desc, error);
    ls_buffer_free(&folder.file);
    if (course != NULL) {
        ls_game_add_course(app->game, course, true);
    }
    return course != NULL;
}

static bool open_file(web *app, web_file_kind kind, const char *name, ls_bytes bytes,
                      ls_error *error)
{
    switch (kind) {
    case WEB_COURSE:
        return open_course(app, name, bytes, error);
    case WEB_MUSIC:
        return ls_game_add_music(app->game, name, bytes, error);
    default:
        return ls_game_start_replay(app->game, name, bytes, error);
    }
}

void web_open(web *app, web_file_kind kind, const char *name, const uint8_t *data, size_t size)
{
    ls_error error;
    if (!open_file(app, kind, name, (ls_bytes){data, size}, &error)) {
        char text[LS_ERROR_TEXT_SIZE];
        ls_error_text(&error, text);
        ls_game_warn(app->game, text);
    }
}
