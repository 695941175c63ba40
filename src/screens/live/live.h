/* The game's place in a room, and the ways into one. It lasts while the lobby is on the stack of
 * screens, and goes on stepping whatever is over that: a live race cannot pause. */
#ifndef LS_SCREENS_LIVE_LIVE_H
#define LS_SCREENS_LIVE_LIVE_H

#include "club/club.h"
#include "net/client.h"
#include "screens/screen.h"

extern const ls_screen ls_rooms_screen, ls_lobby_screen, ls_agenda_screen, ls_picker_screen,
    ls_phrases_screen, ls_parting_screen, ls_live_race_screen, ls_live_watch_screen,
    ls_live_menu_screen, ls_live_standings_screen;

/* All but `address` may be zero. */
typedef struct ls_visit_desc {
    const char *address;         /* the club's */
    const char *code;            /* NULL for a new room */
    const ls_proposal *proposal; /* for the room, if it has to be made */
    const char *car;             /* in place of the settings' */
    int people;                  /* at this screen; 1 if zero */
    bool demo;                   /* the computer drives, and is always ready */
    ls_driver_level driver;
} ls_visit_desc;

enum { LS_MAX_LISTED_ROOMS = 40 };

typedef struct ls_listed_room {
    char code[LS_ROOM_CODE_SIZE], host[LS_TITLE_SIZE], course[LS_TITLE_SIZE];
    int people;
    bool racing;
} ls_listed_room;

/* Start it zeroed. */
typedef struct ls_live {
    ls_client *client; /* NULL outside a room */
    char address[LS_ADDRESS_SIZE];
    char car[LS_CAR_NAME_SIZE];
    bool demo, lets_go, leaving;
    ls_driver_level driver;
    int declines; /* that the player has been told of */

    ls_run run; /* the client's race, as it is drawn */
    int race;   /* as the client counts them, or 0 */
    bool kept;  /* its replay has been saved, under this name */
    char replay[LS_TITLE_SIZE];

    ls_call listing;
    int room_count;
    ls_listed_room rooms[LS_MAX_LISTED_ROOMS];
} ls_live;

/* Leaves any other room, and gives the screen for this one. */
ls_move ls_open_room(const ls_screen_context *context, const ls_visit_desc *visit);

/* At the current club. It stays, with a notice, if the text is not a room's code or link. */
ls_move ls_open_room_named(const ls_screen_context *context, const char *text);

/* True if the game is in the room that the link names. */
bool ls_live_is_at(const ls_live *live, const ls_club_link *link);

void ls_live_leave(ls_live *live);
void ls_live_free(ls_live *live);

typedef enum ls_live_news { LS_LIVE_GOES_ON, LS_LIVE_NEW_RACE, LS_LIVE_ENDED } ls_live_news;

/* One tick in a room. The computer has the cars unless the player is `at_the_wheel`. */
ls_live_news ls_live_step(const ls_screen_context *context, bool at_the_wheel);

/* The screen on which the race that is on is driven, or else watched. */
const ls_screen *ls_live_race_of(const ls_live *live);

/* True while someone here has a car in a race, and has not finished. */
bool ls_live_at_stake(const ls_live *live);

#endif
