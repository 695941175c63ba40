/* What a host (the desktop, the browser or libretro) is, and what it lends the game. */
#ifndef LS_SCREENS_HOST_H
#define LS_SCREENS_HOST_H

#include "base/jobs.h"
#include "base/network.h"
#include "controls/bindings.h"
#include "course/course.h"
#include "editor/course_files.h"
#include "profile/storage.h"
#include "share/courier.h"

/* What only a host can do, and a row of some menu asks it to. */
typedef enum ls_errand_kind {
    LS_ERRAND_OPEN_FILES,
    LS_ERRAND_MANAGE_FILES,
    LS_ERRAND_COPY_LINK,   /* the detail is a whole address, or a fragment such as "trip=7" */
    LS_ERRAND_SAVE_REPLAY, /* the detail is its name in the storage */
    LS_ERRAND_EXPORT_PROFILE,
    LS_ERRAND_IMPORT_PROFILE,
    LS_ERRAND_PASTE_LINK,
    LS_ERRAND_SHOW_COURSE, /* that has just been written to the storage; the detail is its name */
    LS_ERRAND_FILM,        /* of the watched replay; the detail is a name for the file */
    LS_ERRAND_COUNT,
} ls_errand_kind;

/* The `device` whose rumble is a phone's own vibration. */
enum { LS_THIS_DEVICE = -1 };

/* The game keeps a copy, so what this points to must outlive it. All but `content` may be zero. */
typedef struct ls_host {
    ls_bytes content; /* the built-in pack */
    ls_storage storage;
    ls_course_files course_files; /* for the workshop */
    ls_jobs jobs;
    ls_courier courier;
    ls_network network;
    ls_key_labels keys;
    const char *locales;         /* the system's languages, the best first: "de_AT,en" */
    const ls_language *language; /* in place of those and of the player's choice */
    int sample_rate;             /* 48000 if zero */
    uint64_t seed;               /* from which the seeds of the runs are drawn */

    bool can_quit;
    bool only_pads;      /* prompts name buttons, and not keys, even before the first press */
    bool touch_first;    /* likewise for a screen that is touched */
    bool has_window;     /* full screen, vsync and render scale are the game's to choose */
    bool no_full_screen; /* though it has a window */
    bool always_vsync;   /* so it is no option */
    bool reduced_motion; /* the system asks for it: nothing slides, shakes, tilts or flashes */
    bool whole_frames; /* a frame waits for any art that it lacks, so the state alone decides it */

    void *context;
    int (*today)(void *context); /* the local date, as 20260131 */

    /* Strengths are 0 to 1, for the heavy and the light motor. `device` is from the events. */
    void (*rumble)(void *context, int device, double heavy, double light, double seconds);

    /* Gets a copy of each problem that the game shows, for a terminal or a log. */
    void (*log)(void *context, const char *message);

    /* For a course that was offered, when it is chosen. NULL, with `error`, on failure. */
    ls_course *(*load_course)(void *context, const char *path, ls_error *error);

    /* A bit for each kind that it runs. It must not call the game until `run_errand` returns. */
    unsigned errands;
    void (*run_errand)(void *context, ls_errand_kind errand, const char *detail);
} ls_host;

#endif
