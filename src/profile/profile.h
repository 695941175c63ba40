/* All that is the player's own: settings, records, career, replays, courses and cars. What goes
 * wrong with any of it becomes a notice, and play goes on. */
#ifndef LS_PROFILE_PROFILE_H
#define LS_PROFILE_PROFILE_H

#include "profile/cards.h"
#include "profile/logbook.h"
#include "profile/records.h"
#include "profile/replays.h"
#include "profile/shelf.h"
#include "sim/roster.h"
#include "text/notices.h"

/* Start it zeroed but for the first four, and the shelf's own. */
typedef struct ls_profile {
    ls_storage storage;
    ls_notices *notices;
    int (*today)(void *context); /* may be NULL */
    void *context;

    ls_settings settings;
    ls_settings saved_settings;   /* as the file has them */
    ls_settings offered_settings; /* as they were at the last try to save */
    ls_records records;
    ls_logbook logbook;
    ls_replays replays;
    ls_replay_cards cards;
    ls_shelf shelf;
    ls_roster roster;
    int built_in_cars; /* the roster's first; the rest are the player's own */
} ls_profile;

/* False only if the built-in courses or cars cannot be had. Close it either way. */
bool ls_profile_open(ls_profile *profile, ls_error *error);

/* Tries once more to save whatever is unsaved. */
void ls_profile_close(ls_profile *profile);

/* Saves the settings if they have changed since the last try. */
void ls_profile_save_settings(ls_profile *profile);

/* Reads the settings, the records and the career from their files again. */
void ls_profile_reload(ls_profile *profile);

/* Takes in what another copy of the game has added to the records and the career. */
void ls_profile_refresh_records(ls_profile *profile);

/* The settings' car in the roster; or the first, while there is none of that name, or it is locked.
 */
int ls_profile_car(const ls_profile *profile);

/* True if the player goes by that name. */
bool ls_profile_goes_by(const ls_profile *profile, const char *name);

/* The local date, as 20260131; or 0. */
int ls_profile_today(const ls_profile *profile);

/* prizes.c: what the stars, or the option that opens everything, have opened. */

/* How many more are needed for what takes that many. */
int ls_profile_stars_lacking(const ls_profile *profile, int stars);

bool ls_profile_has_car(const ls_profile *profile, int car);
bool ls_profile_has_colour(const ls_profile *profile, int colour);

/* One step back (-1) or on, among those that are open. The class may be LS_ANY_CLASS. */
int ls_profile_next_car(const ls_profile *profile, int car, int step, int car_class);
int ls_profile_next_colour(const ls_profile *profile, int colour, int step);

/* Or LS_NO_SLOT. In a cup of the player's own, their own course comes before a built-in one. */
int ls_profile_event_slot(const ls_profile *profile, int cup, const ls_cup_event *event);

/* Reads the player's own cups afresh. */
void ls_profile_find_cups(ls_profile *profile);

#endif
