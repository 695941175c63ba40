/* The courses, replays and cars that the player has opened. */
#include "replay/replay.h"
#include "web/inside.h"
#include "web/page.h"

#include <stdio.h>
#include <string.h>

typedef struct course_folder {
    char path[LS_PATH_SIZE]; /* empty, or ending in a slash */
    char file_path[2 * LS_PATH_SIZE];
    ls_buffer file, pixels;
} course_folder;

static ls_found read_opened(const char *path, ls_buffer *file, ls_error *error)
{
    if (!page_read_opened(path, file)) {
        ls_fail(error, path, 0, 0, "is no longer among your files; open it again");
        return LS_NOT_FOUND;
    }
    if (file->failed) {
        ls_fail(error, path, 0, 0, "there is not enough memory to read it");
        return LS_UNREADABLE;
    }
    return LS_FOUND;
}

static ls_found read_beside(void *context, const char *name, ls_bytes *bytes, ls_error *error)
{
    course_folder *folder = context;
    snprintf(folder->file_path, sizeof folder->file_path, "%s%s", folder->path, name);
    ls_buffer_free(&folder->file);
    ls_error cause;
    const ls_found found = read_opened(folder->file_path, &folder->file, &cause);
    if (found == LS_UNREADABLE) {
        *error = cause;
    }
    *bytes = ls_buffer_bytes(&folder->file);
    return found;
}

/* The page had the browser decode the file when it was opened. */
static bool decode(void *context, const char *name, ls_bytes png, ls_picture *picture,
                   ls_error *error)
{
    (void)name;
    (void)png;
    course_folder *folder = context;
    int sides[2];
    ls_buffer_free(&folder->pixels);
    if (!page_read_picture(folder->file_path, &folder->pixels, sides)) {
        return ls_fail(error, NULL, 0, 0, "is damaged or cut short; export it again");
    }
    *picture = (ls_picture){sides[0], sides[1], folder->pixels.data};
    return !folder->pixels.failed || ls_fail(error, NULL, 0, 0, LS_IMAGE_LACKS_MEMORY);
}

/* Loose files are all the player's own, and do not belong to a course that lies among them. */
static void list_beside(void *context, ls_name_handler *handler, void *argument)
{
    course_folder *folder = context;
    const ls_storage storage = web_storage();
    if (folder->path[0] != '\0') {
        snprintf(folder->file_path, sizeof folder->file_path, "courses/%s", folder->path);
        ls_storage_list(&storage, folder->file_path, handler, argument);
    }
}

static ls_folder open_folder(course_folder *folder, const char *course_path)
{
    *folder = (course_folder){0};
    ls_copy_text(folder->path, sizeof folder->path, course_path);
    char *slash = strrchr(folder->path, '/');
    *(slash != NULL ? slash + 1 : folder->path) = '\0';
    return (ls_folder){read_beside, folder, folder->path, decode, list_beside};
}

static void close_folder(course_folder *folder)
{
    ls_buffer_free(&folder->file);
    ls_buffer_free(&folder->pixels);
}

bool web_gather_bundle(ls_bundle *bundle, const ls_course *course, ls_error *error)
{
    course_folder beside;
    const ls_folder folder = open_folder(&beside, course->file);
    const ls_storage storage = web_storage();
    const bool gathered = ls_bundle_gather(bundle, course, &folder, &storage, error);
    close_folder(&beside);
    return gathered;
}

ls_course *web_load_text(void *app, const char *path, ls_bytes text, ls_error *error)
{
    course_folder folder;
    const ls_course_desc desc = {
        .file = path,
        .text = text,
        .content = ((const web *)app)->content,
        .folder = open_folder(&folder, path),
    };
    ls_course *course = ls_course_load(&desc, error);
    close_folder(&folder);
    return course;
}

ls_course *web_load_course(void *app, const char *path, ls_error *error)
{
    ls_buffer text = {0};
    ls_course *course = read_opened(path, &text, error) == LS_FOUND
                            ? web_load_text(app, path, ls_buffer_bytes(&text), error)
                            : NULL;
    ls_buffer_free(&text);
    return course;
}

bool web_check_course(web *app, const char *path)
{
    ls_error error;
    ls_course *course = web_load_course(app, path, &error);
    if (course == NULL) {
        return web_report(false, &error);
    }
    page_answer(course->title);
    ls_course_destroy(course);
    return true;
}

bool web_show_course(web *app, const char *path)
{
    ls_error error;
    ls_course *course = web_load_course(app, path, &error);
    if (course == NULL) {
        return web_report(false, &error);
    }
    ls_game_add_course(app->game, course, true);
    return true;
}

void web_offer_course(web *app, const char *path, const char *title)
{
    ls_game_offer_course(app->game, path, title);
}

void web_withdraw_course(web *app, const char *path)
{
    ls_game_withdraw_course(app->game, path);
}

bool web_check_replay(web *app, const char *path, const uint8_t *data, size_t size)
{
    (void)app;
    ls_error error;
    ls_replay *replay = ls_replay_load(path, (ls_bytes){data, size}, &error);
    const bool loaded = replay != NULL;
    ls_replay_destroy(replay);
    return web_report(loaded, &error);
}

bool web_start_replay(web *app, const char *path, const uint8_t *data, size_t size)
{
    ls_error error;
    return web_report(ls_game_start_replay(app->game, path, (ls_bytes){data, size}, &error),
                      &error);
}

bool web_add_car(web *app, const char *path, const uint8_t *data, size_t size, bool show)
{
    ls_error error;
    return web_report(ls_game_add_car(app->game, path, (ls_bytes){data, size}, show, &error),
                      &error);
}
