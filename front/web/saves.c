/* The browser's saves as the game wants them, and the import of a backup into them. */
#include "profile/backup.h"
#include "web/inside.h"
#include "web/page.h"

#include <stdlib.h>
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

/* The page says so if the browser refuses, which it does only later. */
static bool remove_saved(void *unused, const char *name, ls_error *error)
{
    (void)unused;
    (void)error;
    page_remove_saved(name);
    return true;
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
    return (ls_storage){
        .read = read_saved, .write = save, .list = list_saved, .remove = remove_saved};
}

void web_tell_backup_label(web *app)
{
    (void)app;
    page_answer((const char *)ls_backup_label().data);
}

static void describe_archived(void *names, int index, const char **name, uint64_t *size)
{
    *name = ((const char **)names)[index];
    *size = page_archived_size(index);
}

static bool read_archived(void *unused, int index, ls_buffer *bytes, ls_error *error)
{
    (void)unused;
    (void)error;
    page_read_archived(index, bytes);
    return true;
}

bool web_archive_open(ls_archive *archive, const char *file, const char *names, int count,
                      ls_error *error)
{
    const char **list = calloc((size_t)count + 1, sizeof *list);
    if (list == NULL) {
        return ls_fail(error, file, 0, 0, "there is not enough memory");
    }
    for (int index = 0; index < count; index++) {
        list[index] = names;
        names += strlen(names) + 1;
    }
    *archive = (ls_archive){count, describe_archived, read_archived, (void *)list, file};
    return true;
}

bool web_import_backup(web *app, const char *file, const char *names, int count)
{
    ls_error error;
    ls_archive archive = {0};
    if (!web_archive_open(&archive, file, names, count, &error)) {
        return web_report(false, &error);
    }
    const ls_storage storage = web_storage();
    ls_import_tally tally;
    const bool imported = ls_backup_import(&archive, &storage, &tally, &error);
    free(archive.context);
    ls_game_reload_profile(app->game);

    char text[LS_MESSAGE_SIZE];
    ls_import_tally_text(&tally, text);
    page_answer(text);
    return web_report(imported, &error);
}
