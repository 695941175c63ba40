/* A screen says what its menu holds, what a press does and how it is drawn. It has a small state
 * that nothing else sees, and knows nothing that its context does not hand it. It never changes
 * the screen itself: it returns a move, and the game's stack of screens makes that. */
#ifndef LS_SCREENS_SCREEN_H
#define LS_SCREENS_SCREEN_H

#include "present/ending.h"
#include "present/painter.h"
#include "run/outing.h"
#include "run/test_track.h"
#include "screens/host.h"
#include "screens/question.h"
#include "screens/rows.h"
#include "screens/tuner.h"
#include "ui/menu.h"

typedef struct ls_screen ls_screen;

typedef struct ls_screen_context {
    const ls_host *host;
    const ls_language *language;
    const ls_endings *endings;
    const ls_radio *radio;
    ls_painter *painter; /* for a photo */

    ls_profile *profile;
    ls_settings *settings; /* the profile's */
    ls_controls *controls;
    ls_tuner *tuner;
    ls_question *question;
    ls_outing *outing;
    struct ls_club *club;
    struct ls_live *live;
    ls_test_track *test_track;
    struct ls_workshop *workshop; /* NULL if the host lends no course files */
    ls_run *watched;              /* a replay's run, which is shown while a screen `watches` */
    ls_events *events;            /* takes what happens in a tick, to be heard and felt */

    int clock;    /* ticks since launch */
    double carry; /* the part of a tick that has passed since */
    int shown_at; /* the clock, when this screen last came to the top */
    ls_cursor *cursor;
    ls_shape shape;
    int columns; /* of its cards, in that shape; or 0 */

    const ls_spots *drawn; /* those of the last picture */

    /* Only while drawing. */
    const ls_menu *menu;
    ls_spots *spots;
    double curtain; /* how far it is drawn across, from 0 to 1 */
} ls_screen_context;

/* Seconds since a reading of the clock; and since the screen came to the top. */
double ls_age(const ls_screen_context *context, int then);
double ls_screen_age(const ls_screen_context *context);

/* While drawing: the id of the row under the cursor, or LS_NO_ROW. */
int ls_chosen_row(const ls_screen_context *context);

/* Done in this order. Zeroed, the screen had no use for the press. */
typedef struct ls_move {
    bool used;
    bool home; /* takes off all that is over the main menu */
    int pops;
    bool answers; /* hands the question's text to the screen that is then on top */
    const ls_screen *push;
    int64_t argument; /* for its `enter` */
    int row;          /* for its cursor */
    bool quit;
    ls_menu_action sound; /* if it is not to be that of the press */
} ls_move;

ls_move ls_ignore(void);
ls_move ls_stay(void);
ls_move ls_pop(void);
ls_move ls_push(const ls_screen *screen, int64_t argument);
ls_move ls_replace(const ls_screen *screen, int64_t argument);

/* To the main menu, and from there on to a screen unless that is NULL. */
ls_move ls_home(const ls_screen *screen, int64_t argument);
ls_move ls_from_home(ls_move move); /* unless it stays */
ls_move ls_sounding(ls_move move, ls_menu_action sound);
ls_move ls_silent(ls_move move);

static inline bool ls_changes_screen(ls_move move)
{
    return move.home || move.pops > 0 || move.push;
}

typedef enum ls_music_cue {
    LS_RADIO_PLAYS,
    LS_RADIO_HELD,
    LS_RADIO_MUTED,
    LS_RESULTS_THEME,
} ls_music_cue;

/* What goes on behind a screen. Zeroed, it is the road and the radio. */
typedef struct ls_backdrop {
    bool hud;
    bool plays_on; /* the race is heard, even in a tick in which it does not step */
    ls_music_cue music;
    double deck; /* how far a deck is up, from 0 to 1: the road makes room for it */
} ls_backdrop;

enum { LS_SCREEN_STATE_BYTES = 64 };

/* Only `name` and `draw` are needed. A state starts zeroed, is copied into saved states, and so
 * holds no pointers; a screen that has one says in `fits` which values it can work with. */
struct ls_screen {
    const char *name;
    size_t state_size;
    bool (*fits)(const void *state, int clock);

    void (*enter)(void *state, const ls_screen_context *context, int64_t argument);
    void (*show)(void *state, const ls_screen_context *context); /* each time it comes to the top */

    /* `press` has first look. `step` is -1 or 1, or 0 for accept. With no `back`, back pops. */
    ls_move (*press)(void *state, const ls_screen_context *context, const ls_press *press);
    void (*rows)(const void *state, const ls_screen_context *context, ls_menu *menu);
    ls_move (*choose)(void *state, const ls_screen_context *context, int id, int step);
    ls_move (*back)(void *state, const ls_screen_context *context);
    void (*type)(void *state, const ls_screen_context *context, const char *text);

    /* Takes the text that it asked for: see typing.h. */
    ls_move (*answer)(void *state, const ls_screen_context *context, int id, const char *text);

    ls_move (*tick)(void *state, const ls_screen_context *context);
    void (*draw)(const void *state, const ls_screen_context *context, const ls_ui *ui);
    ls_backdrop (*backdrop)(const void *state, const ls_screen_context *context);

    /* The pixels that it leaves for the road, if it is not the curtain that decides. */
    ls_rect (*view)(const ls_screen_context *context, const ls_ui *ui);

    int columns[LS_SHAPE_COUNT]; /* its menu is a grid of cards, with so many to a line */
    bool curtain; /* its menu runs down a curtain at the left; otherwise it is a row of buttons */
    bool column;  /* it runs down the screen, with no curtain */
    bool retries; /* the retry button works */
    bool wary;    /* presses count only once the player has stopped driving and double-clicking */
    bool drives;  /* the controls work the cars */
    bool watches; /* it, and all that is over it, shows the watched run */
    bool live;    /* likewise, a room's race; unless another `watches` */
};

/* What screens share. */

/* False for what is not a fresh press of something, such as a repeat or a moving pointer. */
bool ls_any_press(const ls_press *press);

/* A phone or a tablet, while no key or pad is in use. Nobody else can take a seat at it. */
bool ls_has_only_fingers(const ls_screen_context *context);

/* For ls_screen.tick: the finished race rolls on behind the screen. */
ls_move ls_roll_on(void *state, const ls_screen_context *context);

/* For ls_screen.backdrop. */
ls_backdrop ls_results_backdrop(const void *state, const ls_screen_context *context);

/* Adds the row for an errand, if the host runs it; and runs the errand of such a row. */
void ls_add_errand(const ls_screen_context *context, ls_menu *menu, ls_errand_kind errand);
bool ls_is_errand(int id);
ls_move ls_run_errand(const ls_screen_context *context, int id, const char *detail);

/* One step round `count` choices. */
static inline int ls_cycled(int value, int step, int count)
{
    return ((value + (step < 0 ? -1 : 1)) % count + count) % count;
}

static inline bool ls_is_below(int64_t value, int64_t count)
{
    return value >= 0 && value < count;
}

#endif
