#include "support/scratch_home.h"

#include "host/files.h"

#include <ftw.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

static char root[LS_PATH_SIZE];
static user_folder folder;
static ls_storage storage;
static ls_buffer last_read;

int home_create(void **state)
{
    (void)state;
    ls_copy_text(root, sizeof root, "/tmp/longshore-héme-XXXXXX");
    if (mkdtemp(root) == NULL || setenv("XDG_DATA_HOME", root, 1) != 0) {
        return -1;
    }
    storage = user_folder_open(&folder);
    return 0;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

int home_remove(void **state)
{
    (void)state;
    ls_buffer_free(&last_read);
    return nftw(root, remove_one, FOPEN_MAX, FTW_DEPTH | FTW_PHYS);
}

const ls_storage *home_storage(void)
{
    return &storage;
}

const char *home_path(const char *name)
{
    static char path[2 * LS_PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", folder.path, name);
    return path;
}

const char *home_read(const char *name)
{
    ls_error error;
    ls_buffer_free(&last_read);
    if (ls_storage_read(&storage, name, &last_read, &error) != LS_FOUND) {
        return NULL;
    }
    return last_read.size > 0 ? (const char *)last_read.data : "";
}

void home_write(const char *name, const char *text)
{
    file_make_folders(home_path(name));
    FILE *file = fopen(home_path(name), "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}
