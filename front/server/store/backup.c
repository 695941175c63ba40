#include "server/store/backup.h"

#include "host/files.h"
#include "server/store/keeping.h"
#include "server/store/schema.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct table_copy {
    database *target;
    const char *table;
    ls_buffer insert;
} table_copy;

static void copy_row(void *context, const db_cells *row)
{
    table_copy *copy = context;
    if (copy->insert.size == 0) {
        ls_buffer_print(&copy->insert, "INSERT INTO %s VALUES ($1", copy->table);
        for (int column = 2; column <= row->count; column++) {
            ls_buffer_print(&copy->insert, ", $%d", column);
        }
        ls_buffer_print(&copy->insert, ")");
    }
    if (copy->insert.failed) {
        db_fail(copy->target, "there is not enough memory");
    }
    db_run(copy->target, (const char *)copy->insert.data, row->values);
}

/* Rooms belong to the servers that were running, and are left out. */
static void copy_tables(database *source, database *target, int version)
{
    schema_reset(target, version);
    table_copy copy = {target};
    for (int index = 0; (copy.table = schema_table(version, index)); index++) {
        char select[LS_TITLE_SIZE];
        snprintf(select, sizeof select, "SELECT * FROM %s", copy.table);
        if (strcmp(copy.table, "rooms") != 0) {
            db_each(source, select, NULL, copy_row, &copy);
        }
        ls_buffer_free(&copy.insert);
    }
}

/* The target keeps nothing unless all of the source was read. */
static bool end_both(database *source, database *target)
{
    if (!db_roll_back(source)) {
        db_fail(target, db_fault(source));
    }
    return db_commit(target);
}

bool backup_write(database *db, const char *path, ls_error *error)
{
    char part[LS_PATH_SIZE];
    snprintf(part, sizeof part, "%s.part", path);
    unlink(part);
    database *backup = db_create(&(database_place){.path = part, .use = DB_TO_HAND_ON});
    if (!backup) {
        return ls_fail(error, path, 0, 0, "there is not enough memory");
    }
    db_begin(db, DB_TO_READ);
    db_begin(backup, DB_TO_WRITE);
    copy_tables(db, backup, schema_version());
    bool good = end_both(db, backup) ||
                ls_fail(error, path, 0, 0, "the backup cannot be written: %s", db_fault(backup));
    db_destroy(backup);
    good = good && (rename(part, path) == 0 || file_fail_to_write(path, error));
    unlink(part);
    return good;
}

bool backup_restore(database *db, const char *path, ls_error *error)
{
    database *backup = db_create(&(database_place){.path = path, .use = DB_TO_LEAVE_ALONE});
    if (!backup) {
        return ls_fail(error, path, 0, 0, "there is not enough memory");
    }
    db_begin(backup, DB_TO_READ);
    const int version = schema_version_of(backup);
    if (version < 1 || version > schema_version()) {
        db_fail(backup, version < 1 ? "it is no club's backup"
                                    : "it is from a newer Longshore, so update this one");
    }
    db_begin(db, DB_TO_WRITE);
    if (!db_fault(backup)) {
        copy_tables(backup, db, version);
        schema_migrate(db);
        keep_built_in_courses(db);
    }
    const bool good =
        end_both(backup, db) ||
        ls_fail(error, path, 0, 0, "this cannot be restored, and the club is as it was: %s",
                db_fault(db));
    db_destroy(backup);
    return good;
}
