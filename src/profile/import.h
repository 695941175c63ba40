/* What the steps of one import share. */
#ifndef LS_PROFILE_IMPORT_H
#define LS_PROFILE_IMPORT_H

#include "profile/backup.h"

enum { LS_IMPORT_NAME_SIZE = 1024 };

typedef struct ls_import_item {
    const char *name;
    int index; /* in the archive */
    int copy;  /* which of its possible names it is stored under; 0 until it is */
} ls_import_item;

typedef struct ls_import {
    const ls_archive *archive;
    const ls_storage *storage;
    ls_import_item *items; /* those that belong in a backup, sorted by name */
    int count;
    ls_import_tally tally;
    bool failed;
    ls_error error; /* the first */
} ls_import;

/* Keeps the fault if it is the first, and returns false. */
bool ls_import_fail(ls_import *import, const ls_error *error);
bool ls_import_read(ls_import *import, const ls_import_item *item, ls_buffer *bytes);

/* NULL if the archive has none of that name. */
ls_import_item *ls_import_find(const ls_import *import, const char *name);

/* import_files.c */

/* Copy 1 of "a.ogg" is "a.ogg", and copy 2 is "a-2.ogg". */
void ls_import_copy_name(const char *name, int copy, char copy_name[LS_IMPORT_NAME_SIZE]);

/* Stores the file as the first copy of `name` that is free, unless an earlier one is the same. */
void ls_import_file(ls_import *import, ls_import_item *item, const char *name);
void ls_import_courses(ls_import *import);

/* import_lines.c: once the replays are stored. A file that cannot be merged is stored beside. */
void ls_import_records_and_settings(ls_import *import);
bool ls_import_is_merged(const char *name);

#endif
