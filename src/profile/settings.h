/* The player's choices. One table describes them, for the file and for the options screen alike.
 * To add one: an int here, and a row in settings.c. */
#ifndef LS_PROFILE_SETTINGS_H
#define LS_PROFILE_SETTINGS_H

#include "base/fields.h"
#include "controls/bindings.h"
#include "modes/lessons.h"
#include "profile/storage.h"
#include "sim/spec.h"
#include "text/message.h"

enum { LS_NAME_CHARACTERS = 24, LS_PLAYER_NAME_SIZE = 4 * (LS_NAME_CHARACTERS + 1) };
enum { LS_SCALE_AUTOMATIC = 0 };

typedef enum ls_music_order {
    LS_MUSIC_REPEATS,
    LS_MUSIC_IN_TURN,
    LS_MUSIC_SHUFFLED
} ls_music_order;

/* The choices that are part of a run's setup, and so hold from its start to its end. */
typedef struct ls_run_options {
    int difficulty; /* 0 easy, 1 normal, 2 hard, 3 extreme */
    int manual_gears;
    int auto_throttle, steering_assist, drift_assist, no_clock; /* assists */
} ls_run_options;

/* Every choice is an int. Those that give no unit are switches: 0 or 1. */
typedef struct ls_settings {
    ls_run_options run;
    int miles;
    int rewind;   /* an assist too */
    int all_open; /* every cup, car and livery, whatever the stars */

    int large_text;
    int full_screen, vsync, frame_times;
    int painter;      /* 0 automatic, 1 the processor, 2 the graphics card */
    int render_scale; /* 0 automatic, 1 full, 2 three quarters, 3 half, 4 a third */

    int camera;        /* an ls_camera_kind */
    int camera_height; /* per cent of the usual */
    int field_of_view; /* degrees; 100 is a camera depth of 0.84 */
    int draw_distance; /* per cent of the mode's own */
    int fog;           /* per cent of the theme's own */
    int shake, tilt, flashes, speed_effects;

    int volume, music_volume, effects_volume, engine_volume; /* per cent */
    int music_order;                                         /* an ls_music_order */
    int rumble;                                              /* per cent */
    int touch_steering;                                      /* an ls_touch_steering */
    int left_handed;
    ls_bindings bindings;

    int lessons_passed[LS_LESSONS];

    /* What was last picked in the menus. */
    int mode;     /* the row of the menus that last led to a run */
    int handling; /* an ls_handling_kind */
    int colour;
    int show_inputs;             /* in a replay */
    char car[LS_CAR_NAME_SIZE];  /* its name, since cars come and go; empty at first */
    char station[LS_TITLE_SIZE]; /* its title, since stations come and go; empty at first */
    char language[LS_LANGUAGE_CODE_SIZE]; /* its code; empty for the system's */
    char name[LS_PLAYER_NAME_SIZE];       /* the player's; empty until they give one */
} ls_settings;

typedef enum ls_setting_page {
    LS_PAGE_GAME,
    LS_PAGE_CONTROLS,
    LS_PAGE_DISPLAY,
    LS_PAGE_CAMERA,
    LS_PAGE_SOUND,
    LS_PAGE_COUNT,
    LS_PAGE_NONE = LS_PAGE_COUNT, /* remembered, but on no page of the options */
} ls_setting_page;

typedef struct ls_setting {
    const char *key;   /* in the file */
    const char *label; /* on the screen: a marked message, as are `titles` and `help` */
    ls_setting_page page;
    size_t offset; /* of its int in ls_settings */
    int standard;
    int least, most, step;      /* of a number */
    const char *unit;           /* follows a number */
    const char *const *choices; /* or NULL for a number; ends in NULL */
    const char *const *titles;  /* of the choices */
    bool needs_window;          /* hide it where the host has no window of its own */
    bool needs_touch;           /* hide it unless the screen is touched */
    const char *help;           /* beside its row in the options */
} ls_setting;

/* In the order of the options screen. NULL past the last. */
const ls_setting *ls_setting_at(int index);
const char *ls_setting_page_label(ls_setting_page page);

ls_settings ls_settings_standard(void);
int ls_setting_get(const ls_settings *settings, const ls_setting *setting);
void ls_setting_set(ls_settings *settings, const ls_setting *setting, int value);

/* One step down (-1) or up (1). A number stops at its ends; choices go round. */
void ls_setting_step(ls_settings *settings, const ls_setting *setting, int direction);

/* "80%", "On", "km/h". */
ls_phrase ls_setting_text(const ls_language *language, const ls_settings *settings,
                          const ls_setting *setting);

/* Marked messages. */
const char *ls_colour_title(int colour);
const char *ls_gears_title(bool manual);
const char *ls_handling_title(int handling);

/* The share of the window's width and height to draw at, or 0 for automatic. */
double ls_settings_render_scale(const ls_settings *settings);

/* A missing file gives the standard settings. A damaged or newer one gives false and an error to
 * show, and the settings as far as they could be read. */
bool ls_settings_load(ls_settings *settings, const ls_storage *storage, ls_error *error);

/* Writes only what differs from `saved`, a copy taken after loading, and brings that up to date;
 * with no change it touches no file. The rest of the file stays as it is now, whoever wrote it.
 * Never replaces a file that ls_settings_load would refuse. */
bool ls_settings_save(const ls_settings *settings, ls_settings *saved, const ls_storage *storage,
                      ls_error *error);

#endif
