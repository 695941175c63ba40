/* All that changes as the game is played. It holds no pointers, so a save state is a copy of it. */
#ifndef LS_GAME_STATE_H
#define LS_GAME_STATE_H

#include "audio/mixer.h"
#include "game/race_frame.h"
#include "game/rewind.h"
#include "profile/records.h"
#include "ui/menu.h"

typedef enum ls_screen_id {
    LS_SCREEN_TITLE,
    LS_SCREEN_MODES,
    LS_SCREEN_GARAGE,
    LS_SCREEN_SEED,
    LS_SCREEN_JOIN,
    LS_SCREEN_RUN,
    LS_SCREEN_PAUSE,
    LS_SCREEN_FINISH,
    LS_SCREEN_ENDING,
    LS_SCREEN_MAP,
    LS_SCREEN_RESULTS,
    LS_SCREEN_STANDINGS,
    LS_SCREEN_INITIALS,
    LS_SCREEN_RECORDS,
    LS_SCREEN_REPLAYS,
    LS_SCREEN_VIEWER,
    LS_SCREEN_VIEWER_MENU,
    LS_SCREEN_OPTIONS,
    LS_SCREEN_SETTINGS,
    LS_SCREEN_BINDINGS,
    LS_SCREEN_COUNT,
} ls_screen_id;

/* The places where the game keeps courses. */
enum {
    LS_SLOT_TOUR,
    LS_SLOT_CLASSIC,
    LS_SLOT_TRIP,
    LS_SLOT_GUEST, /* one that is being driven but is in no menu */
    LS_SLOT_USER,
    LS_SLOT_COUNT = LS_SLOT_USER + 100,
};

enum { LS_WHOLE_COURSE = -1, LS_SPELLING_SIZE = 12, LS_VIEWER_SPEEDS = 6 };

/* What is being chosen in the garage. The first player's car is in the settings. */
typedef struct ls_choices {
    int slot;
    ls_mode mode;
    bool mode_is_fixed; /* the menu entry was a mode, and not a course */
    int stage;          /* or LS_WHOLE_COURSE */
    int route;
    bool no_ghost;
    int players;
    ls_entrant cars[LS_MAX_PLAYERS];
} ls_choices;

typedef enum ls_run_kind {
    LS_RUN_ATTRACT, /* behind the title and the menus */
    LS_RUN_PLAYED,
    LS_RUN_EDITED,
    LS_RUN_REPLAY,
} ls_run_kind;

/* The race on the screen. There always is one. */
typedef struct ls_run {
    ls_run_kind kind;
    int slot; /* of its course; a replay brings its own */
    ls_race before, race;
    double blend;
    bool moving; /* it stepped in the last tick, so `blend` follows the clock */
    int started_at;
    ls_cues cues[LS_MAX_PLAYERS];

    bool computer;   /* drives the players' cars */
    bool keeps_seed; /* a retry meets the same traffic */
    bool closed;     /* its replay is saved, and its result is settled */
    bool rewound, rewinding;
    ls_rewind rewind;

    bool has_medals, races_best;
    ls_medals medals;
    ls_hash ghost;                  /* its result's state hash, or 0 */
    char ghost_file[LS_TITLE_SIZE]; /* in the storage, if it came from there */
} ls_run;

/* What came of a closed run. */
typedef struct ls_verdict {
    ls_entry entry;
    int row;      /* in its record table, or -1 */
    bool by_lap;  /* the entry's time is that of the best lap */
    bool unsaved; /* waits for initials */
} ls_verdict;

typedef struct ls_viewer {
    ls_hash replay; /* its result's state hash */
    char file[LS_TITLE_SIZE];
    bool paused;
    ls_screen_id came_from; /* and goes back to */
    int speed;
    double owed; /* ticks */
} ls_viewer;

typedef struct ls_state {
    int clock;    /* ticks since launch. Whatever is named "_at" is a reading of it */
    double carry; /* the part of a tick that has passed since */
    ls_random random;
    ls_settings settings;
    ls_controls controls;

    ls_screen_id screen;
    int shown_at;
    ls_cursor cursor;
    int last_rows[LS_SCREEN_COUNT]; /* for coming back to a screen */
    ls_cursor curtain;              /* row 1 is drawn across, row 0 is away */
    int changed_at;                 /* a choice in a menu */
    int tuned_at;                   /* the radio; 0 if never */
    int dial;                       /* where it was turned to; see ls_station */
    int attract_scene;

    ls_choices choices;
    bool has_trip;
    uint32_t trip_seed; /* of the course in LS_SLOT_TRIP */
    ls_run run;
    ls_verdict verdict;
    ls_viewer viewer;
    char spelling[LS_SPELLING_SIZE]; /* the initials or the number being entered */
    bool typing;                     /* a key has begun a new number */
    int table;                       /* on the records screen */
    ls_setting_page page;            /* of the options */
    ls_scheme scheme;                /* being rebound */
    int scrub;                       /* -1, 0 or 1, while a key moves an edited course's car */
    bool parked; /* an edited course waits while its author is in another window */

    int mixed_at;
    ls_mixer mixer;
} ls_state;

/* For a state copied from bytes. A new field needs its range in state_check.c. */
bool ls_state_fits(const ls_state *state);

#endif
