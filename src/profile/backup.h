/* The whole of a player's folder as one file, to keep or to take to another device.
 *
 * The file is a zip, which the host packs and unpacks; docs/files.md says what is in it. Anyone may
 * have made it, and importing it changes or removes nothing that the storage held before. */
#ifndef LS_PROFILE_BACKUP_H
#define LS_PROFILE_BACKUP_H

#include "profile/storage.h"

#define LS_BACKUP_FILE "longshore-profile.zip"
#define LS_BACKUP_LABEL "longshore-profile.txt"
#define LS_MAX_BACKUP_BYTES (UINT64_C(2) << 30)

enum { LS_MAX_BACKUP_FILES = 20000, LS_MAX_BACKUP_FILE_BYTES = 256 << 20 };

/* What to write under the name LS_BACKUP_LABEL. */
ls_bytes ls_backup_label(void);

/* Whether the storage's file of that name belongs in a backup. */
bool ls_backup_holds(const char *name);

/* An open zip, lent by the host. */
typedef struct ls_archive {
    int count;

    /* Gives a file's name, which must last until the import ends, and its unpacked size. */
    void (*describe)(void *context, int index, const char **name, uint64_t *size);

    /* Adds the file to `bytes`. It fails rather than unpack more than that size. */
    bool (*read)(void *context, int index, ls_buffer *bytes, ls_error *error);

    void *context;
    const char *file; /* for messages */
} ls_archive;

/* What was added. */
typedef struct ls_import_tally {
    int records, settings, files;
    int renamed; /* of those files, since their names were taken */
} ls_import_tally;

/* An archive that is no backup, passes a limit or has a name that leaves the folder is refused
 * whole. After any other fault the rest is still imported, and `error` has the first.
 * Importing the same file again adds only what is still missing. */
bool ls_backup_import(const ls_archive *archive, const ls_storage *storage, ls_import_tally *tally,
                      ls_error *error);

/* "Imported 3 records, 1 setting and 2 files". */
void ls_import_tally_text(const ls_import_tally *tally, char text[LS_MESSAGE_SIZE]);

#endif
