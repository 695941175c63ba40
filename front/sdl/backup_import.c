/* Handing a backup's zip to the core, which restores it. */
#include "sdl/backup_file.h"

#include "host/zip_file.h"

bool backup_file_import(const ls_storage *storage, const char *path, char summary[LS_MESSAGE_SIZE],
                        ls_error *error)
{
    summary[0] = '\0';
    ls_archive archive;
    if (!zip_file_open(&archive, path, error)) {
        return false;
    }
    ls_import_tally tally;
    const bool imported = ls_backup_import(&archive, storage, &tally, error);
    zip_file_close(&archive);
    if (imported || tally.records + tally.settings + tally.files > 0) {
        ls_import_tally_text(&tally, summary);
    }
    return imported;
}
