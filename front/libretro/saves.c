#include "libretro/saves.h"

#include "host/user_folder.h"
#include "libretro/frontend.h"

static user_folder folder;
static ls_storage on_disk;
static bool is_second_copy;

static bool write_once(void *context, const char *name, ls_bytes bytes, ls_error *error)
{
    return is_second_copy || on_disk.write(context, name, bytes, error);
}

static bool remove_once(void *context, const char *name, ls_error *error)
{
    return is_second_copy || on_disk.remove(context, name, error);
}

ls_storage saves_open(void)
{
    const char *saves = NULL;
    is_second_copy = false;
    on_disk = user_folder_open(&folder);
    if (!frontend.environment(RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY, (void *)&saves) ||
        saves == NULL || saves[0] == '\0' ||
        snprintf(folder.path, sizeof folder.path, "%s/longshore/", saves) >= LS_PATH_SIZE) {
        frontend_log(RETRO_LOG_WARN, "there is no usable save folder, so nothing will be kept");
        return (ls_storage){0};
    }
    ls_storage storage = on_disk;
    storage.write = write_once;
    storage.remove = remove_once;
    return storage;
}

void saves_leave_to_other_copy(void)
{
    is_second_copy = true;
}
