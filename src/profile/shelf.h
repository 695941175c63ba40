/* The courses that the menus offer, each in a numbered slot. A player may have thousands, so those
 * that a host only offers, and the built-in tracks, are loaded when chosen, one at a time. */
#ifndef LS_PROFILE_SHELF_H
#define LS_PROFILE_SHELF_H

#include "profile/preview.h"

enum { LS_SLOT_TOUR, LS_SLOT_CLASSIC, LS_SLOT_TRIP, LS_SLOT_TRACKS };
enum { LS_SLOT_USER = 100, LS_MAX_USER_COURSES = 5000 };
enum { LS_SLOT_COUNT = LS_SLOT_USER + LS_MAX_USER_COURSES, LS_NO_SLOT = -1 };

/* A course made from a number, by the first generator or the second. */
typedef enum ls_trip_kind { LS_ROAD_TRIP, LS_JOURNEY, LS_TRIP_KINDS } ls_trip_kind;

typedef struct ls_trip {
    ls_trip_kind kind;
    uint32_t seed;
} ls_trip;

/* What goes before a trip's number in a link: "trip=" or "trip2=". */
const char *ls_trip_key(ls_trip_kind kind);

typedef struct ls_slot {
    char *path;               /* NULL for a built-in course */
    char name[LS_TITLE_SIZE]; /* by which cups and medals know it */
    char title[LS_TITLE_SIZE];
    ls_hash path_hash;
    bool offered; /* it can be loaded again */
    bool previewed;
    ls_course *course;   /* or NULL */
    ls_preview *preview; /* likewise */
} ls_slot;

/* Start it zeroed but for the first three. */
typedef struct ls_shelf {
    ls_bytes content;
    ls_course *(*load)(void *context, const char *path, ls_error *error);
    void *context;

    int count;
    int track_end;           /* the slots from here to LS_SLOT_USER are empty */
    ls_trip trip;            /* of the course in LS_SLOT_TRIP, if there is one */
    const ls_course *in_use; /* is being driven, so it outlives its slot, as the guest */
    ls_course *guest;        /* is in no menu */
    ls_slot mirror;
    const ls_course *mirrored; /* the course that it is of */
    ls_slot slots[LS_SLOT_COUNT];
} ls_shelf;

/* Loads the tour and Classic's circuit, and lists the other built-in courses. Close it either way.
 */
bool ls_shelf_open(ls_shelf *shelf, ls_error *error);
void ls_shelf_close(ls_shelf *shelf);

/* Each takes the place of any from the same path, and gives its slot; or LS_NO_SLOT if the shelf is
 * full. The first takes the course over either way. */
int ls_shelf_add(ls_shelf *shelf, ls_course *course, ls_error *error);
int ls_shelf_offer(ls_shelf *shelf, const char *path, const char *title, ls_error *error);

/* Gives the slot that it had, or LS_NO_SLOT. Later ones move up. */
int ls_shelf_withdraw(ls_shelf *shelf, const char *path);

/* The slot's course, loaded if need be; or NULL. */
const ls_course *ls_shelf_course(ls_shelf *shelf, int slot, ls_error *error);

/* A copy of it, which is the caller's to destroy; or NULL. */
ls_course *ls_shelf_load(const ls_shelf *shelf, int slot, bool mirrored, ls_error *error);

/* The first call for a slot loads its course. NULL if that cannot be done. */
const ls_preview *ls_shelf_preview(ls_shelf *shelf, int slot);

/* False for the trip's slot, and for an empty one. */
bool ls_shelf_offers(const ls_shelf *shelf, int slot);

/* The slot of that name among the player's own, or among the built-in ones; or LS_NO_SLOT. */
int ls_shelf_named(const ls_shelf *shelf, const char *name, bool own);

/* A copy of the course of that name and hash, mirrored or not; or NULL. */
ls_course *ls_shelf_fetch(const ls_shelf *shelf, const char *name, ls_hash hash);

/* Takes over a course that is in no menu, and destroys the one before. */
void ls_shelf_take_guest(ls_shelf *shelf, ls_course *course);

/* A new road trip, or NULL; and the taking over of one. */
ls_course *ls_shelf_make_trip(const ls_shelf *shelf, ls_trip trip, ls_error *error);
void ls_shelf_take_trip(ls_shelf *shelf, ls_course *course, ls_trip trip);

bool ls_shelf_has_trip(const ls_shelf *shelf, ls_trip trip);

/* The mirror of a course, or NULL. One is kept at a time. */
const ls_course *ls_shelf_mirror(ls_shelf *shelf, const ls_course *course, ls_error *error);

/* Any loaded course of that hash, or NULL. */
const ls_course *ls_shelf_find(const ls_shelf *shelf, ls_hash hash);

#endif
