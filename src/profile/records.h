/* The record tables. The file only gains lines, and initials, so nothing that is in it can be lost:
 * not another running copy's records, nor those of an old layout, nor what a later version added.
 */
#ifndef LS_PROFILE_RECORDS_H
#define LS_PROFILE_RECORDS_H

#include "base/fields.h"
#include "base/hash.h"
#include "profile/settings.h"

enum { LS_TABLE_ROWS = 10 };

/* Runs compete only if all of this is equal. The names are in lower case, and may be empty. */
typedef struct ls_table {
    ls_hash course;
    char mode[LS_NAME_SIZE], rules[LS_NAME_SIZE], difficulty[LS_NAME_SIZE];
    char route[LS_TITLE_SIZE]; /* a route such as "LRRL", or a stage's name; empty for any */
    bool by_time;              /* the fewest ticks lead, and not the highest score */
    char
        cars[LS_NAME_SIZE]; /* a class, or "own-" and a hash of a tune; empty for the sport class */
    int rivals;             /* 0 for the usual number, and -1 for none in place of that */
} ls_table;

typedef struct ls_entry {
    ls_table table;
    char title[LS_TITLE_SIZE];          /* the course's, which tells whose old layout a table is */
    char initials[LS_PLAYER_NAME_SIZE]; /* the name that it is signed with; may be empty */
    int score, ticks;
    bool finished;              /* reached a goal */
    bool assisted;              /* ranks below every run without assists */
    char car[LS_NAME_SIZE];     /* in lower case; may be empty, as may the rest */
    char driven[LS_TITLE_SIZE]; /* the route that it took */
    char replay[LS_TITLE_SIZE]; /* the file's name in the storage */
    int date;                   /* as 20260131, or 0 */
    ls_hash id;     /* tells it from any other, however alike; 0 in those of version 1.0 */
    bool continued; /* it drove on from a stage where time had run out, and counts as assisted */
    bool mirrored;  /* its course is the mirror of the one with that title */
} ls_entry;

/* Start one zeroed. Entries are in the order they were set, and move on each add or save. */
typedef struct ls_records {
    ls_entry *entries;
    int count;
    int unsaved; /* how many of the last entries are not in the file yet */
    int *firsts; /* the index of each table's first entry */
    int table_count;
    int *index; /* a hash table of table numbers, from 1, with twice the room of `entries` */
} ls_records;

/* A missing file is no fault. A damaged or newer one gives false and an error to show, and the
 * entries as far as they could be read. */
bool ls_records_load(ls_records *records, const ls_storage *storage, ls_error *error);
void ls_records_free(ls_records *records);

/* The row, from 0, that a run would take in its table, or -1 if it is not good enough. */
int ls_records_place(const ls_records *records, const ls_entry *entry);

/* Adds the entry and saves, taking in what other copies have saved. If saving fails it gives false
 * and an error to show; the entry still shows in its table, and the next save tries it again. */
bool ls_records_add(ls_records *records, const ls_entry *entry, const ls_storage *storage,
                    ls_error *error);

/* Gives the entry of that id other initials, and saves. It fails as ls_records_add does. */
bool ls_records_sign(ls_records *records, ls_hash id, const char *initials,
                     const ls_storage *storage, ls_error *error);

/* The entry of that id, or NULL. */
const ls_entry *ls_records_find(const ls_records *records, ls_hash id);

/* True if any entry has that file for its replay. */
bool ls_records_name_replay(const ls_records *records, const char *file);

/* Tries again to save what is unsaved, as on quitting. */
bool ls_records_save(ls_records *records, const ls_storage *storage, ls_error *error);

/* Fills `rows` with a table's best, the best first, and returns how many. Allocates nothing. */
int ls_records_top(const ls_records *records, const ls_table *table,
                   const ls_entry *rows[LS_TABLE_ROWS]);

/* Lists the tables that have any entry: gives the first entry of each, and NULL past the last. */
const ls_entry *ls_records_table_at(const ls_records *records, int index);

/* A table's number in that list, or -1. */
int ls_records_table_number(const ls_records *records, const ls_table *table);

/* Adds an entry to those in memory alone. False if there is no room. */
bool ls_records_append(ls_records *records, const ls_entry *entry);

bool ls_same_table(const ls_table *first, const ls_table *second);

#endif
