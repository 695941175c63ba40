/* The player's career: career.txt, their own cups, and what their stars have opened. Like the
 * records, the file only gains lines, each written the moment that it is earned. */
#ifndef LS_PROFILE_LOGBOOK_H
#define LS_PROFILE_LOGBOOK_H

#include "career/career.h"
#include "profile/storage.h"

#define LS_LOGBOOK_FILE "career.txt"

/* Start one zeroed. */
typedef struct ls_logbook {
    ls_career career;
    ls_buffer unsaved; /* lines that are not in the file yet */
} ls_logbook;

/* Takes in what the file holds. A missing one is no fault. A damaged or newer one gives false and
 * an error to show, and the results as far as they could be read. */
bool ls_logbook_load(ls_logbook *logbook, const ls_storage *storage, ls_error *error);
bool ls_logbook_is_sound(const ls_storage *storage, ls_error *error); /* keeping nothing */
void ls_logbook_free(ls_logbook *logbook);

/* Each does nothing unless it is a new best, so a host may step over one finish twice. If saving
 * fails it gives false; the result still counts, and the next save tries it again. */
bool ls_logbook_add(ls_logbook *logbook, const char *cup, const ls_cup_event *event,
                    const ls_showing *result, const ls_storage *storage, ls_error *error);
bool ls_logbook_add_medal(ls_logbook *logbook, const char *track, ls_medal medal,
                          const ls_storage *storage, ls_error *error);
bool ls_logbook_save(ls_logbook *logbook, const ls_storage *storage, ls_error *error);

/* Reads the cups in the player's folder of courses afresh. A faulty one is left out, and `error`
 * has the first fault. */
bool ls_logbook_load_own_cups(ls_logbook *logbook, const ls_storage *storage,
                              const ls_roster *roster, ls_error *error);

#endif
