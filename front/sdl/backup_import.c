#include "sdl/backup_file.h"

#include <limits.h>
#include <zip.h>

enum { BLOCK_BYTES = 64 << 10 };

static void describe(void *zip, int index, const char **name, uint64_t *size)
{
    zip_stat_t facts;
    if (zip_stat_index(zip, (zip_uint64_t)index, 0, &facts) == 0) {
        *name = facts.name;
        *size = facts.size;
    }
}

/* Reads on to the end, since that is where libzip checks the sum. */
static bool read_all(zip_file_t *file, uint64_t left, ls_buffer *bytes, ls_error *error)
{
    uint8_t block[BLOCK_BYTES];
    for (zip_int64_t size; (size = zip_fread(file, block, sizeof block)) != 0;) {
        if (size < 0) {
            return ls_fail(error, NULL, 0, 0, "%s", zip_file_strerror(file));
        }
        if ((uint64_t)size > left) {
            return ls_fail(error, NULL, 0, 0, "it is larger than the zip says");
        }
        left -= (uint64_t)size;
        ls_buffer_add(bytes, block, (size_t)size);
    }
    return true;
}

static bool unpack(void *zip, int index, ls_buffer *bytes, ls_error *error)
{
    const char *name = NULL;
    uint64_t size = 0;
    describe(zip, index, &name, &size);
    zip_file_t *file = zip_fopen_index(zip, (zip_uint64_t)index, 0);
    if (file == NULL) {
        return ls_fail(error, NULL, 0, 0, "%s", zip_strerror(zip));
    }
    const bool read = read_all(file, size, bytes, error);
    zip_fclose(file);
    return read;
}

bool backup_file_import(const ls_storage *storage, const char *path, char summary[LS_MESSAGE_SIZE],
                        ls_error *error)
{
    summary[0] = '\0';
    int code = 0;
    zip_t *zip = zip_open(path, ZIP_RDONLY, &code);
    if (zip == NULL) {
        zip_error_t reason;
        zip_error_init_with_code(&reason, code);
        ls_fail(error, path, 0, 0, "cannot open it as a profile: %s", zip_error_strerror(&reason));
        zip_error_fini(&reason);
        return false;
    }
    const zip_int64_t count = zip_get_num_entries(zip, 0);
    const ls_archive archive = {count < INT_MAX ? (int)count : INT_MAX, describe, unpack, zip,
                                path};
    ls_import_tally tally;
    const bool imported = ls_backup_import(&archive, storage, &tally, error);
    zip_discard(zip);
    if (imported || tally.records + tally.settings + tally.files > 0) {
        ls_import_tally_text(&tally, summary);
    }
    return imported;
}
